// What the tables of all modes must keep to, as they share a frame.
#include <set>

#include <fmt/format.h>
#include <google/protobuf/descriptor.h>
#include <gtest/gtest.h>

#include "proto/frame.pb.h"
#include "proto/pilgrimage.pb.h"
#include "server/app/modes.hpp"

namespace hollowgate::testing {
namespace {

// A client finds a table by its name alone, so it would read one's rows as the other's.
TEST(Tables, OfAModeShareNoNameWithThoseOfTheRoomOrThePilgrimage) {
    const google::protobuf::Descriptor* room = pb::RoomState::descriptor();
    for (const Mode& mode : app::all_modes()) {
        const google::protobuf::Descriptor* own = room->file()->pool()->FindMessageTypeByName(
            fmt::format("hollowgate.pb.{}.State", mode.name));
        ASSERT_NE(own, nullptr) << mode.name;
        std::set<std::string> names;
        for (const auto* state : std::set{room, pb::pilgrimage::State::descriptor(), own}) {
            for (int i = 0; i < state->field_count(); ++i)
                EXPECT_TRUE(names.emplace(state->field(i)->name()).second)
                    << state->field(i)->full_name();
        }
    }
}

}  // namespace
}  // namespace hollowgate::testing
