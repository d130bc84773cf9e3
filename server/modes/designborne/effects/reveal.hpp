// The effect `reveal`; see list.hpp.
#pragma once

#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne::effect {

/// Makes all the ground of the region known.
struct Reveal {
    static constexpr std::string_view name = "reveal";

    static Reveal read(KindReader& /*reader*/) { return {}; }

    static void apply(const Impact& impact) {
        const std::int32_t region = impact.spot.region;
        impact.quest.world.regions[region].ground.for_each_cell(
            [&](Cell cell) { remember(impact.quest, {region, cell}); });
    }

    static std::string words(const Catalogue& /*catalogue*/) { return "shows the whole level"; }
};

}  // namespace hollowgate::designborne::effect
