// A room's whole state as plain tables, which know no mode. rows.hpp makes them of a mode's own
// messages and back; delta.hpp sends them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hollowgate::wire {

/// The most columns in a table: each needs a bit of a positive 32-bit mask.
constexpr std::size_t max_columns = 31;

/// A number that changes in every frame by the value of another, at no cost in bytes.
struct Drift {
    std::size_t value;  ///< The column that changes.
    std::size_t rate;   ///< The column that says by how much.
};

/// A table's name and columns.
struct Layout {
    std::string name;                  ///< Unique in a snapshot.
    std::vector<std::string> numbers;  ///< The names of the integer columns.
    std::vector<std::string> texts;    ///< The names of the text columns.
    bool single = false;               ///< It stands for one message rather than a list.

    /// The pairs of columns named N and N_rate. A rate does not itself drift.
    std::vector<Drift> drifts() const;

    /// Layouts are equal if all their names are.
    friend bool operator==(const Layout&, const Layout&) = default;
};

/// Rows of one layout, in order of id.
class Table {
    /// The part of `all`, whose rows have `columns`, that is the row at index `row`.
    static auto cells(auto& all, const std::vector<std::string>& columns, std::size_t row) {
        return std::span(all).subspan(row * columns.size(), columns.size());
    }

public:
    /// An empty table of `layout`.
    explicit Table(Layout layout);

    /// Its name and columns.
    const Layout& layout() const { return shape_->layout; }

    /// Its layout's drifts.
    std::span<const Drift> drifts() const { return shape_->drifts; }

    /// The id of each row.
    std::span<const std::int32_t> ids() const { return ids_; }

    /// The integers of the row at index `row`.
    std::span<std::int32_t> numbers(std::size_t row) {
        return cells(numbers_, layout().numbers, row);
    }
    std::span<const std::int32_t> numbers(std::size_t row) const {
        return cells(numbers_, layout().numbers, row);
    }

    /// The texts of the row at index `row`.
    std::span<std::string> texts(std::size_t row) { return cells(texts_, layout().texts, row); }
    std::span<const std::string> texts(std::size_t row) const {
        return cells(texts_, layout().texts, row);
    }

    /// Adds a row of zeros and empty texts, and returns its index. `id` must be the highest yet.
    std::size_t add_row(std::int32_t id);

    /// The same with the first of `numbers`, of which there must be enough, and with `texts`.
    void add_row(std::int32_t id, std::span<const std::int32_t> numbers,
                 std::span<const std::string_view> texts);

    /// Makes room for `rows` rows.
    void reserve(std::size_t rows);

    /// A table of the same layout with no rows, but room for as many as this one has.
    Table emptied() const;

    /// Whether `other` has an equal layout.
    bool same_layout(const Table& other) const;

    /// Tables are equal if their layouts and rows are.
    bool operator==(const Table& other) const;

private:
    /// A layout with what follows from it.
    struct Shape {
        Layout layout;              ///< The names.
        std::vector<Drift> drifts;  ///< Worked out once.
    };

    /// Adds `id`, which must be the highest yet, for a row whose cells follow.
    void add_id(std::int32_t id);

    /// An empty table of `shape`.
    explicit Table(std::shared_ptr<const Shape> shape) : shape_(std::move(shape)) {}

    std::shared_ptr<const Shape> shape_;  ///< Shared by this table's versions from frame to frame.
    std::vector<std::int32_t> ids_;       ///< Rising, and not negative.
    std::vector<std::int32_t> numbers_;   ///< Row by row.
    std::vector<std::string> texts_;      ///< Row by row.
};

/// A room's state after one frame.
struct Snapshot {
    std::uint32_t step = 0;     ///< That frame's number.
    std::vector<Table> tables;  ///< The room's own tables, then its game's.

    /// Snapshots are equal if their steps and tables are.
    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

}  // namespace hollowgate::wire
