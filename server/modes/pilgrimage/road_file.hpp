// Reads a road from its file, and from the files of places, perils, rewards and relics that it
// uses.
#pragma once

#include "server/modes/pilgrimage/road.hpp"

namespace hollowgate::pilgrimage {

/// Whether `top`, the whole of a pilgrimage's file, is of a road rather than a list of chapters.
bool is_road(Fields& top);

/// The road in `top`, the whole of `file`, whose places are of `parts`. It is sound only if nothing
/// was added to `diagnostics`.
Road read_road(Fields& top, const MapFile& file, std::span<const Part> parts,
               Diagnostics& diagnostics);

}  // namespace hollowgate::pilgrimage
