// The State message: each part of a quest is copied to its table.
#include "common/modes/designborne/messages.hpp"
#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/behaviours/list.hpp"
#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/enemies.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/party.hpp"
#include "server/modes/designborne/sight.hpp"
#include "server/modes/designborne/weather.hpp"

namespace hollowgate::designborne {
namespace {

namespace db = pb::designborne;

/// Each seat has its own run of ids for options and boons, so that a change to one player's does
/// not resend the others'.
constexpr std::int32_t ids_per_seat = 4096;

/// Gives `row` the `id` and the `spot` of something, and returns it.
template <class Row>
Row& place(Row& row, std::int32_t id, Spot spot) {
    row.set_id(id);
    row.set_region(spot.region);
    row.set_x(spot.cell.x);
    row.set_y(spot.cell.y);
    return row;
}

/// The id of a row that stands for `spot`. Such ids rise as spots do.
std::int32_t id_of(Spot spot) {
    return 1 + (((spot.region * max_map_width) + spot.cell.x) * max_map_height) + spot.cell.y;
}

/// Writes `conditions` into `row`, a Player or an Enemy.
void describe_conditions(const Conditions& conditions, auto& row) {
    row.set_burning(conditions[Condition::burning]);
    row.set_poisoned(conditions[Condition::poisoned]);
    row.set_stunned(conditions[Condition::stunned]);
    row.set_rooted(conditions[Condition::rooted]);
    row.set_warded(conditions[Condition::warded]);
    row.set_enraged(conditions[Condition::enraged]);
}

/// The milliseconds from `now` until `end`; 0 if there is none, or it has passed.
std::int32_t milliseconds_left(std::optional<Time> end, Time now) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(end.value_or(now) - now);
    return std::max(0, static_cast<std::int32_t>(left.count()));
}

/// Adds `player` of `quest` at `now`, with their boons, to `state`.
void describe_player(const Quest& quest, const Player& player, Time now, db::State& state) {
    db::Player& row = place(*state.add_players(), number(player.seat), player.spot);
    const Blow blow = blow_of(quest, player, best_weapon(quest, player));
    row.set_acted(player.acted);
    row.set_chosen(player.choice.has_value());
    row.set_stamina(player.stamina);
    row.set_health(player.health);
    row.set_threatened(threatened(quest, player));
    row.set_status(player.status);
    row.set_damage(blow.damage);
    row.set_hit(blow.hit);
    const Traits traits = traits_of(quest, player);
    row.set_ambush(traits[Trait::ambush]);
    row.set_cruelty(traits[Trait::cruelty]);
    row.set_flank(traits[Trait::flank]);
    row.set_kills(player.kills);
    row.set_extra_health(most_health(quest, player) - quest.rules.health);
    row.set_runes(player.runes);
    row.set_scars(player.scars);
    row.set_deaths(player.deaths);
    row.set_patience_ms(milliseconds_left(patience_end(quest, player), now));
    row.set_epitaph(player.epitaph);
    describe_conditions(player.conditions, row);
    std::int32_t id = number(player.seat) * ids_per_seat;
    for (const Kind kind : player.boons) {
        db::Boon& boon = *state.add_boons();
        boon.set_id(id++);
        boon.set_seat(number(player.seat));
        boon.set_kind(kind);
    }
}

/// Adds the legal actions of `player` in `quest` to `state`.
void describe_options(const Quest& quest, const Player& player, db::State& state) {
    std::vector<Action> actions = legal_actions(quest, player);
    // Waiting and walking come last, and must stay on any menu.
    if (std::ssize(actions) > ids_per_seat)
        actions.erase(actions.begin(), actions.end() - ids_per_seat);
    // Ids count back from the end, where a menu changes least.
    auto id =
        ((number(player.seat) + 1) * ids_per_seat) - static_cast<std::int32_t>(actions.size());
    for (const Action action : actions) {
        db::Option& row = *state.add_options();
        const Wording wording = wording_of(quest, player, action);
        describe_action(action, row);
        row.set_id(id++);
        row.set_seat(number(player.seat));
        row.set_deadly(action.verb == Verb::MOVE &&
                       quest.terrain[{player.spot.region, action.cell}].deadly);
        row.set_label(wording.label);
        if (!wording.detail.empty()) row.set_detail(wording.detail);
        if (!wording.heading.empty()) row.set_heading(wording.heading);
        row.set_fatal(wording.fatal);
        row.set_price(wording.price);
        row.set_range(wording.range);
        row.set_radius(wording.radius);
        for (const Cell cell : wording.area) {
            fmt::format_to(std::back_inserter(*row.mutable_area()), "{}{},{}",
                           row.area().empty() ? "" : " ", cell.x, cell.y);
        }
    }
}

/// What `enemy` of `quest` is about.
db::Enemy::Mood mood_of(const Quest& quest, const Enemy& enemy) {
    if (enemy.lurking) return db::Enemy::LURKING;
    if (enemy.winding) return db::Enemy::WINDING;
    if (is_fleeing(quest, enemy)) return db::Enemy::FLEEING;
    if (enemy.target != Seat::none) return db::Enemy::HUNTING;
    return quest.kind_of(enemy).sight > 0 ? db::Enemy::UNAWARE : db::Enemy::CALM;
}

/// What the blow of `behaviour` is called.
std::string intent_of(const Behaviour& behaviour) {
    if (const auto* smash = std::get_if<behaviour::Smash>(&behaviour)) return smash->title;
    std::string name(std::visit([](const auto& each) { return each.name; }, behaviour));
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

/// Adds `enemy` of `quest`, and the cells that it has marked, to `state`.
void describe_enemy(const Quest& quest, const Enemy& enemy, db::State& state) {
    db::Enemy& row =
        place(enemy.health > 0 ? *state.add_enemies() : *state.add_remains(), enemy.id, enemy.spot);
    row.set_health(enemy.health);
    row.set_extra_health(enemy.extra_health);
    row.set_kind(enemy.kind);
    row.set_mood(mood_of(quest, enemy));
    row.set_unseen(!in_sight(quest, enemy));
    describe_conditions(enemy.conditions, row);
    if (!enemy.winding) return;
    const Behaviour& behaviour = quest.kind_of(enemy).behaviours[*enemy.winding];
    row.set_intent(intent_of(behaviour));
    for (const Cell cell : enemy.marks) {
        const std::int32_t id = state.marks_size() + 1;
        db::Mark& mark = place(*state.add_marks(), id, {enemy.spot.region, cell});
        mark.set_enemy(enemy.id);
        mark.set_aimed(std::holds_alternative<behaviour::Shoot>(behaviour));
    }
}

/// Adds the items, gates and changed ground of `quest`, and what the party knows of it, to `state`.
void describe_board(const Quest& quest, db::State& state) {
    for (const Item& item : quest.items) {
        db::Item& row = place(*state.add_items(), item.id, item.spot);
        row.set_kind(item.kind);
        row.set_holder(number(item.holder));
        row.set_skill_turns(item.skill_turns);
        row.set_boost(item.boost);
        row.set_level(item.level);
        row.set_runes(item.runes);
        row.set_owner(number(item.owner));
        row.set_unseen(item.holder == Seat::none && !in_sight(quest, item.spot));
    }
    for (const Gate& gate : quest.world.gates) {
        const std::int32_t index = state.gates_size();
        const auto& [spot, locked] = quest.gates[index];
        db::Gate& row = place(*state.add_gates(), index, spot.value_or(gate.spot));
        row.set_locked(locked);
        row.set_leads_to(gate.arrival ? gate.arrival->region : -1);
        row.set_name(gate.name);
        row.set_absent(!spot);
        if (gate.guardian && (gate.appears ? !spot : locked)) row.set_guardian(*gate.guardian + 1);
    }
    for (const auto& [spot, turns] : quest.terrain.changes()) {
        db::Patch& row = place(*state.add_patches(), id_of(spot), spot);
        row.set_code(static_cast<std::int32_t>(quest.terrain.at(spot)));
        row.set_turns(turns);
    }
    for (const auto& [spot, strip] : quest.strips) {
        db::Strip& row = place(*state.add_strips(), id_of(spot), spot);
        row.set_known(strip.known);
        row.set_seen(strip.seen);
    }
}

}  // namespace

void describe_quest(const Quest& quest, Time now, db::State& state) {
    state.Clear();
    db::Quest& row = *state.mutable_quest();
    row.set_turn(quest.turn);
    row.set_countdown_ms(milliseconds_left(countdown_end(quest), now));
    row.set_max_health(quest.rules.health);
    row.set_max_stamina(quest.rules.stamina);
    row.set_threat_range(quest.rules.threat_range);
    if (const auto sky = sky_of(quest)) {
        row.set_sky(*sky + 1);
        row.set_sky_turns(quest.world.weather.turns -
                          ((quest.turn - 1) % quest.world.weather.turns));
    }
    for (const auto& [seat, player] : quest.players) {
        describe_player(quest, player, now, state);
        describe_options(quest, player, state);
    }
    for (const Enemy& enemy : quest.enemies) describe_enemy(quest, enemy, state);
    describe_board(quest, state);
    for (const Event& event : quest.log) *state.add_log() = event;
    for (const Flash& flash : quest.flashes) *state.add_flashes() = flash;
}

void describe_to_party(const db::State& whole, db::State& state) {
    const auto drop = [](auto& rows, const auto& hidden) {
        rows.erase(std::remove_if(rows.begin(), rows.end(), hidden), rows.end());
    };
    const auto unseen = [](const auto& row) { return row.unseen(); };
    state = whole;
    drop(*state.mutable_enemies(), unseen);
    drop(*state.mutable_remains(), unseen);
    drop(*state.mutable_items(), unseen);
    drop(*state.mutable_marks(), [&](const db::Mark& mark) { return !quest::sees(whole, mark); });
    drop(*state.mutable_patches(),
         [&](const db::Patch& patch) { return !quest::knows(whole, patch); });
}

}  // namespace hollowgate::designborne
