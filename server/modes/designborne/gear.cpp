// Nothing here is cached: a pack is small, and each answer is worked out from the list of items.
#include "server/modes/designborne/gear.hpp"

#include "server/modes/designborne/effects/list.hpp"

namespace hollowgate::designborne {
namespace {

/// What a blow of `weapon` in `quest` does on average, in hundredths of a hit point.
std::int64_t worth_of(const Quest& quest, const Item* weapon) {
    const Blow blow = blow_of(quest, weapon);
    return std::int64_t{blow.damage} * blow.hit;
}

}  // namespace

const Item* find_item(const Quest& quest, Id id) {
    const auto found = std::ranges::lower_bound(quest.items, id, {}, &Item::id);
    return found == quest.items.end() || found->id != id ? nullptr : &*found;
}

Item* find_item(Quest& quest, Id id) {
    return const_cast<Item*>(find_item(std::as_const(quest), id));
}

void destroy_item(Quest& quest, Id id) {
    std::erase_if(quest.items, [&](const Item& item) { return item.id == id; });
}

bool carries(const Quest& quest, const Player& player,
             const std::function<bool(const ItemKind&)>& suits) {
    return std::ranges::any_of(quest.items, [&](const Item& item) {
        return item.holder == player.seat && suits(quest.kind_of(item));
    });
}

Traits traits_of(const Quest& quest, const Player& player) {
    Traits traits = quest.world.traits;
    traits += player.relics;
    for (const Kind boon : player.boons) traits += quest.world.catalogue.boons[boon].traits;
    for (const Item& item : quest.items) {
        if (item.holder == player.seat) traits += quest.kind_of(item).traits;
    }
    // However many items add up, no sum may overflow what it multiplies.
    for (std::size_t i = 0; i < trait_specs.size(); ++i) {
        traits.values[i] =
            std::clamp(traits.values[i], trait_specs[i].least, 3 * trait_specs[i].most);
    }
    return traits;
}

std::int32_t most_health(const Quest& quest, const Player& player) {
    return std::max(
        1, quest.rules.health + player.toughness + traits_of(quest, player)[Trait::health]);
}

void fit_health(const Quest& quest, Player& player) {
    const std::int32_t most = most_health(quest, player);
    player.health = std::min(player.health, most);
    player.scars = std::min(player.scars, most - player.health);
}

Blow blow_of(const Quest& quest, const Item* weapon) {
    if (weapon == nullptr) return quest.rules.limbs;
    const ItemKind& kind = quest.kind_of(*weapon);
    Blow blow = kind.blow;
    if (weapon->skill_turns > 0) {
        const Effects& effects = quest.world.catalogue.skills[*kind.skill].power.effects;
        blow = {share_of(blow.damage, 100 + weapon->boost), first_of<effect::Focus>(effects)->hit};
    }
    const Blow gain = kind.improvement.blow;
    return {blow.damage + (weapon->level * gain.damage),
            std::min(100, blow.hit + (weapon->level * gain.hit))};
}

Blow blow_of(const Quest& quest, const Player& player, const Item* weapon) {
    const Blow blow = blow_of(quest, weapon);
    const Traits traits = traits_of(quest, player);
    const Percent rage = player.conditions[Condition::enraged] > 0 ? 50 : 0;
    const bool furious = traits[Trait::fury] > 0 && 2 * player.health < most_health(quest, player);
    const Percent fury = furious ? traits[Trait::fury] : 0;
    return {share_of(blow.damage, 100 + traits[Trait::damage] + rage + fury),
            std::clamp(blow.hit + traits[Trait::hit], 0, 100)};
}

Pack pack_of(const Quest& quest, const Player& player) {
    Pack carried;
    for (const Item& item : quest.items) {
        if (item.holder == player.seat) carried.push_back(&item);
    }
    std::ranges::stable_sort(carried, std::greater(),
                             [&](const Item* item) { return worth_of(quest, item); });
    Pack pack;
    for (const Item* item : carried) {
        const auto alike = [&](const Item* other) {
            return other->kind == item->kind && other->level == item->level;
        };
        if (std::ranges::none_of(pack, alike)) pack.push_back(item);
    }
    return pack;
}

const Item* best_weapon(const Quest& quest, const Player& player) {
    const Item* best = nullptr;
    for (const Item& item : quest.items) {
        if (item.holder == player.seat && worth_of(quest, &item) > worth_of(quest, best))
            best = &item;
    }
    return best;
}

const Item* displaced_by(const Quest& quest, const Player& player, const ItemKind& kind) {
    if (!kind.slot) return nullptr;
    Pack held;
    for (const Item& item : quest.items) {
        if (item.holder == player.seat && quest.kind_of(item).slot == kind.slot)
            held.push_back(&item);
    }
    if (std::ssize(held) < quest.world.catalogue.slots[*kind.slot].room) return nullptr;
    return std::ranges::min(held, {}, [&](const Item* item) { return worth_of(quest, item); });
}

void take_item(Quest& quest, Player& player, Id id) {
    Item& item = *find_item(quest, id);
    if (const Item* old = displaced_by(quest, player, quest.kind_of(item)))
        find_item(quest, old->id)->pass_to(Seat::none, player.spot);
    item.pass_to(player.seat, player.spot);
    fit_health(quest, player);
}

std::string name_of(const Quest& quest, const Item& item) {
    const std::string& name = quest.kind_of(item).guise.name;
    return item.level == 0 ? name : fmt::format("{} +{}", name, item.level);
}

const Effects& effects_of(const Quest& quest, const Item& item) {
    const ItemKind& kind = quest.kind_of(item);
    const bool improved = item.level > 0 && !kind.improvement.effects.empty();
    return improved ? kind.improvement.effects : kind.effects;
}

std::int32_t cost_of(const Quest& quest, const Player& player, const Skill& skill) {
    const Percent thrift = std::min(75, traits_of(quest, player)[Trait::thrift]);
    return share_of(share_of(quest.rules.stamina, skill.cost), 100 - thrift);
}

}  // namespace hollowgate::designborne
