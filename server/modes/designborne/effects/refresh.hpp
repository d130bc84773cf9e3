// The effect `refresh`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/kind_reader.hpp"

namespace hollowgate::designborne::effect {

/// Restores a player's stamina.
struct Refresh {
    static constexpr std::string_view name = "refresh";
    Percent share;  ///< Of the most.

    static Refresh read(KindReader& reader) { return {reader.fields.percent("share")}; }

    void apply(const Impact& impact) const {
        Player* player = player_of(impact);
        if (player == nullptr) return;
        const std::int32_t most = impact.quest.rules.stamina;
        const std::int32_t gain = std::min(most - player->stamina,
                                           share_of(share_of(most, share), impact.cause.strength));
        player->stamina += gain;
        note_gain(impact, *player, gain, "stamina");
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return fmt::format("restores {}% of your stamina", share);
    }
};

}  // namespace hollowgate::designborne::effect
