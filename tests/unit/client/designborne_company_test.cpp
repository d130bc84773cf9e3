// Designborne's bot with a person in its party, through the real room loop.
#include <gtest/gtest.h>

#include "client/bots/designborne/careful_bot.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
namespace db = pb::designborne;

/// A person whom the test plays, and a bot.
struct Companions {
    /// Both in the world `map`, which is shipped or else among `files`.
    explicit Companions(const std::string& map, const Files& files = {})
        : server(shipped_catalog(files)),
          person(server.join({.role = "abstracted-one", .room = "r", .map = map, .seed = 1})),
          bot(server.join({.role = "abstracted-one", .room = "r", .bot = true},
                          bots::make_careful_bot)) {
        server.run_for(1s);
    }

    /// The quest.
    const db::State& state() { return reader.read(person.replica.snapshot()); }

    /// The bot's player.
    const db::Player& companion() { return state().players(1); }

    /// Has the person do `option`, and lets the turn be played.
    void act(const db::Option& option = {}) {
        db::Command command;
        EXPECT_TRUE(command.ParseFromString(quest::command_for(state(), option)));
        server.command(person, command);
        server.run_for(50ms);
    }

    /// Has the person do the first option with `verb`.
    void act(db::Verb verb) {
        const db::Option* option = quest::find_option(state(), 1, verb);
        ASSERT_NE(option, nullptr) << db::Verb_Name(verb);
        act(*option);
    }

    /// Has the person step along `way` so many `times`. No way at all is a wait.
    void walk(Cell way, int times) {
        for (; times > 0; --times) {
            db::Option step;
            step.set_verb(way == Cell{} ? db::WAIT : db::MOVE);
            step.set_x(state().players(0).x() + way.x);
            step.set_y(state().players(0).y() + way.y);
            act(step);
        }
    }

    SimulatedServer server;               ///< The room.
    Visitor& person;                      ///< At the first seat.
    Visitor& bot;                         ///< At the second.
    wire::StateReader<db::State> reader;  ///< Reads what the person sees.
};

/// A world of `grid`, whose one gate at the end of its first row is the open way out.
Files lane(const std::string& grid) {
    return {{"grids/g.txt", grid},
            {"w.toml", fmt::format("maps.g = {{grid = 'grids/g.txt', gates = [{{at = [{}, 0], exit "
                                   "= true, open = true}}]}}\n"
                                   "enemies.post = {{name = 'Post', glyph = 'x', health = 5, "
                                   "damage = 1, hit = 0, behaviours = []}}\n",
                                   grid.find('\n') - 1)}};
}

TEST(DesignborneCompany, ABotTakesNoTurnBeforeThePersonInAnyWorld) {
    for (const char* map : {"abandoned-village", "the-forest-watcher", "the-deep"}) {
        Companions party(map);
        party.server.run_for(1min);
        EXPECT_EQ(party.state().quest().turn(), 1) << map;
        party.act(map == std::string("the-deep") ? db::CHOOSE : db::WAIT);
        party.server.run_for(1s);
        const std::int32_t turn = party.state().quest().turn();
        party.walk({}, 5);
        party.server.run_for(1min);
        EXPECT_EQ(party.state().quest().turn(), turn + 5) << map;
        EXPECT_EQ(party.companion().acted(), turn + 4) << map;
    }
}

TEST(DesignborneCompany, ABotFollowsAndLeavesByTheWayOutOnlyAfterThePerson) {
    Companions party("w", lane("@..............=\n................\n"));
    party.walk({1, 0}, 14);
    party.walk({}, 20);
    EXPECT_GE(party.companion().x(), 12);
    EXPECT_EQ(party.companion().status(), db::Player::AWAKE);
    party.act(db::TRAVEL);
    ASSERT_TRUE(party.server.run_until([&] { return party.bot.match().over(); }, 10s));
    EXPECT_EQ(party.bot.row().result(), pb::Seat::WON);
}

TEST(DesignborneCompany, ABotTakesASpareSwordButLeavesTheLastAndTheKey) {
    Companions party("w", lane("@1-1...=\n........\n"));
    party.walk({}, 15);
    EXPECT_EQ(party.companion().damage(), 110);
    EXPECT_EQ(std::ranges::count(party.state().items(), 2, &db::Item::holder), 1);
}

TEST(DesignborneCompany, ABotFightsWhatStandsBesideThePerson) {
    Companions party("w", lane("@.......x.=\n...........\n"));
    party.walk({1, 0}, 7);
    party.walk({}, 15);
    EXPECT_EQ(party.companion().kills(), 1);
}

TEST(DesignborneCompany, ABotGoesWhereItIsPingedStaysAWhileAndComesBack) {
    Companions party("w", lane("@.........=\n...........\n"));
    party.walk({}, 4);
    pb::Place place;
    place.set_x(7);
    place.set_y(1);
    place.set_seat(1);
    party.bot.replica.apply(place);
    party.walk({}, 12);
    EXPECT_EQ(quest::cell_of(party.companion()), (Cell{7, 1}));
    party.walk({}, 20);
    EXPECT_LE(party.companion().x(), 2);
}

}  // namespace
}  // namespace hollowgate::testing
