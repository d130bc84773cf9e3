// The search runs from the goal, which may itself be a gate, an enemy or one of the folk.
#include "client/scenes/designborne/route.hpp"

#include <set>

namespace hollowgate::scenes::designborne {

std::vector<Cell> route_to(const View& view, Cell goal) {
    constexpr std::int32_t longest = 240;
    std::set<Cell> barred;
    for (const db::Enemy& enemy : view.state.enemies()) {
        if (view.shows(enemy)) barred.insert(cell_of(enemy));
    }

    const Cell start = cell_of(view.subject());
    const db::GroundKind& ground = view.chart.ground(goal);
    if (!view.chart.knows(goal) || ground.solid() || ground.harmful()) return {};
    const auto open = [&](Cell cell) {
        return cell == start || (view.chart.safe(cell) && !barred.contains(cell));
    };
    const auto stop = [&](Cell cell, std::int32_t steps) {
        return cell == start || steps > longest;
    };
    return quest::flood(size_of(view.region()), {goal}, open, stop).walk_from(start);
}

Cell safe_cell_near(const View& view, Cell cell) {
    constexpr std::int32_t slack = 3;
    const auto anywhere = [](Cell /*each*/) { return true; };
    const auto stop = [&](Cell each, std::int32_t steps) {
        return view.chart.safe(each) || steps > slack;
    };
    const Cell found =
        quest::flood(size_of(view.region()), {cell}, anywhere, stop).found.value_or(cell);
    return view.chart.safe(found) ? found : cell;
}

}  // namespace hollowgate::scenes::designborne
