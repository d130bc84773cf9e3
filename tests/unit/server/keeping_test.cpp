// Rooms across a restart, rooms that wait or are locked, chat and draining, on a turned clock.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using room::Departure;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The mode's own saved game in the kept room `name` of `server`, and the match's time then.
std::pair<std::string, Time> kept_game(SimulatedServer& server, const std::string& name) {
    pb::SavedRoom saved;
    EXPECT_TRUE(saved.ParseFromString(server.saved(name).bytes));
    return {saved.game(), Time(saved.microseconds())};
}

/// Has `visitor` of `server` send the message that `fill` makes.
void send(SimulatedServer& server, Visitor& visitor,
          const std::function<void(pb::ClientMessage&)>& fill) {
    pb::ClientMessage message;
    fill(message);
    server.say(visitor, message);
    server.run_for(50ms);
}

TEST(Keeping, InEveryModeABotGoesOnAfterARestartAndFinishes) {
    const Catalog catalog = shipped_catalog();
    for (const cli::BotRole& each : cli::bot_roles) {
        SimulatedServer server(catalog);
        JoinAs options{.role = std::string(each.role), .room = "r", .seed = 3};
        const Visitor& before = server.join(options, each.make);
        ASSERT_TRUE(server.run_until([&] { return before.frames > 40; }, 1min)) << each.mode;
        server.restart(catalog);
        const Time stopped_at = kept_game(server, "r").second;
        server.run_for(100s);
        EXPECT_EQ(kept_game(server, "r").second, stopped_at) << "it waits for its players";

        options.token = before.joined.token();
        const Visitor& after = server.join(options, each.make);
        EXPECT_EQ(after.joined.token(), options.token) << each.mode;
        EXPECT_TRUE(server.run_until([&] { return after.match().over(); }, 30min)) << each.mode;
    }
}

TEST(Keeping, ACrashLosesAtMostHalfASecondOfTurnsOrTwoAndAHalfOfRealTime) {
    for (const cli::BotRole& each : cli::bot_roles) {
        SimulatedServer server(shipped_catalog());
        const Instant began = server.now();
        Visitor& bot =
            server.join({.role = std::string(each.role), .room = "r", .seed = 3}, each.make);
        std::deque<Instant> changes;
        bot.on_frame = [&] { changes.push_back(server.now()); };
        ASSERT_TRUE(server.run_until([&] { return bot.room()->commands() > 0; }, 1min));
        server.run_for(1ms);
        ASSERT_EQ(server.store().games().size(), 1U) << "the first command is saved at once";
        while (!bot.match().over() && server.now() < began + 10s) {
            const Instant long_ago = server.now() - (bot.joined.lasting() ? 500ms : 2500ms);
            for (; !changes.empty() && changes.front() < long_ago; changes.pop_front())
                ASSERT_GE(kept_game(server, "r").second + 1ms, changes.front() - began)
                    << each.mode;
            server.run_for(37ms);
        }
    }
}

TEST(Keeping, AGameGoesOnInItsOwnMapAfterThatWasChangedOrRemoved) {
    for (const Catalog& later :
         {shipped_catalog(), shipped_catalog({{"m.txt", "+--+\n|CT|\n+--+\n"}})}) {
        SimulatedServer server(shipped_catalog({{"m.txt", "+------+\n|C T|G |\n+------+\n"}}));
        const Visitor& before = server.join({.role = "hunter", .room = "r", .map = "m"});
        server.run_for(1s);
        server.restart(later);
        const Visitor& after =
            server.join({.role = "hunter", .room = "r", .token = before.joined.token()});
        server.run_for(1s);
        EXPECT_EQ(after.replica.content(), before.replica.content());
    }
}

TEST(Keeping, NeitherATokenNorAPasswordIsStored) {
    SimulatedServer server(shipped_catalog());
    const Visitor& player = server.join({.role = "hunter", .room = "r", .password = "swordfish"});
    server.restart(shipped_catalog());
    const std::string bytes = server.saved("r").bytes;
    EXPECT_THAT(bytes, HasSubstr("$argon2id$v=19$m=19456,t=2,p=1$"));
    EXPECT_THAT(bytes, Not(HasSubstr("swordfish")));
    EXPECT_THAT(bytes, Not(HasSubstr(player.joined.token())));

    for (const char* role : {"hunter", "spectator"}) {
        EXPECT_EQ(
            server.join({.role = role, .room = "r", .password = "sword"}).refusals.at(0).cause(),
            pb::Refusal::WRONG_PASSWORD);
        EXPECT_THAT(server.join({.role = role, .room = "r", .password = "swordfish"}).refusals,
                    IsEmpty());
    }
    EXPECT_EQ(server.join({.role = "hunter", .room = "r", .token = player.joined.token()}).seat(),
              player.seat());
    EXPECT_NE(server.join({.role = "hunter"}).joined.room(), "r");
}

TEST(Waiting, OnlyTheCreatorStartsARoomUnlessTheyAreAbsent) {
    SimulatedServer server(shipped_catalog());
    Visitor& creator = server.join({.role = "hunter", .room = "r", .create = true, .wait = true});
    Visitor& guest = server.join({.role = "hunter", .room = "r"});
    const auto start = [](pb::ClientMessage& message) { message.mutable_start(); };
    send(server, guest, start);
    server.run_for(1min);
    EXPECT_TRUE(guest.match().waiting());
    EXPECT_LE(guest.frames, 2U);

    server.depart(creator, Departure::dropped);
    send(server, guest, start);
    server.run_for(1s);
    EXPECT_FALSE(guest.match().waiting());
    EXPECT_GT(guest.frames, 30U);
}

TEST(Chat, ReachesOnesOwnRoomOrTheLobbyCleanAndUnderOnesOwnName) {
    SimulatedServer server(shipped_catalog());
    Visitor& player = server.join({.role = "hunter", .room = "a", .name = "Ann"});
    const Visitor& watcher = server.join({.role = "spectator", .room = "a"});
    const Visitor& elsewhere = server.join({.role = "hunter", .room = "b"});
    Visitor& browser = server.join({.role = "nobody"});
    const auto chat = [](pb::ClientMessage& message) {
        message.mutable_chat()->set_name("Eve");
        message.mutable_chat()->set_text("مرحبا\x1B 你好\nनमस्ते");
        message.mutable_chat()->set_from_host(true);
    };
    send(server, browser, chat);
    send(server, player, chat);
    EXPECT_THAT(watcher.chat, ElementsAre("Ann: مرحبا 你好 नमस्ते"));
    EXPECT_THAT(browser.chat, ElementsAre("Eve: مرحبا 你好 नमस्ते"));
    EXPECT_THAT(elsewhere.chat, IsEmpty());
}

TEST(Limits, ADefaultOverTheHostsLimitIsLoweredAndARequestOverItIsRefused) {
    Offer marsh = *offer_of(shipped_catalog(), "crossing");
    ASSERT_TRUE(marsh.defaults.set(marsh.mode.settings, "max_obstacles", "10"));
    EXPECT_EQ(configure_match(marsh, join_as({})).value().setup.settings["obstacles"], 10);
    EXPECT_TRUE(configure_match(marsh, join_as({.settings = {{"obstacles", "10"}}})));
    EXPECT_EQ(configure_match(marsh, join_as({.settings = {{"obstacles", "11"}}})).error().reason,
              "On this server, obstacles must be at most 10.");
}

TEST(Limits, ARoomsCreatorCannotRaiseTheHostsOwn) {
    SimulatedServer server(shipped_catalog(), {.spectators = 1});
    EXPECT_EQ(server.join({.role = "runner", .settings = {{"max_obstacles", "200000"}}})
                  .refusals.at(0)
                  .reason(),
              "Only the host can set max_obstacles.");
    server.join({.role = "hunter", .room = "r"});
    EXPECT_THAT(server.join({.role = "spectator", .room = "r"}).refusals, IsEmpty());
    EXPECT_EQ(server.join({.role = "spectator", .room = "r"}).refusals.at(0).cause(),
              pb::Refusal::FULL);
}

}  // namespace
}  // namespace hollowgate::testing
