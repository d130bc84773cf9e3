// How the bot finds its way over the cells of its region.
#include "client/bots/designborne/situation.hpp"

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

}  // namespace hollowgate::bots::designborne
