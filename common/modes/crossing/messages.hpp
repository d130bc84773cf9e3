// Wisps and inputs, to and from the messages of crossing.proto. Whatever a
// message holds, what is read from it is small enough to compute with.
#pragma once

#include "common/core/result.hpp"
#include "common/core/seat.hpp"
#include "common/modes/crossing/content.hpp"
#include "common/modes/crossing/flight.hpp"
#include "proto/crossing.pb.h"

namespace hollowgate::marsh {

/// The message of `input`.
pb::crossing::Input message_of(const Input& input);

/// The input in `message`.
Input input_of(const pb::crossing::Input& message);

/// The encoded Command message that sends `input`.
std::string command_of(const Input& input);

/// Adds `wisp`, which has `seat`, to `state`, after those of lower seats. Returns its row.
pb::crossing::Runner& add_wisp(const Wisp& wisp, Seat seat, pb::crossing::State& state);

/// The wisp of the row `runner` of `state`.
Wisp wisp_of(const pb::crossing::Runner& runner, const pb::crossing::State& state);

/// The row of the runner at `seat` in `state`, or null.
const pb::crossing::Runner* find_runner(const pb::crossing::State& state, Seat seat);

/// The tick `count` of a message.
Ticks ticks_of(std::int32_t count);

/// What the start phase of `state` offers, with both of its numbers present.
pb::crossing::Choices offer_in(const pb::crossing::State& state);

/// Whether `choices` may start a match where `limit` is the most obstacles. If not, the sentence
/// asks again, and names what is allowed.
Result<> check_choices(const pb::crossing::Choices& choices, std::int32_t limit);

}  // namespace hollowgate::marsh
