// Designborne's world as a client without a window knows it. Nothing here trusts the server: what
// lies beyond a list or a map reads as an empty message or a wall.
#pragma once

#include "client/session/replica.hpp"
#include "common/core/grid.hpp"
#include "proto/designborne.pb.h"

namespace hollowgate::bots::designborne {

namespace db = pb::designborne;

/// The cell of `row`, which is any message with an x and a y.
Cell cell_of(const auto& row) {
    return {row.x(), row.y()};
}

/// The message at `index` of `list`, or an empty one.
template <class Message>
const Message& entry(const google::protobuf::RepeatedPtrField<Message>& list, std::int32_t index) {
    return index >= 0 && index < list.size() ? list[index] : Message::default_instance();
}

/// The row of `table` that has `id`; null if there is none.
template <class Row>
const Row* row_with(const google::protobuf::RepeatedPtrField<Row>& table, std::int32_t id) {
    const auto found = std::ranges::find(table, id, &Row::id);
    return found == table.end() ? nullptr : &*found;
}

/// The content of `replica`, unless it is not a world.
Result<db::Content> read_content(const session::Replica& replica);

/// The glyphs of the ground of `region`.
Grid<char> ground_of(const db::Region& region);

/// The encoded Command that chooses `option` in `state`.
std::string command_for(const db::State& state, const db::Option& option);

}  // namespace hollowgate::bots::designborne
