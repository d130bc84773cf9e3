// The kinds of enemy, item and skill that a world has. They are data: catalogue_file.hpp reads
// them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/modes/designborne/rules.hpp"

namespace hollowgate::designborne {

/// An index into one of a catalogue's lists.
using Kind = std::int32_t;

/// How a kind of enemy or item appears.
struct Guise {
    std::string name;         ///< For people.
    char glyph = 0;           ///< In grids and on the console.
    std::int32_t figure = 0;  ///< Its drawing, as a pb::designborne::Guise::Figure.
    std::int32_t colour = 0;  ///< As 0xRRGGBB.
};

/// Something that a weapon can do beside striking: for some turns it strikes harder and truer.
struct Skill {
    std::string id;      ///< Its name in files.
    std::string name;    ///< For people.
    Percent cost;        ///< Of the most stamina.
    std::int32_t turns;  ///< How long it lasts after its last use.
    Percent boost;       ///< What each use adds to the damage multiplier.
    Percent hit;         ///< The chance to hit meanwhile.
};

/// What all items of one kind share.
struct ItemKind {
    std::string id;             ///< Its name in files.
    Guise guise;                ///< How it appears.
    Blow blow;                  ///< It is a weapon if this does damage.
    std::optional<Kind> skill;  ///< A weapon's skill.
    Percent heals;              ///< Of the most hit points, when consumed.
    Percent refreshes;          ///< Of the most stamina, when consumed.
    bool unlocks;               ///< Whether it opens gates.
};

/// Something that a defeated enemy may leave.
struct Drop {
    Kind item;       ///< What.
    Percent chance;  ///< How often.
};

/// What all enemies of one kind share.
struct EnemyKind {
    std::string id;           ///< Its name in files.
    Guise guise;              ///< How it appears.
    std::int32_t health;      ///< In hit points.
    Blow blow;                ///< Its attack.
    Percent raise;            ///< The chance that a graveyard raises one in a turn.
    std::vector<Drop> drops;  ///< Each is rolled on its own.
};

/// Every kind.
struct Catalogue {
    std::vector<Skill> skills;       ///< By Kind.
    std::vector<ItemKind> items;     ///< By Kind.
    std::vector<EnemyKind> enemies;  ///< By Kind.
    Kind starting_weapon = 0;        ///< The item that each player finds near the start.
    Kind graveyards = 0;             ///< The enemy that they raise on a map that does not say.
};

/// The one of `kinds` that is written as `glyph`, if any.
template <class Kinds>
std::optional<Kind> kind_with_glyph(const Kinds& kinds, char32_t glyph) {
    for (Kind kind = 0; kind < std::ssize(kinds); ++kind) {
        if (static_cast<char32_t>(kinds[kind].guise.glyph) == glyph) return kind;
    }
    return std::nullopt;
}

}  // namespace hollowgate::designborne
