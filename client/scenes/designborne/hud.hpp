// What floats over the board to tell the player things: the small map, the party, a boss, talk,
// what to do next, and how their game ended.
#pragma once

#include "client/scenes/designborne/board.hpp"

namespace hollowgate::scenes::designborne {

/// A word on how `player` of `view` stands; empty if there is nothing to say.
std::string word_on(const View& view, const db::Player& player);

/// Where the small map of `board` lies: at its right edge, below `top`.
Lens minimap_of(const Board& board, float top);

/// Draws the whole region of `board` through `map`, from `land` and `fog`.
void draw_minimap(const Board& board, Land& land, Fog& fog, const Lens& map);

/// Draws a line for each player of `board`, unless one plays alone.
void draw_party(const Board& board);

/// Draws the walk to `goal` on `board`.
void draw_route(const Board& board, Cell goal);

/// Where the health of a boss that is roused on `board` shows: at the edge away from it.
std::optional<ui::Rect> boss_bar(const Board& board);

/// Draws the health of a boss that is roused on `board`.
void draw_boss(const Board& board);

/// Draws what one of the folk of `board` has just said to the followed player.
void draw_speech(const Board& board);

/// A sentence that says what the player of `view` had best do next, `in_region` seconds after
/// they came to where they are.
std::string advice_for(const View& view, float in_region);

/// Where `view` is, and how much danger its followed player is in.
audio::Mood mood_of(const View& view);

/// Writes `words` large across `board` in `colour`, with their `cause` below, at `opacity`.
void draw_banner(const Board& board, std::string_view words, std::string_view cause,
                 ui::Colour colour, float opacity);

}  // namespace hollowgate::scenes::designborne
