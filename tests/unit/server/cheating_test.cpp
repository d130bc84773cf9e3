// A modified client, which sends whatever it likes as often as it likes, judged by what everyone
// sees of it. Turns and the Crossing's inputs have such tests among their own.
#include <random>

#include <gtest/gtest.h>

#include "common/core/messages.hpp"
#include "common/modes/labyrinth/terrain.hpp"
#include "proto/labyrinth.pb.h"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
namespace lab = pb::labyrinth;

TEST(ModifiedHunter, MovesAndFiresNoFasterPassesNoWallAndMovesNobodyElse) {
    const std::string cells = "+----+---+\n| C  | T |\n|  X +   |\n|        |\n+--------+\n";
    SimulatedServer server(shipped_catalog({{"cells.txt", cells}}));
    const JoinAs options{
        .role = "hunter", .room = "r", .map = "cells", .settings = {{"take_time", "60"}}};
    Visitor& cheat = server.join(options);
    const Visitor& bystander = server.join(options);
    server.run_for(100ms);
    lab::Content content;
    ASSERT_TRUE(parse_message(bystander.replica.content(), content));
    const motion::Terrain terrain = motion::terrain_of(content).value();
    wire::StateReader<lab::State> reader;
    const lab::State first = reader.read(bystander.replica.snapshot());

    std::mt19937 random(1);
    std::set<std::int32_t> shots;
    std::set<Cell> visited;
    lab::Command command;
    for (int tick = 0; tick < 1800; ++tick) {
        const lab::State before = reader.latest();
        if (tick % 20 == 0) command.set_facing(static_cast<std::uint32_t>(random() % 65536));
        for (int burst = 0; burst < 10; ++burst) {
            command.set_number(command.number() + 1);
            command.set_forward(random() % 8 == 0 ? 100 : 1);
            command.set_strafe(random() % 8 == 0 ? -100 : 1);
            command.set_fire(true);
            server.command(cheat, command);
        }
        server.run_for(33ms);
        const lab::State& state = reader.read(bystander.replica.snapshot());
        const Vec at{state.hunters(0).x(), state.hunters(0).y()};
        // A stride is rounded on each axis, and again where it meets a wall.
        const Length allowed =
            (state.hunt().hunter_speed() + 2) * (state.hunt().tick() - before.hunt().tick());
        ASSERT_LE(length(at - Vec{before.hunters(0).x(), before.hunters(0).y()}), allowed) << tick;
        ASSERT_FALSE(terrain.solid(motion::cell_of(at))) << tick;
        visited.insert(motion::cell_of(at));
        for (const lab::Fireball& fireball : state.fireballs()) shots.insert(fireball.id());
    }
    const lab::State& last = reader.latest();
    EXPECT_GT(visited.size(), 10U);
    EXPECT_NEAR(static_cast<double>(shots.size()), 1800.0 * 33 / last.hunt().reload_ms(), 2);
    EXPECT_EQ(last.hunters(1).x(), first.hunters(1).x());
    EXPECT_EQ(last.hunters(1).y(), first.hunters(1).y());
    EXPECT_EQ(last.hunters(1).input(), 0);
}

}  // namespace
}  // namespace hollowgate::testing
