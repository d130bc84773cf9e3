// Ranks a hunter bot's goals. It has the whole maze, as every client does, but only the guards that
// it has been told of.
#include "client/bots/labyrinth/navigator.hpp"

#include "client/bots/labyrinth/combat.hpp"
#include "client/bots/labyrinth/steering.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::bots {
namespace {

using pb::labyrinth::ThingKind;

/// Where the things lie `now` that have one of `roles` and are still of use.
std::vector<Cell> unused_things(const Situation& now,
                                std::initializer_list<ThingKind::Role> roles) {
    std::vector<Cell> cells;
    for (const motion::KnownThing& thing : now.maze.things()) {
        if (!thing.spent() && !thing.owned_by(now.self) &&
            std::ranges::count(roles, thing.kind->role()) > 0)
            cells.push_back(thing.cell);
    }
    return cells;
}

/// Where the supplies lie `now` that are worth a detour.
std::vector<Cell> wanted_supplies(const Situation& now) {
    const bool has_room = now.skill != Skill::novice && now.self.spells() != 0 &&
                          now.self.mana() <= motion::most_mana - 3;
    std::vector<Cell> cells = has_room ? unused_things(now, {ThingKind::VIAL, ThingKind::MANA})
                                       : unused_things(now, {ThingKind::VIAL});
    for (const pb::labyrinth::HealthBox& box : now.state.health_boxes()) {
        if (box.present() &&
            now.self.health() <= std::int64_t{now.state.hunt().hunter_health()} * 2 / 3)
            cells.push_back(motion::cell_of(motion::position_of(box)));
    }
    return cells;
}

/// Where the hearths are that are partly out `now`.
std::vector<Cell> hearths_begun(const Situation& now) {
    std::vector<Cell> cells;
    for (const motion::KnownThing& thing : now.maze.things()) {
        if (thing.is(ThingKind::HEARTH) && !thing.spent() && thing.progress > 0)
            cells.push_back(thing.cell);
    }
    return cells;
}

/// Where the bot stands `now` if it is at a burning hearth: on a side of its own, so that one blow
/// does not hit the whole party.
std::optional<Vec> place_at_hearth(const Situation& now) {
    const motion::KnownThing* hearth = hearth_in_reach(now);
    if (hearth == nullptr) return std::nullopt;
    const Vec middle = motion::middle_of(hearth->cell);
    const Vec side = middle + along(Angle::degrees(std::int64_t{137} * now.self.id()),
                                    motion::cell_size * 5 / 4);
    const bool fits = now.maze.terrain().at(motion::cell_of(side)) == motion::Block::floor &&
                      motion::fits(now.maze.terrain(), side) &&
                      motion::in_sight(now.maze.terrain(), now.here, side) &&
                      motion::in_sight(now.maze.terrain(), middle, side);
    const Vec place = fits ? side : middle;
    return within(now.here, place, motion::cell_size / 2) ? now.here : place;
}

/// Where the plates lie that would open a gate `now`.
std::vector<Cell> plates_of_shut_gates(const Situation& now) {
    std::int32_t locks = 0;
    for (const motion::KnownThing& thing : now.maze.things()) {
        if (thing.is(ThingKind::GATE) && !thing.spent()) locks |= thing.kind->lock();
    }
    std::vector<Cell> cells;
    for (const motion::KnownThing& thing : now.maze.things()) {
        if (thing.is(ThingKind::PLATE) && (thing.kind->lock() & locks) != 0)
            cells.push_back(thing.cell);
    }
    return cells;
}

/// Where the living guards are that are known of `now`.
std::vector<Cell> known_guards(const Situation& now) {
    std::vector<Cell> cells;
    for (const pb::labyrinth::Guard& guard : now.state.guards()) {
        if (guard.health() > 0) cells.push_back(motion::cell_of(motion::position_of(guard)));
    }
    return cells;
}

}  // namespace

Vec Navigator::way(const Situation& now) {
    const bool goals_move = seals_ > 0 || now.state.hunt().heist() || !now.maze.things().empty();
    if (now.state.hunt().seals() != seals_ || (goals_move && ++since_plan_ >= 10)) plan(now);
    // Allies spread out. Rivals have one habit, so that none is favoured by their seat.
    const Vec wish = way_along(now.maze.walkable(), routes_, now.here,
                               now.state.hunt().versus() ? 0 : now.self.id());
    if (const std::optional<Vec> place = place_at_hearth(now)) return *place - now.here;
    if (motion::loot_of(now.state.hunt())) return wish;
    if (!to_treasure_) return round_chests(now.maze.walkable(), now.here, wish);
    const auto is_at = [&](Cell treasure) {
        return within(now.here, motion::middle_of(treasure), motion::cell_size) &&
               motion::in_sight(now.maze.terrain(), now.here, motion::middle_of(treasure));
    };
    return std::ranges::any_of(treasures_, is_at) ? Vec{} : wish;
}

void Navigator::plan(const Situation& now) {
    since_plan_ = 0;
    to_treasure_ = false;
    seals_ = now.state.hunt().seals();
    if (const std::optional<Vec> loot = motion::loot_of(now.state.hunt())) {
        const Vec goal =
            now.state.hunt().bearer() == now.self.id() ? motion::home_of(now.self) : *loot;
        if (head_for(now, std::array{motion::cell_of(goal)})) return;
    }
    if (!now.maze.things().empty()) {
        if (now.skill != Skill::novice && head_for(now, unused_things(now, {ThingKind::SCROLL})))
            return;
        if (head_for(now, wanted_supplies(now), now.skill == Skill::best ? 18 : 10)) return;
    }
    if (now.state.hunt().hearths() > 0) {
        if (head_for(now, hearths_begun(now)) ||
            head_for(now, unused_things(now, {ThingKind::HEARTH})))
            return;
    } else if (head_for(now, seals_ > 0 ? known_guards(now) : treasures_)) {
        to_treasure_ = seals_ == 0;
        return;
    }
    if (head_for(now, unused_things(now, {ThingKind::KEY, ThingKind::LEVER})) ||
        head_for(now, plates_of_shut_gates(now)))
        return;
    head_for(now, search_.look_from(now.maze.walkable(), now.here));
}

motion::Routes Navigator::routes_to(const motion::Terrain& terrain, std::span<const Cell> goals,
                                    std::int32_t steps) {
    constexpr std::size_t most_kept = 4;
    if (steps != any_steps) return {terrain, goals, motion::Walker::hunter, steps};
    if (kept_.size() > most_kept || ground_ != terrain.blocks) {
        kept_.clear();
        ground_ = terrain.blocks;
    }
    return kept_
        .try_emplace({goals.begin(), goals.end()}, terrain, goals, motion::Walker::hunter, steps)
        .first->second;
}

bool Navigator::head_for(const Situation& now, std::span<const Cell> goals, std::int32_t steps) {
    routes_ = routes_to(now.maze.walkable(), goals, steps);
    const std::int32_t walk = routes_.steps_from(motion::cell_of(now.here));
    if (now.skill == Skill::novice ||
        std::ranges::none_of(now.maze.things(), &motion::KnownThing::barred))
        return walk != motion::no_route;

    // A bar soon lifts, so it is waited out if the way round is long.
    constexpr std::int32_t longest_detour = 20;
    motion::Terrain unbarred = now.maze.walkable();
    for (const motion::KnownThing& thing : now.maze.things()) {
        if (thing.barred()) unbarred.blocks[thing.cell] = motion::Block::floor;
    }
    motion::Routes through(unbarred, goals, motion::Walker::hunter, steps);
    const std::int32_t direct = through.steps_from(motion::cell_of(now.here));
    if (walk - direct > longest_detour) routes_ = std::move(through);
    return direct != motion::no_route;
}

}  // namespace hollowgate::bots
