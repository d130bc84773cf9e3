// A save is the state that viewers get, and the little that it does not show.
#include "server/modes/crossing/saving.hpp"

#include "common/core/messages.hpp"
#include "common/modes/crossing/messages.hpp"
#include "server/game/bounds.hpp"
#include "server/modes/crossing/describe.hpp"

namespace hollowgate::crossing {
namespace {

namespace cr = pb::crossing;

/// The runner of `row` of `state`, for whom the inputs of `queue` wait.
Runner restore_runner(const cr::Runner& row, const cr::State& state,
                      const cr::Saved::Queue& queue) {
    Runner runner{
        .wisp = marsh::wisp_of(row, state),
        .timed = row.timed(),
        .clock = marsh::ticks_of(row.clock()),
        .away = row.away(),
        .waited = marsh::ticks_of(row.waited()),
        .rates = {{row.x_rate(), row.y_rate()}, Ticks(row.tick_rate()), Ticks(row.clock_rate())}};
    for (const cr::Input& input : queue.inputs()) runner.waiting.push_back(marsh::input_of(input));
    return runner;
}

/// Whether `saved` is such as a race can have, but for what only its field tells.
bool sound(const cr::Saved& saved) {
    const auto sound_runner = [](const cr::Runner& row) {
        // All of a wisp's lag is flown in one tick.
        return cr::Runner::Fate_IsValid(row.fate()) && are_counts(row.tick(), row.clock()) &&
               in_range(row.clock() - row.tick(), 0, most_lag.count() + 1);
    };
    const auto sound_queue = [](const cr::Saved::Queue& queue) {
        return queue.inputs_size() <= static_cast<int>(longest_queue);
    };
    const cr::State& state = saved.state();
    return state.has_race() && cr::Race::Phase_IsValid(state.race().phase()) &&
           are_moments(saved.opened_at()) && saved.waiting_size() == state.runners_size() &&
           ids_rise(state.runners(), &cr::Runner::id, most_seats) &&
           std::ranges::all_of(state.runners(), sound_runner) &&
           std::ranges::all_of(saved.waiting(), sound_queue);
}

/// Whether the wisp of `runner` is on the field of `race` or, with no field yet, has not flown.
bool in_place(const Runner& runner, const Race& race) {
    const marsh::Wisp& wisp = runner.wisp;
    if (!race.venue) return wisp.fate == marsh::Fate::resting;
    const Vec size = race.venue->field.size();
    return wisp.position.x <= size.x && wisp.position.y <= size.y;
}

}  // namespace

std::string save_race(const Race& race) {
    cr::Saved saved;
    Race all = race;
    for (const auto& [seat, runner] : race.withdrawn) {
        all.runners[seat] = runner;
        saved.add_withdrawn(number(seat));
    }
    describe_race(all, *saved.mutable_state());
    for (const auto& [seat, runner] : all.runners) {
        cr::Saved::Queue& queue = *saved.add_waiting();
        for (const marsh::Input& input : runner.waiting)
            *queue.add_inputs() = marsh::message_of(input);
    }
    saved.set_tick(race.tick.count());
    saved.set_opened_at(race.opened_at.count());
    saved.set_someone_arrived(race.someone_arrived);
    saved.set_closing(race.closes_in.has_value());
    return saved.SerializeAsString();
}

Result<Race> restore_race(const Rules& rules, std::uint64_t seed, std::string_view bytes) {
    cr::Saved saved;
    const bool parsed = parse_message(bytes, saved);
    const cr::State& state = saved.state();
    Race race{.rules = rules,
              .seed = seed,
              .opened_at = Time(saved.opened_at()),
              .tick = marsh::ticks_of(saved.tick()),
              .countdown = marsh::ticks_of(state.race().countdown()),
              .someone_arrived = saved.someone_arrived()};
    const cr::Race::Phase phase = state.race().phase();
    race.asking = !rules.course;
    if (!parsed || !sound(saved) ||
        (rules.course ? phase != cr::Race::RUNNING
                      : phase != cr::Race::ASKING && !choose(race, state.choices()))) {
        return fail("The saved crossing is damaged, or has more obstacles than are allowed.");
    }
    if (saved.closing()) race.closes_in = marsh::ticks_of(state.race().closes_in());
    if (phase == cr::Race::RUNNING) race.venue = make_venue(race.rules, seed);
    for (int i = 0; i < state.runners_size(); ++i) {
        const Runner runner = restore_runner(state.runners(i), state, saved.waiting(i));
        if (!in_place(runner, race)) return fail("The saved crossing has a wisp off its field.");
        race.runners[Seat{state.runners(i).id()}] = runner;
    }
    for (const std::int32_t seat : saved.withdrawn()) withdraw_runner(race, Seat{seat});
    return race;
}

}  // namespace hollowgate::crossing
