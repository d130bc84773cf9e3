// Recordings: made by the real lobby, played by the client's code, and simulated again.
#include <random>

#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "client/session/playback.hpp"
#include "common/core/messages.hpp"
#include "common/wire/blocks.hpp"
#include "proto/labyrinth.pb.h"
#include "server/replay/verifier.hpp"
#include "tests/support/recording_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using session::Playback;
using session::Recording;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Why `result` is no success; empty if it is one.
std::string error_of(const auto& result) {
    return result ? "" : result.error();
}

/// The recording `file` with each block as `edit` leaves it, and valid checksums.
std::string edited(const std::string& file, const std::function<void(pb::Block&)>& edit) {
    std::string result(wire::recording_header);
    const wire::PackedBlocks found = wire::split_blocks(file).value();
    for (const std::string_view packed : found.blocks) {
        pb::Block block;
        EXPECT_TRUE(wire::unpack_block(packed, block));
        edit(block);
        result += wire::pack_block(block.SerializeAsString());
    }
    return result;
}

/// Tests with a server that records.
class Replay : public ::testing::Test, public RecordingServer {
public:
    /// The file of a whole match in the Labyrinth.
    std::string hunt() {
        const Visitor& bot = play({.role = "hunter", .name = "Ada"}, bots::make_hunter_bot);
        return contents_of(path_of(bot.match().recording()));
    }
};

/// The same, for each mode.
class ReplayOf : public Replay, public ::testing::WithParamInterface<std::size_t> {
public:
    const cli::BotRole& role = cli::bot_roles.at(GetParam());  ///< Plays it.
    JoinAs options{
        .role = std::string(role.role), .room = "r", .seed = 3, .bot = true};  ///< Its room.
};

INSTANTIATE_TEST_SUITE_P(EachMode, ReplayOf,
                         ::testing::Range<std::size_t>(0, cli::bot_roles.size()),
                         [](const auto& each) {
                             return std::string(cli::bot_roles[each.param].mode);
                         });

TEST_P(ReplayOf, IsAtEveryStepWhatASpectatorHadWhetherPlayedOrSought) {
    const Visitor& player = simulated.join(options, role.make);
    simulated.join(options, role.make);
    Visitor& spectator = simulated.join({.role = "spectator", .room = "r"});
    std::vector<wire::Snapshot> live;
    std::vector<std::size_t> contents;
    spectator.on_frame = [&] {
        if (!live.empty() && spectator.match().over() && !spectator.match().recording().empty())
            return;
        live.push_back(spectator.replica.snapshot());
        contents.push_back(std::hash<std::string>()(spectator.replica.content()));
    };
    finish(player);

    Playback playback(Recording::read(path_of(player.match().recording())).value());
    ASSERT_EQ(playback.recording().frames().size(), live.size());
    EXPECT_FALSE(playback.recording().cut_short());
    const auto agrees = [&] {
        return playback.replica().snapshot() == live[playback.frame()] &&
               std::hash<std::string>()(playback.replica().content()) == contents[playback.frame()];
    };
    ASSERT_TRUE(agrees());
    while (!playback.at_end()) {
        playback.pass(20ms);
        while (playback.poll()) ASSERT_TRUE(agrees()) << "playing to " << playback.frame();
    }
    // Backwards, so that no seek can get there by merely playing on.
    for (std::size_t frame = live.size(); frame-- > 0;) {
        if (frame > 700 && frame % 37 != 0) continue;
        playback.seek_frame(frame);
        ASSERT_TRUE(playback.frame() == frame && agrees()) << "seeking " << frame;
    }
}

TEST_P(ReplayOf, VerifiesWithPlayersComingAndGoingAndAcrossARestart) {
    const Visitor& first = simulated.join(options, role.make);
    Visitor& quitter = simulated.join(options, role.make);
    ASSERT_TRUE(simulated.run_until([&] { return first.frames > 20; }, 1min));
    simulated.depart(quitter, room::Departure::left);
    ASSERT_TRUE(simulated.run_until([&] { return first.frames > 40; }, 1min));
    restart(false);
    options.token = first.joined.token();
    const Visitor& back = play(options, role.make);

    ASSERT_EQ(files().size(), 1U) << "the match goes on in the same file";
    const Result<replay::Verified> verified = replay::verify(contents_of(files()[0]), catalog);
    ASSERT_EQ(error_of(verified), "");
    EXPECT_EQ(verified->resumed, 1U);
    EXPECT_EQ(verified->verdict, back.match().verdict());
    Playback playback(Recording::read(files()[0]).value());
    EXPECT_EQ(playback.recording().frames().size(), verified->frames);
    playback.seek(Time::max());
    EXPECT_EQ(playback.replica().room().match().verdict(), back.match().verdict());
}

TEST_F(Replay, AfterACrashGoesOnFromTheSaveEvenIfTheFileWasAheadAndTorn) {
    JoinAs options{.role = "hunter", .room = "r"};
    const Visitor& before = simulated.join(options, bots::make_hunter_bot);
    simulated.run_for(3s);
    const auto older_save = simulated.saved("r");
    simulated.run_for(5s);
    std::filesystem::resize_file(files().at(0), std::filesystem::file_size(files().at(0)) - 7);
    EXPECT_THAT(error_of(replay::verify(contents_of(files()[0]), catalog)), HasSubstr("cut short"));

    simulated.store().save(simulated.saved_id("r"), older_save);
    simulated.saved("r");
    restart(true);
    options.token = before.joined.token();
    play(options, bots::make_hunter_bot);
    EXPECT_EQ(error_of(replay::verify(contents_of(files().at(0)), catalog)), "");
}

TEST_F(Replay, WhoseBeginningWasDeletedIsWatchableButDoesNotVerify) {
    JoinAs options{.role = "hunter", .room = "r"};
    const Visitor& before = simulated.join(options, bots::make_hunter_bot);
    simulated.run_for(3s);
    restart(false);
    std::filesystem::remove(files().at(0));
    options.token = before.joined.token();
    play(options, bots::make_hunter_bot);
    EXPECT_EQ(error_of(Recording::read(files().at(0))), "");
    EXPECT_THAT(error_of(replay::verify(contents_of(files()[0]), catalog)),
                HasSubstr("a part is missing"));
}

TEST_F(Replay, DoesNotVerifyWithOneCommandAltered) {
    const std::string file = hunt();
    const auto turn_one_command = [](pb::Block& block) {
        if (block.number() != 1) return;
        std::string_view rest = block.commands();
        pb::labyrinth::Command command;
        parse_message(**wire::take_message(rest, rest.size()), command);
        command.set_facing((command.facing() + 16384) % 65536);
        block.set_commands(*wire::pack(command) + std::string(rest));
    };
    EXPECT_EQ(error_of(replay::verify(edited(file, [](pb::Block&) {}), catalog)), "");
    EXPECT_THAT(error_of(replay::verify(edited(file, turn_one_command), catalog)),
                HasSubstr("the simulation departs from the recorded match"));
}

TEST_F(Replay, DoesNotVerifyWithAnotherDigestOrSeed) {
    const std::string file = hunt();
    const std::string digest =
        edited(file, [](pb::Block& block) { block.set_digest(block.digest() + 1); });
    EXPECT_THAT(error_of(replay::verify(digest, catalog)), HasSubstr("a digest does not match"));
    const std::string seed = edited(file, [](pb::Block& block) {
        if (block.has_opening()) block.mutable_opening()->set_seed(99);
    });
    EXPECT_THAT(error_of(replay::verify(seed, catalog)), HasSubstr("departs"));
    EXPECT_THAT(error_of(replay::verify(file + "x", catalog)), HasSubstr("damaged"));
}

TEST_F(Replay, OfOtherRulesIsPlainlyNotVerifiedAndStillPlays) {
    const std::string file = edited(hunt(), [](pb::Block& block) {
        if (block.has_opening()) block.mutable_opening()->set_rules_version(77);
    });
    EXPECT_THAT(error_of(replay::verify(file, catalog)),
                HasSubstr("under version 77 of the rules of labyrinth"));
    EXPECT_EQ(error_of(Recording::parse(file)), "");
}

TEST_F(Replay, CutAnywherePlaysUpToTheCut) {
    const std::string file = hunt();
    const std::size_t first_block =
        wire::recording_header.size() + wire::split_blocks(file)->blocks[0].size();
    std::size_t frames = 0;
    for (std::size_t size = first_block; size < file.size(); size += 211) {
        for (const std::string& tail :
             {std::string(), std::string(size == first_block ? 999 : 0, '\0')}) {
            const auto cut = Recording::parse(file.substr(0, size) + tail);
            ASSERT_EQ(error_of(cut), "") << size;
            EXPECT_TRUE((*cut)->cut_short());
            EXPECT_LE(std::exchange(frames, (*cut)->frames().size()), (*cut)->frames().size());
        }
    }
    EXPECT_GT(frames + 100, Recording::parse(file).value()->frames().size());
    EXPECT_THAT(error_of(Recording::parse(file.substr(0, first_block - 1))),
                HasSubstr("cut off before"));
}

TEST_F(Replay, WithAnyBitFlippedIsRefusedOrEndsThereOrIsTheSame) {
    const std::string file = hunt();
    const auto same = [](pb::Block&) {};
    std::mt19937 random(1);
    for (int i = 0; i < 100; ++i) {
        std::string damaged = file;
        char& byte = damaged[random() % file.size()];
        byte = static_cast<char>(byte ^ (1 << (random() % 8)));
        const auto opened = Recording::parse(damaged);
        if (opened && !(*opened)->cut_short()) {
            EXPECT_EQ(edited(damaged, same).size(), file.size()) << "only a bit that zstd ignores";
        } else {
            EXPECT_FALSE(replay::verify(damaged, catalog));
        }
    }
}

TEST_F(Replay, ThatIsForeignNewerOrOversizedGetsAClearError) {
    const auto error_for = [&](const std::string& bytes) {
        return error_of(Recording::read(folder.write("x.hgr", bytes)));
    };
    EXPECT_THAT(error_for(""), HasSubstr("x.hgr: it is not a Hollowgate recording."));
    EXPECT_THAT(error_for("\x89PNG\r\n"), HasSubstr("not a Hollowgate recording"));
    EXPECT_THAT(error_for("HGREC\x02"), HasSubstr("format version 2"));
    EXPECT_THAT(error_for("HGREC\x01 and then prose"), HasSubstr("damaged at byte 6"));
    // The header of a zstd frame that claims 4 GiB, and an empty last block.
    const std::string bomb("HGREC\x01\x28\xB5\x2F\xFD\x80\x00\xFF\xFF\xFF\xFF\x01\x00\x00", 19);
    EXPECT_THAT(error_for(bomb), HasSubstr("unpacks to more than its limit"));
    std::filesystem::resize_file(folder.path() + "/x.hgr", wire::max_recording + 1);
    EXPECT_THAT(error_of(Recording::read(folder.path() + "/x.hgr")), HasSubstr("256"));
}

TEST_F(Replay, MarksDeathsAndTheEnd) {
    const Visitor& lamb = simulated.join(
        {.role = "hunter",
         .room = "r",
         .map = "four-gates",
         .settings = {{"hunter_health", "1"}, {"guard_health", "9999"}, {"objective", "clear"}},
         .name = "Lamb"},
        bots::make_hunter_bot);
    finish(lamb);
    const auto lost = Recording::read(path_of(lamb.match().recording())).value();
    ASSERT_EQ(lost->marks().size(), 2U);
    EXPECT_EQ(lost->marks()[0].kind, pb::Block::Mark::DEATH);
    EXPECT_EQ(lost->marks()[0].name, "Lamb");
    EXPECT_EQ(lost->marks()[1].kind, pb::Block::Mark::LOSS);

    const auto won = Recording::parse(hunt()).value();
    EXPECT_EQ(won->marks().back().kind, pb::Block::Mark::WIN);
    EXPECT_EQ(won->marks().back().name, "Ada");
    EXPECT_EQ(won->marks().back().time, won->length());
}

TEST_F(Replay, PlaysAtItsSpeedPausesAndSteps) {
    Playback playback(Recording::parse(hunt()).value());
    const auto frames_in = [&](Seconds time) {
        int frames = 0;
        for (playback.pass(time); playback.poll();) ++frames;
        return frames;
    };
    EXPECT_NEAR(frames_in(1s), 30, 2);
    playback.set_speed(100);
    EXPECT_NEAR(frames_in(500ms), 120, 1);
    playback.set_speed(0);
    EXPECT_NEAR(frames_in(4s), 30, 1);
    playback.set_paused(true);
    EXPECT_EQ(frames_in(1s), 0);
    const std::size_t before = playback.frame();
    EXPECT_TRUE(playback.step());
    EXPECT_EQ(playback.frame(), before + 1);
}

TEST_F(Replay, ShortensALongWaitForATurn) {
    Visitor& player = simulated.join({.role = "abstracted-one", .room = "r"});
    simulated.run_for(1h);
    player.pilot.emplace(bots::make_careful_bot);
    simulated.join({.role = "spectator", .room = "r"});
    finish(player);
    EXPECT_LT(Recording::read(files().at(0)).value()->length(), 5min);
}

TEST_F(Replay, IsNotMadeOfARoomInWhichNothingWasPlayed) {
    for (const bool wait : {true, false}) {
        Visitor& idler = simulated.join({.role = "hunter", .map = "short", .wait = wait});
        simulated.run_for(1min);
        EXPECT_THAT(simulated.store().games(), IsEmpty());
        simulated.depart(idler, room::Departure::left);
    }
    EXPECT_THAT(files(), IsEmpty());
}

TEST_F(Replay, LeavesOutLongIdlenessBeforeTheFirstCommandAndStillVerifies) {
    Visitor& player = simulated.join({.role = "hunter", .map = "short"});
    simulated.run_for(12min);
    player.pilot.emplace(bots::make_hunter_bot);
    finish(player);
    EXPECT_EQ(error_of(replay::verify(contents_of(files().at(0)), catalog)), "");
    EXPECT_LT(Recording::read(files().at(0)).value()->length(), 6min);
}

TEST_F(Replay, OfAMatchThatWasAbandonedIsWhole) {
    Visitor& player = simulated.join({.role = "hunter"}, bots::make_hunter_bot);
    simulated.run_for(1s);
    simulated.depart(player, room::Departure::left);
    EXPECT_EQ(replay::verify(contents_of(files().at(0)), catalog).value().verdict, "");
}

}  // namespace
}  // namespace hollowgate::testing
