// Applies the frames that delta.cpp makes. They come from the network, so nothing in them is
// trusted: every count, index and id is checked. A table is changed in place, and made anew only
// when rows come or go.
#include <algorithm>
#include <bit>
#include <limits>

#include "common/wire/delta.hpp"
#include "proto/frame.pb.h"

namespace hollowgate::wire {
namespace {

constexpr int max_tables = 64;             ///< In a snapshot.
constexpr std::size_t max_rows = 1 << 17;  ///< In a table.
constexpr std::size_t max_text = 1024;     ///< Bytes in a cell.

/// The most memory that a snapshot's rows may take, in bytes. Two bytes of a frame can add a row of
/// a thousand.
constexpr std::size_t max_weight = std::size_t{64} << 20;

/// `a` plus `b`, wrapping round.
std::int32_t plus(std::int32_t a, std::int32_t b) {
    return static_cast<std::int32_t>(std::int64_t{a} + b);
}

/// The memory that `rows` rows of `layout` take without their texts' characters, in bytes.
std::size_t weight_of(const Layout& layout, std::size_t rows) {
    return rows * (((1 + layout.numbers.size()) * sizeof(std::int32_t)) +
                   (layout.texts.size() * sizeof(std::string)));
}

/// The memory that the rows of `table` take, in bytes.
std::size_t weight_of(const Table& table) {
    std::size_t weight = weight_of(table.layout(), table.ids().size());
    for (std::size_t row = 0; !table.layout().texts.empty() && row < table.ids().size(); ++row) {
        for (const std::string& text : table.texts(row)) weight += text.size();
    }
    return weight;
}

/// What a delta does to one row.
struct Change {
    std::int32_t id;                      ///< Which.
    std::int32_t mask;                    ///< Its changed columns; negative to remove it.
    std::span<const std::int32_t> added;  ///< To each of the numbers among those.
};

/// Calls `take` with each change in `delta` to a table of `layout`, for as long as that returns
/// true. Says whether it got through them all, and they were well formed.
bool for_each_change(const pb::TableDelta& delta, const Layout& layout, auto take) {
    const auto number_bits = static_cast<std::uint32_t>((1ULL << layout.numbers.size()) - 1);
    std::span<const std::int32_t> rest(delta.changes().data(),
                                       static_cast<std::size_t>(delta.changes_size()));
    std::int64_t id = 0;
    for (std::int32_t least_gap = 0; rest.size() >= 2; least_gap = 1) {
        const std::int32_t mask = rest[1];
        const std::uint32_t bits = mask < 0 ? 0 : static_cast<std::uint32_t>(mask);
        const auto count = static_cast<std::size_t>(std::popcount(bits & number_bits));
        id += rest[0];
        if (rest[0] < least_gap || id > std::numeric_limits<std::int32_t>::max() ||
            count > rest.size() - 2 || bits >> (layout.numbers.size() + layout.texts.size()) != 0 ||
            !take(Change{static_cast<std::int32_t>(id), mask, rest.subspan(2, count)})) {
            return false;
        }
        rest = rest.subspan(2 + count);
    }
    return rest.empty();
}

/// Whether `delta` leaves `table` with the rows that it has, as it does in most frames.
bool keeps_rows(const Table& table, const pb::TableDelta& delta) {
    return for_each_change(delta, table.layout(), [&](const Change& change) {
        return change.mask >= 0 && std::ranges::binary_search(table.ids(), change.id);
    });
}

/// Adds the new rows of `delta` to `table`, empty, and removes those that go. Says whether it
/// could.
bool change_rows(Table& table, const pb::TableDelta& delta) {
    Table after = table.emptied();
    const auto ids = table.ids();
    std::size_t old = 0;
    const auto keep_below = [&](std::int64_t id) {
        for (; old < ids.size() && ids[old] < id; ++old) {
            const std::size_t row = after.add_row(ids[old]);
            std::ranges::copy(table.numbers(old), after.numbers(row).begin());
            std::ranges::move(table.texts(old), after.texts(row).begin());
        }
    };
    const bool fits = for_each_change(delta, table.layout(), [&](const Change& change) {
        keep_below(change.id);
        const bool exists = old < ids.size() && ids[old] == change.id;
        if (change.mask < 0) ++old;
        if (change.mask >= 0 && !exists) after.add_row(change.id);
        return (exists || change.mask >= 0) &&
               weight_of(after.layout(), after.ids().size()) <= max_weight;
    });
    keep_below(std::numeric_limits<std::int64_t>::max());
    table = std::move(after);
    return fits && table.ids().size() <= max_rows;
}

/// Changes the cells of `table`, which has the rows of `delta` by now. Says whether it could.
bool change_cells(Table& table, const pb::TableDelta& delta) {
    std::size_t row = 0;
    int next_text = 0;
    return for_each_change(delta, table.layout(), [&](const Change& change) {
        if (change.mask < 0) return true;
        while (table.ids()[row] != change.id) ++row;
        const auto numbers = table.numbers(row);
        auto added = change.added.begin();
        for (auto bits = static_cast<std::uint32_t>(change.mask); bits != 0; bits &= bits - 1) {
            const auto column = static_cast<std::size_t>(std::countr_zero(bits));
            if (column < numbers.size()) {
                numbers[column] = plus(numbers[column], *added++);
            } else if (next_text < delta.texts_size()) {
                table.texts(row)[column - numbers.size()] =
                    delta.texts(next_text++).substr(0, max_text);
            } else {
                return false;
            }
        }
        return true;
    });
}

/// Adds each rate in `table` to its value.
void drift(Table& table) {
    for (const Drift& each : table.drifts()) {
        for (std::size_t row = 0; row < table.ids().size(); ++row) {
            const auto numbers = table.numbers(row);
            numbers[each.value] = plus(numbers[each.value], numbers[each.rate]);
        }
    }
}

/// The empty tables that the keyframe `frame` starts from.
Result<std::vector<Table>> empty_tables(const pb::Frame& frame) {
    if (frame.layouts_size() > max_tables) return fail("a keyframe has too many tables");
    std::vector<Table> tables;
    for (const pb::TableLayout& layout : frame.layouts()) {
        if (layout.numbers_size() + layout.texts_size() > static_cast<int>(max_columns)) {
            return fail("a table has too many columns");
        }
        tables.emplace_back(Layout{layout.name(),
                                   {layout.numbers().begin(), layout.numbers().end()},
                                   {layout.texts().begin(), layout.texts().end()},
                                   layout.single()});
    }
    return tables;
}

}  // namespace

Result<Snapshot> apply_frame(Snapshot snapshot, const pb::Frame& frame) {
    if (!frame.layouts().empty()) {
        Result<std::vector<Table>> fresh = empty_tables(frame);
        if (!fresh) return tl::unexpected(fresh.error());
        snapshot.tables = std::move(*fresh);
    }
    if (snapshot.tables.empty()) return fail("a frame came before any keyframe");
    snapshot.step = frame.step();

    std::size_t least_table = 0;
    for (const pb::TableDelta& delta : frame.deltas()) {
        if (delta.table() < least_table || delta.table() >= snapshot.tables.size())
            return fail("a frame changes a table that does not exist");
        least_table = delta.table() + 1;
        Table& table = snapshot.tables[delta.table()];
        const bool same_rows = keeps_rows(table, delta);
        if ((!same_rows && !change_rows(table, delta)) || !change_cells(table, delta))
            return fail("a frame's changes do not fit its tables");
        if (same_rows && delta.texts().empty()) continue;
        std::size_t weight = 0;
        for (const Table& each : snapshot.tables) weight += weight_of(each);
        if (weight > max_weight) return fail("a state takes over {} MiB", max_weight >> 20);
    }
    for (Table& table : snapshot.tables) drift(table);
    return snapshot;
}

}  // namespace hollowgate::wire
