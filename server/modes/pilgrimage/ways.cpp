// Deals the dangers out over a stage's lanes, so that the two ways of a fork differ, and then finds
// a site, perils and a reward for each.
#include "server/modes/pilgrimage/ways.hpp"

#include <algorithm>
#include <numeric>

#include "server/game/random.hpp"

namespace hollowgate::pilgrimage {
namespace {

/// `values` in an order that `random` decides.
std::vector<Index> shuffled(std::vector<Index> values, Random& random) {
    for (auto left = static_cast<Index>(values.size()); left > 1; --left)
        std::swap(values[left - 1], values[random.below(left)]);
    return values;
}

/// The numbers below `count`, in an order that `random` decides.
std::vector<Index> shuffled(std::size_t count, Random& random) {
    std::vector<Index> values(count);
    std::iota(values.begin(), values.end(), 0);
    return shuffled(std::move(values), random);
}

/// The first of `deck` with the least `misfit`. It goes to the back, so that all come up in turn.
Index deal(std::vector<Index>& deck, const auto& misfit) {
    const auto dealt = std::ranges::min_element(deck, {}, misfit);
    std::rotate(dealt, dealt + 1, deck.end());
    return deck.back();
}

/// A way of `road` as near to `danger` as can be, which leads to one of the deck of `sites`.
Way way_of(const Road& road, std::vector<Index>& sites, std::int32_t danger, Random& random) {
    const Index site =
        deal(sites, [&](Index each) { return std::max(road.sites[each].danger - danger, 0); });
    Way way{.site = site, .danger = road.sites[site].danger};
    for (const Index peril : shuffled(road.sites[site].perils, random)) {
        if (way.danger >= danger) break;
        way.perils.push_back(peril);
        ++way.danger;
    }
    return way;
}

/// One of the deck of `rewards` of `road` for `danger`, if there is any. In the `first` stage no
/// ember can be missed yet, so there another is better.
std::optional<Index> reward_for(const Road& road, std::vector<Index>& rewards, std::int32_t danger,
                                bool first) {
    const auto misfit = [&](Index each) { return road.rewards[each].danger != danger; };
    if (std::ranges::all_of(rewards, misfit)) return std::nullopt;
    return deal(rewards, [&](Index each) {
        return std::pair(misfit(each), first && road.rewards[each].embers > 0);
    });
}

/// Has each of `ways` lead to two of three lanes, so that each lane is reached.
void lead_on(std::vector<Way>& ways, Random& random) {
    ways.front().onward = {1, 2};
    ways.back().onward = {2, 3};
    if (ways.size() == 3)
        ways[1].onward = std::array<Fork, 3>{{{1, 2}, {1, 3}, {2, 3}}}.at(random.below(3));
}

}  // namespace

Ways lay_ways(const Road& road, std::uint64_t seed) {
    Random random(~seed);
    std::vector<Index> rewards = shuffled(road.rewards.size(), random);
    Ways ways;
    for (const Stage& stage : road.stages) {
        const bool first = ways.empty();
        const bool last = &stage == &road.stages.back();
        if (!first && !last) lead_on(ways.back(), random);
        std::vector<Index> sites = shuffled(stage.sites, random);
        // Or the same rewards would come up in the same stage of each act.
        if (!first && stage.act != road.stages[ways.size() - 1].act)
            rewards = shuffled(rewards, random);
        std::vector<Way>& lanes = ways.emplace_back();
        for (const std::int32_t danger : shuffled(first || last ? 2 : top_danger + 1, random)) {
            if (last) {  // Nothing is left to be gained there, so it has no peril either.
                const Index site = sites[lanes.size() % sites.size()];
                lanes.push_back({.site = site, .danger = road.sites[site].danger});
                continue;
            }
            Way& way = lanes.emplace_back(way_of(road, sites, danger, random));
            way.reward = reward_for(road, rewards, way.danger, first);
        }
    }
    return ways;
}

}  // namespace hollowgate::pilgrimage
