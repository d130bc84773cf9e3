// A wisp's flight over a field. It depends only on the field and on that wisp's own inputs, so the
// server, the prediction and the bot all come to exactly the same result.
#pragma once

#include "common/modes/crossing/field.hpp"
#include "common/modes/crossing/wisp.hpp"

namespace hollowgate::marsh {

/// The heading that a `pointer` gives a wisp at `position` on `terms`: straight away from it, if it
/// is within the push ring.
std::optional<Angle> push_from(Vec pointer, Vec position, const Terms& terms);

/// The tick from which the obstacle at `index` of `field` is a maw for `wisp`, if there is one.
std::optional<Ticks> turns_at(const Field& field, std::int32_t index, const Wisp& wisp);

/// The maw of `field` whose rim is nearest to the middle of `wisp`, if that is less than `reach`.
std::optional<Disc> nearest_maw(const Field& field, const Wisp& wisp, Length reach);

/// What bit or devoured `wisp` on `field`, to begin a sentence with, such as "A maw".
std::string_view biter_of(const Field& field, const Wisp& wisp);

/// Plays the next tick of `wisp` on `field`, after `push` if there is one, and with `effort`.
void fly(const Field& field, Wisp& wisp, std::optional<Angle> push = std::nullopt,
         Effort effort = {});

}  // namespace hollowgate::marsh
