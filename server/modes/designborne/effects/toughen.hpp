// The effect `toughen`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/kind_reader.hpp"

namespace hollowgate::designborne::effect {

/// Adds to a player's most hit points, for good.
struct Toughen {
    static constexpr std::string_view name = "toughen";
    std::int32_t amount;  ///< In hit points.

    static Toughen read(KindReader& reader) { return {reader.fields.number("amount", 1, 1000)}; }

    void apply(const Impact& impact) const {
        Player* player = player_of(impact);
        if (player == nullptr) return;
        player->toughness = std::min(most_toughness, player->toughness + amount);
        heal(impact.quest, *player, amount);
        impact.quest.note(
            *player, Event::RESTORE,
            fmt::format("gained {} maximum HP from the {}.", amount, impact.cause.name),
            std::nullopt, amount);
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return fmt::format("adds {} to your maximum HP", amount);
    }
};

}  // namespace hollowgate::designborne::effect
