// Counts the time at the treasure, and derives the outcome from the hunters' state.
#include "server/modes/labyrinth/treasure.hpp"

#include <algorithm>

#include "common/core/numbers.hpp"
#include "common/modes/labyrinth/sight.hpp"
#include "server/game/carry.hpp"
#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/hearths.hpp"
#include "server/modes/labyrinth/hunters.hpp"
#include "server/modes/labyrinth/rounds.hpp"
#include "server/modes/labyrinth/things.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

/// Whether `position` is within reach of a treasure of `hunt`, with nothing between.
bool at_treasure(const Hunt& hunt, Vec position) {
    const auto at = [&](Vec treasure) {
        return within(position, treasure, motion::treasure_reach) &&
               motion::in_sight(hunt.terrain(), position, treasure);
    };
    return hunt.round.loot ? at(*hunt.round.loot)
                           : std::ranges::any_of(hunt.maze.treasures, at, motion::middle_of);
}

/// The seat of the hunter of `hunt` who has stood at the treasure for long enough, if any.
Seat taker_of(const Hunt& hunt) {
    for (const auto& [seat, hunter] : hunt.hunters) {
        if (hunter.taking >= std::max(hunt.rules.take_time, Ticks(1))) return seat;
    }
    return Seat::none;
}

/// The seat of the hunter who has won `hunt`, alone or for their party, if any.
Seat winner_of(const Hunt& hunt) {
    if (!hunt.rules.in_rounds) return taker_of(hunt);
    for (const auto& [seat, hunter] : hunt.hunters) {
        if (hunter.wins >= rounds_to_win) return seat;
    }
    return Seat::none;
}

/// What `hunter` of `hunt` did, who is the `taker` of the treasure or not.
std::string feat_of(const Hunt& hunt, const Hunter& hunter, bool taker) {
    if (hunt.rules.in_rounds)
        return fmt::format("{}, {} felled", counted(hunter.wins, "round"), hunter.felled);
    return fmt::format("{}{} felled", taker ? "took the treasure, " : "", hunter.felled);
}

/// Whether the party of `hunt` has lost: none stands, and someone is there to be told.
bool all_down(const Hunt& hunt) {
    return !hunt.rules.versus && !hunt.warden && !anyone_stands(hunt) &&
           std::ranges::any_of(hunt.hunters,
                               [](const auto& entry) { return entry.second.present(); });
}

/// For how long `hunt` has been played. The wait for hunters to face a Warden does not count.
Ticks ticks_played(const Hunt& hunt) {
    if (!hunt.warden) return hunt.tick;
    return under_way(hunt) ? hunt.tick - hunt.round.starts_at : Ticks{};
}

/// The standings of `hunt`: `taker` first, if there is one, then by rounds won and foes felled.
/// Those who have withdrawn have none.
std::vector<Standing> standings_of(const Hunt& hunt, Seat taker) {
    const auto time = std::chrono::round<std::chrono::milliseconds>(ticks_played(hunt));
    std::vector<Standing> standings;
    standings.reserve(hunt.hunters.size());
    for (const auto& [seat, hunter] : hunt.hunters) {
        if (hunter.attendance == Attendance::withdrawn) continue;
        standings.push_back({seat, hunt.rules.versus ? seat == taker : taker != Seat::none,
                             feat_of(hunt, hunter, seat == taker)});
        // A time against a player compares with no other.
        if (standings.back().won && !(hunt.warden && hunt.warden->contested))
            standings.back().score = {time.count(), stopwatch(time)};
    }
    std::ranges::stable_sort(standings, std::greater(), [&](const Standing& each) {
        const Hunter& hunter = hunt.hunters.at(each.seat);
        return std::tuple(each.seat == taker, hunter.wins, hunter.felled);
    });
    if (hunt.warden && hunt.warden->attendance != Attendance::withdrawn) {
        const bool won = taker == Seat::none;
        standings.insert(
            won ? standings.begin() : standings.end(),
            {hunt.warden->seat, won, fmt::format("the Warden, {} felled", hunt.warden->felled)});
    }
    return standings;
}

/// What the hunters of `hunt` take with them, and how many guards are left to follow.
Carry carry_of(const Hunt& hunt) {
    const auto alive = [](const Guard& guard) { return guard.body.alive(); };
    Carry carry{.party = {carried_guards(std::ranges::count_if(hunt.guards, alive))}};
    if (hunt.party_spells != 0) carry.party.insert(carried_spells(hunt.party_spells));
    for (const auto& [seat, hunter] : hunt.hunters) {
        carry.seats[seat] =
            belongings_of(hunter.body.health(), hunt.rules.hunter.health, hunter.vials);
        if (hunter.mana > 0) carry.seats[seat].insert(carried_mana(hunter.mana));
    }
    return carry;
}

/// How a won `hunt` measures up to its maze's par and secrets, as sentences; empty if it has none.
std::string marks_of(const Hunt& hunt) {
    std::string marks;
    const std::chrono::seconds par = hunt.maze.par;
    if (par > Ticks{})
        marks = fmt::format(" Par {} {}.", hunt.tick <= par ? "beaten:" : "is",
                            minutes_and_seconds(par));
    if (const auto [found, all] = secrets_of(hunt); all > 0)
        marks += fmt::format(" Secrets: {} of {}.", found, all);
    return marks;
}

/// How `hunt` was lost after `time`, as sentences.
std::string defeat_of(const Hunt& hunt, const std::string& time) {
    if (!hunt.warden) {
        const Hunter& last =
            std::ranges::max_element(hunt.hunters, {}, [](const auto& entry) {
                const Hunter& each = entry.second;
                return std::tuple(!each.body.alive(), each.present(), each.body.wounded_at);
            })->second;
        const std::string cause = cause_of_fall(hunt, last);
        return fmt::format("The last hunter fell after {}.{}{}", time, cause.empty() ? "" : " ",
                           cause);
    }
    if (hunt.tick < deadline_of(hunt)) return fmt::format("The hunters gave up after {}.", time);
    const std::int32_t left = hearths_left(hunt);
    return fmt::format("The Warden held out for {}, with {} still burning.", time,
                       left > 0 ? counted(left, "hearth") : "no hearth");
}

/// The time that `hunt` has been played for, as in "1:05".
std::string time_played(const Hunt& hunt) {
    return minutes_and_seconds(std::chrono::ceil<Time>(ticks_played(hunt)));
}

}  // namespace

bool is_seal(const Hunt& hunt, std::size_t index) {
    const Guard& guard = hunt.guards[index];
    return guard.body.alive() && index < hunt.maze.posts.size() &&
           hunt.maze.posts[index].reachable && (hunt.rules.must_clear || hunt.kind_of(guard).seals);
}

std::int32_t seals_left(const Hunt& hunt) {
    if (!hunt.rules.must_clear && hunt.maze.plain) return 0;
    std::int32_t seals = 0;
    for (std::size_t i = 0; i < hunt.guards.size(); ++i) {
        if (is_seal(hunt, i)) ++seals;
    }
    return seals;
}

void take_treasure(Hunt& hunt) {
    if (hunt.round.bearer != Seat::none) return carry_treasure(hunt);
    const bool sealed = seals_left(hunt) > 0 || hearths_left(hunt) > 0;
    for (auto& [seat, hunter] : hunt.hunters) {
        const bool takes = !sealed && hunter.present() && hunter.exposed(hunt.tick) &&
                           hunter.body.wounded_at != hunt.tick &&
                           at_treasure(hunt, hunter.body.position);
        hunter.taking = takes ? hunter.taking + Ticks(1) : Ticks{};
    }
    const Seat taker = taker_of(hunt);
    if (taker == Seat::none || !hunt.rules.in_rounds) return;
    if (!hunt.rules.heist) return win_round(hunt, taker);
    for (auto& [seat, hunter] : hunt.hunters) hunter.taking = {};
    hunt.round.bearer = taker;
    hunt.round.loot = hunt.hunters.at(taker).body.position;
}

bool is_over(const Hunt& hunt) {
    return winner_of(hunt) != Seat::none || all_down(hunt) || warden_has_won(hunt);
}

std::string progress_of(const Hunt& hunt) {
    const std::string time = time_played(hunt);
    if (hunt.warden)
        return fmt::format("{} played, {} burning", time, counted(hearths_left(hunt), "hearth"));
    if (hunt.rules.in_rounds)
        return fmt::format("{} played, in round {}", time, hunt.round.played + 1);
    if (hunt.guards.empty()) return time + " played";
    return fmt::format("{} played, {} of {} felled", time,
                       std::ranges::count(hunt.guards, Activity::dead, &Guard::activity),
                       counted(std::ssize(hunt.guards), "guard"));
}

std::optional<Outcome> outcome_of(const Hunt& hunt) {
    if (!is_over(hunt)) return std::nullopt;
    const Seat taker = winner_of(hunt);
    const std::string time = time_played(hunt);
    std::string verdict = fmt::format("The match was won after {}.", time);
    if (!hunt.rules.in_rounds) {
        verdict = taker == Seat::none
                      ? defeat_of(hunt, time)
                      : fmt::format("The treasure was taken after {}.{}", time, marks_of(hunt));
    }
    return Outcome{verdict, standings_of(hunt, taker), carry_of(hunt)};
}

}  // namespace hollowgate::labyrinth
