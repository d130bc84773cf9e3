// Only those who are connected have a vote.
#include "server/modes/pilgrimage/voting.hpp"

#include "server/modes/pilgrimage/relics.hpp"

namespace hollowgate::pilgrimage {
namespace {

/// The least time for which a page is open. So every viewer gets its content, and a key that was
/// pressed twice does not turn two.
constexpr std::chrono::milliseconds shortest_page{300};

/// How many connected pilgrims of `journey` are such that `holds`.
std::ptrdiff_t count_present(const Journey& journey, const auto& holds) {
    return std::ranges::count_if(journey.pilgrims, [&](const auto& entry) {
        return !entry.second.away && holds(entry.second);
    });
}

/// Has the pilgrim at `seat` of `journey` take the relic with `id`, or says why not.
Result<> take_relic(Journey& journey, Seat seat, std::int32_t id) {
    if (id < 1 || std::ranges::count(relics_on_offer(journey, seat), id - 1) == 0)
        return fail("That relic is not on offer to you.");
    journey.pilgrims.at(seat).relics.push_back(id - 1);
    journey.waiting_since.reset();  // They may have more to take, and have yet to see the ways.
    return {};
}

}  // namespace

bool anyone_says(const Journey& journey, Vote vote) {
    return count_present(journey, [&](const Pilgrim& each) { return each.vote == vote; }) > 0;
}

Result<> have_say(Journey& journey, Seat seat, const pb::pilgrimage::Command& command) {
    if (journey.game || journey.over || command.page() != journey.page)
        return fail("Page {} is not open.", command.page());
    if (command.relic() != 0) return take_relic(journey, seat, command.relic());
    const Vote vote = command.vote();
    if (!pb::pilgrimage::Vote_IsValid(vote)) return fail("There is no such vote.");
    if (vote == Vote::GIVE_UP && journey.phase != Phase::SETBACK)
        return fail("A pilgrimage can be given up only after a lost chapter.");
    if (command.way() != 0 &&
        (journey.phase != Phase::FORK || std::ranges::count(journey.fork(), command.way()) == 0))
        return fail("Way {} does not lead on from here.", command.way());
    Pilgrim& pilgrim = journey.pilgrims.at(seat);
    pilgrim.vote = vote;
    pilgrim.way = command.way();
    pilgrim.leads = pilgrim.leads || vote == Vote::GO_ON;
    return {};
}

std::optional<Time> page_due(const Journey& journey) {
    if (journey.lacks_map()) return std::nullopt;
    const bool urged = anyone_says(journey, Vote::GO_ON) || anyone_says(journey, Vote::GIVE_UP);
    const auto awaited = [&](const Pilgrim& each) {
        return each.vote == Vote::UNDECIDED && !(each.idle && urged);
    };
    if (count_present(journey, awaited) > 0) {
        if (!journey.waiting_since) return std::nullopt;
        return *journey.waiting_since + journey.rules.patience;
    }
    const Time soonest = journey.began_at + shortest_page;
    if (urged) return soonest;
    if (!anyone_says(journey, Vote::FOLLOW)) return std::nullopt;
    return std::max(soonest, journey.began_at + journey.rules.reading_time);
}

Lane elected_way(const Journey& journey) {
    return std::ranges::max(journey.fork(), {}, [&](Lane lane) {
        const auto votes = [&](Vote vote) {
            return count_present(journey, [&](const Pilgrim& each) {
                return each.vote == vote && each.way == lane;
            });
        };
        return std::tuple(votes(Vote::GO_ON), votes(Vote::FOLLOW),
                          -journey.ways[journey.chapter][lane - 1].danger);
    });
}

}  // namespace hollowgate::pilgrimage
