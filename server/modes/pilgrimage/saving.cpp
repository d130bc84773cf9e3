// A save is the state that viewers get, and the little that it does not show.
#include "server/modes/pilgrimage/saving.hpp"

#include "common/core/messages.hpp"
#include "server/game/bounds.hpp"
#include "server/modes/pilgrimage/describe.hpp"
#include "server/modes/pilgrimage/own_clock.hpp"
#include "server/modes/pilgrimage/pages.hpp"

namespace hollowgate::pilgrimage {
namespace {

namespace pg = pb::pilgrimage;
using std::chrono::milliseconds;

/// A carry as it is saved.
using SavedCarry = google::protobuf::RepeatedPtrField<pg::Saved::Belonging>;

/// Adds `carry` to `rows`.
void save_carry(const Carry& carry, SavedCarry& rows) {
    const auto add = [&](Seat seat, const Belongings& belongings) {
        for (const auto& [name, amount] : belongings) {
            pg::Saved::Belonging& row = *rows.Add();
            row.set_seat(number(seat));
            row.set_name(name);
            row.set_amount(amount);
        }
    };
    add(Seat::none, carry.party);
    for (const auto& [seat, belongings] : carry.seats) add(seat, belongings);
}

/// The carry in `rows`.
Carry restore_carry(const SavedCarry& rows) {
    Carry carry;
    for (const pg::Saved::Belonging& row : rows)
        (row.seat() == 0 ? carry.party : carry.seats[Seat{row.seat()}])[row.name()] = row.amount();
    return carry;
}

/// Whether a run of `chapters` can be in the phase, and at the chapter, that `saved` says.
bool at_a_stage(const pg::Saved& saved, std::int32_t chapters) {
    const pg::Journey& whole = saved.state().journey();
    const bool tried = whole.phase() == Phase::PLAYING || whole.phase() == Phase::SETBACK;
    return Phase::Phase_IsValid(whole.phase()) && saved.state().legs_size() == chapters &&
           in_range(whole.chapter(), 0, tried ? chapters - 1 : chapters) &&
           (!tried || saved.state().legs(whole.chapter()).tries() > 0) &&
           (!saved.over() || whole.phase() == Phase::SUMMARY);
}

/// Whether `saved` is such as a run of `chapters` can have, but for its chapter's own save.
bool sound(const pg::Saved& saved, std::int32_t chapters) {
    const pg::State& state = saved.state();
    const auto seated = [&](std::int32_t seat) {
        return std::ranges::count(state.pilgrims(), seat, &pg::Pilgrim::id) == 1;
    };
    const auto is_leg = [](const pg::Leg& leg) { return are_counts(leg.tries(), leg.ms()); };
    const auto is_deed = [&](const Deed& deed) {
        return in_range(deed.chapter(), 0, chapters - 1) && seated(deed.seat());
    };
    return at_a_stage(saved, chapters) && in_range(state.journey().page(), 1, most_count) &&
           are_moments(saved.began_at(), saved.waiting_since()) &&
           ids_rise(state.pilgrims(), &pg::Pilgrim::id, most_seats) &&
           std::ranges::all_of(state.pilgrims(), pg::Vote_IsValid, &pg::Pilgrim::vote) &&
           std::ranges::all_of(state.legs(), is_leg) &&
           std::ranges::all_of(state.deeds(), is_deed) &&
           std::ranges::all_of(saved.entered(), seated) &&
           std::ranges::all_of(saved.withdrawn(), seated) &&
           std::ranges::all_of(saved.left_behind(), seated) &&
           std::ranges::all_of(saved.leading(), seated) &&
           std::ranges::all_of(state.holdings(), seated, &pg::Holding::seat);
}

/// Whether the ways, embers and relics in the sound `state` are such as `road` can have with
/// `ways`.
bool fits_road(const pg::State& state, const Road& road, const Ways& ways) {
    const pg::Journey& whole = state.journey();
    const auto is_way = [&](std::int32_t stage, Lane lane) {
        return in_range(stage, 0, std::ssize(ways) - 1) &&
               in_range(lane, 1, std::ssize(ways[stage]));
    };
    const bool at_fork = whole.phase() == Phase::FORK;
    for (std::int32_t stage = 0; stage < state.legs_size(); ++stage) {
        const bool chosen = stage < whole.chapter() || (stage == whole.chapter() && !at_fork);
        if (chosen ? !is_way(stage, state.legs(stage).way()) : state.legs(stage).way() != 0)
            return false;
    }
    const bool may_be_dark = whole.phase() == Phase::SETBACK || whole.phase() == Phase::SUMMARY;
    const auto is_relic = [&](const pg::Holding& holding) {
        return in_range(holding.relic(), 1, std::ssize(road.relics));
    };
    const auto is_loss = [&](const Loss& loss) { return is_way(loss.chapter(), loss.way()); };
    return (!at_fork || whole.chapter() != state.legs_size()) &&
           in_range(whole.embers(), may_be_dark ? 0 : 1, road.embers) &&
           state.holdings_size() <= state.pilgrims_size() * std::ssize(road.relics) &&
           std::ranges::all_of(state.holdings(), is_relic) &&
           std::ranges::all_of(state.losses(), is_loss);
}

/// Whether `state` has nothing that only a road can have.
bool fits_list(const pg::State& state) {
    return state.journey().phase() != Phase::FORK && state.holdings().empty() &&
           state.losses().empty();
}

/// Gives `journey` the pilgrims in `saved`, with what they carry and have done.
void restore_party(const pg::Saved& saved, Journey& journey) {
    const pg::State& state = saved.state();
    for (const pg::Pilgrim& row : state.pilgrims()) {
        journey.pilgrims[Seat{row.id()}] = {
            .away = row.away(), .vote = row.vote(), .way = row.way(), .idle = row.idle()};
    }
    for (const pg::Holding& row : state.holdings()) {
        if (!row.offered()) journey.pilgrims.at(Seat{row.seat()}).relics.push_back(row.relic() - 1);
    }
    for (const std::int32_t seat : saved.leading()) journey.pilgrims.at(Seat{seat}).leads = true;
    for (const std::int32_t seat : saved.entered()) journey.pilgrims.at(Seat{seat}).entered = true;
    for (const std::int32_t seat : saved.withdrawn())
        journey.pilgrims.at(Seat{seat}).withdrawn = true;
    for (const std::int32_t seat : saved.left_behind())
        journey.pilgrims.at(Seat{seat}).left_behind = true;
    journey.carry = restore_carry(saved.carry());
    journey.brought = restore_carry(saved.brought());
    journey.losses.assign(state.losses().begin(), state.losses().end());
    for (const pg::Leg& row : state.legs())
        journey.legs.push_back({row.tries(), milliseconds(row.ms()), row.verdict(), row.way()});
    journey.deeds.assign(state.deeds().begin(), state.deeds().end());
}

/// Gives `journey` the map of its chapter, if it had that in `saved`, and the game on it.
Result<> restore_chapter(const pg::Saved& saved, Journey& journey) {
    if (!journey.placed()) return {};
    const Chapter& chapter = journey.place();
    const bool playing = journey.phase == Phase::PLAYING;
    journey.map = chapter.map;
    if (!journey.map && (saved.mapped() || playing))
        journey.map = generate_map(chapter, map_seed(journey));
    if (!playing) return {};
    return journey.map->restore(chapter_setup(journey), saved.chapter())
        .map([&](std::unique_ptr<Game>&& game) {
            journey.game = with_own_clock(std::move(game), journey.began_at);
            journey.ended = journey.game->outcome().has_value();
            if (journey.ended && !journey.waiting_since) journey.waiting_since = journey.began_at;
        });
}

}  // namespace

std::string save_journey(const Journey& journey) {
    pg::Saved saved;
    describe_journey(journey, journey.began_at, *saved.mutable_state(), true);
    save_carry(journey.carry, *saved.mutable_carry());
    save_carry(journey.brought, *saved.mutable_brought());
    for (const auto& [seat, pilgrim] : journey.pilgrims) {
        if (pilgrim.entered) saved.add_entered(number(seat));
        if (pilgrim.withdrawn) saved.add_withdrawn(number(seat));
        if (pilgrim.left_behind) saved.add_left_behind(number(seat));
        if (pilgrim.leads) saved.add_leading(number(seat));
    }
    if (journey.game) saved.set_chapter(journey.game->save());
    saved.set_began_at(journey.began_at.count());
    if (journey.waiting_since) saved.set_waiting_since(journey.waiting_since->count());
    saved.set_over(journey.over);
    saved.set_mapped(journey.map != nullptr);
    return saved.SerializeAsString();
}

Result<Journey> restore_journey(const Route& route, const Rules& rules, std::string_view bytes) {
    pg::Saved saved;
    const Ways ways = route.road ? lay_ways(*route.road, rules.seed) : Ways();
    if (!parse_message(bytes, saved) || !sound(saved, route.length()) ||
        !(route.road ? fits_road(saved.state(), *route.road, ways) : fits_list(saved.state())))
        return fail("The saved pilgrimage is damaged, or has other chapters.");
    const pg::Journey& whole = saved.state().journey();
    Journey journey{.route = route,
                    .rules = rules,
                    .phase = whole.phase(),
                    .chapter = whole.chapter(),
                    .page = whole.page(),
                    .began_at = Time(saved.began_at()),
                    .over = saved.over(),
                    .ways = ways,
                    .embers = whole.embers()};
    if (saved.has_waiting_since()) journey.waiting_since = Time(saved.waiting_since());
    restore_party(saved, journey);
    journey.page_content = page_content_of(journey);
    return restore_chapter(saved, journey).map([&] { return std::move(journey); });
}

}  // namespace hollowgate::pilgrimage
