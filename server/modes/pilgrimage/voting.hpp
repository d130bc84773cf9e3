// What pilgrims say on a page, when it turns, and what they have decided then.
#pragma once

#include "server/modes/pilgrimage/journey.hpp"

namespace hollowgate::pilgrimage {

/// Whether a connected pilgrim of `journey` has given `vote`.
bool anyone_says(const Journey& journey, Vote vote);

/// Has the pilgrim at `seat` of `journey` vote or take a relic as `command` says, or says why not.
Result<> have_say(Journey& journey, Seat seat, const pb::pilgrimage::Command& command);

/// When the page of `journey` turns, if that is settled.
std::optional<Time> page_due(const Journey& journey);

/// The way at the fork of `journey` that has the most votes. Those of followers count only where
/// the others' are even, and after them the lesser danger does.
Lane elected_way(const Journey& journey);

}  // namespace hollowgate::pilgrimage
