// The quest as this client knows it, and through whose eyes.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "client/scenes/designborne/figures.hpp"
#include "client/session/replica.hpp"
#include "client/ui/theme.hpp"
#include "common/core/grid.hpp"
#include "common/modes/designborne/chart.hpp"
#include "proto/designborne.pb.h"

namespace hollowgate::scenes::designborne {

namespace db = pb::designborne;
using quest::cell_of;
using quest::ground_at;
using quest::size_of;

/// The middle of `cell`, in cells.
inline ui::Point centre_of(Cell cell) {
    return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

/// The size of `region`, in cells.
inline ui::Point extent_of(const db::Region& region) {
    return centre_of(size_of(region)) - ui::Point{0.5F, 0.5F};
}

/// All that one frame is drawn from.
struct View {
    const session::Replica& replica;  ///< The room, for names.
    const db::Content& content;       ///< The world.
    const db::State& state;           ///< The quest.
    Seat own;                         ///< This client's seat; none for a spectator.
    Seat followed;                    ///< Whose health and pack are shown.
    std::int32_t region_index;        ///< Which region shows: theirs, unless a watcher roams.
    const quest::Chart& chart;        ///< Of that region.
    const Figures& figures;           ///< Draws its kinds.

    /// The player at `seat`; an empty one, with the id 0, if there is none.
    const db::Player& player(Seat seat) const {
        return row_or_empty(state.players(), number(seat));
    }

    /// Whether this client's player is dead, and will not wake from it by themselves.
    bool fallen() const { return player(own).status() == db::Player::DEAD && !content.dream(); }

    /// The followed player.
    const db::Player& subject() const { return player(followed); }

    /// The region that shows.
    const db::Region& region() const { return row_at(content.regions(), region_index); }

    /// Whether `row` is in the region that shows, and is there for this viewer to see.
    bool shows(const auto& row) const {
        if constexpr (requires { row.unseen(); }) {
            if (row.unseen() && own != Seat::none) return false;
        } else if constexpr (requires { row.absent(); }) {
            if (row.absent() || !knows(cell_of(row))) return false;
        }
        return row.region() == region_index;
    }

    /// Whether this viewer is shown the ground at `cell`. A spectator is shown all.
    bool knows(Cell cell) const { return own == Seat::none || chart.knows(cell); }

    /// What `enemy` is.
    const db::EnemyKind& kind_of(const db::Enemy& enemy) const {
        return row_at(content.enemies(), enemy.kind());
    }

    /// What `item` is.
    const db::ItemKind& kind_of(const db::Item& item) const {
        return row_at(content.items(), item.kind());
    }

    /// The row of `table` at `cell` of the region that shows; null if there is none.
    template <class Row>
    const Row* find_at(const Rows<Row>& table, Cell cell) const {
        const auto found = std::ranges::find_if(
            table, [&](const Row& row) { return shows(row) && cell_of(row) == cell; });
        return found == table.end() ? nullptr : &*found;
    }

    /// This client's first option with `verb`, at `cell` if that is given; null if there is none.
    const db::Option* option(db::Verb verb, std::optional<Cell> cell = std::nullopt) const {
        return quest::find_option(state, number(own), verb, cell);
    }

    /// What to call the player at `seat`, who may have left.
    std::string name_of(Seat seat) const {
        if (seat == own) return "You";
        return replica.player(seat).id() == 0 ? "Someone" : replica.player(seat).name();
    }

    /// The line of the log for `event`.
    std::string tell(const db::Event& event) const {
        return event.seat() == 0 ? event.text() : name_of(Seat{event.seat()}) + " " + event.text();
    }
};

/// Between cells and the canvas.
struct Lens {
    ui::Rect area;     ///< The part of the canvas that shows the board.
    ui::Point origin;  ///< Where the region's north-west corner falls.
    float tile;        ///< The side of a cell, in points.

    /// Where `place`, in cells, falls on the canvas.
    ui::Point project(ui::Point place) const { return origin + (place * tile); }

    /// Where the middle of `cell` falls on the canvas.
    ui::Point project(Cell cell) const { return project(centre_of(cell)); }

    /// The cell under `point` of the canvas.
    Cell cell_at(ui::Point point) const {
        const ui::Point place = (point - origin) / tile;
        return {static_cast<std::int32_t>(std::floor(place.x)),
                static_cast<std::int32_t>(std::floor(place.y))};
    }

    /// Whether it is near enough for the ground to be drawn in full.
    bool close() const { return tile >= 10; }

    /// Whether something drawn round `point` of the canvas may be seen.
    bool sees(ui::Point point) const { return ui::inset(area, -2 * tile).contains(point); }
};

/// Calls `visit` with each cell from `first` to `last`, both included, row by row.
void for_cells(Cell first, Cell last, const auto& visit) {
    for (std::int32_t y = first.y; y <= last.y; ++y) {
        for (std::int32_t x = first.x; x <= last.x; ++x) visit(Cell{x, y});
    }
}

}  // namespace hollowgate::scenes::designborne
