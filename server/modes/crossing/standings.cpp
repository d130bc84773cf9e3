// Ranks the runners, and words the result.
#include "server/modes/crossing/standings.hpp"

#include "common/core/numbers.hpp"
#include "common/modes/crossing/distances.hpp"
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
    std::string_view biter;          ///< What devoured the wisp, if anything did.
};

/// Whether `race` is over. One who is away is waited for only until it closes.
bool is_over(const Race& race) {
    if (!race.venue || race.runners.empty()) return false;
    return race.closes_in == Ticks{} || std::ranges::all_of(race.runners, [](const auto& entry) {
               return entry.second.wisp.done();
           });
}

/// The finish of each runner of `race`, whose goal is at `distances`, best first.
std::vector<Finish> finishes_of(const Race& race, const marsh::Distances& distances) {
    std::map<Seat, Runner> runners = race.runners;
    // An arrival stands, even if its runner did not stay for the rest.
    for (const auto& entry : race.withdrawn) {
        if (entry.second.wisp.fate == Fate::arrived) runners.insert(entry);
    }
    std::vector<Finish> finishes;
    for (const auto& [seat, runner] : runners) {
        const marsh::Wisp& wisp = runner.wisp;
        finishes.push_back(
            {seat, wisp.fate,
             wisp.ended + std::chrono::round<std::chrono::milliseconds>(runner.waited),
             wisp.fate == Fate::arrived ? 0 : distances.from(wisp.position),
             marsh::biter_of(race.venue->field, wisp)});
    }
    std::ranges::stable_sort(
        finishes, {}, [](const Finish& finish) { return std::pair(finish.short_by, finish.time); });
    return finishes;
}

/// A few words on `finish`, which earned `medal`, where the `whole` way is this long.
std::string feat_of(const Finish& finish, int medal, std::int64_t whole) {
    if (medal > 0) return fmt::format("{}, {}", stopwatch(finish.time), marsh::medal_name(medal));
    if (finish.fate == Fate::arrived) return stopwatch(finish.time);
    return fmt::format("{} {}% across", finish.fate == Fate::devoured ? "devoured" : "stranded",
                       std::max<std::int64_t>(0, 100 * (whole - finish.short_by) / whole));
}

/// A sentence on a race whose `best` finish is this, and that was run `alone` or not.
std::string verdict_of(const Finish& best, bool alone) {
    const std::string time = stopwatch(best.time);
    if (best.fate == Fate::arrived)
        return fmt::format("The {}wisp reached the lantern in {}.", alone ? "" : "fastest ", time);
    if (alone && best.fate == Fate::devoured)
        return fmt::format("{} devoured the wisp after {}.", best.biter, time);
    return "None of these wisps reached the lantern.";
}

/// A sentence on what `time` earns among `medals`, and what the next takes.
std::string medal_words(const marsh::Medals& medals, std::chrono::milliseconds time) {
    const int medal = marsh::medal_for(medals, time);
    if (medal == 3) return "That is gold.";
    const std::string next = fmt::format("{} takes {} s.", marsh::medal_name(medal + 1),
                                         format_thousandths(medals.at(medal).count()));
    return medal == 0 ? "A " + next : fmt::format("That is {}; {}", marsh::medal_name(medal), next);
}

}  // namespace

std::optional<Outcome> outcome_of(const Race& race) {
    if (!is_over(race)) return std::nullopt;
    const marsh::Field& field = race.venue->field;
    const marsh::Course* course = field.course();
    const marsh::Distances distances(course, field.goal());
    const std::vector<Finish> finishes = finishes_of(race, distances);
    Outcome outcome{.verdict = verdict_of(finishes.front(), finishes.size() == 1),
                    .carry = {.party = {carried_guards(0)}}};  // They follow no farther.
    if (course != nullptr && finishes.front().fate == Fate::arrived)
        outcome.verdict += " " + medal_words(course->medals, finishes.front().time);
    for (const Finish& finish : finishes) {
        const bool won = finish.fate == Fate::arrived;
        const int medal =
            won && course != nullptr ? marsh::medal_for(course->medals, finish.time) : 0;
        outcome.standings.push_back(
            {finish.seat, won, feat_of(finish, medal, distances.from(field.start()))});
        if (won)
            outcome.standings.back().score = {finish.time.count(), stopwatch(finish.time), medal};
    }
    return outcome;
}

}  // namespace hollowgate::crossing
