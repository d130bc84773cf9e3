// Prediction needs the whole of each wisp, so the State already holds nearly all of a race.
#include "server/modes/crossing/describe.hpp"

namespace hollowgate::crossing {
namespace {

namespace cr = pb::crossing;

/// Adds `runner`, who has `seat`, to `state`.
void describe_runner(Seat seat, const Runner& runner, cr::State& state) {
    cr::Runner& row = marsh::add_wisp(runner.wisp, seat, state);
    row.set_timed(runner.timed);
    row.set_clock(runner.clock.count());
    row.set_away(runner.away);
    row.set_waited(runner.waited.count());
    row.set_x_rate(runner.rates.travel.x);
    row.set_y_rate(runner.rates.travel.y);
    row.set_tick_rate(runner.rates.flown.count());
    row.set_clock_rate(runner.rates.clock.count());
}

/// The phase of `race`.
cr::Race::Phase phase_of(const Race& race) {
    if (race.asking) return cr::Race::ASKING;
    return race.venue ? cr::Race::RUNNING : cr::Race::MAKING_FIELD;
}

}  // namespace

void describe_race(const Race& race, cr::State& state) {
    state.Clear();
    cr::Race& whole = *state.mutable_race();
    whole.set_phase(phase_of(race));
    whole.set_countdown(race.countdown.count());
    whole.set_closes_in(race.closes_in.value_or(Ticks{}).count());
    whole.set_max_obstacles(race.rules.max_obstacles);
    *state.mutable_choices() = race.rules.choices;
    for (const auto& [seat, runner] : race.runners) describe_runner(seat, runner, state);
}

void move_marsh_tables(cr::State& state, cr::MarshState& plain) {
    plain.mutable_race()->Swap(state.mutable_race());
    plain.mutable_choices()->Swap(state.mutable_choices());
    plain.mutable_runners()->Swap(state.mutable_runners());
    plain.mutable_struck_stones()->Swap(state.mutable_struck_stones());
}

}  // namespace hollowgate::crossing
