// All that enemies can do with a turn. A kind of enemy lists behaviours, as in { do = "charge",
// range = 5 }, and each turn the first that applies is done.
//
// To add one, write a file like the others in this folder, and list its struct here. `read` takes
// its keys, `act` does it if it applies and says whether it did, and `words` tells a player its
// tell and its counter. One that winds up a turn ahead also has `release`.
#pragma once

#include "server/modes/designborne/behaviours/ambush.hpp"
#include "server/modes/designborne/behaviours/burst.hpp"
#include "server/modes/designborne/behaviours/charge.hpp"
#include "server/modes/designborne/behaviours/flee.hpp"
#include "server/modes/designborne/behaviours/follow.hpp"
#include "server/modes/designborne/behaviours/heal.hpp"
#include "server/modes/designborne/behaviours/keep_away.hpp"
#include "server/modes/designborne/behaviours/pack.hpp"
#include "server/modes/designborne/behaviours/pursue.hpp"
#include "server/modes/designborne/behaviours/shoot.hpp"
#include "server/modes/designborne/behaviours/smash.hpp"
#include "server/modes/designborne/behaviours/steal.hpp"
#include "server/modes/designborne/behaviours/strike.hpp"
#include "server/modes/designborne/behaviours/summon.hpp"
#include "server/modes/designborne/behaviours/wander.hpp"

namespace hollowgate::designborne {

// clang-format off
/// Any behaviour.
struct Behaviour : std::variant<
    behaviour::Strike,
    behaviour::Wander,
    behaviour::Follow,
    behaviour::Pursue,
    behaviour::KeepAway,
    behaviour::Flee,
    behaviour::Pack,
    behaviour::Ambush,
    behaviour::Shoot,
    behaviour::Summon,
    behaviour::Heal,
    behaviour::Charge,
    behaviour::Burst,
    behaviour::Steal,
    behaviour::Smash
> {
    using variant::variant;
};
// clang-format on

}  // namespace hollowgate::designborne
