// Finds the picture for a maze's poster.
#pragma once

#include "common/core/folder.hpp"
#include "server/modes/labyrinth/drawing.hpp"

namespace hollowgate::labyrinth {

/// The picture for the poster at `cell` of `drawing`, from `folder` or its textures/. It is empty
/// if there is none to show, and then `diagnostics` says why.
std::string read_poster(const Drawing& drawing, Cell cell, const Folder& folder,
                        Diagnostics& diagnostics);

}  // namespace hollowgate::labyrinth
