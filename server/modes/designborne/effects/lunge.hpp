// The effect `lunge`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne::effect {

/// Has the doer leap up to the target.
struct Lunge {
    static constexpr std::string_view name = "lunge";

    static Lunge read(KindReader& /*reader*/) { return {}; }

    static void apply(const Impact& impact) {
        const Actor doer = impact.cause.by;
        if (!can_step(doer)) return;
        const Spot from = doer.spot();
        const std::int32_t gap = steps_between(from.cell, impact.spot.cell) - 1;
        const Spot to{from.region, along(from.cell, impact.spot.cell, gap)};
        if (gap > 0 && has_room(impact.quest, doer, to)) move_to(impact.quest, doer, to);
    }

    static std::string words(const Catalogue& /*catalogue*/) { return "leaps up to it"; }
};

}  // namespace hollowgate::designborne::effect
