// What the modes take from a carry and hand on, vials, and the difficulties.
#include "server/game/carry.hpp"

#include <gtest/gtest.h>

#include "common/modes/labyrinth/own_hunter.hpp"
#include "proto/crossing.pb.h"
#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/treasure.hpp"
#include "tests/support/designborne.hpp"
#include "tests/support/simulated_server.hpp"
#include "tests/unit/server/modes/labyrinth/arena.hpp"

namespace hollowgate::testing {
namespace {

using labyrinth::Arena;

constexpr Seat first{1};                     ///< The seat that brings things.
constexpr motion::Input sip{.drink = true};  ///< A hunter's input.

/// The config of a room for `role` with `settings`.
MatchConfig config_for(const char* role, const std::map<std::string, std::string>& settings = {}) {
    static const Catalog catalog = shipped_catalog();
    return configure_match(*find_offer(catalog, role).value(), join_as({.settings = settings}))
        .value();
}

TEST(Carry, AnEscapeHandsOnAShareOfHealthAndUnusedVials) {
    Trial trial("@=");
    for (const char glyph : {'-', 'a', 'a', 'u'}) trial.give(glyph);
    trial.player().health = 90;
    ASSERT_TRUE(trial.pick("Unlock"));
    ASSERT_TRUE(trial.act({designborne::Verb::TRAVEL, {1, 0}}));
    const Carry carry = designborne::outcome_of(trial.quest).value().carry;
    EXPECT_EQ(carry.seats.at(first), (Belongings{{"health_percent", 60}, {"vials", 2}}));
}

TEST(Carry, AWorldTakesInHealthAndVials) {
    Trial trial("@...");
    trial.quest.carry.seats[Seat{2}] = {{"health_percent", 60}, {"vials", 2}};
    EXPECT_EQ(trial.join(2, {3, 0}).health, 90);
    EXPECT_EQ(trial.count('a'), 2);
}

TEST(Carry, AHunterComesWithTheirOwnAndANewcomerToTheSeatDoesNot) {
    MatchConfig config = config_for("hunter");
    config.setup.carry.seats[first] = {{"health_percent", 60}, {"vials", 2}, {"spoons", 1}};
    const auto game = config.map->start(config.setup);
    const auto hunter = [&] {
        return dynamic_cast<const pb::labyrinth::State&>(game->describe({})).hunters(0);
    };
    game->arrive(first, {});
    EXPECT_EQ(std::pair(hunter().health(), hunter().vials()), std::pair(60, 2));
    game->leave(first, {});
    game->arrive(first, {});
    EXPECT_EQ(std::pair(hunter().health(), hunter().vials()), std::pair(100, 0));
}

TEST(Carry, AMazeHandsOnItsLivingGuardsAndTheFallenReturnWeak) {
    Arena arena({"CT C|G G G"}, {{"take_time", "0"}, {"hunter_vials", "3"}});
    arena.guard(1).body.life = 0;
    arena.hunter(2).body.life = 0;
    arena.tick();
    const Carry carry = labyrinth::outcome_of(arena.hunt).value().carry;
    EXPECT_EQ(carried_guards.in(carry.party), 2);
    EXPECT_EQ(carried_vials.of(first, carry), 3);
    EXPECT_EQ(carried_vials.of(Seat{2}, carry), 0);
    EXPECT_EQ(carried_health.of(Seat{2}, carry), 25);
}

TEST(Carry, EachGuardLeftAliveAddsTwoObstacles) {
    MatchConfig config = config_for("runner");
    config.setup.carry.party = {{"guards", 7}};
    const auto game = config.map->start(config.setup);
    EXPECT_EQ(
        dynamic_cast<const pb::crossing::MarshState&>(game->describe({})).choices().obstacles(),
        54);
}

TEST(Vials, OneRestoresAShareOfHealthAndNoneIsWasted) {
    Arena arena({"C    T"}, {{"hunter_vials", "2"}});
    arena.tick(sip);
    EXPECT_EQ(arena.hunter().vials, 2) << "at full health";
    wound(arena.hunter().body, 90, arena.hunt.tick);
    for (const int health : {40, 70, 70}) {
        arena.tick(sip);
        EXPECT_EQ(arena.hunter().body.health(), health);
    }
}

TEST(Vials, ADrinkIsNotSkippedAsIdle) {
    Arena arena({"C    T"}, {{"hunter_vials", "1"}});
    wound(arena.hunter().body, 50, arena.hunt.tick);
    arena.hunter().inputs.waiting = {{.number = 1, .drink = true}, {.number = 2}};
    play_tick(arena.hunt);
    EXPECT_EQ(arena.hunter().body.health(), 80);
}

TEST(Vials, HoldingTheKeyDrinksOneAndATapBetweenTicksIsNotLost) {
    const motion::Terrain terrain{.blocks = {3, 3}};
    motion::OwnHunter own(motion::KnownMaze(terrain), first);
    pb::labyrinth::State state;
    state.add_hunters()->set_id(number(first));
    own.correct(state);
    int drinks = 0;
    const auto hold = [&](const motion::Input& input, int frames) {
        for (; frames > 0; --frames) {
            for (const std::string& bytes : own.update(input, Seconds(0.005F))) {
                pb::labyrinth::Command command;
                drinks += command.ParseFromString(bytes) && command.drink() ? 1 : 0;
            }
        }
    };
    hold(sip, 30);
    EXPECT_EQ(drinks, 1);
    hold({}, 1);
    hold(sip, 1);
    hold({}, 30);
    EXPECT_EQ(drinks, 2);
}

TEST(RulesFile, AnOlderOneInASavedRunGetsTodaysNewSettings) {
    const Settings today = config_for("runner").setup.settings;
    Diagnostics diagnostics;
    const Defaults read = read_rules_file("default_map = 'marsh'\nspeed = 9",
                                          config_for("runner").mode.settings, diagnostics, today)
                              .value();
    EXPECT_EQ(read.settings["speed"], 9);
    EXPECT_EQ(read.settings["obstacles_per_guard"], 2);
}

TEST(Difficulty, ChangesDefaultsButNeverWhatWasSet) {
    const auto hard = config_for("hunter", {{"difficulty", "hard"}, {"guard_reload", "1.4"}});
    EXPECT_EQ(hard.setup.settings["guard_damage"], 25);
    EXPECT_EQ(hard.setup.settings["guard_reload"], 1400);
    EXPECT_EQ(config_for("hunter", {{"difficulty", "easy"}}).setup.settings["guard_damage"], 10);
    EXPECT_EQ(config_for("runner", {{"difficulty", "easy"}}).setup.settings["obstacles"], 24);
    EXPECT_EQ(
        config_for("runner", {{"difficulty", "hard"}, {"speed", "4"}}).setup.settings["speed"], 4);
}

TEST(Difficulty, NormalIsTheDefaultHoweverItIsAskedFor) {
    const Settings plain = config_for("hunter").setup.settings;
    EXPECT_EQ(
        config_for("hunter", {{"difficulty", "normal"}, {"guard_damage", "20"}}).setup.settings,
        plain);
    EXPECT_NE(config_for("hunter", {{"difficulty", "easy"}}).setup.settings, plain);
}

}  // namespace
}  // namespace hollowgate::testing
