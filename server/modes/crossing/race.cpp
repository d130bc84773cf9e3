// A wisp flies a tick when that tick's input is in, and never ahead of its clock. So a runner's
// prediction is exact however the network delays it, and sending faster gains nothing.
#include "server/modes/crossing/race.hpp"

namespace hollowgate::crossing {
namespace {

using marsh::Fate;

constexpr Ticks least_notice{30};  ///< Of a countdown, for a newcomer to join in.

/// Has the runners of `race` share a countdown, if there are several and nobody has set off.
/// Whoever comes too late for it gets a clock of their own, as a lone runner does.
void line_up(Race& race) {
    const bool begun =
        std::ranges::any_of(race.runners, [](const auto& entry) { return entry.second.timed; });
    if (race.runners.size() > 1 && !begun) race.countdown = race.rules.countdown;
    if (race.countdown < least_notice) return;
    for (auto& [seat, runner] : race.runners) runner.timed = true;
}

/// The input for the next tick of `runner`. One that came too late for its own tick counts now.
marsh::Input take_input(Runner& runner) {
    marsh::Input input;
    std::deque<marsh::Input>& waiting = runner.waiting;
    for (; !waiting.empty() && waiting.front().tick <= runner.wisp.tick + Ticks(1);
         waiting.pop_front()) {
        const marsh::Input& next = waiting.front();
        if (next.push) input.push = next.push;
        input.effort = {.dash = input.effort.dash || next.effort.dash, .brake = next.effort.brake};
    }
    return input;
}

/// Puts `wisp`, which has `seat`, at the start of the field of `race`.
void set_down(marsh::Wisp& wisp, Seat seat, const Race& race) {
    wisp.position = race.venue->field.start();
    wisp.flame = flame_of(race.rules, seat);
}

/// Moves the clock of `runner` on, and flies their wisp over `field` as far as it may go.
void run(Runner& runner, const marsh::Field& field) {
    marsh::Wisp& wisp = runner.wisp;
    runner.rates = {};
    if (!runner.timed || wisp.done()) return;
    if (runner.away) {
        ++runner.waited;
        return;
    }
    const Vec from = wisp.position;
    const Ticks since = wisp.tick;
    ++runner.clock;
    while (!wisp.done() && wisp.tick < runner.clock &&
           (!runner.waiting.empty() || runner.clock - wisp.tick > most_lag)) {
        const marsh::Input input = take_input(runner);
        marsh::fly(field, wisp, input.push, input.effort);
    }
    runner.rates = {wisp.position - from, wisp.tick - since, Ticks(1)};
}

/// Counts down to the close of `race`: from the first arrival, and also while the devoured wait
/// for runners of whom none is flying.
void close_in(Race& race) {
    const auto any = [&](Fate fate) {
        return std::ranges::any_of(race.runners, [&](const auto& entry) {
            return entry.second.wisp.fate == fate && !(fate == Fate::flying && entry.second.away);
        });
    };
    race.someone_arrived = race.someone_arrived || any(Fate::arrived);
    if (race.someone_arrived || (any(Fate::devoured) && !any(Fate::flying))) {
        race.closes_in = race.closes_in ? std::max(*race.closes_in - Ticks(1), Ticks{})
                                        : race.rules.closing_time;
    } else {
        race.closes_in.reset();
    }
}

}  // namespace

Result<> choose(Race& race, const pb::crossing::Choices& choices) {
    if (!race.asking) return fail("The crossing has already begun.");
    return marsh::check_choices(choices, race.rules.max_obstacles).map([&] {
        race.rules.choices = choices;
        race.rules.choices.DiscardUnknownFields();
        race.asking = false;
    });
}

void open_race(Race& race, std::shared_ptr<const Venue> venue, Time now) {
    race.venue = std::move(venue);
    race.opened_at = now;
    for (auto* group : {&race.runners, &race.withdrawn}) {
        for (auto& [seat, runner] : *group) set_down(runner.wisp, seat, race);
    }
    line_up(race);
}

void enter_race(Race& race, Seat seat) {
    race.runners.insert(race.withdrawn.extract(seat));
    const auto [entry, is_new] = race.runners.try_emplace(seat);
    Runner& runner = entry->second;
    runner.away = false;
    runner.waiting.clear();
    // Its inputs start again from here, so the lag that it had is no longer to be caught up.
    if (!runner.wisp.done())
        runner.waited += std::exchange(runner.clock, runner.wisp.tick) - runner.wisp.tick;
    if (!is_new || !race.venue) return;
    set_down(runner.wisp, seat, race);
    line_up(race);
}

void withdraw_runner(Race& race, Seat seat) {
    auto runner = race.runners.extract(seat);
    if (!runner) return;
    runner.mapped().away = true;
    runner.mapped().waiting.clear();
    race.withdrawn.insert(std::move(runner));
}

Result<> queue_input(Race& race, Seat seat, const marsh::Input& input) {
    if (!race.venue) return fail("There is no field to cross yet.");
    Runner& runner = race.runners.at(seat);
    const Ticks last = runner.waiting.empty() ? Ticks{} : runner.waiting.back().tick;
    if (input.tick <= last) return fail("An input's tick must be higher than {}.", last.count());
    if (runner.waiting.size() == longest_queue) return fail("Inputs come faster than ticks.");
    // A countdown or the end may overtake an honest input, so these are dropped without a word.
    if (race.countdown > Ticks{} || runner.wisp.done() || (!runner.timed && !input.push)) return {};
    runner.timed = true;
    runner.waiting.push_back(input);
    return {};
}

void play_tick(Race& race) {
    ++race.tick;
    if (race.countdown > Ticks{}) {
        --race.countdown;
        return;
    }
    for (auto* group : {&race.runners, &race.withdrawn}) {
        for (auto& [seat, runner] : *group) run(runner, race.venue->field);
    }
    close_in(race);
}

}  // namespace hollowgate::crossing
