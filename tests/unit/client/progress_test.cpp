// The player's progress: what is kept, what cannot harm it, and what it suggests next.
#include "client/session/progress.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "client/session/suggestions.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/waiting.hpp"

namespace hollowgate::testing {
namespace {

using session::Medal;
using session::PastMatch;
using session::Progress;

/// A win on the course `map` in `seconds`, with `medal`.
PastMatch course_won(const std::string& map, int seconds = 40, Medal medal = Medal::none) {
    return {.mode = "crossing",
            .map = map,
            .won = true,
            .score = fmt::format("{} s", seconds),
            .cost = seconds,
            .medal = medal};
}

/// What a new window finds in `folder`.
Progress progress_in(const Scratch& folder) {
    Progress progress(folder.path());
    const Result<> loaded = progress.load();
    EXPECT_TRUE(loaded) << loaded.error();
    return progress;
}

TEST(Progress, KeepsTheBestScoreAndTheHighestMedalAndSaysWhatIsNew) {
    const Scratch folder;
    Progress progress(folder.path());
    const auto play = [&](const PastMatch& match) {
        std::string news = progress.news_in(match);
        EXPECT_TRUE(progress.note(match));
        return news;
    };
    EXPECT_EQ(play({.mode = "crossing", .map = "mire", .story = "Eaten by \"a maw\"."}), "");
    EXPECT_EQ(progress.best("crossing", "mire"), nullptr);
    EXPECT_EQ(play(course_won("mire", 50)), "Your first win here.");
    EXPECT_EQ(play(course_won("mire", 40, Medal::silver)), "Your first silver medal here.");
    EXPECT_EQ(play(course_won("mire", 39, Medal::silver)), "A new best! It was 40 s.");
    EXPECT_EQ(play(course_won("mire", 45, Medal::bronze)), "Your best is 39 s.");

    const Progress later = progress_in(folder);
    const session::Best* best = later.best("crossing", "mire");
    ASSERT_NE(best, nullptr);
    EXPECT_EQ(best->score, "39 s");
    EXPECT_EQ(best->medal, Medal::silver);
    EXPECT_EQ(best->wins, 4);
    ASSERT_EQ(later.matches().size(), 5);
    EXPECT_EQ(later.matches().back().story, "Eaten by \"a maw\".");
}

TEST(Progress, ShortRacesCrowdOutNoLongRun) {
    const Scratch folder;
    Progress progress(folder.path());
    ASSERT_TRUE(progress.note({.mode = "pilgrimage", .map = "road"}));
    for (std::size_t i = 0; i < Progress::most_matches + 2; ++i)
        ASSERT_TRUE(progress.note(course_won("mire")));
    EXPECT_EQ(progress.matches().size(), Progress::most_matches + 1);
    EXPECT_EQ(progress.matches().back().map, "road");
}

TEST(Progress, WindowsThatFinishTogetherLoseNothing) {
    const Scratch folder;
    {
        std::vector<std::jthread> windows;
        for (const char* map : {"a", "b", "c"}) {
            windows.emplace_back([&, map] {
                Progress own(folder.path());
                for (int i = 0; i < 6; ++i) EXPECT_TRUE(own.note(course_won(map)));
            });
        }
    }
    const Progress all = progress_in(folder);
    EXPECT_EQ(all.matches().size(), 18);
    for (const char* map : {"a", "b", "c"}) EXPECT_EQ(all.best("crossing", map)->wins, 6);
}

TEST(Progress, AFileFromANewerGameIsLeftAloneAndUnknownKeysAreKept) {
    const Scratch folder;
    const std::string file = folder.write("progress.toml", "version = 2\nbest = 7\n");
    Progress progress(folder.path());
    EXPECT_THAT(progress.note(course_won("mire")).error(), ::testing::HasSubstr("newer game"));
    EXPECT_EQ(contents_of(file), "version = 2\nbest = 7\n");
    EXPECT_NE(progress.best("crossing", "mire"), nullptr) << "it holds for this run";

    folder.write("progress.toml", "\xEF\xBB\xBFversion = 1\r\nhats = 3\r\n");
    ASSERT_TRUE(progress.note(course_won("mire")));
    EXPECT_THAT(contents_of(file), ::testing::HasSubstr("hats = 3"));
}

TEST(Progress, ADamagedFileIsNamedAndKeptAside) {
    for (const char* damaged : {"version = 1\n[[best]\n", "version = 1\nbest = [1]\n"}) {
        const Scratch folder;
        const std::string file = folder.write("progress.toml", damaged);
        Progress progress(folder.path());
        EXPECT_THAT(progress.load().error(), ::testing::HasSubstr(file + " is damaged: line 2"));
        ASSERT_TRUE(progress.note(course_won("mire")));
        EXPECT_EQ(contents_of(file + ".damaged"), damaged);
    }
}

TEST(Progress, TakesOnesOwnStandingAndNothingFromASpectator) {
    pb::RoomState room;
    for (const int id : {1, 2}) {
        pb::Seat& seat = *room.add_seats();
        seat.set_id(id);
        seat.set_result(pb::Seat::WON);
        seat.set_rank(3 - id);
        pb::Standing& standing = *room.add_standings();
        standing.set_id(id);
        standing.set_score(fmt::format("{}0 s", id));
        standing.set_medal(id == 1 ? 99 : 1);
    }
    pb::Joined joined;
    EXPECT_FALSE(session::match_just_ended(joined, room));
    joined.set_seat(1);
    EXPECT_EQ(session::match_just_ended(joined, room)->score, "20 s");
    joined.set_seat(2);
    EXPECT_EQ(session::match_just_ended(joined, room)->medal, Medal::gold);
}

TEST(Suggestions, FollowTheCardsOrderThenAnotherModeAndThenGoRound) {
    pb::Lobby catalog;
    const auto offer = [&](const char* name, const std::map<std::string, int>& orders) {
        pb::ModeSummary& mode = *catalog.add_modes();
        mode.set_mode(name);
        for (const auto& [map, order] : orders) {
            mode.add_maps(map);
            mode.add_cards()->set_order(order);
        }
    };
    offer("labyrinth", {{"keep", 1}});
    offer("crossing", {{"a-third", 3}, {"first", 1}, {"mine", 0}, {"second", 2}});
    const Scratch folder;
    Progress progress(folder.path());
    const auto after_winning = [&](const std::string& mode, const std::string& map) {
        EXPECT_TRUE(progress.note({.mode = mode, .map = map, .won = true}));
        return session::suggest_after(catalog, progress, mode, map).value().choose.map();
    };
    EXPECT_EQ(after_winning("crossing", "mine"), "first");
    EXPECT_EQ(after_winning("crossing", "second"), "a-third");
    EXPECT_EQ(after_winning("crossing", "a-third"), "first");
    EXPECT_EQ(after_winning("crossing", "first"), "keep");
    EXPECT_EQ(after_winning("labyrinth", "keep"), "first");
    EXPECT_FALSE(session::first_unbeaten(catalog.modes(1), progress));
}

}  // namespace
}  // namespace hollowgate::testing
