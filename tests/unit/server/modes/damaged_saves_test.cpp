// Each number of a real save of each mode is replaced by absurd ones. The save must be refused, or
// give a game that goes on, whatever seats and moments it is then told of.
#include <gtest/gtest.h>

#include "client/cli/roles.hpp"
#include "common/wire/delta.hpp"
#include "proto/crossing.pb.h"
#include "proto/designborne.pb.h"
#include "proto/labyrinth.pb.h"
#include "tests/support/road_runs.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

/// Calls `visit` with each singular number of `message`, and of the first and last of its rows,
/// set to each absurd value in turn.
void damage(Message& message, const std::function<void()>& visit) {
    const auto& mirror = *message.GetReflection();
    for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
        const FieldDescriptor* field = message.GetDescriptor()->field(i);
        const auto each = [&](auto get, auto set, auto least, auto most) {
            const auto sound = (mirror.*get)(message, field);
            for (const auto absurd :
                 {least, decltype(least){0}, decltype(least){1'000'000}, most}) {
                (mirror.*set)(&message, field, absurd);
                visit();
            }
            (mirror.*set)(&message, field, sound);
        };
        using Mirror = google::protobuf::Reflection;
        const auto type = field->cpp_type();
        if (field->is_repeated()) {
            const int rows =
                type == FieldDescriptor::CPPTYPE_MESSAGE ? mirror.FieldSize(message, field) : 0;
            for (int row = 0; row < rows; row += std::max(rows - 1, 1))
                damage(*mirror.MutableRepeatedMessage(&message, field, row), visit);
        } else if (type == FieldDescriptor::CPPTYPE_MESSAGE) {
            damage(*mirror.MutableMessage(&message, field), visit);
        } else if (type == FieldDescriptor::CPPTYPE_INT32) {
            each(&Mirror::GetInt32, &Mirror::SetInt32, INT32_MIN, INT32_MAX);
        } else if (type == FieldDescriptor::CPPTYPE_INT64) {
            each(&Mirror::GetInt64, &Mirror::SetInt64, INT64_MIN, INT64_MAX);
        } else if (type == FieldDescriptor::CPPTYPE_ENUM) {
            each(&Mirror::GetEnumValue, &Mirror::SetEnumValue, -1, 2);
        }
    }
}

/// Makes tables of `game` at `now`, as a room would. That throws if rows are out of order.
wire::Snapshot publish(Game& game, Time now) {
    wire::Snapshot snapshot;
    for (Game* each = &game; each != nullptr; each = each->chapter())
        wire::RowWriter().write(each->describe(now), snapshot);
    return snapshot;
}

/// Tells `game` of possible and impossible seats at possible and impossible moments.
void abuse(Game& game) {
    for (const Time now : {Time(std::chrono::minutes(9)), Time::max(), Time::min()}) {
        game.step(now);
        for (const int seat : {INT32_MIN, 0, 1, 3, INT32_MAX}) {
            (void)game.command(Seat{seat}, "\x08\x7f", now);
            game.step_away(Seat{seat}, now);
            game.arrive(Seat{seat}, now);
        }
        game.step(game.due().value_or(now));
        publish(game, now);
        game.outcome();
        game.save();
    }
    for (const int seat : {-1, 1, 1, 9}) game.leave(Seat{seat}, {});
    game.step({});
}

/// Has two bots of `role` play `game` for `steps`.
void play(Game& game, const cli::BotRole& role, int steps) {
    session::Replica replica;
    std::array pilots{bots::Pilot(role.make), bots::Pilot(role.make)};
    Content content;
    Time now{};
    for (const int seat : {1, 2}) game.arrive(Seat{seat}, now);
    for (int step = 0; step < steps && !game.outcome(); ++step) {
        if (const auto chore = game.take_chore()) {
            chore->work();
            chore->finish(now);
        }
        if (std::exchange(content, game.content()) != game.content())
            replica.replace_content(*content);
        pb::Frame frame;
        wire::make_keyframe(publish(game, now), frame);
        ASSERT_TRUE(replica.apply(frame));
        for (const int seat : {1, 2}) {
            if (const auto command = pilots.at(seat - 1).respond(replica, Seat{seat}).value())
                (void)game.command(Seat{seat}, *command, now);
        }
        now = std::max(now, game.due().value_or(now));
        if (step + 1 < steps) game.step(now);
    }
}

/// Damages a `Saved` of `options` after `steps`, in every way that damage() knows.
template <class Saved>
void survive_damage(const JoinAs& options, int steps) {
    static const Catalog catalog = [] {
        Files maps = short_pilgrimage();
        maps.merge(brief_road());
        maps["furnished.txt"] =
            "l = lance-scroll\nO = keg\nh = hound\nL = castellan\nD = door\n+--------------+\n|Cl "
            "D   h O L T|\n|C  +          |\n+--------------+\n";
        maps["keep.txt"] =
            "warden = 60\nW = great-hearth\nD = door\n+--------------------+\n|CC                  "
            "|\n"
            "+------------------+D|\n|T  W                |\n+--------------------+\n";
        return shipped_catalog(maps);
    }();
    const MatchConfig config =
        configure_match(*find_offer(catalog, options.role).value(), join_as(options)).value();
    const std::unique_ptr<Game> game = config.map->start(config.setup);
    play(*game, *std::ranges::find(cli::bot_roles, options.role, &cli::BotRole::role), steps);
    ASSERT_EQ(config.map->restore(config.setup, game->save()).value()->save(), game->save());

    Saved saved;
    ASSERT_TRUE(saved.ParseFromString(game->save()));
    int refused = 0;
    damage(saved, [&] {
        const auto restored = config.map->restore(config.setup, saved.SerializeAsString());
        refused += restored ? 0 : 1;
        if (restored) abuse(**restored);
    });
    EXPECT_GT(refused, 20);
    abuse(*config.map->start(config.setup));
}

TEST(DamagedSaves, OfAHuntAreRefusedOrHarmless) {
    survive_damage<pb::labyrinth::Saved>(
        {.role = "hunter", .map = "the-cellars", .seed = 1, .settings = {{"guards", "tactical"}}},
        200);
}

TEST(DamagedSaves, OfAHuntWithSpellsAndThingsAreRefusedOrHarmless) {
    survive_damage<pb::labyrinth::Saved>({.role = "hunter", .map = "furnished", .seed = 1}, 40);
}

TEST(DamagedSaves, OfAHuntAgainstAWardenAreRefusedOrHarmless) {
    survive_damage<pb::labyrinth::Saved>({.role = "hunter", .map = "keep", .seed = 1}, 270);
}

TEST(DamagedSaves, OfAQuestAreRefusedOrHarmless) {
    survive_damage<pb::designborne::Saved>({.role = "abstracted-one", .seed = 1}, 30);
    for (const char* map : {"the-forest-watcher", "the-deep"})
        survive_damage<pb::designborne::Saved>({.role = "abstracted-one", .map = map, .seed = 1},
                                               60);
}

TEST(DamagedSaves, OfARaceAreRefusedOrHarmless) {
    survive_damage<pb::crossing::Saved>(
        {.role = "runner", .seed = 1, .settings = {{"move", "on"}, {"turn_when_hit", "on"}}}, 200);
    survive_damage<pb::crossing::Saved>({.role = "runner", .map = "the-last-lantern"}, 300);
}

TEST(DamagedSaves, OfAPilgrimageAreRefusedOrHarmless) {
    for (const int steps : {1, 6, 50})
        survive_damage<pb::pilgrimage::Saved>({.role = "pilgrim", .map = "short", .seed = 1},
                                              steps);
}

TEST(DamagedSaves, OfARoadAreRefusedOrHarmless) {
    for (const int steps : {1, 9, 12, 30})
        survive_damage<pb::pilgrimage::Saved>({.role = "pilgrim", .map = "brief", .seed = 1},
                                              steps);
}

}  // namespace
}  // namespace hollowgate::testing
