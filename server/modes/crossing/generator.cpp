// Throws each obstacle at the field until it lands clear of the rest, then measures the room that
// each has to grow and to swing. Every length is a whole number of pixels.
#include "server/modes/crossing/generator.hpp"

#include "common/core/angle.hpp"
#include "server/game/random.hpp"

namespace hollowgate::crossing {
namespace {

using namespace marsh;

constexpr Length placed_gap = 30 * pixel;  ///< Between obstacles as they are placed.
constexpr Length grown_gap = 24 * pixel;   ///< Between full-grown ones. A wisp needs 20 pixels.
constexpr Length clearing = 70 * pixel;  ///< Round the start and the goal. Nothing ever enters it.

/// How much farther from the start a maw is placed, so that no first push is fatal at once.
constexpr Length head_start = 90 * pixel;

/// How many obstacles the least field holds. Even 50 of the largest cover under a fifth of it.
constexpr std::int64_t least_field_holds = 50;

/// The size of the field for `count` obstacles.
Vec size_for(std::int32_t count) {
    const auto side = [&](std::int64_t least) {
        const std::int64_t share = std::max<std::int64_t>(count, least_field_holds);
        return static_cast<Length>(square_root((least * least * share / least_field_holds) - 1) +
                                   1);
    };
    return Vec{side(least_size.x / pixel), side(least_size.y / pixel)} * pixel;
}

/// A place from `random` for a circle of `radius` along a `side`. One that would leave a slit at
/// an edge touches that edge instead: wisps get neither a trap nor a free lane there.
Length any_place(Random& random, Length radius, Length side) {
    const Length place = random.between(radius / pixel, (side - radius) / pixel) * pixel;
    if (place - radius < placed_gap) return radius;
    return side - place - radius < placed_gap ? side - radius : place;
}

/// Whether `obstacle` is clear of all else on `field`.
bool fits(const Field& field, const Obstacle& obstacle) {
    const Vec home = obstacle.home;
    const Length keep = obstacle.radius + placed_gap;
    bool clear =
        !within(home, field.start(), keep + clearing + (obstacle.forbidden ? head_start : 0)) &&
        !within(home, field.goal(), keep + clearing);
    field.for_each_near(home, {keep + most_radius, keep + most_radius},
                        [&](std::int32_t /*index*/, const Obstacle& other) {
                            clear = clear && !within(home, other.home, keep + other.radius);
                        });
    return clear;
}

/// Adds `count` obstacles from `random` to `field`, of which the first three quarters are stones.
void scatter(Field& field, std::int32_t count, Random& random) {
    for (std::int32_t index = 0; index < count; ++index) {
        Obstacle obstacle{.forbidden = index >= count * 3 / 4};
        obstacle.radius = random.between(least_radius / pixel, most_radius / pixel) * pixel;
        obstacle.lot = static_cast<std::uint8_t>(random.below(lots));
        do {
            obstacle.home.x = any_place(random, obstacle.radius, field.size().x);
            obstacle.home.y = any_place(random, obstacle.radius, field.size().y);
        } while (!fits(field, obstacle));
        field.add(obstacle);
    }
}

/// How much `obstacle` of `field` can grow: by half at most, and by its share of each gap.
Length room_to_grow(const Field& field, const Obstacle& obstacle) {
    const auto [home, radius] = Disc{obstacle.home, obstacle.radius};
    Length room = radius / 2;
    const Length reach = radius + (2 * room) + grown_gap + most_radius;
    field.for_each_near(home, {reach, reach}, [&](std::int32_t /*index*/, const Obstacle& other) {
        const Length apart = radius + other.radius + grown_gap;
        if (&other != &obstacle && within(home, other.home, apart + (2 * room)))
            room = (length(other.home - home) - apart) / 2;
    });
    bool on_edge = false;
    for (const Length to_edge :
         {home.x, home.y, field.size().x - home.x, field.size().y - home.y}) {
        on_edge = on_edge || to_edge == radius;
        if (to_edge > radius) room = std::min(room, to_edge - radius - grown_gap);
    }
    // Edges push it inwards as it grows, so in a corner its far side comes on 2.4 times as fast.
    return (on_edge ? room * 2 / 5 : room) / pixel * pixel;
}

/// How far a circle can slide both ways along `way`, which is a pixel long, before it touches one
/// of `others`. These are seen from its middle, and have its radius added.
Length free_run(Vec way, std::span<const Disc> others) {
    std::int64_t run = most_swing;
    for (const auto& [centre, radius] : others) {
        const std::int64_t aside = cross(way, centre) / pixel;
        const std::int64_t ahead = std::abs(dot(way, centre)) / pixel;
        if (std::abs(aside) < radius && ahead - radius < run)
            run = std::min(run,
                           ahead - square_root((std::int64_t{radius} * radius) - (aside * aside)));
    }
    return static_cast<Length>(std::max<std::int64_t>(run - (2 * pixel), 0));
}

/// The same before the circle leaves the field, if it has `slack` to the nearest edges.
Length run_inside(Vec way, Vec slack) {
    const auto run = [](Length step, Length room) {
        return step == 0 ? most_swing
                         : std::min(most_swing / pixel, std::max(room, 0) / std::abs(step)) * pixel;
    };
    return std::min(run(way.x, slack.x), run(way.y, slack.y));
}

/// The longest of a few lanes, the first along `angle`, in which `obstacle` of `field` can swing
/// without meeting an edge, a clearing or the home of another. `others` is scratch space.
Vec room_to_swing(const Field& field, const Obstacle& obstacle, Angle angle,
                  std::vector<Disc>& others) {
    const Length grown = obstacle.radius + obstacle.growth;
    others.clear();
    const auto avoid = [&](Vec centre, Length radius) {
        if (within(centre, obstacle.home, radius + grown + most_swing))
            others.push_back({centre - obstacle.home, radius + grown});
    };
    avoid(field.start(), clearing + obstacle.growth);
    avoid(field.goal(), clearing + obstacle.growth);
    const Length reach = grown + most_swing + most_radius + most_growth;
    field.for_each_near(obstacle.home, {reach, reach},
                        [&](std::int32_t /*index*/, const Obstacle& other) {
                            if (&other != &obstacle) avoid(other.home, other.radius + other.growth);
                        });
    const Vec to_far = field.size() - obstacle.home;
    const Vec slack{std::min(obstacle.home.x, to_far.x) - grown,
                    std::min(obstacle.home.y, to_far.y) - grown};
    // One that is at an edge can only go along it.
    if (std::min(slack.x, slack.y) < placed_gap) angle = Angle::degrees(slack.x < slack.y ? 90 : 0);
    Vec best;
    for (int tries = 0; tries < 3; ++tries, angle = angle + Angle::degrees(60)) {
        const Vec way = along(angle, pixel);
        const Length run = std::min(free_run(way, others), run_inside(way, slack));
        const Vec swing = scaled(way, run / pixel, pixel) * pixel;
        if (dot(swing, swing) > dot(best, best)) best = swing;
    }
    return best;
}

/// Gives each obstacle of `field` its growth, while they cover at most a fifth, and then its swing.
void share_out_room(Field& field, Random& random) {
    const auto area = [](std::int64_t radius) { return radius * radius * 22 / 7; };
    const auto count = static_cast<std::int32_t>(field.obstacles().size());
    std::int64_t spare = std::int64_t{field.size().x} * field.size().y / 5;
    for (const Obstacle& obstacle : field.obstacles()) spare -= area(obstacle.radius);
    // The maws come last in the list, and get the first share.
    for (std::int32_t index = count - 1; index >= 0; --index) {
        const Obstacle& obstacle = field.obstacles()[index];
        const Length growth = room_to_grow(field, obstacle);
        const std::int64_t more = area(obstacle.radius + growth) - area(obstacle.radius);
        if (more > spare) continue;
        spare -= more;
        field.give_room(index, growth, {});
    }
    std::vector<Disc> others;
    for (std::int32_t index = 0; index < count; ++index) {
        const Obstacle& obstacle = field.obstacles()[index];
        const Angle angle = Angle::of(random.below(Angle::turn));
        field.give_room(index, obstacle.growth, room_to_swing(field, obstacle, angle, others));
    }
}

}  // namespace

Field generate_field(std::int32_t count, std::uint64_t seed, const Terms& terms) {
    Field field(size_for(count), terms);
    Random random(seed);
    scatter(field, count, random);
    share_out_room(field, random);
    return field;
}

}  // namespace hollowgate::crossing
