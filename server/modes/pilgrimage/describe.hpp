// What is told of a run: its state for viewers, and its outcome.
#pragma once

#include "server/modes/pilgrimage/journey.hpp"

namespace hollowgate::pilgrimage {

/// Replaces the contents of `state` with what viewers see of `journey` at `now`, but for its
/// chapter. Those who have withdrawn are in it only `for_save`.
void describe_journey(const Journey& journey, Time now, pb::pilgrimage::State& state,
                      bool for_save = false);

/// How `journey` ended, once its summary is closed. Its score is the time in chapters, lost tries
/// included, and goes to those who were in every one.
std::optional<Outcome> outcome_of(const Journey& journey);

}  // namespace hollowgate::pilgrimage
