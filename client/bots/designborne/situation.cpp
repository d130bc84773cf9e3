// How the bot finds its way: over the cells of its region, and through the gates of the world.
#include "client/bots/designborne/situation.hpp"

#include <deque>

namespace hollowgate::bots::designborne {

Choice Situation::step_to(const std::function<bool(Cell)>& is_goal) const {
    std::vector<Cell> rooted;
    for (const db::Enemy* enemy : enemies) {
        if (quest::is_rooted(kind_of(*enemy))) rooted.push_back(cell_of(*enemy));
    }
    const auto open = [&](Cell each) {
        const auto is_beside = [&](Cell other) { return steps_between(each, other) <= 1; };
        const bool near = steps_between(each, cell()) == 1;
        return chart.safe(each) && std::ranges::none_of(rooted, is_beside) &&
               (!near || (option_at(db::MOVE, each) != nullptr && !gives_way_at(each) &&
                          (skill == Skill::novice || !is_marked(*this, each))));
    };
    const std::vector<Cell> walk = chart.walk(cell(), open, is_goal);
    return walk.empty() ? nullptr : option_at(db::MOVE, walk.front());
}

Gates way_between(const db::State& state, std::int32_t from, std::int32_t to) {
    std::map<std::int32_t, Gates> ways{{from, {}}};
    for (std::deque<std::int32_t> open{from}; !open.empty(); open.pop_front()) {
        for (const db::Gate& gate : state.gates()) {
            if (gate.region() != open.front() || ways.contains(gate.leads_to())) continue;
            auto& way = ways[gate.leads_to()] = ways[gate.region()];
            way.push_back(&gate);
            open.push_back(gate.leads_to());
        }
    }
    return ways[to];
}

}  // namespace hollowgate::bots::designborne
