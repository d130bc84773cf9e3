// The walk that a click asks for.
#pragma once

#include "client/scenes/designborne/view.hpp"

namespace hollowgate::scenes::designborne {

/// The cells, in order, of a shortest walk from the followed player of `view` to `goal`, round
/// walls, harmful ground, enemies and locked gates. It is empty if none is found nearby.
std::vector<Cell> route_to(const View& view, Cell goal);

/// The safe cell of `view` that is nearest to `cell`, which a click on the small map may just have
/// missed; `cell` itself if none is near.
Cell safe_cell_near(const View& view, Cell cell);

}  // namespace hollowgate::scenes::designborne
