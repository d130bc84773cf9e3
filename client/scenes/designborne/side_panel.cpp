// Each part cuts what it needs off the top of the panel, and the log takes the rest.
#include "client/scenes/designborne/side_panel.hpp"

#include "client/scenes/designborne/figures.hpp"
#include "client/scenes/marks.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// Writes `left` in `style` and a lesser `right` at the two ends of `row` of `canvas`.
void write_ends(Canvas& canvas, const Rect& row, std::string_view left, std::string_view right,
                TextStyle style) {
    const float taken = canvas.text(right, {row.left + row.width, middle(row).y},
                                    {.size = 14, .colour = colour::ash, .align = Align::right});
    style.max_width = row.width - taken - 8;
    canvas.text(left, {row.left, middle(row).y}, style);
}

/// Draws the heading `words`, with `remark`, at the top of `area` of `canvas`.
void draw_heading(Canvas& canvas, Rect& area, std::string_view words,
                  std::string_view remark = {}) {
    const Rect row = take_top(area, 24, 6);
    write_ends(canvas, row, words, remark,
               {.size = 18, .colour = colour::ash, .face = Face::title});
    canvas.block({row.left, row.top + row.height, row.width, 1}, colour::slate);
}

/// Draws the bar `name`, at `level` of `most` in `colour`, at the top of `area` of `canvas`.
void draw_gauge(Canvas& canvas, Rect& area, std::string_view name, int level, int most,
                Colour colour) {
    const Rect row = take_top(area, 18, 3);
    canvas.text(name, {row.left, middle(row).y}, {.size = 14, .face = Face::bold});
    canvas.text(fmt::format("{} / {}", level, most), {row.left + row.width, middle(row).y},
                {.size = 14, .align = Align::right, .face = Face::bold});
    meter(canvas, take_top(area, 11, 8), share_of(level, most), colour);
}

/// Draws the health, stamina and blow of the followed player of `view` at the top of `area`.
void draw_vitals(Canvas& canvas, const View& view, Rect& area) {
    const db::Player& player = view.subject();
    const db::Quest& quest = view.state.quest();
    const bool low = player.health() <= quest.max_health() / 3;
    draw_gauge(canvas, area, "HP", player.health(), quest.max_health(),
               low ? colour::harm : colour::amber);
    draw_gauge(canvas, area, "Stamina", player.stamina(), quest.max_stamina(),
               colour::moss.lit(1.25F));
    std::string skill;
    for (const db::Item& item : view.state.items()) {
        if (item.holder() == player.id() && item.skill_turns() > 0)
            skill = fmt::format("{} +{}%: {}", view.kind_of(item).skill(), item.boost(),
                                counted(item.skill_turns(), "turn"));
    }
    write_ends(canvas, take_top(area, 20, 8), skill,
               fmt::format("{} damage, {}% to hit", player.damage(), player.hit()),
               {.size = 14, .colour = colour::amber, .face = Face::bold});
}

/// Draws what the followed player of `view` carries at the top of `area`, and names what is under
/// `pointer`.
void draw_pack(Canvas& canvas, const View& view, Point pointer, Rect& area) {
    std::map<std::int32_t, std::pair<const db::Guise*, int>> stacks;
    for (const db::Item& item : view.state.items()) {
        if (item.holder() == 0 || item.holder() != view.subject().id()) continue;
        stacks[item.kind()].first = &view.kind_of(item).guise();
        ++stacks[item.kind()].second;
    }
    Rect heading = take_top(area, 30, 2);
    const Rect row = take_top(area, 48, 8);
    const std::size_t slots = std::max<std::size_t>(6, stacks.size());
    const float pitch = (row.width + 6) / static_cast<float>(slots);
    std::string_view remark = stacks.empty() ? "empty" : "";
    auto stack = stacks.begin();
    for (std::size_t index = 0; index < slots; ++index) {
        const Rect slot{row.left + (pitch * static_cast<float>(index)), row.top, pitch - 6,
                        row.height};
        canvas.rounded(slot, 7, colour::slate.faded(stack == stacks.end() ? 0.35F : 0.9F));
        if (stack == stacks.end()) continue;
        const auto [guise, count] = (stack++)->second;
        draw_guise({canvas, middle(slot), std::min(54.F, pitch)}, *guise, 0);
        if (slot.contains(pointer)) remark = guise->name();
        if (count > 1)
            canvas.text(std::to_string(count), {slot.left + slot.width - 4, slot.top + 38},
                        {.size = 13, .align = Align::right, .face = Face::bold});
    }
    draw_heading(canvas, heading, "Inventory", remark);
}

/// The colour of `event` in the log.
Colour ink_of(const db::Event& event) {
    switch (event.kind()) {
        case db::Event::WOUND:
        case db::Event::DEATH: return colour::harm.towards(colour::bone, 0.25F);
        case db::Event::KILL:
        case db::Event::UNLOCKED:
        case db::Event::ESCAPE: return colour::amber;
        default: return colour::bone;
    }
}

/// Fills `area` of `canvas` with the log of `view`, the newest first.
void draw_log(Canvas& canvas, const View& view, Rect area) {
    draw_heading(canvas, area, "Log");
    const auto& log = view.state.log();
    for (auto event = log.rbegin(); event != log.rend(); ++event) {
        const TextStyle style{
            .size = 14,
            .colour = ink_of(*event).faded(event->turn() == log.rbegin()->turn() ? 1 : 0.6F)};
        const auto lines =
            canvas.wrap(view.name_of(Seat{event->seat()}) + " " + event->text(), area.width, style);
        if (19 * static_cast<float>(lines.size()) > area.height) return;
        for (const std::string& line : lines)
            canvas.text(line, {area.left, middle(take_top(area, 19, 0)).y}, style);
        take_top(area, 3, 0);
    }
}

/// Draws `row` of a menu, with `label`, `detail` and `key_name`, and says whether `input` clicks
/// it.
bool show_row(Canvas& canvas, const Input& input, const Rect& row, std::string_view label,
              std::string_view detail, std::string_view key_name) {
    canvas.rounded(row, 6, colour::slate.lit(row.contains(input.pointer) ? 1.4F : 0.85F));
    const float cap =
        key_name.empty() ? 0 : key_cap(canvas, key_name, {row.left + row.width - 4, middle(row).y});
    write_ends(canvas, {row.left + 9, row.top, row.width - cap - 20, row.height}, label, detail,
               {.size = 14});
    return input.clicked(row);
}

}  // namespace

const db::Option* SidePanel::show(Canvas& canvas, const Input& input, const View& view, Rect area) {
    canvas.block(area, colour::panel);
    canvas.block({area.left, area.top, 1, area.height}, colour::stone.faded(0.5F));
    area = inset(area, 16);
    const bool own = view.followed == view.own;
    write_ends(
        canvas, take_top(area, 32, 8), own ? view.region().name() : view.name_of(view.followed),
        fmt::format("Turn {}", view.state.quest().turn()), {.size = 27, .face = Face::title});
    draw_vitals(canvas, view, area);
    draw_pack(canvas, view, input.pointer, area);
    const db::Option* clicked = show_menu(canvas, input, view, area);
    draw_log(canvas, view, area);
    return clicked;
}

const db::Option* SidePanel::steer(const Input& input, std::span<const Entry> menu) {
    const bool was_tilted = std::exchange(tilted_, std::abs(input.right_stick.y) > 0.5F);
    if (tilted_ && !was_tilted) {
        const std::size_t step = input.right_stick.y > 0 ? 1 : menu.size() - 1;
        marked_ = marked_ ? (*marked_ + step) % menu.size() : 0;
    }
    if (marked_ >= menu.size()) marked_.reset();
    const db::Option* chosen =
        marked_ && input.pressed(Action::leap) ? menu[*marked_].option : nullptr;
    // Any other press may change the menu under the mark, or ask about the Void.
    if (!input.strokes.empty() || !input.clicks.empty()) marked_.reset();
    return chosen;
}

const db::Option* SidePanel::show_menu(Canvas& canvas, const Input& input, const View& view,
                                       Rect& area) {
    constexpr std::size_t most_rows = 8;
    constexpr float pitch = 31;
    const std::vector<Entry> menu = menu_of(view);
    if (menu.empty()) return nullptr;
    draw_heading(canvas, area, "Actions");
    // Room for five lines is always kept, so that the log seldom jumps.
    const std::size_t lines = std::clamp<std::size_t>(menu.size(), 5, most_rows);
    Rect rows = take_top(area, pitch * static_cast<float>(lines), 4);
    const bool paged = menu.size() > most_rows;
    const std::size_t page = most_rows - (paged ? 1 : 0);
    const db::Option* clicked = steer(input, menu);
    if (!paged || first_entry_ >= menu.size()) first_entry_ = 0;
    if (marked_) first_entry_ = *marked_ / page * page;
    const std::size_t end = std::min(menu.size(), first_entry_ + page);
    for (std::size_t index = first_entry_; index < end; ++index) {
        const Entry& entry = menu[index];
        const Rect row = take_top(rows, pitch - 3, 3);
        if (show_row(canvas, input, row, entry.option->label(), entry.option->detail(),
                     index == marked_ ? input.name_of(Action::leap) : entry.key_name(input)))
            clicked = entry.option;
        if (index == marked_) canvas.border(row, 6, 2, colour::amber);
    }
    if (paged && (show_row(canvas, input, take_top(rows, pitch - 3), "More actions…", "",
                           input.on_pad ? "" : input.name_of(Action::more)) ||
                  input.pressed(Action::more)))
        first_entry_ = end;
    return clicked;
}

}  // namespace hollowgate::scenes::designborne
