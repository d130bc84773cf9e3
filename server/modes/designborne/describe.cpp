// Copies each part to its message.
#include "server/modes/designborne/describe.hpp"

#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/menu.hpp"
#include "server/modes/designborne/party.hpp"

namespace hollowgate::designborne {
namespace {

namespace db = pb::designborne;

/// Fills `message` from `guise`.
void describe(const Guise& guise, db::Guise& message) {
    message.set_name(guise.name);
    message.set_glyph(std::string(1, guise.glyph));
    message.set_figure(static_cast<db::Guise::Figure>(guise.figure));
    message.set_colour(guise.colour);
}

/// Fills `message` from `region`.
void describe(const Region& region, db::Region& message) {
    message.set_name(region.name);
    region.ground.for_each_cell([&](Cell cell) {
        if (cell.x == 0) message.add_rows();
        message.mutable_rows(cell.y)->push_back(static_cast<char>(region.ground[cell]));
    });
}

/// Gives `row` the `id` and the `spot` of something, and returns it.
template <class Row>
Row& place(Row& row, std::int32_t id, Spot spot) {
    row.set_id(id);
    row.set_region(spot.region);
    row.set_x(spot.cell.x);
    row.set_y(spot.cell.y);
    return row;
}

/// Adds `player` of `quest` to `state`.
void describe_player(const Quest& quest, const Player& player, db::State& state) {
    db::Player& row = place(*state.add_players(), number(player.seat), player.spot);
    const Blow blow = blow_of(quest, best_weapon(quest, player));
    row.set_acted(player.acted);
    row.set_chosen(player.choice.has_value());
    row.set_stamina(player.stamina);
    row.set_health(player.health);
    row.set_threatened(quest.threatened(player));
    row.set_status(player.status);
    row.set_damage(blow.damage);
    row.set_hit(blow.hit);
    row.set_kills(player.kills);
}

/// Adds the legal actions of `player` in `quest` to `state`.
void describe_options(const Quest& quest, const Player& player, db::State& state) {
    // Each seat has its own run of ids, so that a change to one menu does not resend the others.
    constexpr std::int32_t ids_per_seat = 4096;
    std::int32_t id = number(player.seat) * ids_per_seat;
    for (const Action action : legal_actions(quest, player)) {
        db::Option& row = *state.add_options();
        Wording wording = wording_of(quest, player, action);
        describe_action(action, row);
        row.set_id(id++);
        row.set_seat(number(player.seat));
        row.set_deadly(action.verb == Verb::MOVE &&
                       quest.world.ground({player.spot.region, action.cell}) == Ground::the_void);
        row.set_label(std::move(wording.label));
        row.set_detail(std::move(wording.detail));
    }
}

/// Adds the enemies, items and gates of `quest` to `state`.
void describe_board(const Quest& quest, db::State& state) {
    for (const Enemy& enemy : quest.enemies) {
        db::Enemy& row = place(enemy.health > 0 ? *state.add_enemies() : *state.add_remains(),
                               enemy.id, enemy.spot);
        row.set_health(enemy.health);
        row.set_kind(enemy.kind);
    }
    for (const Item& item : quest.items) {
        db::Item& row = place(*state.add_items(), item.id, item.spot);
        row.set_kind(item.kind);
        row.set_holder(number(item.holder));
        row.set_skill_turns(item.skill_turns);
        row.set_boost(item.boost);
    }
    for (const Gate& gate : quest.world.gates) {
        const std::int32_t index = state.gates_size();
        db::Gate& row = place(*state.add_gates(), index, gate.spot);
        row.set_locked(quest.locked[index]);
        row.set_leads_to(gate.arrival ? gate.arrival->region : -1);
        row.set_name(gate.name);
    }
}

}  // namespace

Content describe_world(const World& world) {
    const Catalogue& catalogue = world.catalogue;
    db::Content content;
    for (const Region& region : world.regions) describe(region, *content.add_regions());
    for (const EnemyKind& kind : catalogue.enemies) {
        db::EnemyKind& message = *content.add_enemies();
        describe(kind.guise, *message.mutable_guise());
        message.set_health(kind.health);
        message.set_damage(kind.blow.damage);
        message.set_hit(kind.blow.hit);
        for (const Drop& drop : kind.drops) message.add_drops(drop.item);
    }
    for (const ItemKind& kind : catalogue.items) {
        db::ItemKind& message = *content.add_items();
        describe(kind.guise, *message.mutable_guise());
        message.set_damage(kind.blow.damage);
        if (kind.skill) message.set_skill(catalogue.skills[*kind.skill].name);
        message.set_heals(kind.heals);
        message.set_refreshes(kind.refreshes);
        message.set_unlocks(kind.unlocks);
    }
    return std::make_shared<const std::string>(content.SerializeAsString());
}

void describe_quest(const Quest& quest, Time now, db::State& state) {
    state.Clear();
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(countdown_end(quest).value_or(now) - now);
    db::Quest& row = *state.mutable_quest();
    row.set_turn(quest.turn);
    row.set_countdown_ms(std::max(0, static_cast<std::int32_t>(left.count())));
    row.set_max_health(quest.rules.health);
    row.set_max_stamina(quest.rules.stamina);
    row.set_threat_range(quest.rules.threat_range);
    for (const auto& [seat, player] : quest.players) {
        describe_player(quest, player, state);
        describe_options(quest, player, state);
    }
    describe_board(quest, state);
    for (const Event& event : quest.log) *state.add_log() = event;
}

}  // namespace hollowgate::designborne
