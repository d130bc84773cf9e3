// Two small worlds in which every way of picking can be tried, whatever it is picked with.
#pragma once

#include "tests/support/paths.hpp"

namespace hollowgate::testing {

/// `market` is seven cells square, with the player in its middle, a pedlar to their north-west and
/// two posts to the south. He gives away rocks, which need a target, and pots, which do not.
/// `cellar` is a descent of two empty levels, with two origins and three boons.
inline Files picking_worlds() {
    return {{"grids/g.txt", ".......\n.......\n..p....\n...@...\n.......\n.x...x.\n.......\n"},
            {"grids/room.txt", "...\n...\n...\n"},
            {"market.toml", R"(
maps.g.grid = 'grids/g.txt'
enemies.post = {name = 'Post', glyph = 'x', health = 5, damage = 1, hit = 0, behaviours = []}
items.rock = {name = 'Rock', glyph = 'o', thrown = {range = 5, effects = [{do = 'harm', amount = 9}]}}
items.pot = {name = 'Pot', glyph = 'q', thrown = {shape = 'blast', range = 5, effects = [{do = 'harm', amount = 9}]}}
folk.pedlar = {name = 'Pedlar', glyph = 'p', sells = [{item = 'rock', price = 0}, {item = 'pot', price = 0}]}
)"},
            {"cellar.toml", R"(
light = 7
depths = [{name = 'Cellar', rooms = 'grids/room.txt', levels = [{rooms = [2, 1]}, {rooms = [2, 1]}]}]
boons.a = {name = 'A', origin = true, traits = {health = 100}}
boons.b = {name = 'B', origin = true, traits = {health = 200}}
boons.c = {name = 'C', traits = {health = 1}}
boons.d = {name = 'D', traits = {health = 2}}
boons.e = {name = 'E', traits = {health = 3}}
)"}};
}

}  // namespace hollowgate::testing
