// A save is the state that viewers get, and the little that it does not show.
#include "server/modes/designborne/saving.hpp"

#include "server/modes/designborne/describe.hpp"

namespace hollowgate::designborne {
namespace {

namespace db = pb::designborne;

/// Where `row` says that something is.
Spot spot_of(const auto& row) {
    return {row.region(), {row.x(), row.y()}};
}

/// Whether all that `saved` refers to exists in `world`.
bool fits(const db::Saved& saved, const World& world) {
    const Catalogue& catalogue = world.catalogue;
    const auto among = [](std::int32_t index, const auto& list) {
        return index >= 0 && index < std::ssize(list);
    };
    const auto on_board = [&](const auto& row) {
        return among(row.region(), world.regions) && world.ground(spot_of(row)) != Ground::wall;
    };
    const auto is_enemy = [&](const db::Enemy& row) {
        return on_board(row) && among(row.kind(), catalogue.enemies);
    };
    const auto is_item = [&](const db::Item& row) {
        return on_board(row) && among(row.kind(), catalogue.items) &&
               (row.skill_turns() == 0 || catalogue.items[row.kind()].skill);
    };
    const db::State& state = saved.state();
    return state.quest().turn() > 0 && state.gates_size() == std::ssize(world.gates) &&
           state.players_size() == saved.presences_size() &&
           std::ranges::all_of(state.players(), on_board) &&
           std::ranges::all_of(state.enemies(), is_enemy) &&
           std::ranges::all_of(state.remains(), is_enemy) &&
           std::ranges::all_of(state.items(), is_item);
}

/// The player of `row` and `presence`.
Player restore(const db::Player& row, const db::Saved::Presence& presence) {
    return {.seat = Seat{row.id()},
            .spot = spot_of(row),
            .health = row.health(),
            .stamina = row.stamina(),
            .status = row.status(),
            .kills = row.kills(),
            .acted = row.acted(),
            .choice = row.chosen() ? std::optional(action_of(presence.choice())) : std::nullopt,
            .chosen_at = Time(presence.chosen_at()),
            .idle_since = Time(presence.idle_since()),
            .heeded_from = presence.heeded_from(),
            .lapses = presence.lapses(),
            .away = presence.away(),
            .linger = presence.linger()};
}

/// Gives `quest` the enemies, items and locks of `state`.
void restore_board(const db::State& state, Quest& quest) {
    for (const db::Enemy& row : state.enemies()) {
        quest.enemies.push_back({row.id(), row.kind(), spot_of(row), row.health()});
        quest.haunted[row.region()][spot_of(row).cell] = 1;
    }
    for (const db::Enemy& row : state.remains())
        quest.enemies.push_back({row.id(), row.kind(), spot_of(row), 0});
    std::ranges::stable_sort(quest.enemies, {}, &Enemy::id);
    for (const db::Item& row : state.items())
        quest.items.push_back({row.id(), row.kind(), spot_of(row), Seat{row.holder()},
                               row.skill_turns(), row.boost()});
    for (int gate = 0; gate < state.gates_size(); ++gate)
        quest.locked[gate] = state.gates(gate).locked();
}

}  // namespace

std::string save_quest(const Quest& quest) {
    db::Saved saved;
    describe_quest(quest, quest.turned_at, *saved.mutable_state());
    for (const auto& [seat, player] : quest.players) {
        db::Saved::Presence& presence = *saved.add_presences();
        presence.set_away(player.away);
        if (player.choice) describe_action(*player.choice, *presence.mutable_choice());
        presence.set_chosen_at(player.chosen_at.count());
        presence.set_idle_since(player.idle_since.count());
        presence.set_heeded_from(player.heeded_from);
        presence.set_lapses(player.lapses);
        presence.set_linger(player.linger);
    }
    saved.set_draws(quest.random.draws());
    saved.set_last_id(quest.last_id);
    saved.set_arrivals(quest.arrivals);
    saved.set_escapes(quest.escapes);
    saved.set_turned_at(quest.turned_at.count());
    return saved.SerializeAsString();
}

Result<Quest> restore_quest(const World& world, const Rules& rules, std::uint64_t seed,
                            std::string_view bytes) {
    db::Saved saved;
    if (!saved.ParseFromString(std::string(bytes)) || !fits(saved, world))
        return fail("The saved quest is damaged, or is of another world.");
    const db::State& state = saved.state();
    Quest quest = empty_quest(world, rules, Random(seed, saved.draws()));
    quest.turn = state.quest().turn();
    quest.turned_at = Time(saved.turned_at());
    quest.last_id = saved.last_id();
    quest.arrivals = saved.arrivals();
    quest.escapes = saved.escapes();
    quest.log.assign(state.log().begin(), state.log().end());
    for (int i = 0; i < state.players_size(); ++i)
        quest.players.emplace(Seat{state.players(i).id()},
                              restore(state.players(i), saved.presences(i)));
    restore_board(state, quest);
    return quest;
}

}  // namespace hollowgate::designborne
