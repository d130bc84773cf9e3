// A breadth-first search from the goal, which tries straight steps before diagonal ones.
#include "client/scenes/designborne/route.hpp"

#include <deque>
#include <map>
#include <set>

namespace hollowgate::scenes::designborne {

std::vector<Cell> route_to(const View& view, Cell goal) {
    constexpr std::size_t most_searched = 6000;
    constexpr std::array<Cell, 8> ways{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    const auto firm = [&](Cell cell) {
        return std::string_view(" #+").find(ground_at(view.region(), cell)) ==
               std::string_view::npos;
    };
    std::set<Cell> barred;
    for (const db::Enemy& enemy : view.state.enemies()) {
        if (view.shows(enemy)) barred.insert(cell_of(enemy));
    }
    for (const db::Gate& gate : view.state.gates()) {
        if (view.shows(gate) && gate.locked()) barred.insert(cell_of(gate));
    }

    const Cell start = cell_of(view.subject());
    std::map<Cell, Cell> onward{{goal, goal}};
    std::deque<Cell> open;
    if (firm(goal)) open.push_back(goal);
    for (; !open.empty() && !onward.contains(start) && onward.size() < most_searched;
         open.pop_front()) {
        for (const Cell way : ways) {
            const Cell next = open.front() + way;
            if (firm(next) && !barred.contains(next) &&
                onward.try_emplace(next, open.front()).second)
                open.push_back(next);
        }
    }
    std::vector<Cell> route;
    for (Cell cell = start; cell != goal && onward.contains(cell);)
        route.push_back(cell = onward.at(cell));
    return route;
}

}  // namespace hollowgate::scenes::designborne
