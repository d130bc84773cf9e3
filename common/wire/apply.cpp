// Applies the frames that delta.cpp makes. They come from the network, so nothing in them is
// trusted: every count, index and id is checked.
#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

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

/// Builds a table's next version from its last one and a list of changes.
class Patch {
public:
    /// A patch of `before` by `delta`, which adds the memory that its result takes to `weight`.
    Patch(const Table& before, const pb::TableDelta& delta, std::size_t& weight)
        : before_(before), delta_(delta), after_(before.emptied()), weight_(weight) {}

    /// The next version, or nothing if the changes are malformed.
    std::optional<Table> apply() && {
        std::int64_t id = 0;
        while (next_change_ < delta_.changes_size()) {
            if (delta_.changes_size() - next_change_ < 2) return std::nullopt;
            const std::int32_t least_gap = next_change_ == 0 ? 0 : 1;
            const std::int32_t gap = delta_.changes(next_change_++);
            const std::int32_t mask = delta_.changes(next_change_++);
            id += gap;
            if (gap < least_gap || id > std::numeric_limits<std::int32_t>::max() ||
                !change_row(static_cast<std::int32_t>(id), mask)) {
                return std::nullopt;
            }
        }
        while (next_old_ < before_.ids().size()) keep_row();
        if (after_.ids().size() > max_rows || weight_ > max_weight) return std::nullopt;
        for (std::size_t row = 0; row < after_.ids().size(); ++row) {
            const auto numbers = after_.numbers(row);
            for (const Drift& drift : after_.drifts()) {
                numbers[drift.value] = plus(numbers[drift.value], numbers[drift.rate]);
            }
        }
        return std::move(after_);
    }

private:
    /// Adds the empty row `id` to the new version, and returns its index.
    std::size_t add_row(std::int32_t id) {
        const Layout& layout = after_.layout();
        weight_ +=
            ((1 + layout.numbers.size()) * sizeof id) + (layout.texts.size() * sizeof(std::string));
        return after_.add_row(id);
    }

    /// Copies the next row of the old version, and returns its new index.
    std::size_t keep_row() {
        const std::size_t row = add_row(before_.ids()[next_old_]);
        for (const std::string& text : before_.texts(next_old_)) weight_ += text.size();
        std::ranges::copy(before_.numbers(next_old_), after_.numbers(row).begin());
        std::ranges::copy(before_.texts(next_old_), after_.texts(row).begin());
        ++next_old_;
        return row;
    }

    /// Adds, changes or removes the row `id` as `mask` says; false if that cannot be done.
    bool change_row(std::int32_t id, std::int32_t mask) {
        const auto old_ids = before_.ids();
        while (next_old_ < old_ids.size() && old_ids[next_old_] < id) keep_row();
        const bool exists = next_old_ < old_ids.size() && old_ids[next_old_] == id;
        if (mask < 0) {
            ++next_old_;
            return exists;
        }
        const std::size_t row = exists ? keep_row() : add_row(id);
        return row < max_rows && weight_ <= max_weight && change_cells(row, mask);
    }

    /// Changes the columns in `mask` of the new row at index `row`; false if values are lacking.
    bool change_cells(std::size_t row, std::int32_t mask) {
        const auto next_bit = [&] { return (std::exchange(mask, mask >> 1) & 1) != 0; };
        for (std::int32_t& number : after_.numbers(row)) {
            if (!next_bit()) continue;
            if (next_change_ == delta_.changes_size()) return false;
            number = plus(number, delta_.changes(next_change_++));
        }
        for (std::string& text : after_.texts(row)) {
            if (!next_bit()) continue;
            if (next_text_ == delta_.texts_size()) return false;
            text = delta_.texts(next_text_++).substr(0, max_text);
            weight_ += text.size();
        }
        return mask == 0;
    }

    const Table& before_;          ///< The old version.
    const pb::TableDelta& delta_;  ///< The changes.
    Table after_;                  ///< The new version so far.
    std::size_t& weight_;          ///< Of all new tables so far, in bytes.
    std::size_t next_old_ = 0;     ///< The first old row not yet dealt with.
    int next_change_ = 0;          ///< The first unread number of the delta.
    int next_text_ = 0;            ///< The first unread text of the delta.
};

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

Result<Snapshot> apply_frame(const Snapshot& before, const pb::Frame& frame) {
    const auto fresh = empty_tables(frame);
    if (!fresh) return tl::unexpected(fresh.error());
    const std::vector<Table>& tables = fresh->empty() ? before.tables : *fresh;
    if (tables.empty()) return fail("a frame came before any keyframe");

    Snapshot after{.step = frame.step()};
    after.tables.reserve(tables.size());
    auto delta = frame.deltas().begin();
    std::size_t weight = 0;
    for (std::size_t t = 0; t < tables.size(); ++t) {
        const bool changed = delta != frame.deltas().end() && delta->table() == t;
        auto table =
            Patch(tables[t], changed ? *delta++ : pb::TableDelta::default_instance(), weight)
                .apply();
        if (weight > max_weight) return fail("a state takes over {} MiB", max_weight >> 20);
        if (!table) return fail("a frame's changes do not fit its tables");
        after.tables.push_back(std::move(*table));
    }
    if (delta != frame.deltas().end()) return fail("a frame changes a table that does not exist");
    return after;
}

}  // namespace hollowgate::wire
