// Panels that explain things: what is under the pointer, and the origins or boons on offer.
#pragma once

#include "client/scenes/designborne/board.hpp"
#include "client/scenes/designborne/menu.hpp"

namespace hollowgate::scenes::designborne {

using Lines = std::vector<std::string>;  ///< A heading, and what there is to say under it.

/// The name of `guise`, and what it does.
Lines about(const db::Guise& guise);

constexpr float card_width = 290;  ///< In points.

/// Draws `lines` on a panel of `canvas` from `corner`, or higher if it would reach below `floor`.
void draw_card(ui::Canvas& canvas, const Lines& lines, ui::Point corner, float floor);

/// Frames `cell` of `board`, and says what is there: for an enemy, the odds against it.
void draw_hover(const Board& board, Cell cell);

/// Draws on `board` where `entry` can be aimed, what `aim` will hit, and the keys of `input`.
void draw_aim(const Board& board, const ui::Input& input, const Entry& entry,
              const db::Option& aim);

/// What the pointer did to a row of cards or lines.
struct Pointing {
    std::optional<std::size_t> over;  ///< The one that it moved over.
    bool clicked = false;             ///< Whether it clicked that.
};

/// Draws a card on `board` for each origin or boon of `offer`, with the one at `marked` lit.
Pointing show_boons(const Board& board, const ui::Input& input, const Entry& offer,
                    std::size_t marked);

}  // namespace hollowgate::scenes::designborne
