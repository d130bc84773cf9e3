// Each player takes the stairs alone. A level is forgotten once no living player can return to it.
#include "server/modes/designborne/descent.hpp"

#include "server/modes/designborne/enemies.hpp"
#include "server/modes/designborne/gear.hpp"

namespace hollowgate::designborne {
namespace {

/// Takes all that lies on the levels of `quest` above `level` out of it.
void forget_above(Quest& quest, std::int32_t level) {
    for (Enemy& enemy : quest.enemies) {
        if (enemy.health > 0 && enemy.spot.region < level) quest.remove(enemy);
    }
    std::erase_if(quest.items, [&](const Item& item) {
        return item.holder == Seat::none && item.spot.region < level;
    });
    std::erase_if(quest.strips, [&](const auto& entry) { return entry.first.region < level; });
    for (const auto& [spot, turns] : Terrain::Changes(quest.terrain.changes())) {
        if (spot.region < level) quest.terrain.revert(spot);
    }
}

}  // namespace

bool has_origins(const World& world) {
    return std::ranges::any_of(world.catalogue.boons, &BoonKind::origin);
}

const BoonKind* origin_of(const Quest& quest, const Player& player) {
    for (const Kind kind : player.boons) {
        if (quest.world.catalogue.boons[kind].origin) return &quest.world.catalogue.boons[kind];
    }
    return nullptr;
}

bool lacks_origin(const Quest& quest, const Player& player) {
    return origin_of(quest, player) == nullptr && has_origins(quest.world);
}

std::vector<Kind> boons_on_offer(const Quest& quest, const Player& player) {
    constexpr std::int32_t choices = 3;
    const std::vector<BoonKind>& kinds = quest.world.catalogue.boons;
    const bool origins = lacks_origin(quest, player);
    const auto taken =
        std::ranges::count_if(player.boons, [&](Kind kind) { return !kinds[kind].origin; });
    if (!origins && (!quest.world.descent || taken - player.old_boons >= player.spot.region))
        return {};

    std::vector<Kind> offer;
    for (Kind kind = 0; kind < std::ssize(kinds); ++kind) {
        if (kinds[kind].origin == origins && std::ranges::count(player.boons, kind) == 0)
            offer.push_back(kind);
    }
    Random random(quest.seed ^ (0xB00A5 + (number(player.seat) * 64U) + taken));
    while (!origins && std::ssize(offer) > choices)
        offer.erase(offer.begin() + random.below(static_cast<std::int32_t>(offer.size())));
    return offer;
}

void grant_boon(Quest& quest, Player& player, Kind kind) {
    const BoonKind& boon = quest.world.catalogue.boons[kind];
    player.boons.push_back(kind);
    player.health = std::max(1, player.health + boon.traits[Trait::health]);
    for (const Kind item : boon.items)
        take_item(quest, player, quest.add_item(item, player.spot).id);
    fit_health(quest, player);
    quest.note(player, Event::BOON, fmt::format("chose {}.", boon.guise.name));
}

Spot entrance_of(const Quest& quest) {
    if (!quest.world.descent) return quest.world.start;
    return {quest.deepest, *quest.world.regions[quest.deepest].start};
}

void descend(Quest& quest, Player& player) {
    const std::int32_t level = player.spot.region;
    if (level > quest.deepest) quest.populate(quest.deepest = level);
    player.scars = 0;
    std::int32_t highest = level;
    for (auto& [seat, other] : quest.players) {
        const bool left_behind = other.spot.region < level && !is_active(quest, other.spot.region);
        if (left_behind && (other.dead() || lacks_origin(quest, other))) other.spot = player.spot;
        highest = std::min(highest, other.spot.region);
    }
    forget_above(quest, highest);
}

}  // namespace hollowgate::designborne
