// Frames: the difference between two snapshots, made on the server and applied on a client.
// A keyframe is the difference from nothing.
#pragma once

#include "common/core/result.hpp"
#include "common/wire/snapshot.hpp"

namespace hollowgate::pb {
class Frame;
}

namespace hollowgate::wire {

/// Fills the empty `frame` so that applying it to anything gives `snapshot`.
void make_keyframe(const Snapshot& snapshot, pb::Frame& frame);

/// Fills the empty `frame` so that applying it to `before` gives `after`. It is a keyframe if
/// their layouts differ. The first `unchanged` tables of `before` are known to be the same, have no
/// rates, and are not looked at.
void make_delta(const Snapshot& before, const Snapshot& after, pb::Frame& frame,
                std::size_t unchanged = 0);

/// The snapshot that `frame` makes of `snapshot`; an error if the frame is malformed.
Result<Snapshot> apply_frame(Snapshot snapshot, const pb::Frame& frame);

}  // namespace hollowgate::wire
