// The effect `strike`; see list.hpp.
#pragma once

#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::effect {

/// Strikes with the weapon whose skill this is, or with the blow of the enemy that does it.
struct Strike {
    static constexpr std::string_view name = "strike";
    Percent share;   ///< Of that blow's damage.
    Percent splash;  ///< Of that, to each enemy round the target if it lands.

    static Strike read(KindReader& reader) {
        return {reader.number_or("share", 1, 400, 100), reader.number_or("splash", 0, 100, 0)};
    }

    void apply(const Impact& impact) const {
        if (!impact.target.present()) return;
        const Spot centre = impact.target.spot();
        Cause cause = impact.cause;
        cause.blow.damage = share_of(cause.blow.damage, share);
        if (!strike(impact.quest, impact.target, cause) || splash == 0) return;
        for (const Cell way : eight_ways) {
            hurt(impact.quest, {.enemy = impact.quest.enemy_at(centre + way)},
                 share_of(cause.blow.damage, splash), cause);
            impact.quest.flash(Flash::BLAST, centre + way, centre.cell, cause.colour);
        }
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return (share == 100 ? "strikes" : fmt::format("strikes at {}%", share)) +
               (splash == 0 ? "" : fmt::format(", and {}% of that to each enemy round it", splash));
    }
};

}  // namespace hollowgate::designborne::effect
