// Work that is too slow for the rooms' thread.
#pragma once

#include <functional>

#include "common/core/time.hpp"

namespace hollowgate::room {

/// Runs `work` on another thread, after all that it was given before, and afterwards calls `done`
/// on the lobby's, with the time.
using Offload = std::function<void(std::function<void()> work, std::function<void(Instant)> done)>;

/// The threads beside the rooms'. There are two, so that neither kind of work holds up the other.
struct Workers {
    Offload chores;  ///< For games' chores.
    Offload disk;    ///< For the archive.
};

}  // namespace hollowgate::room
