// A wisp on a course: its dash, brake and light, the ground, gates, checkpoints and relics.
#include <gtest/gtest.h>

#include "common/modes/crossing/distances.hpp"
#include "common/modes/crossing/predictor.hpp"
#include "tests/support/course_runs.hpp"
#include "tests/support/property.hpp"
#include "tests/support/simulated_server.hpp"
#include "tests/unit/crossing/sample_course.hpp"

namespace hollowgate::marsh {
namespace {

using testing::any_from;
using testing::drawn_field;

/// A straight channel of `ground`.
Field channel_of(char ground) {
    const std::string row(30, ground);
    return drawn_field({row, "S" + row.substr(2) + "L", row});
}

/// A wisp with `flame` that was pushed east from the start of `field` with `effort`, after `ticks`.
Wisp flown_east(const Field& field, int ticks, Effort effort = {},
                Flame flame = {.light = full_light}) {
    Wisp wisp{.position = field.start(), .flame = flame};
    fly(field, wisp, Angle{}, effort);
    while (--ticks > 0) fly(field, wisp, std::nullopt, {.brake = effort.brake});
    return wisp;
}

/// How many pixels east such a wisp gets.
Length pixels_east(const Field& field, int ticks, Effort effort = {},
                   Flame flame = {.light = full_light}) {
    return (flown_east(field, ticks, effort, flame).position.x - field.start().x) / pixel;
}

TEST(CourseFlight, ADashDoublesTheSpeedForSevenTenthsOfASecondAndTakesAThirdOfTheLight) {
    const Field field = channel_of('.');
    EXPECT_EQ(pixels_east(field, 30), 150);
    EXPECT_EQ(pixels_east(field, 30, {.dash = true}), 150 + 105);
    EXPECT_EQ(flown_east(field, 30, {.dash = true}).flame.light, 2'000);
    EXPECT_EQ(pixels_east(field, 30, {.dash = true}, {.light = 999}), 150);
}

TEST(CourseFlight, TheBrakeLeavesAQuarterOfTheSpeed) {
    EXPECT_EQ(pixels_east(channel_of('.'), 40, {.brake = true}), 50);
}

TEST(CourseFlight, OnThePlainMarshAWispNeitherDashesNorBrakes) {
    const Field field(least_size, {.speed = 5 * pixel});
    EXPECT_EQ(pixels_east(field, 30, {.dash = true, .brake = true}), 150);
}

TEST(CourseFlight, MudSlowsAWispUnlessItDashes) {
    EXPECT_EQ(pixels_east(channel_of(','), 20), 45);
    EXPECT_EQ(pixels_east(channel_of(','), 20, {.dash = true}), 200);
}

TEST(CourseFlight, ACurrentAddsItsDriftEvenToAWispThatBrakes) {
    EXPECT_NEAR(pixels_east(channel_of('>'), 30), 150 + 90, 1);
    EXPECT_NEAR(pixels_east(channel_of('<'), 30), 150 - 90, 1);
    EXPECT_NEAR(pixels_east(channel_of('>'), 40, {.brake = true}), 50 + 120, 1);
}

TEST(CourseFlight, ACurrentDoesNotPinAWispToTheBank) {
    EXPECT_NEAR(pixels_east(channel_of('v'), 90), 450, 2);
}

TEST(CourseFlight, LightReturnsOnlyInTheHaloOfAMaw) {
    const auto light_past = [](const std::string& near, const std::string& far) {
        return flown_east(drawn_field({"S..........L", near, far}), 80, {}, {}).flame.light;
    };
    EXPECT_NEAR(light_past("....x.......", "............"), 960, 50) << "A chord of 96 pixels.";
    EXPECT_EQ(light_past("............", "....x......."), 0);
    EXPECT_EQ(light_past("....o.......", "............"), 0);
}

TEST(CourseFlight, AShutGateTurnsAWispBackAndAnOpenOneLetsItBy) {
    const auto past = [](const std::string& opens_at) {
        return pixels_east(
            drawn_field({"S..1.....L"},
                        "gates.1 = { open = 1, shut = 2, opens_at = " + opens_at + " }"),
            40);
    };
    EXPECT_EQ(past("0.5"), 200);
    EXPECT_LT(past("1"), 100);
}

/// A channel with a checkpoint, and a maw straight beyond that.
const std::vector<std::string> maw_ahead{"..C.......", "S.C..x...L", "..C......."};

TEST(CourseFlight, AMawSendsAWispBackToItsCheckpointWhereItRests) {
    const Field field = drawn_field(maw_ahead);
    Wisp wisp = flown_east(field, 45, {}, {});
    EXPECT_TRUE(wisp.swallowed());
    while (wisp.swallowed()) fly(field, wisp, Angle::degrees(90));
    fly(field, wisp);
    EXPECT_EQ(std::tuple(wisp.position, wisp.fate, wisp.flame.bites),
              std::tuple(middle_of({2, 1}), Fate::resting, 1));
    EXPECT_EQ(wisp.flame.light, 1'000) << "It has a dash to go on with.";
    EXPECT_EQ(flown_east(drawn_field(maw_ahead, "", 0), 45).fate, Fate::devoured);
}

TEST(CourseRelics, AWardTurnsAWispAsideOnce) {
    const Wisp wisp = flown_east(drawn_field(maw_ahead, "", 0), 50, {}, {.wards = 2});
    EXPECT_EQ(std::tuple(wisp.fate, wisp.heading, wisp.flame.wards),
              std::tuple(Fate::flying, Angle::degrees(180), 1));
}

TEST(CourseRelics, APhantomDashesThroughAMawButDoesNotFlyThroughOne) {
    const Field field = drawn_field({"..........", "S..x.....L", ".........."}, "", 0);
    const Flame phantom{.light = full_light, .gifts = {.phantom = true}};
    EXPECT_EQ(flown_east(field, 40, {.dash = true}, phantom).fate, Fate::flying);
    EXPECT_EQ(flown_east(field, 40, {}, phantom).fate, Fate::devoured);
    EXPECT_EQ(flown_east(field, 40, {.dash = true}).fate, Fate::devoured);
}

TEST(CourseRelics, SpeedThriftFlintAndReachEachDoWhatTheySay) {
    const Field field = channel_of('.');
    EXPECT_EQ(pixels_east(field, 30, {}, {.gifts = {.speed = 20}}), 180);
    EXPECT_EQ(
        flown_east(field, 1, {.dash = true}, {.light = 600, .gifts = {.thrift = 50}}).flame.light,
        100);
    const Field stony = drawn_field({"......", "S.o..L", "......"});
    EXPECT_EQ(flown_east(stony, 15, {}, {.gifts = {.flint = 50}}).flame.light, 1'500);
    EXPECT_EQ(flown_east(field, 400).ended -
                  flown_east(field, 400, {}, {.gifts = {.reach = 150 * pixel}}).ended,
              std::chrono::seconds(1));
}

/// Whether `wisp` on `course` is clear of the shore, but for rounding.
bool is_afloat(const Course& course, const Wisp& wisp) {
    const Cell square = square_at(wisp.position);
    const Shore shore = shore_in(course, square);
    return (shore.count > 0 || course.tile(square) != Tile::bank) &&
           std::ranges::none_of(shore.lines(), [&](const Line& line) {
               return within(line.nearest(wisp.position), wisp.position, wisp_radius - pixel);
           });
}

TEST(CourseFlight, HoweverItIsDrivenAWispNeverEntersABankAndItsRowHoldsAllOfIt) {
    const Catalog catalog = testing::shipped_catalog();
    const std::array fields{testing::course_field(catalog, "the-undertow"),
                            testing::course_field(catalog, "the-last-lantern")};
    EXPECT_TRUE(testing::holds(
        [&] {
            const Field& field = fields.at(any_from(0, 1));
            Wisp wisp{.position = field.checkpoint(any_from(0, 4)),
                      .flame = {.wards = 2, .gifts = {.speed = 60}}};
            for (int leg = 0; leg < 20; ++leg) {
                wisp.flame.light = full_light;
                fly(field, wisp, Angle::of(any_from(0, Angle::turn - 1)),
                    {.dash = any_from(0, 1) == 1});
                const bool brake = any_from(0, 3) == 0;
                for (int tick = 0; tick < 30; ++tick) {
                    fly(field, wisp, std::nullopt, {.brake = brake});
                    RC_ASSERT(is_afloat(*field.course(), wisp));
                }
                pb::crossing::State state;
                RC_ASSERT(wisp_of(add_wisp(wisp, Seat{1}, state), state) == wisp);
            }
        },
        100));
}

TEST(CourseDistances, GoRoundBanksAndCountMudAndCurrentsByTheirTime) {
    const auto cells_across = [](const Field& field) {
        return Distances(field.course(), field.goal()).from(field.start()) / tile_size;
    };
    EXPECT_EQ(cells_across(channel_of('.')), 29);
    EXPECT_EQ(cells_across(channel_of(',')), 29 * 100 / mud_percent);
    EXPECT_EQ(cells_across(channel_of('>')), 29 * 100 / (100 + current_percent));
    EXPECT_EQ(cells_across(drawn_field({"S...", "###.", "L..."})), 8);
}

}  // namespace
}  // namespace hollowgate::marsh
