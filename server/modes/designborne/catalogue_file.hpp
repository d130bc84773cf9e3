// Reads skills, items and enemies, from the shipped catalogue and from a world alike.
#pragma once

#include "server/game/fields.hpp"
#include "server/modes/designborne/catalogue.hpp"

namespace hollowgate::designborne {

/// Adds the kinds in `file` to `catalogue`, each in place of any with its id.
void read_kinds(Fields& file, Catalogue& catalogue);

}  // namespace hollowgate::designborne
