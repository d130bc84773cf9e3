// The page at a fork of a road. Under the map a pilgrim takes the relics that are due, and then
// votes for a way.
#pragma once

#include "client/scenes/pilgrimage/view.hpp"

namespace hollowgate::scenes::pilgrimage {

/// The scene of the fork with `content` in `context`.
std::unique_ptr<Scene> make_fork_scene(SceneContext context, pg::Content content);

}  // namespace hollowgate::scenes::pilgrimage
