// Going down from level to level, and the origins and boons that players choose on the way.
#pragma once

#include "server/modes/designborne/quest.hpp"

namespace hollowgate::designborne {

/// Whether the players of `world` begin by choosing an origin.
bool has_origins(const World& world);

/// The origin of `player` in `quest`; null if they have none.
const BoonKind* origin_of(const Quest& quest, const Player& player);

/// Whether `player` has yet to choose one of the origins of the world of `quest`.
bool lacks_origin(const Quest& quest, const Player& player);

/// What `player` of `quest` may now choose among: the origins, or three boons for each level above
/// them for which they took none. The offer follows from the seed, so nothing can change it.
std::vector<Kind> boons_on_offer(const Quest& quest, const Player& player);

/// Gives `player` of `quest` the origin or boon `kind`, and the items that it comes with.
void grant_boon(Quest& quest, Player& player, Kind kind);

/// Where a new player of `quest` wakes: at the start, or at that of the lowest level reached.
Spot entrance_of(const Quest& quest);

/// Does what follows when `player` of `quest` has come down a level: it is filled if it is new,
/// their scars close, and the fallen whom nobody is left with are brought along.
void descend(Quest& quest, Player& player);

}  // namespace hollowgate::designborne
