// Framing, and frames made and applied.
#include <limits>

#include <google/protobuf/message_lite.h>  // First, or clang-tidy mistakes it for GoogleTest's.

#include "common/core/messages.hpp"
#include "common/wire/delta.hpp"
#include "common/wire/framing.hpp"
#include "common/wire/rows.hpp"
#include "proto/labyrinth.pb.h"
#include "proto/session.pb.h"
#include "tests/support/property.hpp"

namespace hollowgate::testing {
namespace {

using namespace wire;

/// Inside a property: a snapshot of two tables with any rows.
Snapshot any_snapshot() {
    Snapshot snapshot{.tables = {Table({"things", {"x", "x_rate", "x_rate_rate", "y"}, {"name"}}),
                                 Table({"ids"})}};
    for (Table& table : snapshot.tables) {
        for (int id = any_from(0, 3); id < 10; id += any_from(1, 4)) {
            const std::size_t row = table.add_row(id);
            for (std::int32_t& number : table.numbers(row)) {
                number = *rc::gen::element(0, 0, 1, -300, std::numeric_limits<int>::max(),
                                           std::numeric_limits<int>::min());
            }
            for (std::string& text : table.texts(row))
                text = *rc::gen::element<std::string>("", "Ann", "李");
        }
    }
    return snapshot;
}

/// The snapshot of `state`.
Snapshot snapshot_of(const google::protobuf::Message& state) {
    Snapshot snapshot;
    RowWriter().write(state, snapshot);
    return snapshot;
}

TEST(Framing, MessagesSurviveAnyCutsInTheStream) {
    EXPECT_TRUE(holds(
        [](std::vector<std::string> commands) {
            for (std::string& command : commands)
                command.resize(3 * command.size(), 'x');  // So that some lengths take two bytes.
            std::string stream;
            for (const std::string& command : commands) {
                pb::ClientMessage message;
                message.set_command(command);
                stream += *pack(message);
            }
            Unpacker unpacker(max_client_message);
            std::size_t count = 0;
            for (std::size_t at = 0, size = 0; at < stream.size(); at += size) {
                size = static_cast<std::size_t>(any_from(1, 200));
                unpacker.feed(stream.substr(at, size));
                while (const auto bytes = unpacker.next().value()) {
                    pb::ClientMessage message;
                    RC_ASSERT(parse_message(*bytes, message));
                    RC_ASSERT(message.command() == commands[count]);
                    ++count;
                }
            }
            RC_ASSERT(count == commands.size());
        },
        50));
}

TEST(Framing, ALengthOverTheLimitIsRefusedBeforeItsBodyComes) {
    const auto verdict = [](std::string_view prefix) {
        Unpacker unpacker(max_client_message);
        unpacker.feed(prefix);
        return unpacker.next().has_value();
    };
    EXPECT_TRUE(verdict("\x80\x80\x01"));
    EXPECT_FALSE(verdict("\x81\x80\x01"));
    EXPECT_FALSE(verdict("\xFF\xFF\xFF\xFF"));
    EXPECT_FALSE(verdict("\x80\x80\x80\x80\x80\x80\x80"));
}

TEST(Frames, ADeltaOrAKeyframeGivesExactlyTheNextState) {
    EXPECT_TRUE(holds([] {
        const Snapshot before = any_snapshot();
        const Snapshot after = any_snapshot();
        pb::Frame delta;
        make_delta(before, after, delta);
        RC_ASSERT(delta.layouts().empty());
        RC_ASSERT((apply_frame(before, delta).value() == after));
        pb::Frame keyframe;
        make_keyframe(after, keyframe);
        RC_ASSERT((apply_frame({}, keyframe).value() == after));
        RC_ASSERT((apply_frame(before, keyframe).value() == after));
    }));
}

TEST(Frames, AThingThatMovesInAStraightLineCostsNothing) {
    pb::labyrinth::State state;
    state.add_guards()->set_x_rate(13);
    const Snapshot before = snapshot_of(state);
    state.mutable_guards(0)->set_x(13);
    pb::Frame frame;
    make_delta(before, snapshot_of(state), frame);
    EXPECT_TRUE(frame.deltas().empty());
}

TEST(Frames, OtherTablesThanBeforeMakeAKeyframe) {
    const Snapshot before = snapshot_of(pb::RoomState());
    const Snapshot after = snapshot_of(pb::labyrinth::State());
    pb::Frame frame;
    make_delta(before, after, frame);
    EXPECT_TRUE(apply_frame(before, frame).value() == after);
}

TEST(Frames, MalformedOnesAreRefused) {
    const Snapshot before{.tables = {Table({"things", {"x"}, {"name"}})}};
    const auto accepted = [&](std::uint32_t table, const std::vector<int>& changes) {
        pb::Frame frame;
        frame.add_deltas()->set_table(table);
        frame.mutable_deltas(0)->mutable_changes()->Add(changes.begin(), changes.end());
        return apply_frame(before, frame).has_value();
    };
    EXPECT_TRUE(accepted(0, {3, 1, 7}));
    EXPECT_FALSE(accepted(1, {3, 1, 7})) << "no such table";
    EXPECT_FALSE(accepted(0, {3})) << "no mask";
    EXPECT_FALSE(accepted(0, {3, 1})) << "no number";
    EXPECT_FALSE(accepted(0, {3, 2})) << "no text";
    EXPECT_FALSE(accepted(0, {3, 4})) << "no such column";
    EXPECT_FALSE(accepted(0, {3, -1})) << "no such row to remove";
    EXPECT_FALSE(accepted(0, {3, 0, 0, 0})) << "one id twice";
    EXPECT_FALSE(accepted(0, {std::numeric_limits<int>::max(), 0, 1, 0})) << "an id that overflows";
    EXPECT_FALSE(apply_frame({}, pb::Frame())) << "no keyframe yet";
}

TEST(Rows, AStateComesBackAsItWas) {
    pb::RoomState state;
    state.mutable_match()->set_over(true);
    state.mutable_match()->set_verdict("Won.");
    state.mutable_ghost()->set_name("Ada");
    pb::Seat& seat = *state.add_seats();
    seat.set_id(4);
    seat.set_name("Зоя");
    seat.set_result(pb::Seat::LOST);
    EXPECT_EQ(StateReader<pb::RoomState>().read(snapshot_of(state)).DebugString(),
              state.DebugString());
}

TEST(Rows, UnknownFieldsThatCameWithASaveAreLeftOut) {
    pb::RoomState sound;
    sound.add_seats()->set_name("Ada");
    sound.mutable_seats(0)->set_id(1);
    sound.add_seats()->set_id(2);
    // A number that is not used, and one that is, but never with eight bytes.
    for (const std::string unknown : {"\xF8\x07\x05", "\xFA\x07\x02no", "\x11ghijklmn"}) {
        pb::RoomState state = sound;
        ASSERT_TRUE(state.MergeFromString(unknown));
        ASSERT_TRUE(state.mutable_seats(0)->MergeFromString(unknown));
        EXPECT_TRUE(snapshot_of(state) == snapshot_of(sound));
    }
}

TEST(Rows, TablesAndColumnsFromALaterReleaseAreSkipped) {
    Snapshot snapshot{
        .tables = {Table({"weather", {"rain"}}), Table({"seats", {"luck", "rank", "name"}})}};
    snapshot.tables[0].add_row(0);
    std::ranges::fill(snapshot.tables[1].numbers(snapshot.tables[1].add_row(2)), 7);
    pb::RoomState expected;
    expected.add_seats()->set_id(2);
    expected.mutable_seats(0)->set_rank(7);
    EXPECT_EQ(StateReader<pb::RoomState>().read(snapshot).SerializeAsString(),
              expected.SerializeAsString());
}

}  // namespace
}  // namespace hollowgate::testing
