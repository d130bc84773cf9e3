// A chapter's own tables follow these; the room asks it for them.
#include "server/modes/pilgrimage/describe.hpp"

#include <set>

#include "common/core/numbers.hpp"
#include "server/modes/pilgrimage/pages.hpp"
#include "server/modes/pilgrimage/relics.hpp"

namespace hollowgate::pilgrimage {
namespace {

namespace pg = pb::pilgrimage;
using std::chrono::milliseconds;

/// Fills `row` with the whole of `journey` at `now`.
void describe_whole(const Journey& journey, Time now, pg::Journey& row) {
    row.set_phase(journey.phase);
    row.set_chapter(journey.chapter);
    row.set_page(journey.page);
    row.set_guards(carried_guards.in(journey.carry.party));
    row.set_date(journey.rules.date);
    row.set_embers(journey.embers);
    if (journey.route.road) row.set_most_embers(journey.route.road->embers);
    if (journey.game) row.set_mode(std::string(journey.place().part.mode.name));
    if (journey.waiting_since && !journey.ended && !journey.over) {
        const Time patience = journey.rules.patience;
        const Time left = std::clamp(*journey.waiting_since + patience - now, Time{},
                                     patience + journey.rules.thinking_time());
        row.set_countdown_ms(
            static_cast<std::int32_t>(std::chrono::ceil<milliseconds>(left).count()));
    }
}

/// The deeds of `seat` in `journey`; only those that were wins if `wins`.
std::ptrdiff_t count_deeds(const Journey& journey, Seat seat, bool wins) {
    return std::ranges::count_if(journey.deeds, [&](const Deed& deed) {
        return Seat{deed.seat()} == seat && (deed.won() || !wins);
    });
}

/// Adds to `state` the relics that the pilgrim at `seat` of `journey` carries, and those on offer.
void describe_holdings(const Journey& journey, Seat seat, pg::State& state) {
    const auto add = [&](Index relic, bool offered) {
        pg::Holding& row = *state.add_holdings();
        row.set_seat(number(seat));
        row.set_relic(relic + 1);
        row.set_offered(offered);
    };
    for (const Index relic : journey.pilgrims.at(seat).relics) add(relic, false);
    for (const Index relic : relics_on_offer(journey, seat)) add(relic, true);
}

/// Adds to `state` what each relic among its holdings does in the chapter under way in `journey`.
void describe_charms(const Journey& journey, pg::State& state) {
    std::set<std::int32_t> carried;
    for (const pg::Holding& holding : state.holdings()) carried.insert(holding.relic());
    for (const std::int32_t id : carried) {
        const Relic& relic = journey.route.road->relics[id - 1];
        const auto power = relic.powers.find(journey.place().part.mode.name);
        pg::Charm& row = *state.add_charms();
        row.set_id(id);
        row.set_title(relic.title);
        row.set_figure(relic.figure);
        if (power != relic.powers.end()) row.set_power(power->second.text);
    }
}

/// A few words on how `pilgrim`, at `seat` of `journey`, did. On a road they name the last relics.
std::string feat_of(const Journey& journey, Seat seat, const Pilgrim& pilgrim) {
    constexpr std::size_t named = 2;
    std::string feat = fmt::format("won {} of {}", count_deeds(journey, seat, true),
                                   counted(journey.route.length(), "chapter"));
    const std::size_t count = pilgrim.relics.size();
    for (std::size_t i = 0; i < std::min(count, named); ++i) {
        feat += i == 0 ? "; " : ", ";
        feat += journey.route.road->relics[pilgrim.relics[count - 1 - i]].title;
    }
    return count > named ? fmt::format("{} and {} more", feat, count - named) : feat;
}

/// One sentence on how `journey`, which is over, went.
std::string verdict_of(const Journey& journey) {
    if (journey.route.road) return road_verdict(journey);
    if (journey.won())
        return fmt::format("The pilgrimage was made in {}.", stopwatch(journey.time_played()));
    return fmt::format("The pilgrimage was given up in chapter {} of {}.", journey.chapter + 1,
                       journey.route.length());
}

/// The score of `journey`, which is won. A road's is gold without a loss, and silver with one.
Score score_of(const Journey& journey) {
    const milliseconds time = journey.time_played();
    const int losses = static_cast<int>(journey.losses.size());
    return {time.count(), stopwatch(time), journey.route.road ? std::max(3 - losses, 1) : 0};
}

}  // namespace

void describe_journey(const Journey& journey, Time now, pg::State& state, bool for_save) {
    const auto shown = [&](Seat seat) { return for_save || !journey.pilgrims.at(seat).withdrawn; };
    state.Clear();
    describe_whole(journey, now, *state.mutable_journey());
    for (const auto& [seat, pilgrim] : journey.pilgrims) {
        if (!shown(seat)) continue;
        pg::Pilgrim& row = *state.add_pilgrims();
        row.set_id(number(seat));
        row.set_vote(pilgrim.vote);
        row.set_away(pilgrim.away);
        row.set_health_percent(carried_health.of(seat, journey.carry));
        row.set_vials(carried_vials.of(seat, journey.carry));
        row.set_way(pilgrim.way);
        row.set_idle(pilgrim.idle);
        if (journey.phase == Phase::FORK) row.set_relics_due(relics_due(journey, pilgrim));
        describe_holdings(journey, seat, state);
    }
    if (journey.game) describe_charms(journey, state);
    for (const Leg& leg : journey.legs) {
        const std::int32_t index = state.legs_size();
        pg::Leg& row = *state.add_legs();
        row.set_id(index);
        row.set_tries(leg.tries);
        row.set_ms(static_cast<std::int32_t>(leg.time.count()));
        row.set_verdict(leg.verdict);
        row.set_way(leg.way);
        if (const Chapter* chapter = journey.chapter_at(index)) {
            row.set_title(chapter->opening.title);
            row.set_mode(std::string(chapter->part.mode.name));
        }
    }
    state.mutable_losses()->Add(journey.losses.begin(), journey.losses.end());
    for (const Deed& deed : journey.deeds) {
        if (shown(Seat{deed.seat()})) *state.add_deeds() = deed;
    }
}

std::optional<Outcome> outcome_of(const Journey& journey) {
    if (!journey.over) return std::nullopt;
    Outcome outcome{.verdict = verdict_of(journey), .carry = journey.carry};
    for (const auto& [seat, pilgrim] : journey.pilgrims) {
        if (pilgrim.withdrawn) continue;
        outcome.standings.push_back({seat, journey.won(), feat_of(journey, seat, pilgrim)});
        if (journey.won() && count_deeds(journey, seat, false) == journey.route.length())
            outcome.standings.back().score = score_of(journey);
    }
    std::ranges::stable_sort(outcome.standings, std::greater(), [&](const Standing& each) {
        return count_deeds(journey, each.seat, true);
    });
    return outcome;
}

}  // namespace hollowgate::pilgrimage
