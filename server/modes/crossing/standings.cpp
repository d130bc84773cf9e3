// Ranks the runners, and words the result.
#include "server/modes/crossing/standings.hpp"

#include "common/core/numbers.hpp"
#include "server/game/carry.hpp"

namespace hollowgate::crossing {
namespace {

using marsh::Fate;

/// How one runner's crossing went.
struct Finish {
    Seat seat;                       ///< Whose.
    Fate fate;                       ///< How it ended, if it did.
    std::chrono::milliseconds time;  ///< How long it took, if so.
    Length short_by;                 ///< The distance left to the goal; zero for one who arrived.
};

/// Whether `race` is over. One who is away is waited for only until it closes.
bool is_over(const Race& race) {
    if (!race.course || race.runners.empty()) return false;
    return race.closes_in == Ticks{} || std::ranges::all_of(race.runners, [](const auto& entry) {
               return entry.second.wisp.done();
           });
}

/// The finish of each runner of `race`, best first.
std::vector<Finish> finishes_of(const Race& race) {
    std::vector<Finish> finishes;
    for (const auto& [seat, runner] : race.runners) {
        const marsh::Wisp& wisp = runner.wisp;
        finishes.push_back(
            {seat, wisp.fate,
             wisp.ended + std::chrono::round<std::chrono::milliseconds>(runner.waited),
             wisp.fate == Fate::arrived ? 0 : length(race.course->field.goal() - wisp.position)});
    }
    std::ranges::stable_sort(
        finishes, {}, [](const Finish& finish) { return std::pair(finish.short_by, finish.time); });
    return finishes;
}

/// A few words on `finish` on `field`.
std::string feat_of(const Finish& finish, const marsh::Field& field) {
    if (finish.fate == Fate::arrived) return stopwatch(finish.time);
    const std::int64_t whole = length(field.goal() - field.start());
    return fmt::format("{} {}% across", finish.fate == Fate::devoured ? "devoured" : "stranded",
                       std::max<std::int64_t>(0, 100 * (whole - finish.short_by) / whole));
}

/// A sentence on a race whose `best` finish is this, and that was run `alone` or not.
std::string verdict_of(const Finish& best, bool alone) {
    const std::string time = stopwatch(best.time);
    if (best.fate == Fate::arrived)
        return fmt::format("The {}wisp reached the lantern in {}.", alone ? "" : "fastest ", time);
    if (alone && best.fate == Fate::devoured)
        return fmt::format("A maw devoured the wisp after {}.", time);
    return "None of these wisps reached the lantern.";
}

}  // namespace

std::optional<Outcome> outcome_of(const Race& race) {
    if (!is_over(race)) return std::nullopt;
    const std::vector<Finish> finishes = finishes_of(race);
    Outcome outcome{.verdict = verdict_of(finishes.front(), finishes.size() == 1),
                    .carry = {.party = {carried_guards(0)}}};  // They follow no farther.
    for (const Finish& finish : finishes) {
        outcome.standings.push_back(
            {finish.seat, finish.fate == Fate::arrived, feat_of(finish, race.course->field)});
        if (finish.fate == Fate::arrived)
            outcome.standings.back().score = {finish.time.count(), stopwatch(finish.time)};
    }
    return outcome;
}

}  // namespace hollowgate::crossing
