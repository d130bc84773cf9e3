// What the Warden's window, bot and server agree on about orders: how one is sent, and where a
// guard may be raised or a snare laid. None of it depends on where a hunter is.
#pragma once

#include <span>
#include <string>

#include "common/modes/labyrinth/terrain.hpp"
#include "proto/labyrinth.pb.h"

namespace hollowgate::motion {

/// Nothing is raised or laid within this of a refuge.
constexpr Length refuge_radius = 7 * cell_size;

/// From how near, and in sight, a hunter puts out a hearth, and a guard keeps them from it.
constexpr Length hearth_reach = cell_size * 5 / 2;

/// Whether a guard may be raised or a snare laid at `cell` of `terrain`, where hunters appear at
/// `refuges`; if not, why.
Result<> check_ground(const Terrain& terrain, std::span<const Cell> refuges, Cell cell);

/// The encoded command for the order `verb` at `cell`, for a guard of `kind` or for `guards`.
std::string order_of(pb::labyrinth::Order::Verb verb, Cell cell = {}, std::int32_t kind = 0,
                     std::span<const std::int32_t> guards = {});

}  // namespace hollowgate::motion
