// Keeps a bot a few steps from a person. It holds a pinged place for a while, so that it can be
// sent to stand on a plate or at a hearth.
#include "client/bots/labyrinth/escort.hpp"

#include "client/bots/labyrinth/steering.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::bots {

const pb::labyrinth::Hunter* leader_of(const Situation& now, const session::Replica& replica) {
    if (now.state.hunt().versus() || is_person(replica, Seat{now.self.id()})) return nullptr;
    const auto remoteness = [&](const pb::labyrinth::Hunter& hunter) {
        return std::pair(!motion::on_foot(hunter), length(motion::position_of(hunter) - now.here));
    };
    const pb::labyrinth::Hunter* nearest = nullptr;
    for (const pb::labyrinth::Hunter& hunter : now.state.hunters()) {
        if (hunter.status() != pb::labyrinth::Hunter::AWAY &&
            is_person(replica, Seat{hunter.id()}) &&
            (nearest == nullptr || remoteness(hunter) < remoteness(*nearest)))
            nearest = &hunter;
    }
    return nearest;
}

Vec Escort::way(const Situation& now, const pb::labyrinth::Hunter& leader,
                const session::Replica& replica, bool restless) {
    constexpr int longest_hold = 15 * 30;
    ++since_plan_;
    if (const std::optional<pb::Place> place = ping_.place(replica)) {
        const std::optional<Vec> way = way_to(now, motion::position_of(*place), 0);
        held_ = way && within(now.here, motion::position_of(*place), 2 * motion::cell_size)
                    ? held_ + 1
                    : 0;
        if (way && held_ < longest_hold && !(restless && *way == Vec{})) return *way;
        ping_.finish(replica);
    }
    held_ = 0;
    const Vec there = motion::position_of(leader);
    const bool content = !restless && motion::in_sight(now.maze.terrain(), now.here, there);
    return way_to(now, there, content ? 3 + (now.self.id() % 3) : 0).value_or(Vec{});
}

std::optional<Vec> Escort::way_to(const Situation& now, Vec place, std::int32_t steps) {
    const motion::Terrain& terrain = now.maze.walkable();
    const Cell goal = motion::cell_of(place);
    if (std::exchange(goal_, goal) != goal || since_plan_ >= 10) {
        // A ping may be on a wall, and a person at the edge of a pit.
        std::vector<Cell> goals{goal};
        if (terrain.at(goal) != motion::Block::floor) {
            for (const Cell way : four_ways) goals.push_back(goal + way);
        }
        routes_ = motion::Routes(terrain, goals, motion::Walker::hunter);
        since_plan_ = 0;
    }
    const std::int32_t left = routes_.steps_from(motion::cell_of(now.here));
    if (left == motion::no_route) return std::nullopt;
    const Vec to_middle = motion::middle_of(motion::cell_of(now.here)) - now.here;
    if (left == 0 && steps == 0)
        return within(to_middle, {}, motion::cell_size / 4) ? Vec{} : to_middle;
    return left <= steps ? Vec{}
                         : round_chests(terrain, now.here,
                                        way_along(terrain, routes_, now.here, now.self.id()));
}

Vec leaving_treasure(const Situation& now, std::span<const Cell> treasures, Vec wish) {
    constexpr Length kept = motion::treasure_reach + (motion::cell_size / 4);
    if (now.state.hunt().seals() > 0 || now.state.hunt().hearths() > 0) return wish;
    for (const Cell treasure : treasures) {
        const Vec place = motion::middle_of(treasure);
        if (!within(now.here, place, kept + motion::cell_size) ||
            !motion::in_sight(now.maze.terrain(), now.here, place))
            continue;
        if (within(now.here, place, kept)) return now.here == place ? Vec{1, 0} : now.here - place;
        if (!within(now.here + resized(wish, motion::cell_size / 2), place, kept)) continue;
        // It walks round to a place beyond, and stops short of one within.
        const Vec inwards = place - now.here;
        const Vec sideways =
            cross(inwards, wish) >= 0 ? Vec{-inwards.y, inwards.x} : Vec{inwards.y, -inwards.x};
        return within(now.here + wish, place, kept) ? Vec{} : sideways;
    }
    return wish;
}

}  // namespace hollowgate::bots
