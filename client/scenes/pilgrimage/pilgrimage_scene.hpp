// The Pilgrimage in the windowed client: its pages, and between them the scenes of other modes,
// which it is handed.
#pragma once

#include <span>

#include "client/scenes/scene.hpp"

namespace hollowgate::scenes::pilgrimage {

/// The scene of the page or chapter on `stage`, where a chapter appears as one of `looks`.
Result<std::unique_ptr<Scene>> make_scene(Stage stage, std::span<const ModeLook> looks);

/// How the mode appears, when `make` makes its scenes by way of make_scene().
ModeLook look(Result<std::unique_ptr<Scene>> (*make)(Stage stage));

}  // namespace hollowgate::scenes::pilgrimage
