// Lookups on the board, adding to it, and the log.
#include "server/modes/designborne/quest.hpp"

#include "common/core/numbers.hpp"
#include "server/modes/designborne/behaviours/list.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne {
namespace {

/// Adds an event of `kind` with `text` and `amount`, by `seat` at `spot`, to the log of `quest`.
void add_event(Quest& quest, Seat seat, Spot spot, Event::Kind kind, std::string text,
               std::int32_t amount) {
    constexpr std::size_t kept = 32;
    std::deque<Event>& log = quest.log;
    const Id id = log.empty() ? 1 : log.back().id() + 1;
    Event& event = log.emplace_back();
    event.set_id(id);
    event.set_turn(quest.turn);
    event.set_kind(kind);
    event.set_seat(number(seat));
    event.set_region(spot.region);
    event.set_x(spot.cell.x);
    event.set_y(spot.cell.y);
    event.set_amount(amount);
    event.set_text(std::move(text));
    while (log.size() > kept && log.front().turn() < quest.turn - 1) log.pop_front();
}

/// Whether a player of `quest` could watch what happens at `spot`. The party's sight dates from the
/// end of the last turn, so a line from where they now stand counts too.
bool watched(const Quest& quest, Spot spot) {
    constexpr std::int32_t farthest = 12;
    return std::ranges::any_of(quest.players, [&](const auto& entry) {
        const Spot own = entry.second.spot;
        const std::int32_t distance = steps_between(own.cell, spot.cell);
        if (own.region != spot.region || distance > farthest) return false;
        return in_sight(quest, spot) || (entry.second.awake() && distance < quest.world.light &&
                                         clear_line(quest, own, spot.cell));
    });
}

}  // namespace

const Enemy* Quest::enemy_at(Spot spot) const {
    const Id id = occupied[spot.region].at(spot.cell);
    return id == 0 ? nullptr : &*std::ranges::lower_bound(enemies, id, {}, &Enemy::id);
}

Enemy* Quest::enemy_at(Spot spot) {
    return const_cast<Enemy*>(std::as_const(*this).enemy_at(spot));
}

bool Quest::enemy_within(Spot spot, std::int32_t range) const {
    for (std::int32_t y = -range; y <= range; ++y) {
        for (std::int32_t x = -range; x <= range; ++x) {
            if (occupied[spot.region].at(spot.cell + Cell{x, y}) != 0) return true;
        }
    }
    return false;
}

bool Quest::lives(Kind kind) const {
    return std::ranges::any_of(
        enemies, [&](const Enemy& enemy) { return enemy.kind == kind && enemy.health > 0; });
}

std::int32_t Quest::count_raised(Kind kind, std::int32_t region) const {
    return static_cast<std::int32_t>(std::ranges::count_if(enemies, [&](const Enemy& enemy) {
        return enemy.raised && enemy.kind == kind && enemy.spot.region == region &&
               enemy.health > 0;
    }));
}

Seat Quest::player_at(Spot spot) const {
    for (const auto& [seat, player] : players) {
        if (player.awake() && player.spot == spot) return seat;
    }
    return Seat::none;
}

std::optional<Spot> Quest::nearest(Spot from, const std::function<bool(Spot)>& suits) const {
    const auto open = [&](Cell cell) {
        return !blocked({from.region, cell}) && !terrain[{from.region, cell}].deadly;
    };
    const auto stop = [&](Cell cell, std::int32_t /*steps*/) { return suits({from.region, cell}); };
    const auto found =
        quest::flood(world.regions[from.region].size(), {from.cell}, open, stop).found;
    return found ? std::optional(Spot{from.region, *found}) : std::nullopt;
}

std::optional<Spot> Quest::landing(Spot from) const {
    const auto safe =
        nearest(from, [&](Spot spot) { return vacant(spot) && !enemy_within(spot, 1); });
    return safe ? safe : nearest(from, [&](Spot spot) { return vacant(spot); });
}

Enemy& Quest::add_enemy(Kind kind, Spot spot) {
    const EnemyKind& of = world.catalogue.enemies[kind];
    occupied[spot.region][spot.cell] = ++last_id;
    return enemies.emplace_back(
        Enemy{.id = last_id,
              .kind = kind,
              .spot = spot,
              .health = of.health,
              .lurking = first_of<behaviour::Ambush>(of.behaviours) != nullptr,
              .ready_at = std::vector<std::int32_t>(of.behaviours.size())});
}

void Quest::remove(Enemy& enemy) {
    occupied[enemy.spot.region][enemy.spot.cell] = 0;
    enemy = {.id = enemy.id,
             .kind = enemy.kind,
             .spot = enemy.spot,
             .health = 0,
             .ready_at = enemy.ready_at};
}

void Quest::populate(std::int32_t region, std::int32_t least) {
    for (const auto& [kind, cell, party] : world.regions[region].enemies) {
        if (in_range(party, least, std::ssize(players)) && !taken({region, cell}))
            add_enemy(kind, {region, cell});
    }
    for (const auto& [kind, cell, party] : world.regions[region].items) {
        constexpr std::int32_t runes_found = 100;
        if (in_range(party, least, std::ssize(players)))
            add_item(kind, {region, cell}).runes =
                world.catalogue.items[kind].purse ? runes_found : 0;
    }
}

void Quest::note(const Player& player, Event::Kind kind, std::string text, std::optional<Cell> cell,
                 std::int32_t amount) {
    add_event(*this, player.seat, {player.spot.region, cell.value_or(player.spot.cell)}, kind,
              std::move(text), amount);
}

void Quest::witness(Spot spot, Event::Kind kind, std::string text, std::int32_t amount) {
    if (watched(*this, spot)) add_event(*this, Seat::none, spot, kind, std::move(text), amount);
}

void Quest::flash(Flash::Kind kind, Spot spot, Cell from, std::int32_t colour) {
    if (!watched(*this, spot)) return;
    Flash& row = flashes.emplace_back();
    row.set_id(++last_flash);
    row.set_kind(kind);
    row.set_region(spot.region);
    row.set_x(spot.cell.x);
    row.set_y(spot.cell.y);
    row.set_from_x(from.x);
    row.set_from_y(from.y);
    row.set_colour(colour);
}

Quest empty_quest(const World& world, const Rules& rules, std::uint64_t seed, std::uint64_t draws) {
    Quest quest{world, rules, seed, Random(seed, draws), Terrain(world)};
    for (const Gate& gate : world.gates)
        quest.gates.push_back({gate.appears ? std::nullopt : std::optional(gate.spot), !gate.open});
    for (const Region& region : world.regions)
        quest.occupied.emplace_back(region.ground.width(), region.ground.height());
    return quest;
}

Quest begin_quest(const World& world, const Rules& rules, std::uint64_t seed) {
    Quest quest = empty_quest(world, rules, seed, 0);
    // A descent's lower levels are filled as they are reached, for the party as it then is.
    const auto filled = world.descent ? 1 : std::ssize(world.regions);
    for (std::int32_t region = 0; region < filled; ++region) quest.populate(region);
    return quest;
}

}  // namespace hollowgate::designborne
