// The effect `cover`; see list.hpp.
#pragma once

#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::effect {

/// Lays another ground on the cell.
struct Cover {
    static constexpr std::string_view name = "cover";
    Kind ground;  ///< Which.

    static Cover read(KindReader& reader) {
        const Kind ground =
            reader.fields.choice("ground", "ground", ids_of(reader.catalogue.grounds));
        return {ground};
    }

    void apply(const Impact& impact) const {
        const GroundKind& kind = impact.quest.world.catalogue.grounds[ground];
        // Ground that is there already does not act again, or ground that lays itself would never
        // stop.
        if (impact.quest.terrain.at(impact.spot) != kind.code)
            lay_ground(impact.quest, impact.spot, kind, impact.cause.by);
    }

    std::string words(const Catalogue& catalogue) const {
        return "leaves " + catalogue.grounds[ground].guise.name;
    }
};

}  // namespace hollowgate::designborne::effect
