// Between a typed state message and the plain tables of a snapshot.
//
// Every field of a state message is a message, or a list of them, and becomes a table. The fields
// of those rows are 32-bit signed integers, booleans, enums or strings, and become columns. A row's
// field named `id` is its id; without one, its index is.
#pragma once

#include <vector>

#include "common/wire/snapshot.hpp"

namespace google::protobuf {
class Descriptor;
class FieldDescriptor;
class Message;
}  // namespace google::protobuf

namespace hollowgate::wire {

/// How one field of a state message and one table correspond.
struct Binding {
    using Field = const google::protobuf::FieldDescriptor*;  ///< Null where there is none.

    Table like;                  ///< An empty table of the layout.
    Field rows = nullptr;        ///< The state's field that holds the rows.
    Field id = nullptr;          ///< The row's field for its id.
    std::vector<Field> numbers;  ///< The row's field for each integer column.
    std::vector<Field> texts;    ///< The row's field for each text column.
};

/// Turns state messages into tables. It remembers the layouts of the last type that it met.
class RowWriter {
public:
    /// Adds a table for each field of `state` to `snapshot`.
    void write(const google::protobuf::Message& state, Snapshot& snapshot);

private:
    /// Where the value of one field of a row goes.
    struct Slot {
        /// What it can be.
        enum class Kind : std::uint8_t { id, number, text };

        Kind kind = Kind::number;  ///< Which it is.
        bool zigzag = false;       ///< Whether it is encoded as an sint32.
        std::uint8_t column = 0;   ///< Its index among the numbers or the texts.
    };

    /// How one field of the state becomes a table.
    struct Plan {
        Table like;               ///< An empty table of the layout.
        int field = 0;            ///< The field's number.
        bool has_ids = false;     ///< Whether its rows have a field for their id.
        std::vector<Slot> slots;  ///< By the number of a row's field.
        std::size_t rows = 0;     ///< How many it had last time.
    };

    /// Makes the plans for states of `type`.
    void plan_for(const google::protobuf::Descriptor& type);

    /// Adds the encoded `row` to `table` as `plan` says.
    static void add_row(const Plan& plan, std::string_view row, Table& table);

    const google::protobuf::Descriptor* type_ = nullptr;  ///< What the plans are for.
    std::vector<Plan> plans_;                             ///< One for each of its fields.
    std::string encoded_;  ///< The last state. Reused, to keep its memory.
};

/// Turns tables back into one type of state message. It goes by names, and skips the tables and
/// columns that a later release added.
class RowReader {
public:
    /// Replaces the contents of `state` with what `snapshot` has of it.
    void read(const Snapshot& snapshot, google::protobuf::Message& state);

private:
    std::vector<Binding> bindings_;  ///< One for each table of the last snapshot.
};

/// The state of type `State` in the snapshots that it is shown.
template <class State>
class StateReader {
public:
    /// The state in `snapshot`, valid until the next call.
    const State& read(const Snapshot& snapshot) {
        reader_.read(snapshot, state_);
        return state_;
    }

    /// The state that was read last.
    const State& latest() const { return state_; }

private:
    RowReader reader_;  ///< Does the work.
    State state_;       ///< Reused, to keep its memory.
};

}  // namespace hollowgate::wire
