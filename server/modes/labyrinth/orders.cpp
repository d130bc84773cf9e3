// Checks each order against the maze as it began and the Warden's own side, and then pays for it.
#include "server/modes/labyrinth/orders.hpp"

#include <set>

#include "common/core/numbers.hpp"
#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/doors.hpp"
#include "server/modes/labyrinth/guard_walk.hpp"
#include "server/modes/labyrinth/possession.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

/// How many guards go when none is named.
constexpr std::size_t squad_size = 3;

/// Takes `cost` from the embers of `warden`, if there are that many.
Result<> pay(Warden& warden, std::int32_t cost) {
    if (warden.embers < cost) return fail("That takes {}.", counted(cost, "ember"));
    warden.embers -= cost;
    return {};
}

/// How many guards of `hunt` stand or are rising.
std::ptrdiff_t garrison_of(const Hunt& hunt) {
    std::ptrdiff_t count =
        std::ranges::count_if(hunt.guards, [](const Guard& each) { return each.body.alive(); });
    for (const Rune& rune : hunt.warden->runes)
        count += rune.sort == Rune::Sort::rising ? hunt.maze.recruit_of(rune.kind)->count : 0;
    return count;
}

/// Pays `cost` for a rune of `sort` at `cell` of `hunt`, for a guard of `kind`.
Result<> add_rune(Hunt& hunt, Rune::Sort sort, Cell cell, std::int32_t cost, std::int32_t kind) {
    Warden& warden = *hunt.warden;
    if (Result<> fit = motion::check_ground(hunt.maze.terrain, refuges_of(hunt), cell); !fit)
        return fit;
    if (std::ranges::count(hunt.maze.things, cell, &Thing::cell) > 0 ||
        std::ranges::count(hunt.maze.treasures, cell) > 0 ||
        std::ranges::count(warden.runes, cell, &Rune::cell) > 0)
        return fail("Something is there already.");
    return pay(warden, cost).map([&] {
        warden.runes.push_back({++warden.last_id, sort, cell, hunt.tick, kind, cell});
    });
}

/// Lays a snare at `cell` of `hunt`.
Result<> lay_snare(Hunt& hunt, Cell cell) {
    const Powers& powers = hunt.maze.powers();
    if (std::ranges::count(hunt.warden->runes, Rune::Sort::snare, &Rune::sort) >=
        powers.most_snares)
        return fail("Only {} can lie at once.", counted(powers.most_snares, "snare"));
    return add_rune(hunt, Rune::Sort::snare, cell, powers.snare_cost, 0);
}

/// Bars the door at `cell` of `hunt`.
Result<> bar_door(Hunt& hunt, Cell cell) {
    const std::vector<Thing>& things = hunt.maze.things;
    const std::size_t index = std::ranges::find(things, cell, &Thing::cell) - things.begin();
    if (index == things.size() || !hunt.maze.can_bar(index))
        return fail("There is no door to bar there.");
    if (const Ticks wait = next_bar_of(hunt, index) - hunt.tick; wait > Ticks{}) {
        return fail("That door can be barred again in {} s.",
                    std::chrono::ceil<std::chrono::seconds>(wait).count());
    }
    return pay(*hunt.warden, hunt.maze.powers().bar_cost).map([&] {
        hunt.things[index].until = hunt.tick + bar_warning;
    });
}

/// Sends the guards of `hunt` with the ids `named` to `cell` or, if there are none, the nearest.
Result<> send_guards(Hunt& hunt, const std::set<std::int32_t>& named, Cell cell) {
    if (hunt.maze.terrain.at(cell) != motion::Block::floor) return fail("That is not open floor.");
    for (const Cell refuge : refuges_of(hunt)) {
        if (within(motion::middle_of(refuge), motion::middle_of(cell), motion::refuge_radius))
            return fail("That is too near where hunters appear.");
    }
    const motion::Routes routes(hunt.maze.terrain, std::array{cell}, motion::Walker::guard,
                                farthest_sending);
    std::vector<std::pair<std::int32_t, std::int32_t>> walks;
    for (std::int32_t id = 0; id < std::ssize(hunt.guards); ++id) {
        const Guard& guard = hunt.guards[id];
        const std::int32_t steps = routes.steps_from(motion::cell_of(guard.body.position));
        if (guard.body.alive() && hunt.kind_of(guard).speed_percent > 0 &&
            steps != motion::no_route && (named.empty() || named.contains(id)))
            walks.emplace_back(steps, id);
    }
    if (walks.empty()) return fail("No guard can go there.");
    std::ranges::sort(walks);
    if (named.empty()) walks.resize(std::min(walks.size(), squad_size));
    for (std::size_t nth = 0; nth < walks.size(); ++nth) {
        Guard& guard = hunt.guards[walks[nth].second];
        guard.station = station_near(hunt, cell, nth);
        guard.alert_until = {};
    }
    return {};
}

}  // namespace

Result<> raise_guard(Hunt& hunt, std::int32_t kind, Cell cell) {
    const Powers& powers = hunt.maze.powers();
    const Recruit* recruit = hunt.maze.recruit_of(kind);
    if (recruit == nullptr) return fail("That kind of guard cannot be raised.");
    if (garrison_of(hunt) + recruit->count > powers.most_guards)
        return fail("Only {} can stand at once.", counted(powers.most_guards, "guard"));
    return add_rune(hunt, Rune::Sort::rising, cell, recruit->cost, kind);
}

Cell station_near(const Hunt& hunt, Cell cell, std::size_t nth) {
    constexpr std::array<Cell, 8> ways{
        {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    const motion::Terrain& terrain = hunt.maze.terrain;
    std::vector<Cell> places{cell};
    for (const Cell way : ways) {
        const Cell place = cell + way;
        if (terrain.at(place) == motion::Block::floor && !hunt.maze.hazards.contains(place) &&
            motion::in_sight(terrain, motion::middle_of(cell), motion::middle_of(place)))
            places.push_back(place);
    }
    return places[nth % places.size()];
}

Result<> give_order(Hunt& hunt, const pb::labyrinth::Order& order) {
    using Verb = pb::labyrinth::Order;
    Warden& warden = *hunt.warden;
    if (order.verb() == Verb::RELEASE) {
        step_out(hunt);
        return {};
    }
    if (warden.inside) return fail("Step out of your guard first.");
    if (hunt.tick < warden.dazed_until) return fail("You are dazed for a moment.");
    const Cell cell{order.cell().x(), order.cell().y()};
    const std::set<std::int32_t> guards(order.guards().begin(), order.guards().end());
    if (!under_way(hunt) && (order.verb() == Verb::BAR || order.verb() == Verb::POSSESS))
        return fail("The hunt has not begun.");
    switch (order.verb()) {
        case Verb::RAISE: return raise_guard(hunt, order.kind(), cell);
        case Verb::SEND: return send_guards(hunt, guards, cell);
        case Verb::BAR: return bar_door(hunt, cell);
        case Verb::SNARE: return lay_snare(hunt, cell);
        case Verb::POSSESS: return step_into(hunt, guards.size() == 1 ? *guards.begin() : -1);
        default: return fail("That is not one of the Warden's orders.");
    }
}

}  // namespace hollowgate::labyrinth
