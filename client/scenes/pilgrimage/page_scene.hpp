// A page of the Pilgrimage: some story or the summary, and the buttons that turn it.
#pragma once

#include "client/scenes/scene.hpp"

namespace hollowgate::scenes::pilgrimage {

/// The scene of the page on `stage`, unless its content is damaged.
Result<std::unique_ptr<Scene>> make_page_scene(Stage stage);

}  // namespace hollowgate::scenes::pilgrimage
