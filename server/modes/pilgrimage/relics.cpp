// An offer follows from the seed, the seat and what is carried, so none is saved.
#include "server/modes/pilgrimage/relics.hpp"

#include "server/game/random.hpp"

namespace hollowgate::pilgrimage {
namespace {

constexpr std::size_t offer_size = 3;  ///< How many relics a pilgrim chooses among.

/// For each relic that a pilgrim of `journey` has been given or earned, whether it is a great one.
std::vector<bool> relics_earned(const Journey& journey) {
    const Road& road = *journey.route.road;
    std::vector<bool> earned(road.gifts.size());
    for (std::int32_t stage = 0; stage < std::min(journey.chapter, journey.route.length() - 1);
         ++stage) {
        const std::optional<Index> reward = journey.way_at(stage).reward;
        earned.insert(earned.end(), reward ? road.rewards[*reward].relics : 1,
                      reward && road.rewards[*reward].great);
    }
    earned.resize(std::min(earned.size(), road.relics.size()));
    return earned;
}

/// Adds each of `amounts` to its like in `sums`.
void add_up(Belongings& sums, const Belongings& amounts) {
    for (const auto& [name, amount] : amounts) sums[name] += amount;
}

/// Adds the effects that `powers` have in `mode` to `sums`.
void add_up(Belongings& sums, const Powers& powers, std::string_view mode) {
    if (const auto power = powers.find(mode); power != powers.end())
        add_up(sums, power->second.effects);
}

/// Adds to `belongings` those of `sums` that are effects of `part`, and `shared` or else not.
void grant(Belongings& belongings, const Belongings& sums, const Part& part, bool shared) {
    for (const Effect& effect : part.effects) {
        const auto sum = sums.find(effect.ware.name);
        if (sum != sums.end() && effect.shared == shared)
            belongings[sum->first] = effect.ware(effect.ware.in(belongings) + sum->second).second;
    }
}

}  // namespace

std::int32_t relics_due(const Journey& journey, const Pilgrim& pilgrim) {
    if (!journey.route.road) return 0;
    return static_cast<std::int32_t>(std::max<std::ptrdiff_t>(
        std::ssize(relics_earned(journey)) - std::ssize(pilgrim.relics), 0));
}

std::vector<Index> relics_on_offer(const Journey& journey, Seat seat) {
    const Pilgrim& pilgrim = journey.pilgrims.at(seat);
    if (journey.phase != Phase::FORK || relics_due(journey, pilgrim) == 0) return {};
    const std::vector<Relic>& relics = journey.route.road->relics;
    const bool great = relics_earned(journey)[pilgrim.relics.size()];
    Random random(journey.rules.seed ^ ((pilgrim.relics.size() + 1) << 40U) ^
                  (static_cast<std::uint64_t>(number(seat)) << 48U));
    std::vector<Index> offer;
    // The other sort makes up the number, once too few of the right one are left.
    for (const bool sort : {great, !great}) {
        std::vector<Index> left;
        for (Index relic = 0; relic < std::ssize(relics); ++relic) {
            if (relics[relic].great == sort && std::ranges::count(pilgrim.relics, relic) == 0)
                left.push_back(relic);
        }
        while (offer.size() < offer_size && !left.empty()) {
            const auto drawn = left.begin() + random.below(static_cast<Index>(left.size()));
            offer.push_back(*drawn);
            left.erase(drawn);
        }
    }
    return offer;
}

Carry carry_with_effects(const Journey& journey) {
    const Road& road = *journey.route.road;
    const Way& way = journey.way_at(journey.chapter);
    const Part& part = journey.place().part;
    Belongings on_all = road.sites[way.site].effects;
    for (const Index peril : way.perils) add_up(on_all, road.perils[peril].power.effects);
    if (const auto handicap = road.handicaps.find(journey.rules.difficulty);
        handicap != road.handicaps.end())
        add_up(on_all, handicap->second, part.mode.name);

    Carry carry = journey.carry;
    Belongings on_party = on_all;
    // A chapter is told only once, so it is also told what anyone who joins it late will bring.
    std::map<Seat, Pilgrim> comers = journey.pilgrims;
    for (int seat = 1; comers.size() < journey.pilgrims.size() + most_pilgrims; ++seat)
        comers.try_emplace(Seat{seat}, Pilgrim{.away = true, .relics = road.gifts});
    for (const auto& [seat, pilgrim] : comers) {
        Belongings own;
        for (const Index relic : pilgrim.relics)
            add_up(own, road.relics[relic].powers, part.mode.name);
        if (!pilgrim.away) add_up(on_party, own);
        add_up(own, on_all);
        grant(carry.seats[seat], own, part, false);
    }
    grant(carry.party, on_party, part, true);
    return carry;
}

}  // namespace hollowgate::pilgrimage
