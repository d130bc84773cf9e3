// The fields that the generator makes, and what the extras do to them.
#include <cmath>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include "common/modes/crossing/messages.hpp"
#include "server/modes/crossing/generator.hpp"

namespace hollowgate::marsh {
namespace {

using crossing::generate_field;

/// Terms with growth and movement on.
constexpr Terms restless{.grow_time = Ticks(600), .move_pace = 100};

/// Calls `check` with the fields of many sizes and seeds, on `terms`.
void for_many_fields(const Terms& terms,
                     const std::function<void(const Field&, int count)>& check) {
    for (const int count : {0, 1, 2, 3, 4, 7, 50, 1'001, 100'000}) {
        const int seeds = count <= 50 ? 40 : (count == 1'001 ? 10 : 2);
        for (int seed = 1; seed <= seeds; ++seed) {
            SCOPED_TRACE(fmt::format("{} obstacles, seed {}", count, seed));
            check(generate_field(count, seed, terms), count);
        }
    }
}

/// Whether `disc` lies wholly on `field`.
bool inside(const Field& field, const Disc& disc) {
    const auto [at, radius] = disc;
    return std::min({at.x, at.y, field.size().x - at.x, field.size().y - at.y}) >= radius;
}

/// The obstacles of `field` at their homes at `tick`, from west to east.
std::vector<Disc> discs_of(const Field& field, Ticks tick) {
    std::vector<Disc> discs;
    for (const Obstacle& each : field.obstacles()) discs.push_back(field.place(each, {}, tick));
    std::ranges::sort(discs, {}, [](const Disc& disc) { return disc.centre.x; });
    return discs;
}

/// The narrowest gap between two of `discs`, found without the field's index.
Length narrowest_gap(const std::vector<Disc>& discs) {
    Length gap = 30 * pixel;
    for (const Disc* a = discs.data(); a != discs.data() + discs.size(); ++a) {
        for (const Disc* b = a + 1;
             b != discs.data() + discs.size() && b->centre.x - a->centre.x < 132 * pixel; ++b) {
            if (std::abs(a->centre.y - b->centre.y) < 132 * pixel)
                gap = std::min(gap, length(a->centre - b->centre) - a->radius - b->radius);
        }
    }
    return gap;
}

/// Whether a wisp can go from the start of `field` to its goal among the obstacles at `tick`. It
/// searches a lattice, nearest to the goal first, and keeps two pixels more from them than it must.
bool has_route(const Field& field, Ticks tick) {
    constexpr Length pace = 4 * pixel;
    const auto open = [&](Vec at) {
        bool clear = inside(field, {at, wisp_radius});
        field.for_each_near(at, {obstacle_reach, obstacle_reach}, [&](int, const Obstacle& each) {
            const Disc disc = field.place(each, {}, tick);
            clear = clear && !within(at, disc.centre, disc.radius + wisp_radius + (2 * pixel));
        });
        return clear;
    };
    std::set<Cell> seen{{}};
    std::multimap<Length, Cell> frontier{{0, {}}};
    while (!frontier.empty()) {
        const Cell from = frontier.begin()->second;
        frontier.erase(frontier.begin());
        for (const Cell way : four_ways) {
            const Cell to = from + way;
            const Vec at = field.start() + (Vec{to.x, to.y} * pace);
            if (!seen.insert(to).second || !open(at)) continue;
            if (within(at, field.goal(), goal_radius)) return true;
            frontier.emplace(length(field.goal() - at), to);
        }
    }
    return false;
}

TEST(CrossingField, ThreeQuartersRoundedDownAreBarriersAndTheRestForbidden) {
    for_many_fields({}, [](const Field& field, int count) {
        EXPECT_EQ(std::ssize(field.obstacles()), count);
        EXPECT_EQ(std::ranges::count(field.obstacles(), false, &Obstacle::forbidden),
                  count * 3 / 4);
    });
}

TEST(CrossingField, EachObstacleIsWhollyInsideAlsoAsItGrowsAndMoves) {
    for_many_fields(restless, [](const Field& field, int) {
        EXPECT_TRUE(std::ranges::all_of(field.obstacles(), [&](const Obstacle& each) {
            return inside(field, {each.home, each.radius}) &&
                   inside(field, field.place(each, Ticks{}, Ticks(217))) &&
                   inside(field, field.place(each, Ticks{}, Ticks(9'001)));
        }));
    });
}

TEST(CrossingField, NoneOverlapAndAWispFitsBetweenAnyTwoEvenFullGrown) {
    for_many_fields(restless, [](const Field& field, int) {
        EXPECT_GE(narrowest_gap(discs_of(field, {})), 30 * pixel);
        EXPECT_GE(narrowest_gap(discs_of(field, restless.grow_time)), 23 * pixel);
    });
}

TEST(CrossingField, ARouteExistsAtFirstAndFullGrown) {
    for_many_fields(restless, [](const Field& field, int) {
        EXPECT_TRUE(has_route(field, {}));
        EXPECT_TRUE(has_route(field, restless.grow_time));
    });
}

TEST(CrossingField, ObstaclesCoverAtMostAFifthEvenFullGrown) {
    for_many_fields(restless, [](const Field& field, int) {
        double covered = 0;
        for (const Obstacle& each : field.obstacles())
            covered += std::numbers::pi * std::pow(each.radius + each.growth, 2);
        EXPECT_LE(covered, 0.2 * field.size().x * field.size().y);
    });
}

TEST(CrossingField, NothingEverComesNearTheStartOrTheGoal) {
    for (int seed = 1; seed <= 20; ++seed) {
        const Field field = generate_field(50, seed, restless);
        for (Ticks tick{}; tick < Ticks(1'000); tick += Ticks(7)) {
            ASSERT_TRUE(std::ranges::none_of(field.obstacles(), [&](const Obstacle& each) {
                const Disc disc = field.place(each, Ticks{}, tick);
                const Length keep = disc.radius + goal_radius + (2 * wisp_radius);
                return within(disc.centre, field.start(), keep) ||
                       within(disc.centre, field.goal(), keep);
            })) << seed;
        }
    }
}

TEST(CrossingField, ObstaclesArePlacedAtRandomByTheSeedAlone) {
    EXPECT_EQ(content_of(generate_field(40, 1)), content_of(generate_field(40, 1)));
    EXPECT_NE(content_of(generate_field(40, 1)), content_of(generate_field(40, 2)));
    const Field field = generate_field(4'000, 1);
    std::map<Cell, int> quarters;
    for (const Obstacle& each : field.obstacles())
        ++quarters[{2 * each.home.x / field.size().x, 2 * each.home.y / field.size().y}];
    ASSERT_EQ(quarters.size(), 4U);
    for (const auto& [quarter, count] : quarters) EXPECT_NEAR(count, 1'000, 80);
}

TEST(CrossingExtras, ObstaclesGrow) {
    const Field field = generate_field(40, 1, restless);
    EXPECT_GE(std::ranges::count_if(field.obstacles(),
                                    [&](const Obstacle& each) {
                                        const auto radius = [&](int tick) {
                                            return field.place(each, {}, Ticks(tick)).radius;
                                        };
                                        return radius(0) == each.radius &&
                                               radius(0) < radius(300) &&
                                               radius(300) < radius(600) &&
                                               radius(600) == radius(6'000);
                                    }),
              36);
}

TEST(CrossingExtras, ForbiddenObstaclesMoveEverFaster) {
    const Field field = generate_field(40, 1, {.move_pace = 100});
    const auto travel = [&](const Obstacle& each, int from) {
        std::int64_t sum = 0;
        const auto at = [&](int tick) {
            return field.place(each, field.turns_at(each), Ticks(tick)).centre;
        };
        for (int tick = from; tick < from + 900; ++tick) sum += length(at(tick + 1) - at(tick));
        return sum;
    };
    for (const Obstacle& each : field.obstacles()) {
        EXPECT_EQ(travel(each, 0) > 0, each.forbidden);
        if (!each.forbidden) continue;
        EXPECT_GT(travel(each, 900), travel(each, 0));
        EXPECT_GT(travel(each, 90'000), travel(each, 9'000));
    }
}

TEST(CrossingField, SurvivesTheWire) {
    const std::string content =
        content_of(generate_field(1'001, 3, {.speed = 800, .grow_time = Ticks(5)}));
    EXPECT_EQ(content_of(field_of(content).value()), content);
}

TEST(CrossingField, AnImpossibleOneFromAServerIsRefused) {
    using Content = pb::crossing::Content;
    const auto accepted = [](const std::function<void(Content&)>& spoil) {
        Content content;
        EXPECT_TRUE(content.ParseFromString(content_of(generate_field(4, 1))));
        spoil(content);
        return field_of(content.SerializeAsString()).has_value();
    };
    EXPECT_TRUE(accepted([](Content&) {}));
    EXPECT_FALSE(accepted([](Content& content) { content.set_width(2'000'000'000); }));
    EXPECT_FALSE(accepted([](Content& content) { content.set_height(0); }));
    EXPECT_FALSE(accepted([](Content& content) { content.add_x(5); }));
    EXPECT_FALSE(accepted([](Content& content) { content.set_y(1, -1); }));
    EXPECT_FALSE(accepted([](Content& content) { content.set_radius(2, 500); }));
    EXPECT_FALSE(accepted([](Content& content) { content.set_swing_x(3, -2'000'000'000); }));
    EXPECT_FALSE(field_of("\xff\xff").has_value());
}

}  // namespace
}  // namespace hollowgate::marsh
