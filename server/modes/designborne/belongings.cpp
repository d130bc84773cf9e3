// A trait is carried under its key, a boon as "boon.ID" and a kind of item as "item.ID".
#include "server/modes/designborne/belongings.hpp"

#include "server/game/carry.hpp"
#include "server/modes/designborne/gear.hpp"

namespace hollowgate::designborne {
namespace {

/// The kind of item that carried vials become in `world`, if any: the first that heals, or in a
/// descent the one that heals most.
std::optional<Kind> vial_of(const World& world) {
    const std::vector<ItemKind>& kinds = world.catalogue.items;
    const Percent least =
        world.descent ? std::ranges::max_element(kinds, {}, &ItemKind::heals)->heals() : 1;
    return kind_where(kinds,
                      [&](const ItemKind& kind) { return kind.heals() >= std::max(1, least); });
}

/// Whether `item` of `quest` is handed on as a vial. In a descent, other draughts keep their kind.
bool is_vial(const Quest& quest, const Item& item) {
    return quest.world.descent ? item.kind == vial_of(quest.world)
                               : quest.kind_of(item).heals() > 0;
}

/// Hands `count` new items of `kind` to `player` of `quest`.
void give(Quest& quest, Player& player, Kind kind, std::int32_t count) {
    for (; count > 0; --count) take_item(quest, player, quest.add_item(kind, player.spot).id);
}

/// Gives `player` of `quest` the boons and items that they bring from another descent.
void unpack_descent(Quest& quest, Player& player) {
    const Catalogue& catalogue = quest.world.catalogue;
    const auto brought = [&](const std::string& name) {
        return Ware{name, 0, carried_vials.most, 0}.of(player.seat, quest.carry);
    };
    for (Kind kind = 0; kind < std::ssize(catalogue.boons); ++kind) {
        if (brought("boon." + catalogue.boons[kind].id) == 0) continue;
        player.boons.push_back(kind);
        player.old_boons += catalogue.boons[kind].origin ? 0 : 1;
    }
    for (Kind kind = 0; kind < std::ssize(catalogue.items); ++kind)
        give(quest, player, kind, brought("item." + catalogue.items[kind].id));
}

}  // namespace

void unpack(Quest& quest, Player& player) {
    for (std::size_t i = 0; i < trait_specs.size(); ++i) {
        const TraitSpec& spec = trait_specs[i];
        player.relics.values[i] =
            Ware{spec.key, spec.least, spec.most, 0}.of(player.seat, quest.carry);
    }
    if (quest.world.descent) unpack_descent(quest, player);
    if (const std::optional<Kind> vial = vial_of(quest.world))
        give(quest, player, *vial, carried_vials.of(player.seat, quest.carry));
    player.health = health_from(quest.carry, player.seat, most_health(quest, player));
}

Carry carry_of(const Quest& quest) {
    Carry carry;
    for (const auto& [seat, player] : quest.players) {
        Belongings& own = carry.seats[seat];
        std::int64_t vials = 0;
        for (const Item& item : quest.items) {
            if (item.holder != seat) continue;
            if (is_vial(quest, item)) {
                ++vials;
            } else if (quest.world.descent) {
                ++own["item." + quest.kind_of(item).id];
            }
        }
        for (const Kind kind : player.boons) {
            if (quest.world.descent) own["boon." + quest.world.catalogue.boons[kind].id] = 1;
        }
        own.merge(belongings_of(player.health, most_health(quest, player), vials));
    }
    return carry;
}

}  // namespace hollowgate::designborne
