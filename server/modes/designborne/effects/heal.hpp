// The effect `heal`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/kind_reader.hpp"

namespace hollowgate::designborne::effect {

/// Restores hit points.
struct Heal {
    static constexpr std::string_view name = "heal";
    Percent share = 0;        ///< Of the most.
    std::int32_t amount = 0;  ///< And so many more.

    static Heal read(KindReader& reader) {
        const Heal heal{reader.number_or("share", 0, 100, 0),
                        reader.number_or("amount", 0, most_damage, 0)};
        if (heal.share + heal.amount == 0)
            reader.fields.error("", "Give heal a share or an amount.");
        return heal;
    }

    void apply(const Impact& impact) const {
        const auto of = [&](std::int32_t most) {
            return share_of(share_of(most, share) + amount, impact.cause.strength);
        };
        if (Player* player = player_of(impact)) {
            const std::int32_t gain =
                heal(impact.quest, *player, of(most_health(impact.quest, *player)));
            note_gain(impact, *player, gain, "HP");
        } else if (impact.target.present()) {
            Enemy& enemy = *impact.target.enemy;
            const std::int32_t most = impact.quest.most_health(enemy);
            enemy.health = std::min(most, enemy.health + of(most));
        }
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return share > 0 ? fmt::format("restores {}% of your HP", share)
                         : fmt::format("restores {} HP", amount);
    }
};

}  // namespace hollowgate::designborne::effect
