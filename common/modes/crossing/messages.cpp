// Pairs of functions that mirror each other.
#include "common/modes/crossing/messages.hpp"

#include "common/core/messages.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::marsh {
namespace {

namespace cr = pb::crossing;

constexpr std::int32_t stones_a_seat = 1 << 20;  ///< The ids of struck stones that a seat has.
static_assert(most_obstacles + most_patrols <= stones_a_seat);

/// Fills `row` from `flame`.
void describe_flame(const Flame& flame, cr::Flame& row) {
    row.set_light(flame.light);
    row.set_dash_left(flame.dash_left.count());
    row.set_braking(flame.braking);
    row.set_checkpoint(flame.checkpoint);
    row.set_bites(flame.bites);
    row.set_returns_at(flame.returns_at.count());
    row.set_wards(flame.wards);
    row.set_safe_until(flame.safe_until.count());
    row.set_speed(flame.gifts.speed);
    row.set_thrift(flame.gifts.thrift);
    row.set_flint(flame.gifts.flint);
    row.set_reach(flame.gifts.reach);
    row.set_phantom(flame.gifts.phantom);
}

/// The flame in `row`, of a wisp at `tick`.
Flame flame_of(const cr::Flame& row, Ticks tick) {
    return {.light = std::clamp(row.light(), 0, full_light),
            .dash_left = std::min(ticks_of(row.dash_left()), 2 * dash_time),
            .braking = row.braking(),
            .checkpoint = std::clamp(row.checkpoint(), 0, most_lines),
            .bites = std::clamp(row.bites(), 0, endless_lives),
            .returns_at = std::min(ticks_of(row.returns_at()), tick + return_time),
            .wards = std::clamp(row.wards(), 0, 9),
            .safe_until = ticks_of(row.safe_until()),
            .gifts = {.speed = std::clamp(row.speed(), -50, 100),
                      .thrift = std::clamp(row.thrift(), -200, 90),
                      .flint = std::clamp(row.flint(), 0, 100),
                      .reach = std::clamp(row.reach(), 0, 400 * pixel),
                      .phantom = row.phantom()}};
}

}  // namespace

cr::Input message_of(const Input& input) {
    cr::Input message;
    message.set_tick(input.tick.count());
    if (input.push) message.set_push(input.push->units);
    message.set_dash(input.effort.dash);
    message.set_brake(input.effort.brake);
    return message;
}

Input input_of(const cr::Input& message) {
    return {ticks_of(message.tick()),
            message.has_push() ? std::optional(Angle::of(message.push())) : std::nullopt,
            {message.dash(), message.brake()}};
}

std::string command_of(const Input& input) {
    cr::Command command;
    *command.mutable_input() = message_of(input);
    return command.SerializeAsString();
}

cr::Runner& add_wisp(const Wisp& wisp, Seat seat, cr::State& state) {
    for (const auto& [index, turns] : wisp.struck) {
        cr::StruckStone& stone = *state.add_struck_stones();
        stone.set_id((number(seat) * stones_a_seat) + index);
        stone.set_turns_at(turns.count());
    }
    cr::Flame& flame = *state.add_flames();
    flame.set_id(number(seat));
    describe_flame(wisp.flame, flame);
    cr::Runner& row = *state.add_runners();
    row.set_id(number(seat));
    row.set_x(wisp.position.x);
    row.set_y(wisp.position.y);
    row.set_heading(wisp.heading.units);
    row.set_fate(static_cast<cr::Runner::Fate>(wisp.fate));
    row.set_tick(wisp.tick.count());
    row.set_bounced_at(wisp.bounced_at.count());
    row.set_rebound(wisp.rebound.units);
    row.set_touched(wisp.touched);
    row.set_ended_ms(static_cast<std::int32_t>(wisp.ended.count()));
    return row;
}

Wisp wisp_of(const cr::Runner& runner, const cr::State& state) {
    constexpr Length far = longest_side * pixel;
    Wisp wisp{.position = {std::clamp(runner.x(), 0, far), std::clamp(runner.y(), 0, far)},
              .heading = Angle::of(runner.heading()),
              .fate = cr::Runner::Fate_IsValid(runner.fate()) ? static_cast<Fate>(runner.fate())
                                                              : Fate::resting,
              .tick = ticks_of(runner.tick()),
              .bounced_at = ticks_of(runner.bounced_at()),
              .rebound = Angle::of(runner.rebound()),
              .touched = runner.touched(),
              .ended = std::chrono::milliseconds(std::max(runner.ended_ms(), 0))};
    for (const cr::StruckStone& stone : state.struck_stones()) {
        if (stone.id() / stones_a_seat == runner.id())
            wisp.struck[stone.id() % stones_a_seat] = ticks_of(stone.turns_at());
    }
    wisp.flame = flame_of(row_or_empty(state.flames(), runner.id()), wisp.tick);
    return wisp;
}

const cr::Runner* find_runner(const cr::State& state, Seat seat) {
    return row_with(state.runners(), number(seat));
}

Ticks ticks_of(std::int32_t count) {
    return Ticks(std::clamp(count, 0, 1 << 29));
}

cr::Choices offer_in(const cr::State& state) {
    cr::Choices offer = state.choices();
    offer.set_obstacles(offer.obstacles());  // A frame does not tell zero from missing.
    return offer;
}

Result<> check_choices(const cr::Choices& choices, std::int32_t limit) {
    const std::string obstacles = fmt::format("from 0 to {}", grouped(limit));
    if (!choices.has_obstacles() || !choices.has_speed()) {
        return fail("Please enter both: a number of obstacles {}, and a speed from 1 to {}.",
                    obstacles, top_speed);
    }
    if (!in_range(choices.obstacles(), 0, limit))
        return fail("The number of obstacles must be a whole number {}.", obstacles);
    if (!in_range(choices.speed(), 1, top_speed))
        return fail("The speed must be a whole number from 1 to {}.", top_speed);
    return {};
}

}  // namespace hollowgate::marsh
