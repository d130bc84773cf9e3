// The behaviour `steal`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"
#include "server/modes/designborne/gear.hpp"

namespace hollowgate::designborne::behaviour {

/// Takes a draught or a thrown thing from a player beside it, and drops that when it dies.
struct Steal {
    static constexpr std::string_view name = "steal";

    static Steal read(KindReader& /*reader*/) { return {}; }

    static bool act(const EnemyTurn& turn) {
        Quest& quest = turn.quest;
        const Actor victim = turn.enemy.loot ? Actor{} : pick_victim(turn);
        if (!victim.present()) return false;
        designborne::Pack pack = pack_of(quest, *victim.player);
        std::erase_if(pack, [&](const Item* item) {
            const ItemKind& kind = quest.kind_of(*item);
            return item->level > 0 || (kind.effects.empty() && !kind.thrown);
        });
        if (pack.empty()) return false;
        const Item& item = *pack[quest.random.below(static_cast<std::int32_t>(pack.size()))];
        turn.enemy.loot = item.kind;
        quest.note(*victim.player, Event::ITEM,
                   fmt::format("lost the {} to the {}.", name_of(quest, item),
                               quest.kind_of(turn.enemy).guise.name));
        destroy_item(quest, item.id);
        fit_health(quest, *victim.player);
        return true;
    }

    static std::string words(const Catalogue& /*catalogue*/) {
        return "It steals, and runs: catch it to get that back";
    }
};

}  // namespace hollowgate::designborne::behaviour
