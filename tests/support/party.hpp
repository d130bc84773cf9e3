// A simulated server in which named people meet in one room, and lead, vote and play there.
#pragma once

#include <gtest/gtest.h>

#include "client/cli/roles.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {

/// A lobby with two mazes that a bot wins in three seconds.
class Party : public ::testing::Test, public SimulatedServer {
public:
    Party() : SimulatedServer(catalog()) {}

    /// What it offers.
    static Catalog catalog() {
        return shipped_catalog(
            {{"near.txt", "+--+\n|CT|\n+--+\n"}, {"by_the_door.txt", "+--+\n|TC|\n+--+\n"}});
    }

    /// A person called `name`, who enters the room "r" as `options` say.
    Visitor& guest(const std::string& name, JoinAs options = {}) {
        options.name = options.identity = name;
        options.room = "r";
        if (options.role.empty()) options.role = "hunter";
        if (options.map.empty()) options.map = "near";
        Visitor& visitor = join(options);
        run_for(std::chrono::milliseconds(50));
        return visitor;
    }

    /// A visitor who asks to play `playlist` in the room "r", with `settings`.
    Visitor& with_playlist(const std::vector<std::string>& playlist,
                           const std::map<std::string, std::string>& settings = {}) {
        Visitor& visitor = connect();
        pb::ClientMessage message;
        *message.mutable_join() = join_as({.role = "hunter", .room = "r", .settings = settings});
        message.mutable_join()->mutable_playlist()->Add(playlist.begin(), playlist.end());
        say(visitor, message);
        return visitor;
    }

    /// Has `visitor` send what `fill` makes of a message, and lets the answer arrive.
    void ask(Visitor& visitor, const std::function<void(pb::ClientMessage&)>& fill) {
        pb::ClientMessage message;
        fill(message);
        say(visitor, message);
        run_for(std::chrono::milliseconds(50));
    }

    /// Has `visitor` choose `map` of `mode`.
    void choose(Visitor& visitor, const std::string& mode, const std::string& map) {
        ask(visitor, [&](pb::ClientMessage& message) {
            message.mutable_choose()->set_mode(mode);
            message.mutable_choose()->set_map(map);
        });
    }

    /// Has `visitor` call a vote.
    void call_vote(Visitor& visitor) {
        ask(visitor, [](pb::ClientMessage& message) { message.set_decide_by(pb::Match::VOTE); });
    }

    /// Has `visitor` ask for `action` on the one called `name`.
    void moderate(Visitor& visitor, pb::Moderate::Action action, const std::string& name) {
        ask(visitor, [&](pb::ClientMessage& message) {
            message.mutable_moderate()->set_action(action);
            message.mutable_moderate()->set_name(name);
        });
    }

    /// Has `visitor` mark a place.
    void mark(Visitor& visitor, int x) {
        ask(visitor, [&](pb::ClientMessage& message) { message.mutable_mark()->set_x(x); });
    }

    /// Has `visitor` walk to the treasure of a short maze.
    void win(Visitor& visitor) {
        const int ended = visitor.match().ended();
        visitor.pilot.emplace(bots::make_hunter_bot);
        ASSERT_TRUE(
            run_until([&] { return visitor.match().ended() > ended; }, std::chrono::minutes(1)));
        visitor.pilot.reset();
    }
};

}  // namespace hollowgate::testing
