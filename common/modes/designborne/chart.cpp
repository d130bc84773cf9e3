// All but the remembered items is rebuilt from each state.
#include "common/modes/designborne/chart.hpp"

namespace hollowgate::quest {
namespace {

/// The grounds of a content that lists none, and first what lies beyond a map.
const std::vector<db::GroundKind>& plain_grounds() {
    static const std::vector<db::GroundKind> grounds = [] {
        std::vector<db::GroundKind> all;
        const auto add = [&](char code, const char* name, db::Guise::Figure figure, int colour) {
            db::GroundKind& kind = all.emplace_back();
            kind.set_code(code);
            kind.set_solid(code == ' ' || code == '#');
            kind.set_deadly(code == '+');
            kind.set_harmful(code == '+');
            kind.mutable_guise()->set_name(name);
            kind.mutable_guise()->set_glyph(std::string(1, code));
            kind.mutable_guise()->set_figure(figure);
            kind.mutable_guise()->set_colour(colour);
        };
        add(' ', "", db::Guise::UNDEAD, 0);
        add('.', "dirt", db::Guise::DIRT, 0x687182);
        add('~', "puddle", db::Guise::PUDDLE, 0x6096D6);
        add('_', "floor", db::Guise::FLOOR, 0xBE9264);
        add('#', "wall", db::Guise::WALL, 0xA0A7B4);
        add('+', "Void", db::Guise::CHASM, 0x9E6CF0);
        add('n', "graveyard", db::Guise::GRAVE, 0x92CF81);
        add('=', "gate", db::Guise::GATE, 0xFFB440);
        return all;
    }();
    return grounds;
}

}  // namespace

Chart::Chart(const db::Content& content) : content_(content) {
    kinds_.fill(plain_grounds().data());
    for (const db::GroundKind& kind : plain_grounds()) kinds_[kind.code()] = &kind;
    for (const db::GroundKind& kind : content.grounds()) {
        if (kind.code() > ' ' && kind.code() <= '~') kinds_[kind.code()] = &kind;
    }
}

void Chart::note(Cell cell, const auto& change) {
    const Cell whole = size();
    if (cell.x >= 0 && cell.y >= 0 && cell.x < whole.x && cell.y < whole.y) change(cells_[cell]);
}

void Chart::update(const db::State& state, std::int32_t region_index) {
    if (std::exchange(region_, region_index) != region_index) items_.clear();
    cells_ = {size().x, size().y};
    const auto bar = [](Known& cell) { cell.barred = true; };
    for (const db::Strip& strip : state.strips()) {
        for (std::int32_t bit = 0; strip.region() == region_ && bit < strip_length; ++bit) {
            if (((strip.known() >> bit) & 1) == 0) continue;
            note(cell_of(strip) + Cell{bit, 0}, [&](Known& cell) {
                cell = {.known = true, .seen = ((strip.seen() >> bit) & 1) != 0};
            });
        }
    }
    for (const db::Patch& patch : state.patches()) {
        if (patch.region() == region_)
            note(cell_of(patch),
                 [&](Known& cell) { cell.patch = static_cast<char>(patch.code()); });
    }
    for (const db::Gate& gate : state.gates()) {
        if (gate.region() == region_ && gate.locked() && !gate.absent()) note(cell_of(gate), bar);
    }
    for (const db::Region::Person& person : region().folk()) note(cell_of(person), bar);

    std::erase_if(items_, [&](const auto& entry) { return sees(cell_of(entry.second)); });
    for (const db::Item& item : state.items()) {
        if (item.holder() != 0) {
            items_.erase(item.id());
        } else if (item.region() == region_ && !item.unseen()) {
            items_[item.id()] = item;
        }
    }
}

db::Option Chart::aimed_at(db::Option option, Cell cell) const {
    const std::int32_t radius = std::clamp(option.radius(), 0, 9);
    option.set_x(cell.x);
    option.set_y(cell.y);
    option.set_label(option.heading() + " at the ground");
    option.set_fatal(false);
    std::string area;
    for (std::int32_t y = cell.y - radius; y <= cell.y + radius; ++y) {
        for (std::int32_t x = cell.x - radius; x <= cell.x + radius; ++x) {
            if (knows({x, y}) && !ground({x, y}).solid())
                area += fmt::format("{}{},{}", area.empty() ? "" : " ", x, y);
        }
    }
    option.set_area(area);
    return option;
}

bool Chart::borders_unknown(Cell cell) const {
    return std::ranges::any_of(eight_ways, [&](Cell way) {
        return !knows(cell + way) && ground_at(region(), cell + way) != ' ';
    });
}

std::vector<Cell> Chart::walk(Cell from, const std::function<bool(Cell)>& open,
                              const std::function<bool(Cell)>& is_goal) const {
    const Flood search = flood(size(), {from}, open,
                               [&](Cell cell, std::int32_t /*steps*/) { return is_goal(cell); });
    if (!search.found || search.found == from) return {};
    std::vector<Cell> cells = search.walk_from(*search.found);
    cells.pop_back();
    std::ranges::reverse(cells);
    cells.push_back(*search.found);
    return cells;
}

}  // namespace hollowgate::quest
