// Directions move the mark, and for an aim they first try the neighbouring cell that they point at.
// What can be thrown at the ground is aimed a cell at a time instead.
#include "client/scenes/designborne/picker.hpp"

namespace hollowgate::scenes::designborne {

void Picker::open(const Entry& entry) {
    label_ = entry.label;
    if (entry.action || !entry.list.empty()) opener_ = entry.action;
    // The key for dropping walks in the other modes, so tapping it must never drop anything.
    if (entry.label == drop_label) opener_.reset();
    const auto fatal = std::ranges::find_if(entry.options, &db::Option::fatal);
    mark(fatal == entry.options.end() ? 0 : fatal - entry.options.begin());
}

bool Picker::aim_at(const View& view, const Entry& entry, Cell cell) {
    const auto listed =
        std::ranges::find(entry.options, cell, [](const db::Option* aim) { return cell_of(*aim); });
    if (listed != entry.options.end()) {
        mark(listed - entry.options.begin());
        return true;
    }
    const std::int32_t distance = quest::steps_between(cell, cell_of(view.player(view.own)));
    if (entry.ground_aim() == nullptr || distance == 0 || distance > entry.ground_aim()->range() ||
        !view.chart.sees(cell) || view.chart.ground(cell).solid())
        return false;
    cursor_ = cell;
    return true;
}

db::Option Picker::aim(const View& view, const Entry& entry) const {
    const db::Option& listed = *entry.options[marked(entry)];
    if (entry.ground_aim() == nullptr || (!cursor_ && listed.range() == 0)) return listed;
    return view.chart.aimed_at(*entry.ground_aim(), cursor_.value_or(cell_of(listed)));
}

bool Picker::press(const View& view, const Entry& entry, const ui::Input& input, ui::Stroke stroke,
                   std::optional<Cell> step) {
    using enum ui::Action;
    if (input.means(stroke, leap) || input.means(stroke, pick_up) ||
        (opener_ && input.means(stroke, *opener_)) ||
        (entry.list.empty() && entry.chosen_by(input, stroke)))
        return true;
    for (std::size_t index = 0; index < entry.list.size(); ++index) {
        if (!entry.list[index].chosen_by(input, stroke)) continue;
        mark(index);
        return true;
    }
    if (step == Cell{} && entry.ground_aim() != nullptr) {
        mark((marked(entry) + 1) % std::max<std::size_t>(1, entry.options.size() - 1));
    } else if (input.means(stroke, step_back) || step == Cell{}) {
        close();
    } else if (step) {
        move(view, entry, *step);
    }
    return false;
}

void Picker::move(const View& view, const Entry& entry, Cell step) {
    constexpr int longest_jump = 4;  // Over the thrower, or a pillar.
    if (entry.ground_aim() != nullptr) {
        Cell cell = cell_of(aim(view, entry));
        for (int jump = 0; jump < longest_jump; ++jump) {
            cell = cell + step;
            if (aim_at(view, entry, cell)) return;
        }
    } else if (!aim_at(view, entry, cell_of(view.player(view.own)) + step)) {
        const bool onwards = step.y > 0 || (step.y == 0 && step.x > 0);
        mark((marked(entry) + (onwards ? 1 : count_of(entry) - 1)) % count_of(entry));
    }
}

}  // namespace hollowgate::scenes::designborne
