// Protobuf messages that may come from anyone: parsing them, and finding rows in them. A row that
// is not there reads as null or as an empty message, so no number from a peer is ever an index.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include <google/protobuf/message_lite.h>
#include <google/protobuf/repeated_ptr_field.h>

namespace hollowgate {

/// Fills `message` from `bytes`; false if they are not such a message. Unlike Protobuf's own
/// parsing it logs nothing, so a peer cannot write to the log through it, and it refuses a message
/// of so many tiny parts that they would fill the memory.
bool parse_message(std::string_view bytes, google::protobuf::MessageLite& message);

/// A list of messages within another.
template <class Row>
using Rows = google::protobuf::RepeatedPtrField<Row>;

/// The one of `rows` that has `id`; null if there is none.
template <class Row>
const Row* row_with(const Rows<Row>& rows, std::int32_t id) {
    const auto found = std::ranges::find(rows, id, &Row::id);
    return found == rows.end() ? nullptr : &*found;
}

/// The one of `rows` that has `id`; an empty one, with the id 0, if there is none.
template <class Row>
const Row& row_or_empty(const Rows<Row>& rows, std::int32_t id) {
    const Row* row = row_with(rows, id);
    return row != nullptr ? *row : Row::default_instance();
}

/// The one of `rows` at `index`; an empty one if there is none.
template <class Row>
const Row& row_at(const Rows<Row>& rows, std::int32_t index) {
    return index >= 0 && index < rows.size() ? rows[index] : Row::default_instance();
}

}  // namespace hollowgate
