// What a client knows of one region: its ground as it now is, what of it the party has seen, and
// the items that it remembers there. The window, the console and the bot all find their way by it.
#pragma once

#include <functional>
#include <map>

#include "common/modes/designborne/flood.hpp"
#include "common/modes/designborne/messages.hpp"

namespace hollowgate::quest {

/// One region as the party knows it.
class Chart {
public:
    /// A chart of the world `content`, which must outlive it. It shows nothing until update().
    explicit Chart(const db::Content& content);

    /// Takes in `state`, and shows the region at `region_index`.
    void update(const db::State& state, std::int32_t region_index);

    /// The region that it shows.
    const db::Region& region() const { return row_at(content_.regions(), region_); }

    /// Its columns and rows.
    Cell size() const { return size_of(region()); }

    /// The kind of ground with `code`. That of a code which means nothing is solid, and has no
    /// name.
    const db::GroundKind& kind_of(char code) const { return *kinds_[code & 127]; }

    /// The ground at `cell`, as it now is.
    const db::GroundKind& ground(Cell cell) const {
        const char patch = cells_.at(cell).patch;
        return kind_of(patch != 0 ? patch : ground_at(region(), cell));
    }

    /// Whether the party has ever seen `cell`.
    bool knows(Cell cell) const { return !content_.dark() || cells_.at(cell).known; }

    /// Whether it sees it now.
    bool sees(Cell cell) const { return !content_.dark() || cells_.at(cell).seen; }

    /// Whether one can step on `cell`, as far as is known, and come to no harm by its ground.
    bool safe(Cell cell) const {
        const db::GroundKind& kind = ground(cell);
        return knows(cell) && !kind.solid() && !kind.harmful() && !cells_.at(cell).barred;
    }

    /// `option`, a throw at the ground, as it is when aimed at `cell` instead.
    db::Option aimed_at(db::Option option, Cell cell) const;

    /// Whether a cell beside `cell` has never been seen.
    bool borders_unknown(Cell cell) const;

    /// The items that lie in the region or, in the dark, lay there when last seen, by their ids.
    const std::map<std::int32_t, db::Item>& items() const { return items_; }

    /// The cells, in order, of a shortest walk from `from` to the nearest that `is_goal`, over
    /// those that are `open`. It is empty if there is none, or `from` is one.
    std::vector<Cell> walk(Cell from, const std::function<bool(Cell)>& open,
                           const std::function<bool(Cell)>& is_goal) const;

private:
    /// What the state says of a cell.
    struct Known {
        char patch = 0;       ///< The code of its ground, if that has changed.
        bool known = false;   ///< See knows().
        bool seen = false;    ///< See sees().
        bool barred = false;  ///< Whether a locked gate or one of the folk fills it.
    };

    /// Calls `change` with what is known of `cell`, if that is on the map.
    void note(Cell cell, const auto& change);

    const db::Content& content_;                      ///< The world.
    std::array<const db::GroundKind*, 128> kinds_{};  ///< By code.
    std::int32_t region_ = -1;                        ///< Which it shows.
    SparseGrid<Known> cells_;                         ///< Of that region.
    std::map<std::int32_t, db::Item> items_;          ///< See items().
};

}  // namespace hollowgate::quest
