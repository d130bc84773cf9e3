// Whose a game is: waking, listing and deleting it, visitors, quotas, and rooms that fail.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "common/modes/designborne/messages.hpp"
#include "server/access/quota.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using room::Departure;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A lobby with few rooms and saved games, and ways to play Designborne in it.
class Ownership : public ::testing::Test, public SimulatedServer {
public:
    Ownership()
        : SimulatedServer(shipped_catalog({{"pit.txt", "+++++++\n+@...-=\n+++++++\n"}}),
                          {.rooms = 4, .saved_games = 4}) {}

    /// Someone who joins Designborne as `options` say.
    Visitor& visit(JoinAs options) {
        options.role = "abstracted-one";
        Visitor& visitor = join(options);
        run_for(1ms);
        return visitor;
    }

    /// The number of the turn as `visitor` knows it.
    static std::int32_t turn(const Visitor& visitor) {
        return wire::StateReader<pb::designborne::State>()
            .read(visitor.replica.snapshot())
            .quest()
            .turn();
    }

    /// Has `visitor` wait for a turn.
    void play_turn(Visitor& visitor) {
        pb::designborne::Command wait;
        wait.set_turn(turn(visitor));
        command(visitor, wait);
        run_for(1s);
    }

    /// Someone who joined as `options` say, played `turns` and quit.
    Visitor& play_and_quit(const JoinAs& options, int turns = 1) {
        Visitor& player = visit(options);
        while (turns-- > 0) play_turn(player);
        depart(player, Departure::left);
        return player;
    }

    /// The games that `asker` is told of, who shows `token`.
    pb::Games games(Visitor& asker, const std::string& token = "") {
        pb::ClientMessage message;
        message.mutable_list_games()->add_tokens(token);
        say(asker, message);
        return asker.answer.games();
    }

    /// Has `asker` give up the game `id`.
    void delete_game(Visitor& asker, std::int64_t id) {
        pb::ClientMessage message;
        message.mutable_delete_game()->set_game(id);
        say(asker, message);
    }

    /// The rooms of all saved games.
    std::vector<std::string> saved_rooms() {
        std::vector<std::string> names;
        for (const auto& [id, game] : store().games()) names.push_back(game.room());
        return names;
    }
};

TEST_F(Ownership, OnlyAMemberWakesAGameByTokenIdentityOrNumber) {
    const std::string token = play_and_quit({.room = "den", .identity = "ann"}).joined.token();
    EXPECT_THAT(lobby().rooms().all(), IsEmpty());
    const std::int64_t id = saved_id("den");
    EXPECT_EQ(join({.role = "spectator", .room = "den"}).refusals.at(0).cause(),
              pb::Refusal::NO_SUCH_ROOM);
    EXPECT_EQ(visit({.game = id, .identity = "eve"}).refusals.at(0).cause(),
              pb::Refusal::NO_SUCH_ROOM);
    EXPECT_EQ(turn(play_and_quit({.room = "den", .identity = "eve"}, 0)), 1) << "a new game";

    restart(shipped_catalog());
    for (const JoinAs& member : {JoinAs{.token = token}, JoinAs{.room = "den", .identity = "ann"},
                                 JoinAs{.game = id, .identity = "ann"}}) {
        const Visitor& back = play_and_quit(member, 0);
        EXPECT_EQ(turn(back), 2);
        EXPECT_EQ(back.seat(), Seat{1});
    }
}

TEST_F(Ownership, AGameWhoseNameWasTakenMeanwhileWakesUnderAnother) {
    play_and_quit({.room = "den", .identity = "ann"});
    play_turn(visit({.room = "den", .identity = "eve"}));
    const Visitor& ann = visit({.room = "den", .identity = "ann"});
    EXPECT_EQ(ann.joined.room(), "den 2");
    EXPECT_EQ(ann.replica.room().seats_size(), 1);
}

TEST_F(Ownership, ARoomThatIsChosenFromTheListIsNotMistakenForOnesOwn) {
    play_and_quit({.room = "den", .identity = "ann"});
    pb::ClientMessage click;
    *click.mutable_join() = join_as({.role = "abstracted-one", .room = "den"});
    click.mutable_join()->set_open_only(true);
    Visitor& ann = connect({.identity = "ann"});
    say(ann, click);
    EXPECT_EQ(ann.refusals.at(0).cause(), pb::Refusal::NO_SUCH_ROOM);
    visit({.room = "den", .identity = "bea"});
    say(ann, click);
    EXPECT_EQ(ann.seat(), Seat{2});
}

TEST_F(Ownership, AStrangerCannotPlayOnWhileItsMembersAreAway) {
    Visitor& ann = visit({.room = "den"});
    play_turn(ann);
    Visitor& eve = join({.role = "spectator", .room = "den"});
    depart(ann, Departure::left);
    pb::ClientMessage sit;
    sit.mutable_change_role()->set_play(true);
    say(eve, sit);
    EXPECT_THAT(eve.refusals.at(0).reason(), HasSubstr("players who are away"));
    restart(shipped_catalog());
    EXPECT_THAT(turn(visit({.room = "den"})), 1);
}

TEST_F(Ownership, AJoinWithAPasswordNeverLandsInARoomWithoutOne) {
    visit({.room = "den"});
    EXPECT_THAT(visit({.room = "den", .password = "x"}).refusals.at(0).reason(),
                HasSubstr("has no password"));
}

TEST_F(Ownership, VisitorsHoldNoSeatAndDoNotKeepTheMatchFromEnding) {
    Visitor& ann = visit({.room = "den", .seed = 1});
    for (int i = 0; i < 20; ++i) {
        Visitor& visitor = visit({.room = "den"});
        ASSERT_THAT(visitor.refusals, IsEmpty()) << i;
        depart(visitor, i % 2 == 0 ? Departure::left : Departure::dropped);
    }
    run_for(1s);
    EXPECT_EQ(ann.replica.room().seats_size(), 1);
    ann.pilot.emplace(bots::make_careful_bot);
    play_turn(ann);
    ASSERT_TRUE(run_until([&] { return ann.match().over(); }, 1h));
    EXPECT_EQ(ann.replica.room().standings_size(), 1);
    EXPECT_THAT(games(ann, ann.joined.token()).games(), IsEmpty()) << "it has ended";
}

TEST_F(Ownership, TwoWindowsOfOnePersonAreTwoPlayers) {
    const Visitor& first = visit({.room = "den", .identity = "ann"});
    EXPECT_NE(visit({.room = "den", .identity = "ann"}).seat(), first.seat());
    EXPECT_THAT(first.refusals, IsEmpty());
}

TEST_F(Ownership, AMemberWhoOnlyWatchesOrIsExpelledKeepsTheGame) {
    Visitor& ann = visit({.room = "den", .identity = "ann"});
    play_turn(ann);
    pb::ClientMessage watch;
    watch.mutable_change_role();
    say(ann, watch);
    depart(ann, Departure::dropped);
    depart(visit({.room = "den", .identity = "ann"}), Departure::left);
    EXPECT_EQ(turn(visit({.room = "den", .identity = "ann"})), 2);
}

TEST_F(Ownership, AMembersSeatGoesToNoVisitorWhileTheyWatch) {
    Visitor& ann = visit({.room = "den", .name = "Ann", .identity = "ann"});
    play_turn(ann);
    pb::ClientMessage watch;
    watch.mutable_change_role();
    say(ann, watch);
    EXPECT_EQ(ann.joined.name(), "Ann");
    for (int i = 0; i < 10; ++i) EXPECT_GT(number(play_and_quit({.room = "den"}, 0).seat()), 1);
    depart(ann, Departure::left);
    EXPECT_EQ(games(ann).games_size(), 1);
}

TEST_F(Ownership, TheDeadStayDeadAndCannotEndTheGameOfAMemberWhoWasBanned) {
    Visitor& ann = visit({.room = "den", .map = "pit", .identity = "ann"});
    Visitor& bo = visit({.room = "den", .identity = "bo"});
    const auto dead = [](const Visitor& each) {
        return each.room()->match().game().fallen(each.seat());
    };
    for (int turns = 0; turns < 10 && !dead(bo); ++turns) {
        const auto state = wire::StateReader<pb::designborne::State>().read(bo.replica.snapshot());
        for (const auto& option : state.options()) {
            pb::ClientMessage leap;
            leap.set_command(quest::command_for(state, option));
            if (Seat{option.seat()} == bo.seat() && option.deadly()) say(bo, leap);
        }
        play_turn(ann);
    }
    ASSERT_TRUE(dead(bo));
    depart(bo, Departure::left);
    delete_game(bo, saved_id("den"));
    EXPECT_TRUE(dead(visit({.room = "den", .identity = "bo"})));
    depart(ann, Departure::left);
    run_for(10min);
    EXPECT_EQ(games(ann).games_size(), 1);
}

TEST_F(Ownership, AGameOrATokenElsewhereDoesNotDecideAJoinToAnotherRoom) {
    const std::string token = play_and_quit({.room = "den", .identity = "ann"}).joined.token();
    EXPECT_THAT(visit({.room = "den", .password = "x", .identity = "ann"}).refusals.at(0).reason(),
                HasSubstr("has no password"));
    EXPECT_EQ(visit({.room = "other", .token = token}).joined.room(), "other");
    EXPECT_EQ(
        join({.role = "hunter", .room = "den", .token = token, .identity = "ann"}).joined.mode(),
        "labyrinth");
}

TEST_F(Ownership, MembersListTheirGamesAndOneIsDeletedWithItsLastMember) {
    Visitor& ann = visit({.room = "den", .name = "Ann", .identity = "ann"});
    Visitor& bea = visit({.room = "den", .name = "Bea", .identity = "bea"});
    for (Visitor* each : {&ann, &bea}) play_turn(*each);
    const std::int64_t id = saved_id("den");
    delete_game(ann, id);
    EXPECT_THAT(ann.refusals.at(0).reason(), HasSubstr("Leave it first"));
    for (Visitor* each : {&ann, &bea}) depart(*each, Departure::left);

    const pb::GameSummary game = games(ann).games().at(0);
    EXPECT_THAT(game.players(), ElementsAre("Ann", "Bea"));
    EXPECT_EQ(game.role(), "abstracted-one");
    EXPECT_GT(game.played_at(), 0);
    Visitor& eve = connect({.identity = "eve"});
    EXPECT_THAT(games(eve).games(), IsEmpty());
    EXPECT_EQ(games(eve, bea.joined.token()).games().at(0).token(), bea.joined.token());
    delete_game(eve, id);
    EXPECT_EQ(eve.refusals.size(), 1U);

    delete_game(ann, id);
    EXPECT_THAT(games(ann, ann.joined.token()).games(), IsEmpty());
    EXPECT_THAT(games(bea).games().at(0).players(), ElementsAre("Bea"));
    delete_game(bea, id);
    EXPECT_THAT(saved_rooms(), IsEmpty());
}

TEST_F(Ownership, UnplayedGamesAreNotStored) {
    for (int i = 0; i < 10; ++i) ASSERT_THAT(play_and_quit({}, 0).refusals, IsEmpty());
    EXPECT_THAT(saved_rooms(), IsEmpty());
}

TEST_F(Ownership, AFullStoreTakesTheLeastPlayedGameOfWhoeverHasMost) {
    play_and_quit({.room = "modest", .address = "192.0.2.1"});
    for (const int turns : {3, 1, 2}) {
        play_and_quit({.room = std::to_string(turns),
                       .identity = std::to_string(turns),
                       .address = "192.0.2.2"},
                      turns);
    }
    EXPECT_EQ(visit({.address = "192.0.2.2"}).refusals.at(0).cause(), pb::Refusal::FULL);
    play_and_quit({.room = "unplayed", .address = "192.0.2.3"}, 0);
    EXPECT_EQ(saved_rooms().size(), 4U) << "looking in costs nobody a game";
    play_and_quit({.room = "new", .address = "192.0.2.3"});
    EXPECT_THAT(saved_rooms(), ElementsAre("modest", "3", "2", "new"));
    EXPECT_EQ(visit({.address = "192.0.2.1"}).refusals.at(0).cause(), pb::Refusal::FULL)
        << "nobody has two more than they have";
}

TEST_F(Ownership, AFullServerClosesAnEmptyRoomOfWhoeverHasMost) {
    const Visitor& busy = join({.role = "hunter", .create = true});
    for (int i = 0; i < 3; ++i)
        depart(join({.role = "hunter", .create = true}), Departure::dropped);
    EXPECT_EQ(join({.role = "hunter", .create = true}).refusals.at(0).cause(), pb::Refusal::FULL);
    EXPECT_THAT(visit({.address = "192.0.2.1"}).refusals, IsEmpty());
    EXPECT_THAT(join({.role = "hunter", .create = true, .identity = "neighbour"}).refusals,
                IsEmpty());
    EXPECT_THAT(busy.refusals, IsEmpty());
}

TEST_F(Ownership, AnUnreadableGameIsRefusedKeptAndBlocksNoName) {
    play_and_quit({.room = "den", .identity = "ann"});
    store::SavedGame game = saved("den");
    game.bytes = "\xFF\xFF";
    store().save(saved_id("den"), game);
    Visitor& ann = visit({.room = "den", .identity = "ann"});
    EXPECT_THAT(ann.refusals.at(0).reason(), HasSubstr("cannot be read"));
    EXPECT_EQ(saved("den").bytes, "\xFF\xFF");
    EXPECT_EQ(play_and_quit({.room = "den"}, 0).joined.room(), "den");
    delete_game(ann, saved_id("den"));
    EXPECT_THAT(saved_rooms(), IsEmpty());
}

TEST_F(Ownership, AFailureEndsOneRoomWithItsLastSaveKept) {
    Visitor& ann = visit({.room = "den"});
    play_turn(ann);
    const Visitor& elsewhere = join(endless);
    // A viewer that throws is the one fault that can be put into a step from outside.
    struct Faulty final : room::Viewer {
        using Viewer::Viewer;
        void send(const wire::Packet& /*packet*/) override {
            if (room() != nullptr && ++packets > 1) throw std::logic_error("a fault");
        }
        void turn_down(const Refusal& /*refusal*/) override {}
        void dismiss(const Refusal& /*refusal*/) override {}
        int packets = 0;  ///< Counts what it was sent.
    } faulty(1000, {});
    pb::ClientMessage watch;
    *watch.mutable_join() = join_as({.role = "spectator", .room = "den"});
    lobby().hear(faulty, watch, now());
    run_for(1s);
    EXPECT_THAT(ann.refusals.at(0).reason(), HasSubstr("last save is kept"));
    EXPECT_EQ(elsewhere.frames, 30U);
    EXPECT_EQ(turn(visit({.token = ann.joined.token()})), 2);
}

TEST(Quota, FreshIdentitiesDoNotMakeAHoarderOfANeighbour) {
    std::vector<pb::Person> people(21);
    std::vector<access::Holding> holdings;
    for (std::size_t i = 0; i < people.size(); ++i) {
        people[i].set_address("192.0.2.1");
        people[i].set_id(i < 3 ? "real" : std::to_string(i));
        if (i < 20) holdings.push_back({&people[i], 1, i < 3 ? 500 : 1});
    }
    EXPECT_EQ(access::pick_surplus(holdings, 1, &people.back()), std::nullopt);
    people.back().set_address("192.0.2.2");
    EXPECT_EQ(access::pick_surplus(holdings, 1, &people.back()), 3U);
}

}  // namespace
}  // namespace hollowgate::testing
