// The words on a run's pages, and on a road its map, its relics and the tale that it ends with.
#pragma once

#include "server/modes/pilgrimage/journey.hpp"

namespace hollowgate::pilgrimage {

/// The content of the page that is open in `journey`.
Content page_content_of(const Journey& journey);

/// One sentence on how the road of `journey`, which is at its summary, went.
std::string road_verdict(const Journey& journey);

}  // namespace hollowgate::pilgrimage
