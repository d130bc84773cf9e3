// Records, ghosts, the list of recordings and their budget, through the real lobby and SQLite.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "common/core/names.hpp"
#include "tests/support/recording_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

/// The list of recordings that `visitor` gets from `server`.
pb::Recordings recordings(RecordingServer& server, Visitor& visitor) {
    return server.ask(visitor, [](auto& message) { message.mutable_list_recordings(); })
        .recordings();
}

/// The boards that `visitor` gets from `server`.
pb::Records boards(RecordingServer& server, Visitor& visitor) {
    return server.ask(visitor, [](auto& message) { message.mutable_list_records(); }).records();
}

/// The first piece of the recording `name` that `visitor` gets from `server`; empty if refused.
std::string fetched(RecordingServer& server, Visitor& visitor, const std::string& name) {
    return server.ask(visitor, [&](auto& message) { message.mutable_fetch()->set_name(name); })
        .recording()
        .data();
}

/// Has a hunter who joins `server` as `options` say stand idle for `wait` in the short maze, and
/// then win.
Visitor& win_after(RecordingServer& server, Time wait, JoinAs options = {}) {
    options.role = "hunter";
    options.map = "short";
    options.create = true;
    Visitor& player = server.simulated.join(options);
    server.simulated.run_for(wait);
    player.pilot.emplace(bots::make_hunter_bot);
    server.finish(player);
    return player;
}

/// The names among `rows`.
std::vector<std::string> names_in(const auto& rows) {
    std::vector<std::string> names;
    names.reserve(static_cast<std::size_t>(rows.size()));
    for (const auto& row : rows) names.push_back(row.name());
    return names;
}

TEST(Records, AreShownAtTheEndBestFirstWithBotsAndTheNewOneMarked) {
    RecordingServer server;
    win_after(server, 9s, {.name = "Slow"});
    win_after(server, 5s, {.name = "'); DROP TABLE--", .bot = true});
    const Visitor& last = win_after(server, 7s, {.name = "Middle"});
    const auto& rows = last.replica.room().records();
    ASSERT_THAT(names_in(rows), ElementsAre("'); DROP TABLE--", "Middle", "Slow"));
    EXPECT_THAT((std::array{rows[0].bot(), rows[1].bot()}), ElementsAre(true, false));
    EXPECT_THAT((std::array{rows[0].fresh(), rows[1].fresh()}), ElementsAre(false, true));
    EXPECT_EQ(rows[1].recording(), last.match().recording());
}

TEST(Records, AreKeptApartByModeMapAndSettingsAndOnlyForWins) {
    RecordingServer server;
    win_after(server, 0s);
    win_after(server, 0s, {.seed = 2, .name = "Other"});
    win_after(server, 0s, {.settings = {{"hunter_health", "7"}}});
    server.play({.role = "runner"}, bots::make_runner_bot);
    Visitor& loser = server.play(
        {.role = "hunter",
         .map = "four-gates",
         .settings = {{"hunter_health", "1"}, {"guard_health", "9999"}, {"objective", "clear"}}},
        bots::make_hunter_bot);
    ASSERT_EQ(loser.row().result(), pb::Seat::LOST);

    const pb::Records all = boards(server, loser);
    ASSERT_EQ(all.boards_size(), 3);
    EXPECT_EQ(all.boards(0).mode(), "crossing");
    EXPECT_THAT(all.boards(1).settings(), IsEmpty());
    EXPECT_EQ(all.boards(1).records_size(), 2);
    EXPECT_THAT(all.boards(2).settings(), ElementsAre(Pair("hunter_health", "7")));
}

TEST(Records, OfATeamAreOneEntry) {
    RecordingServer server;
    for (const std::string name : {"A", "B", "C"})
        server.simulated.join(
            {.role = "hunter", .room = "r", .map = "short", .name = name, .bot = name == "B"});
    const Visitor& last =
        server.play({.role = "hunter", .room = "r", .name = "D"}, bots::make_hunter_bot);
    ASSERT_THAT(names_in(last.replica.room().records()), ElementsAre("D, A and 2 more"));
    EXPECT_TRUE(last.replica.room().records(0).bot());
}

TEST(Records, OfBotsNeverPushOutPeoples) {
    RecordingServer server;
    Visitor& person = win_after(server, 30s, {.name = "Person"});
    for (int i = 0; i < store::board_places + 2; ++i)
        win_after(server, 5s, {.name = "Bot " + std::to_string(i), .bot = true});
    const std::vector<std::string> names = names_in(boards(server, person).boards(0).records());
    EXPECT_EQ(std::ssize(names), store::board_places + 1);
    EXPECT_EQ(names.back(), "Person");
}

TEST(Records, GiveEachPlayerOnePlaceWhateverTheyAreCalled) {
    RecordingServer server;
    win_after(server, 9s, {.name = "Bea", .identity = "bea"});
    for (const int wait : {5, 3, 4})
        win_after(server, wait * 1s, {.name = fmt::format("Ann {}", wait), .identity = "ann"});
    for (const int wait : {7, 6}) win_after(server, wait * 1s, {.name = "No identity"});
    EXPECT_THAT(names_in(boards(server, server.simulated.connect()).boards(0).records()),
                ElementsAre("Ann 3", "No identity", "Bea"));
}

TEST(Records, KeepANameForWhoeverHadItFirstOnAnyBoard) {
    RecordingServer server;
    win_after(server, 0s, {.settings = {{"hunter_health", "7"}}, .name = "Ann", .identity = "ann"});
    win_after(server, 1s, {.name = "Ann\u200D", .identity = "eve"});
    win_after(server, 2s, {.name = "Ann"});
    const Visitor& ann = win_after(server, 3s, {.name = "Ann", .identity = "ann"});
    std::vector<std::string> names = names_in(ann.replica.room().records());
    std::ranges::transform(names, names.begin(), name_key);
    EXPECT_THAT(names, ElementsAre(name_key("Ann 2"), name_key("Ann 3"), name_key("Ann")));
}

TEST(Records, OfALockedRoomShowItsNamesAndSeedToNobodyOutside) {
    RecordingServer server;
    const Visitor& insider = win_after(server, 0s, {.seed = 77, .name = "Secret", .password = "x"});
    EXPECT_THAT(names_in(insider.replica.room().records()), ElementsAre("Secret"));
    Visitor& outsider = win_after(server, 1s, {.name = "Secret", .identity = "other"});
    EXPECT_THAT(names_in(outsider.replica.room().records()),
                ElementsAre("(a locked room)", "Secret"));
    const pb::Record hidden = boards(server, outsider).boards(0).records(0);
    EXPECT_EQ(hidden.name(), "(a locked room)");
    EXPECT_EQ(hidden.seed(), 0U);
}

TEST(Records, OfAPersonStayAPersonsAfterABotHasComeAndGone) {
    for (const auto how : {room::Departure::dropped, room::Departure::left}) {
        RecordingServer server;
        const JoinAs anywhere{.role = "hunter", .map = "short", .name = "Bot", .bot = true};
        Visitor& person = server.simulated.join({.role = "hunter", .map = "short", .name = "Ann"});
        JoinAs from_afar = anywhere;
        from_afar.address = "192.0.2.1";
        EXPECT_NE(server.simulated.join(from_afar).joined.room(), person.joined.room());
        Visitor& bot = server.simulated.join(anywhere);
        ASSERT_EQ(bot.joined.room(), person.joined.room());
        server.simulated.depart(bot, how);
        person.pilot.emplace(bots::make_hunter_bot);
        server.finish(person);
        ASSERT_THAT(names_in(person.replica.room().records()), ElementsAre("Ann"));
        EXPECT_FALSE(person.replica.room().records(0).bot());
    }
}

TEST(Records, KeepARunnerWhoArrivedAndLeftBeforeTheRaceClosed) {
    RecordingServer server;
    JoinAs race{.role = "runner",
                .room = "r",
                .settings = {{"obstacles", "0"}, {"speed", "10"}, {"closing_time", "60"}},
                .name = "Ann"};
    Visitor& first = server.simulated.join(race, bots::make_runner_bot);
    race.name = "Idler";
    race.bot = true;
    const Visitor& idler = server.simulated.join(race);
    server.simulated.run_for(30s);
    ASSERT_FALSE(idler.match().over());
    server.simulated.depart(first, room::Departure::left);
    server.finish(idler);
    EXPECT_THAT(names_in(idler.replica.room().records()), ElementsAre("Ann"));
}

TEST(Recordings, OfADeletedGameGoWithIt) {
    RecordingServer server;
    Visitor& player =
        server.simulated.join({.role = "abstracted-one", .room = "r"}, bots::make_careful_bot);
    ASSERT_TRUE(server.simulated.run_until([&] { return player.frames > 5; }, 1min));
    server.simulated.depart(player, room::Departure::left);
    ASSERT_EQ(server.files().size(), 1U);
    server.simulated.lobby().rooms().erase(server.simulated.saved_id("r"), {});
    EXPECT_THAT(server.files(), IsEmpty());
}

TEST(Recordings, OfOneAddressDoNotPushOutOthers) {
    constexpr std::int64_t budget = 20'000;
    RecordingServer server(budget);
    const auto play_a_little = [&](const std::string& address) {
        Visitor& quitter = server.simulated.join(
            {.role = "hunter", .map = "short", .create = true, .address = address},
            bots::make_hunter_bot);
        server.simulated.run_for(500ms);
        server.simulated.depart(quitter, room::Departure::left);
        return server.path_of(recordings(server, quitter).recordings(0).name());
    };
    const auto modest = play_a_little("192.0.2.1");
    const auto hoarded = play_a_little("127.0.0.1");
    for (int i = 0; i < 60; ++i) play_a_little("127.0.0.1");
    EXPECT_TRUE(exists(modest));
    EXPECT_FALSE(exists(hoarded));
}

TEST(Records, GiveTheGhostOfTheBestRunOnTheSameFieldOnly) {
    RecordingServer server;
    const JoinAs field{.role = "runner", .seed = 5, .name = "Ghost"};
    Visitor& first = server.play(field, bots::make_runner_bot);
    EXPECT_EQ(first.replica.room().ghost().recording(), "");

    const auto ghost_for = [&](const JoinAs& options) {
        const Visitor& runner = server.simulated.join(options);
        server.simulated.run_for(1s);
        return runner.replica.room().ghost();
    };
    const pb::RecordRow ghost = ghost_for(field);
    EXPECT_EQ(ghost.name(), "Ghost");
    EXPECT_EQ(ghost.seat(), 1);
    EXPECT_EQ(fetched(server, first, ghost.recording()),
              contents_of(server.path_of(first.match().recording())));
    EXPECT_EQ(ghost_for({.role = "runner", .seed = 6}).recording(), "");
    EXPECT_EQ(ghost_for({.role = "runner", .seed = 5, .settings = {{"speed", "9"}}}).recording(),
              "");

    pb::ClientMessage again;
    again.mutable_play_again()->set_same_seed(true);
    const std::string content = first.replica.content();
    server.simulated.say(first, again);
    ASSERT_TRUE(server.simulated.run_until(
        [&] {
            return first.match().number() == 2 && !first.replica.content().empty() &&
                   !first.replica.room().ghost().name().empty();
        },
        1min));
    EXPECT_EQ(first.replica.content(), content);
}

TEST(Records, TheSameFieldAgainHasNoStartPhase) {
    RecordingServer server;
    Visitor& runner =
        server.play({.role = "runner", .seed = 1, .create = true}, bots::make_runner_bot);
    const std::string field = runner.replica.content();
    runner.pilot.reset();  // So nobody would press Start.
    pb::ClientMessage again;
    again.mutable_play_again()->set_same_seed(true);
    server.simulated.say(runner, again);
    server.simulated.run_for(1s);
    EXPECT_EQ(runner.match().number(), 2);
    EXPECT_EQ(runner.replica.content(), field);
}

TEST(Recordings, AreListedNewestFirstOnceTheyAreFinished) {
    RecordingServer server;
    Visitor& playing = server.simulated.join(endless, bots::make_hunter_bot);
    server.simulated.run_for(5s);
    ASSERT_EQ(server.files().size(), 1U);
    EXPECT_EQ(fetched(server, playing, server.files()[0].stem().string()), "")
        << "or it would undo a delay";

    const std::string older = win_after(server, 0s).match().recording();
    const Visitor& ada = win_after(server, 0s, {.name = "Ada"});
    const pb::Recordings list = recordings(server, playing);
    ASSERT_THAT(names_in(list.recordings()), ElementsAre(ada.match().recording(), older));
    EXPECT_THAT(list.recordings(0).players(), ElementsAre("Ada"));
    EXPECT_EQ(list.recordings(0).verdict(), ada.match().verdict());
    EXPECT_EQ(list.recordings(0).bytes(), file_size(server.path_of(ada.match().recording())));

    std::filesystem::remove(server.path_of(older));
    EXPECT_THAT(names_in(recordings(server, playing).recordings()),
                ElementsAre(ada.match().recording()));
}

TEST(Recordings, OfALockedRoomAreNamedOnlyToThoseInIt) {
    RecordingServer server;
    Visitor& insider = win_after(server, 0s, {.password = "x"});
    EXPECT_NE(fetched(server, insider, insider.match().recording()), "");
    EXPECT_THAT(recordings(server, insider).recordings(), IsEmpty());
    EXPECT_EQ(boards(server, insider).boards(0).records(0).recording(), "");
}

TEST(Recordings, CannotBeUsedToFetchAnyOtherFile) {
    RecordingServer server;
    Visitor& visitor = win_after(server, 0s);
    server.folder.write("secret.hgr", "secret");
    for (const std::string name : {"../secret", "../store.sqlite", "", "/etc/hostname"}) {
        EXPECT_EQ(fetched(server, visitor, name), "");
        EXPECT_EQ(visitor.refusals.back().cause(), pb::Refusal::NO_SUCH_RECORDING);
    }
}

TEST(Recordings, KeepToTheirBudgetOldestFirstButSpareARecords) {
    constexpr std::int64_t budget = 20'000;
    RecordingServer server(budget);
    const std::string notes = server.folder.write("replays/My Notes.txt", "mine");
    Visitor& winner = win_after(server, 0s);
    std::vector<std::filesystem::path> abandoned;
    for (int i = 0; i < 30; ++i) {
        Visitor& quitter = server.simulated.join({.role = "hunter", .map = "short", .create = true},
                                                 bots::make_hunter_bot);
        server.simulated.run_for(500ms);
        server.simulated.depart(quitter, room::Departure::left);
        abandoned.push_back(server.path_of(recordings(server, winner).recordings(0).name()));
        std::uintmax_t used = 0;
        for (const auto& file : server.files()) used += file == notes ? 0 : file_size(file);
        ASSERT_LE(used, budget);
    }
    EXPECT_FALSE(exists(abandoned.front()));
    EXPECT_TRUE(
        std::ranges::is_partitioned(abandoned, [](const auto& file) { return !exists(file); }));
    EXPECT_TRUE(exists(server.path_of(winner.match().recording())));
    EXPECT_EQ(recordings(server, winner).recordings_size() + 1, std::ssize(server.files()));
    EXPECT_EQ(contents_of(notes), "mine");
}

TEST(Recordings, SwitchedOffOrUnwritableLeavePlayAndRecordsAlone) {
    RecordingServer off(0);
    RecordingServer blocked;
    blocked.folder.write("replays", "a file where the folder should be");
    for (RecordingServer* server : {&off, &blocked}) {
        const Visitor& winner = win_after(*server, 0s);
        EXPECT_EQ(winner.match().recording(), "");
        EXPECT_EQ(winner.replica.room().records_size(), 1);
        EXPECT_THAT(server->files(), IsEmpty());
    }
}

}  // namespace
}  // namespace hollowgate::testing
