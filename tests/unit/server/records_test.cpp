// Records, ghosts, the list of recordings and their budget, through the real lobby and SQLite.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "common/core/names.hpp"
#include "tests/support/studio.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

/// The list of recordings that `visitor` gets from `studio`.
pb::Recordings recordings(Studio& studio, Visitor& visitor) {
    return studio.ask(visitor, [](auto& message) { message.mutable_list_recordings(); })
        .recordings();
}

/// The boards that `visitor` gets from `studio`.
pb::Records boards(Studio& studio, Visitor& visitor) {
    return studio.ask(visitor, [](auto& message) { message.mutable_list_records(); }).records();
}

/// The first piece of the recording `name` that `visitor` gets from `studio`; empty if refused.
std::string fetched(Studio& studio, Visitor& visitor, const std::string& name) {
    return studio.ask(visitor, [&](auto& message) { message.mutable_fetch()->set_name(name); })
        .recording()
        .data();
}

/// Has a hunter who joins `studio` as `options` say stand idle for `wait` in the short maze, and
/// then win.
Visitor& win_after(Studio& studio, Time wait, JoinAs options = {}) {
    options.role = "hunter";
    options.map = "short";
    options.create = true;
    Visitor& player = studio.rehearsal.join(options);
    studio.rehearsal.run_for(wait);
    player.pilot.emplace(bots::make_hunter_bot);
    studio.finish(player);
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
    Studio studio;
    win_after(studio, 9s, {.name = "Slow"});
    win_after(studio, 5s, {.name = "'); DROP TABLE--", .bot = true});
    const Visitor& last = win_after(studio, 7s, {.name = "Middle"});
    const auto& rows = last.replica.room().records();
    ASSERT_THAT(names_in(rows), ElementsAre("'); DROP TABLE--", "Middle", "Slow"));
    EXPECT_THAT((std::array{rows[0].bot(), rows[1].bot()}), ElementsAre(true, false));
    EXPECT_THAT((std::array{rows[0].fresh(), rows[1].fresh()}), ElementsAre(false, true));
    EXPECT_EQ(rows[1].recording(), last.match().recording());
}

TEST(Records, AreKeptApartByModeMapAndSettingsAndOnlyForWins) {
    Studio studio;
    win_after(studio, 0s);
    win_after(studio, 0s, {.seed = 2, .name = "Other"});
    win_after(studio, 0s, {.settings = {{"hunter_health", "7"}}});
    studio.play({.role = "runner"}, bots::make_runner_bot);
    Visitor& loser = studio.play(
        {.role = "hunter",
         .map = "four-gates",
         .settings = {{"hunter_health", "1"}, {"guard_health", "9999"}, {"objective", "clear"}}},
        bots::make_hunter_bot);
    ASSERT_EQ(loser.row().result(), pb::Seat::LOST);

    const pb::Records all = boards(studio, loser);
    ASSERT_EQ(all.boards_size(), 3);
    EXPECT_EQ(all.boards(0).mode(), "crossing");
    EXPECT_THAT(all.boards(1).settings(), IsEmpty());
    EXPECT_EQ(all.boards(1).records_size(), 2);
    EXPECT_THAT(all.boards(2).settings(), ElementsAre(Pair("hunter_health", "7")));
}

TEST(Records, OfATeamAreOneEntry) {
    Studio studio;
    for (const std::string name : {"A", "B", "C"})
        studio.rehearsal.join(
            {.role = "hunter", .room = "r", .map = "short", .name = name, .bot = name == "B"});
    const Visitor& last =
        studio.play({.role = "hunter", .room = "r", .name = "D"}, bots::make_hunter_bot);
    ASSERT_THAT(names_in(last.replica.room().records()), ElementsAre("D, A and 2 more"));
    EXPECT_TRUE(last.replica.room().records(0).bot());
}

TEST(Records, OfBotsNeverPushOutPeoples) {
    Studio studio;
    Visitor& person = win_after(studio, 30s, {.name = "Person"});
    for (int i = 0; i < store::board_places + 2; ++i)
        win_after(studio, 5s, {.name = "Bot " + std::to_string(i), .bot = true});
    const std::vector<std::string> names = names_in(boards(studio, person).boards(0).records());
    EXPECT_EQ(std::ssize(names), store::board_places + 1);
    EXPECT_EQ(names.back(), "Person");
}

TEST(Records, GiveEachPlayerOnePlaceWhateverTheyAreCalled) {
    Studio studio;
    win_after(studio, 9s, {.name = "Bea", .identity = "bea"});
    for (const int wait : {5, 3, 4})
        win_after(studio, wait * 1s, {.name = fmt::format("Ann {}", wait), .identity = "ann"});
    for (const int wait : {7, 6}) win_after(studio, wait * 1s, {.name = "No identity"});
    EXPECT_THAT(names_in(boards(studio, studio.rehearsal.connect()).boards(0).records()),
                ElementsAre("Ann 3", "No identity", "Bea"));
}

TEST(Records, KeepANameForWhoeverHadItFirstOnAnyBoard) {
    Studio studio;
    win_after(studio, 0s, {.settings = {{"hunter_health", "7"}}, .name = "Ann", .identity = "ann"});
    win_after(studio, 1s, {.name = "Ann\u200D", .identity = "eve"});
    win_after(studio, 2s, {.name = "Ann"});
    const Visitor& ann = win_after(studio, 3s, {.name = "Ann", .identity = "ann"});
    std::vector<std::string> names = names_in(ann.replica.room().records());
    std::ranges::transform(names, names.begin(), name_key);
    EXPECT_THAT(names, ElementsAre(name_key("Ann 2"), name_key("Ann 3"), name_key("Ann")));
}

TEST(Records, OfALockedRoomShowItsNamesAndSeedToNobodyOutside) {
    Studio studio;
    const Visitor& insider = win_after(studio, 0s, {.seed = 77, .name = "Secret", .password = "x"});
    EXPECT_THAT(names_in(insider.replica.room().records()), ElementsAre("Secret"));
    Visitor& outsider = win_after(studio, 1s, {.name = "Secret", .identity = "other"});
    EXPECT_THAT(names_in(outsider.replica.room().records()),
                ElementsAre("(a locked room)", "Secret"));
    const pb::Record hidden = boards(studio, outsider).boards(0).records(0);
    EXPECT_EQ(hidden.name(), "(a locked room)");
    EXPECT_EQ(hidden.seed(), 0U);
}

TEST(Records, OfAPersonStayAPersonsAfterABotHasComeAndGone) {
    for (const auto how : {room::Departure::dropped, room::Departure::left}) {
        Studio studio;
        const JoinAs anywhere{.role = "hunter", .map = "short", .name = "Bot", .bot = true};
        Visitor& person = studio.rehearsal.join({.role = "hunter", .map = "short", .name = "Ann"});
        JoinAs from_afar = anywhere;
        from_afar.address = "192.0.2.1";
        EXPECT_NE(studio.rehearsal.join(from_afar).joined.room(), person.joined.room());
        Visitor& bot = studio.rehearsal.join(anywhere);
        ASSERT_EQ(bot.joined.room(), person.joined.room());
        studio.rehearsal.depart(bot, how);
        person.pilot.emplace(bots::make_hunter_bot);
        studio.finish(person);
        ASSERT_THAT(names_in(person.replica.room().records()), ElementsAre("Ann"));
        EXPECT_FALSE(person.replica.room().records(0).bot());
    }
}

TEST(Records, KeepARunnerWhoArrivedAndLeftBeforeTheRaceClosed) {
    Studio studio;
    JoinAs race{.role = "runner",
                .room = "r",
                .settings = {{"obstacles", "0"}, {"speed", "10"}, {"closing_time", "60"}},
                .name = "Ann"};
    Visitor& first = studio.rehearsal.join(race, bots::make_runner_bot);
    race.name = "Idler";
    race.bot = true;
    const Visitor& idler = studio.rehearsal.join(race);
    studio.rehearsal.run_for(30s);
    ASSERT_FALSE(idler.match().over());
    studio.rehearsal.depart(first, room::Departure::left);
    studio.finish(idler);
    EXPECT_THAT(names_in(idler.replica.room().records()), ElementsAre("Ann"));
}

TEST(Recordings, OfADeletedGameGoWithIt) {
    Studio studio;
    Visitor& player =
        studio.rehearsal.join({.role = "abstracted-one", .room = "r"}, bots::make_careful_bot);
    ASSERT_TRUE(studio.rehearsal.run_until([&] { return player.frames > 5; }, 1min));
    studio.rehearsal.depart(player, room::Departure::left);
    ASSERT_EQ(studio.files().size(), 1U);
    studio.rehearsal.lobby().rooms().erase(studio.rehearsal.saved_id("r"), {});
    EXPECT_THAT(studio.files(), IsEmpty());
}

TEST(Recordings, OfOneAddressDoNotPushOutOthers) {
    constexpr std::int64_t budget = 20'000;
    Studio studio(budget);
    const auto play_a_little = [&](const std::string& address) {
        Visitor& quitter = studio.rehearsal.join(
            {.role = "hunter", .map = "short", .create = true, .address = address},
            bots::make_hunter_bot);
        studio.rehearsal.run_for(500ms);
        studio.rehearsal.depart(quitter, room::Departure::left);
        return studio.path_of(recordings(studio, quitter).recordings(0).name());
    };
    const auto modest = play_a_little("192.0.2.1");
    const auto hoarded = play_a_little("127.0.0.1");
    for (int i = 0; i < 60; ++i) play_a_little("127.0.0.1");
    EXPECT_TRUE(exists(modest));
    EXPECT_FALSE(exists(hoarded));
}

TEST(Records, GiveTheGhostOfTheBestRunOnTheSameFieldOnly) {
    Studio studio;
    const JoinAs field{.role = "runner", .seed = 5, .name = "Ghost"};
    Visitor& first = studio.play(field, bots::make_runner_bot);
    EXPECT_EQ(first.replica.room().ghost().recording(), "");

    const auto ghost_for = [&](const JoinAs& options) {
        const Visitor& runner = studio.rehearsal.join(options);
        studio.rehearsal.run_for(1s);
        return runner.replica.room().ghost();
    };
    const pb::RecordRow ghost = ghost_for(field);
    EXPECT_EQ(ghost.name(), "Ghost");
    EXPECT_EQ(ghost.seat(), 1);
    EXPECT_EQ(fetched(studio, first, ghost.recording()),
              contents_of(studio.path_of(first.match().recording())));
    EXPECT_EQ(ghost_for({.role = "runner", .seed = 6}).recording(), "");
    EXPECT_EQ(ghost_for({.role = "runner", .seed = 5, .settings = {{"speed", "9"}}}).recording(),
              "");

    pb::ClientMessage again;
    again.mutable_play_again()->set_same_seed(true);
    const std::string content = first.replica.content();
    studio.rehearsal.say(first, again);
    ASSERT_TRUE(studio.rehearsal.run_until(
        [&] {
            return first.match().number() == 2 && !first.replica.content().empty() &&
                   !first.replica.room().ghost().name().empty();
        },
        1min));
    EXPECT_EQ(first.replica.content(), content);
}

TEST(Records, TheSameFieldAgainHasNoStartPhase) {
    Studio studio;
    Visitor& runner =
        studio.play({.role = "runner", .seed = 1, .create = true}, bots::make_runner_bot);
    const std::string field = runner.replica.content();
    runner.pilot.reset();  // So nobody would press Start.
    pb::ClientMessage again;
    again.mutable_play_again()->set_same_seed(true);
    studio.rehearsal.say(runner, again);
    studio.rehearsal.run_for(1s);
    EXPECT_EQ(runner.match().number(), 2);
    EXPECT_EQ(runner.replica.content(), field);
}

TEST(Recordings, AreListedNewestFirstOnceTheyAreFinished) {
    Studio studio;
    Visitor& playing = studio.rehearsal.join(endless, bots::make_hunter_bot);
    studio.rehearsal.run_for(5s);
    ASSERT_EQ(studio.files().size(), 1U);
    EXPECT_EQ(fetched(studio, playing, studio.files()[0].stem().string()), "")
        << "or it would undo a delay";

    const std::string older = win_after(studio, 0s).match().recording();
    const Visitor& ada = win_after(studio, 0s, {.name = "Ada"});
    const pb::Recordings list = recordings(studio, playing);
    ASSERT_THAT(names_in(list.recordings()), ElementsAre(ada.match().recording(), older));
    EXPECT_THAT(list.recordings(0).players(), ElementsAre("Ada"));
    EXPECT_EQ(list.recordings(0).verdict(), ada.match().verdict());
    EXPECT_EQ(list.recordings(0).bytes(), file_size(studio.path_of(ada.match().recording())));

    std::filesystem::remove(studio.path_of(older));
    EXPECT_THAT(names_in(recordings(studio, playing).recordings()),
                ElementsAre(ada.match().recording()));
}

TEST(Recordings, OfALockedRoomAreNamedOnlyToThoseInIt) {
    Studio studio;
    Visitor& insider = win_after(studio, 0s, {.password = "x"});
    EXPECT_NE(fetched(studio, insider, insider.match().recording()), "");
    EXPECT_THAT(recordings(studio, insider).recordings(), IsEmpty());
    EXPECT_EQ(boards(studio, insider).boards(0).records(0).recording(), "");
}

TEST(Recordings, CannotBeUsedToFetchAnyOtherFile) {
    Studio studio;
    Visitor& visitor = win_after(studio, 0s);
    studio.folder.write("secret.hgr", "secret");
    for (const std::string name : {"../secret", "../store.sqlite", "", "/etc/hostname"}) {
        EXPECT_EQ(fetched(studio, visitor, name), "");
        EXPECT_EQ(visitor.refusals.back().cause(), pb::Refusal::NO_SUCH_RECORDING);
    }
}

TEST(Recordings, KeepToTheirBudgetOldestFirstButSpareARecords) {
    constexpr std::int64_t budget = 20'000;
    Studio studio(budget);
    const std::string notes = studio.folder.write("replays/My Notes.txt", "mine");
    Visitor& winner = win_after(studio, 0s);
    std::vector<std::filesystem::path> abandoned;
    for (int i = 0; i < 30; ++i) {
        Visitor& quitter = studio.rehearsal.join({.role = "hunter", .map = "short", .create = true},
                                                 bots::make_hunter_bot);
        studio.rehearsal.run_for(500ms);
        studio.rehearsal.depart(quitter, room::Departure::left);
        abandoned.push_back(studio.path_of(recordings(studio, winner).recordings(0).name()));
        std::uintmax_t used = 0;
        for (const auto& file : studio.files()) used += file == notes ? 0 : file_size(file);
        ASSERT_LE(used, budget);
    }
    EXPECT_FALSE(exists(abandoned.front()));
    EXPECT_TRUE(
        std::ranges::is_partitioned(abandoned, [](const auto& file) { return !exists(file); }));
    EXPECT_TRUE(exists(studio.path_of(winner.match().recording())));
    EXPECT_EQ(recordings(studio, winner).recordings_size() + 1, std::ssize(studio.files()));
    EXPECT_EQ(contents_of(notes), "mine");
}

TEST(Recordings, SwitchedOffOrUnwritableLeavePlayAndRecordsAlone) {
    Studio off(0);
    Studio blocked;
    blocked.folder.write("replays", "a file where the folder should be");
    for (Studio* studio : {&off, &blocked}) {
        const Visitor& winner = win_after(*studio, 0s);
        EXPECT_EQ(winner.match().recording(), "");
        EXPECT_EQ(winner.replica.room().records_size(), 1);
        EXPECT_THAT(studio->files(), IsEmpty());
    }
}

}  // namespace
}  // namespace hollowgate::testing
