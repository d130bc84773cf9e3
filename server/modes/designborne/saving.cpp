// A save is the state that spectators get, and the little that it does not show. Each row is
// checked as it is restored, as a damaged save may hold any number.
#include "server/modes/designborne/saving.hpp"

#include "common/core/messages.hpp"
#include "server/game/bounds.hpp"
#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/effects/list.hpp"
#include "server/modes/designborne/gear.hpp"

namespace hollowgate::designborne {
namespace {

namespace db = pb::designborne;

/// Where `row` says that something is.
Spot spot_of(const auto& row) {
    return {row.region(), {row.x(), row.y()}};
}

/// Whether `list` has an entry at `index`.
bool among(std::int32_t index, const auto& list) {
    return index >= 0 && index < std::ssize(list);
}

/// The index that `number` is 1 more than; nothing for 0.
std::optional<std::int32_t> index_of(std::int32_t number) {
    return number > 0 ? std::optional(number - 1) : std::nullopt;
}

/// The conditions of `row`, a Player or an Enemy, each within what one can have.
Conditions conditions_of(const auto& row) {
    Conditions conditions{
        {row.burning(), row.poisoned(), row.stunned(), row.rooted(), row.warded(), row.enraged()}};
    for (std::int32_t& turns : conditions.values) turns = std::clamp(turns, 0, 100);
    return conditions;
}

/// The traits of the relics of `presence`, each within its range.
Traits relics_of(const db::Saved::Presence& presence) {
    Traits traits;
    for (int i = 0; i < presence.relics_size() && among(i, trait_specs); ++i)
        traits.values[i] =
            std::clamp(presence.relics(i), trait_specs[i].least, trait_specs[i].most);
    return traits;
}

/// Fills a quest from a save. Each function says whether its part is such as a quest can have.
struct Restorer {
    const db::Saved& saved;                              ///< The whole.
    Quest& quest;                                        ///< So far.
    const db::State& state = saved.state();              ///< Most of the whole.
    const Catalogue& catalogue = quest.world.catalogue;  ///< What its kinds must be of.

    /// Whether `row` names a cell of a map.
    bool on_map(const auto& row) const {
        return among(row.region(), quest.world.regions) &&
               quest.world.regions[row.region()].ground.contains(spot_of(row).cell);
    }

    /// Whether something can be where `row` says.
    bool on_board(const auto& row) const {
        return on_map(row) && !catalogue[quest.world.ground(spot_of(row))].solid;
    }

    /// Restores the counters and the log.
    bool counters() const {
        quest.turn = state.quest().turn();
        quest.turned_at = Time(saved.turned_at());
        quest.last_id = saved.last_id();
        quest.last_flash = saved.last_flash();
        quest.arrivals = saved.arrivals();
        quest.escapes = saved.escapes();
        quest.deepest = saved.deepest();
        quest.log.assign(state.log().begin(), state.log().end());
        quest.flashes.assign(state.flashes().begin(), state.flashes().end());
        return in_range(quest.turn, 1, most_count) && are_moments(saved.turned_at()) &&
               are_counts(quest.last_id, quest.last_flash, quest.arrivals, quest.escapes) &&
               among(quest.deepest, quest.world.regions) &&
               ids_rise(quest.log, &Event::id, most_count) &&
               ids_rise(quest.flashes, &Flash::id, quest.last_flash);
    }

    /// Restores the gates, the changed ground, and what the party knows of it.
    bool ground() const {
        if (state.gates_size() != std::ssize(quest.gates)) return false;
        for (int index = 0; index < state.gates_size(); ++index) {
            const db::Gate& row = state.gates(index);
            quest.gates[index].locked = row.locked();
            if (quest.world.gates[index].appears && !row.absent()) {
                if (!on_board(row)) return false;
                quest.gates[index].spot = spot_of(row);
            }
        }
        for (const db::Patch& row : state.patches()) {
            const auto code = static_cast<Ground>(row.code());
            if (!on_board(row) || !in_range(row.code(), 1, 127) || catalogue[code].code != code ||
                catalogue[code].solid || !are_counts(row.turns()) ||
                (code == Ground::gate && quest.gate_at(spot_of(row)) == quest.gates.size()))
                return false;
            quest.terrain.change(spot_of(row), code, row.turns());
        }
        for (const db::Strip& row : state.strips())
            quest.strips[spot_of(row)] = {row.known(), row.seen()};
        return std::ranges::all_of(state.strips(),
                                   [&](const db::Strip& row) { return on_map(row); });
    }

    /// Restores the player `row` with `presence`. One who chose and is off the board would never
    /// act.
    bool player(const db::Player& row, const db::Saved::Presence& presence) const {
        quest.players[Seat{row.id()}] = {
            .seat = Seat{row.id()},
            .spot = spot_of(row),
            .health = row.health(),
            .stamina = row.stamina(),
            .status = row.status(),
            .conditions = conditions_of(row),
            .scars = row.scars(),
            .toughness = presence.toughness(),
            .runes = row.runes(),
            .old_boons = presence.old_boons(),
            .relics = relics_of(presence),
            .wards_used = presence.wards_used(),
            .kills = row.kills(),
            .deaths = row.deaths(),
            .epitaph = row.epitaph(),
            .acted = row.acted(),
            .choice = row.chosen() ? std::optional(action_of(presence.choice())) : std::nullopt,
            .chosen_at = Time(presence.chosen_at()),
            .idle_since = Time(presence.idle_since()),
            .heeded_from = presence.heeded_from(),
            .lapses = presence.lapses(),
            .away = presence.away(),
            .linger = presence.linger(),
            .withdrawn = presence.withdrawn(),
            .fled = presence.fled()};
        return on_board(row) && db::Player::Status_IsValid(row.status()) &&
               in_range(row.stamina(), 0, quest.rules.stamina) &&
               in_range(row.runes(), 0, most_runes) &&
               in_range(presence.toughness(), 0, most_toughness) &&
               are_counts(row.health(), row.scars(), row.kills(), row.deaths(), row.acted(),
                          presence.lapses(), presence.linger(), presence.old_boons(),
                          presence.wards_used()) &&
               (!row.chosen() || row.status() == db::Player::AWAKE) &&
               are_moments(presence.chosen_at(), presence.idle_since()) &&
               in_range(presence.heeded_from(), 0, quest.turn);
    }

    /// Restores the players and their boons.
    bool players() const {
        if (state.players_size() != saved.presences_size() ||
            !ids_rise(state.players(), &db::Player::id, most_seats))
            return false;
        for (int index = 0; index < state.players_size(); ++index) {
            if (!player(state.players(index), saved.presences(index))) return false;
        }
        return std::ranges::all_of(state.boons(), [&](const db::Boon& row) {
            const auto owner = quest.players.find(Seat{row.seat()});
            if (owner == quest.players.end() || !among(row.kind(), catalogue.boons)) return false;
            owner->second.boons.push_back(row.kind());
            return std::ranges::count(owner->second.boons, row.kind()) == 1;
        });
    }

    /// Restores the enemy `row` with `mind`.
    bool enemy(const db::Enemy& row, const db::Saved::Mind& mind) const {
        if (!on_board(row) || !among(row.kind(), catalogue.enemies)) return false;
        const EnemyKind& kind = catalogue.enemies[row.kind()];
        Enemy& added = quest.enemies.emplace_back(
            Enemy{.id = row.id(),
                  .kind = row.kind(),
                  .spot = spot_of(row),
                  .health = row.health(),
                  .conditions = conditions_of(row),
                  .raised = mind.raised(),
                  .lurking = mind.lurking(),
                  .target = Seat{mind.target()},
                  .goal = {mind.goal_x(), mind.goal_y()},
                  .patience = mind.patience(),
                  .winding = index_of(mind.winding()),
                  .ready_at = {mind.ready_at().begin(), mind.ready_at().end()},
                  .loot = index_of(mind.loot()),
                  .extra_health = row.extra_health()});
        added.ready_at.resize(kind.behaviours.size());
        for (const db::Mark& mark : state.marks()) {
            if (mark.enemy() == row.id()) added.marks.push_back(spot_of(mark).cell);
        }
        if (row.health() > 0 &&
            std::exchange(quest.occupied[row.region()][added.spot.cell], row.id()) != 0)
            return false;
        return in_range(row.extra_health(), 0,
                        share_of(kind.health, kind.party_health * most_seats)) &&
               in_range(row.health(), 0, quest.most_health(added)) && are_counts(mind.patience()) &&
               in_range(mind.goal_x(), 0, max_map_width) &&
               in_range(mind.goal_y(), 0, max_map_height) &&
               mind.winding() <= std::ssize(kind.behaviours) &&
               mind.loot() <= std::ssize(catalogue.items);
    }

    /// Restores the enemies, living and dead.
    bool enemies() const {
        for (int index = 0; index < state.enemies_size(); ++index) {
            const db::Enemy& row = state.enemies(index);
            if (row.health() == 0 || !enemy(row, row_at(saved.minds(), index))) return false;
        }
        for (const db::Enemy& row : state.remains()) {
            if (row.health() != 0 || !enemy(row, {})) return false;
        }
        std::ranges::stable_sort(quest.enemies, {}, &Enemy::id);
        // A charge may mark the wall that ends it, which can lie just off the map.
        const auto near_map = [](const db::Mark& row) {
            return in_range(row.x(), -1, max_map_width) && in_range(row.y(), -1, max_map_height);
        };
        return ids_rise(quest.enemies, &Enemy::id, quest.last_id) &&
               std::ranges::all_of(state.marks(), near_map);
    }

    /// Restores the item `row`.
    bool item(const db::Item& row) const {
        if (!on_board(row) || !among(row.kind(), catalogue.items)) return false;
        const ItemKind& kind = catalogue.items[row.kind()];
        const bool focuses =
            kind.skill &&
            first_of<effect::Focus>(catalogue.skills[*kind.skill].power.effects) != nullptr;
        quest.items.push_back({row.id(), row.kind(), spot_of(row), Seat{row.holder()},
                               row.skill_turns(), row.boost(), row.level(), row.runes(),
                               Seat{row.owner()}});
        return are_counts(row.skill_turns()) && (row.skill_turns() == 0 || focuses) &&
               in_range(row.boost(), 0, most_boost) && in_range(row.runes(), 0, most_runes) &&
               in_range(row.level(), 0, kind.improvement.times) &&
               (row.holder() == 0 || quest.players.contains(Seat{row.holder()}));
    }

    /// Restores all of it.
    bool all() const {
        const auto fits = [&](const auto& entry) {
            const Player& each = entry.second;
            return each.health <= most_health(quest, each) - each.scars;
        };
        return counters() && ground() && players() && enemies() &&
               ids_rise(state.items(), &db::Item::id, quest.last_id) &&
               std::ranges::all_of(state.items(), [&](const db::Item& row) { return item(row); }) &&
               std::ranges::all_of(quest.players, fits);
    }
};

/// Fills `presence` from `player`.
void save(const Player& player, db::Saved::Presence& presence) {
    presence.set_away(player.away);
    if (player.choice) describe_action(*player.choice, *presence.mutable_choice());
    presence.set_chosen_at(player.chosen_at.count());
    presence.set_idle_since(player.idle_since.count());
    presence.set_heeded_from(player.heeded_from);
    presence.set_lapses(player.lapses);
    presence.set_linger(player.linger);
    presence.set_withdrawn(player.withdrawn);
    presence.set_fled(player.fled);
    presence.set_toughness(player.toughness);
    presence.mutable_relics()->Add(player.relics.values.begin(), player.relics.values.end());
    presence.set_old_boons(player.old_boons);
    presence.set_wards_used(player.wards_used);
}

/// Fills `mind` from `enemy`.
void save(const Enemy& enemy, db::Saved::Mind& mind) {
    mind.set_raised(enemy.raised);
    mind.set_lurking(enemy.lurking);
    mind.set_target(number(enemy.target));
    mind.set_goal_x(enemy.goal.x);
    mind.set_goal_y(enemy.goal.y);
    mind.set_patience(enemy.patience);
    mind.set_winding(enemy.winding.value_or(-1) + 1);
    mind.set_loot(enemy.loot.value_or(-1) + 1);
    mind.mutable_ready_at()->Add(enemy.ready_at.begin(), enemy.ready_at.end());
}

}  // namespace

std::string save_quest(const Quest& quest) {
    db::Saved saved;
    describe_quest(quest, quest.turned_at, *saved.mutable_state());
    for (const auto& [seat, player] : quest.players) save(player, *saved.add_presences());
    for (const Enemy& enemy : quest.enemies) {
        if (enemy.health > 0) save(enemy, *saved.add_minds());
    }
    saved.set_draws(quest.random.draws());
    saved.set_last_id(quest.last_id);
    saved.set_last_flash(quest.last_flash);
    saved.set_arrivals(quest.arrivals);
    saved.set_escapes(quest.escapes);
    saved.set_deepest(quest.deepest);
    saved.set_turned_at(quest.turned_at.count());
    return saved.SerializeAsString();
}

Result<Quest> restore_quest(const World& world, const Rules& rules, std::uint64_t seed,
                            std::string_view bytes) {
    db::Saved saved;
    if (parse_message(bytes, saved) && are_draws(saved.draws())) {
        Quest quest = empty_quest(world, rules, seed, saved.draws());
        if (Restorer{saved, quest}.all()) return quest;
    }
    return fail("The saved quest is damaged, or is of another world.");
}

}  // namespace hollowgate::designborne
