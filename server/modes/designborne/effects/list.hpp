// All that items, skills, ground and enemies can do to a cell and to whoever stands on it. A
// world's file names effects as in { do = "shove", amount = 2 }.
//
// To add one, write a file like the others in this folder, and list its struct here. `read` takes
// its keys, `apply` does it, and `words` says what it does, for a tooltip.
#pragma once

#include "server/modes/designborne/effects/afflict.hpp"
#include "server/modes/designborne/effects/blink.hpp"
#include "server/modes/designborne/effects/cover.hpp"
#include "server/modes/designborne/effects/cure.hpp"
#include "server/modes/designborne/effects/focus.hpp"
#include "server/modes/designborne/effects/harm.hpp"
#include "server/modes/designborne/effects/heal.hpp"
#include "server/modes/designborne/effects/lunge.hpp"
#include "server/modes/designborne/effects/pull.hpp"
#include "server/modes/designborne/effects/refresh.hpp"
#include "server/modes/designborne/effects/retreat.hpp"
#include "server/modes/designborne/effects/reveal.hpp"
#include "server/modes/designborne/effects/shove.hpp"
#include "server/modes/designborne/effects/strike.hpp"
#include "server/modes/designborne/effects/toughen.hpp"

namespace hollowgate::designborne {

// clang-format off
/// Any effect.
struct Effect : std::variant<
    effect::Heal,
    effect::Refresh,
    effect::Toughen,
    effect::Harm,
    effect::Strike,
    effect::Focus,
    effect::Shove,
    effect::Pull,
    effect::Afflict,
    effect::Cure,
    effect::Cover,
    effect::Retreat,
    effect::Lunge,
    effect::Blink,
    effect::Reveal
> {
    using variant::variant;
};
// clang-format on

}  // namespace hollowgate::designborne
