// The kinds of thing that a world has: ground, enemies, items, skills, folk and boons. They are
// data, which catalogue_file.hpp reads, and they name what is in effects/ and behaviours/.
#pragma once

#include <functional>
#include <optional>

#include "server/modes/designborne/power.hpp"
#include "server/modes/designborne/rules.hpp"
#include "server/modes/designborne/traits.hpp"

namespace hollowgate::designborne {

struct Behaviour;

using Behaviours = VariantList<Behaviour>;  ///< The first that applies is done.
using Kind = std::int32_t;                  ///< An index into one of a catalogue's lists.

/// How a kind appears.
struct Guise {
    std::string name;         ///< For people.
    char32_t glyph = 0;       ///< In grids and on the console.
    std::int32_t figure = 0;  ///< Its drawing, as a pb::designborne::Guise::Figure.
    std::int32_t colour = 0;  ///< As 0xRRGGBB.
    std::string picture;      ///< A picture file that is drawn in place of the figure; or empty.
};

/// What a cell is made of: the code of a GroundKind. These seven are in every world.
enum class Ground : char {
    dirt = '.',
    puddle = '~',
    floor = '_',
    wall = '#',
    the_void = '+',
    graveyard = 'n',
    gate = '=',
};

constexpr std::string_view ground_glyphs = ".~_#+n=";  ///< Those seven.
constexpr char player_glyph = '@';                     ///< Marks the start.

/// What all cells of one ground share.
struct GroundKind {
    std::string id;              ///< Its name in files.
    Guise guise;                 ///< How it appears.
    Ground code = Ground::dirt;  ///< What stands for it in a region.
    bool solid = false;          ///< Whether nobody enters it.
    bool opaque = false;         ///< Whether it stops sight and shots.
    bool deadly = false;         ///< Whether all who enter it die, but the Void-proof.
    bool shelter = false;        ///< Whether enemies never enter it.
    bool douses = false;         ///< Whether it puts out fire.
    bool flammable = false;      ///< Whether fire spreads to it.
    bool fire = false;           ///< Whether it spreads to what is flammable.
    std::int32_t lasts = 0;      ///< For how many turns it stays once it is laid; 0 for good.
    std::optional<Kind> leaves;  ///< What it turns into when it is burnt, entered or drunk from.
    std::optional<Kind> raises;  ///< The enemy that rises from it.
    std::int32_t most = 0;       ///< It rests while its region has this many of those raised.
    Effects effects;             ///< On whoever enters it.
    Effects drink;               ///< On a player who drinks from it.

    /// Whether one had better keep off it.
    bool harmful() const { return deadly || !effects.empty(); }
};

/// Something that a weapon can do beside striking.
struct Skill {
    std::string id;    ///< Its name in files.
    std::string name;  ///< For people.
    Percent cost = 0;  ///< Of the most stamina.
    Power power;       ///< What it does.
};

/// What improving an item does to it.
struct Improvement {
    std::int32_t times = 0;  ///< How often one item can be improved.
    Blow blow;               ///< What each time adds to a weapon, after its skill.
    Effects effects;         ///< What a draught then does instead.
};

/// A place on a player for some kinds of item.
struct Slot {
    std::string id;         ///< Its name in files, and for people.
    std::int32_t room = 1;  ///< How many it holds.
};

/// What all items of one kind share.
struct ItemKind {
    std::string id;               ///< Its name in files.
    Guise guise;                  ///< How it appears.
    Blow blow;                    ///< It is a weapon if this does damage.
    std::optional<Kind> skill;    ///< A weapon's skill.
    Effects effects;              ///< On one who consumes it.
    std::optional<Power> thrown;  ///< What throwing it does.
    Traits traits;                ///< What carrying it adds.
    std::optional<Kind> slot;     ///< Where it is carried, if that has limited room.
    Improvement improvement;      ///< What a smith can do to it.
    bool unlocks = false;         ///< Whether it opens gates.
    bool purse = false;           ///< Whether it is runes, which go to the purse.

    /// The share of the most hit points that consuming it restores.
    Percent heals() const;
};

/// Something that a defeated enemy may leave.
struct Drop {
    Kind item;       ///< What.
    Percent chance;  ///< How often.
};

/// What all enemies of one kind share.
struct EnemyKind {
    std::string id;            ///< Its name in files.
    Guise guise;               ///< How it appears.
    std::int32_t health = 1;   ///< In hit points.
    Blow blow;                 ///< Its attack.
    Percent raise = 0;         ///< The chance that a spawner raises one in a turn.
    std::vector<Drop> drops;   ///< Each is rolled on its own.
    Percent party_health = 0;  ///< Of its health, added for each player after the first.
    std::int32_t runes = 0;    ///< How many it drops.
    Behaviours behaviours;     ///< What it does with a turn.
    std::int32_t sight = 0;    ///< From how far it notices players; 0 if it does not hunt.
    std::int32_t band = 1;     ///< How many a generated level puts together.
    bool void_proof = false;   ///< Whether it walks on the Void.
    bool fireproof = false;    ///< Whether it never burns.
    bool boss = false;         ///< Whether it is neither moved, stunned nor rooted.
};

/// How a deal may turn out instead.
struct Twist {
    Percent chance = 0;      ///< How often.
    std::int32_t price = 0;  ///< The runes that then change hands; below zero, the other way.
    bool keeps = false;      ///< Whether a trader then keeps what was paid for.
};

/// An offer to sell, buy or improve a kind of item.
struct Deal {
    Kind item;           ///< What.
    std::int32_t price;  ///< In runes.
    Twist twist;         ///< How the trader sometimes cheats, or errs.
};

/// Something that one of the folk may say, and when.
struct Remark {
    std::string words;             ///< What.
    std::optional<Kind> living;    ///< Only while an enemy of this kind lives.
    std::optional<Kind> slain;     ///< Only while none does.
    std::optional<Kind> carrying;  ///< Only to one who carries an item of this kind.
};

/// Someone who stands in one place, talks and trades.
struct FolkKind {
    std::string id;              ///< Their name in files.
    Guise guise;                 ///< How they appear.
    std::vector<Deal> sells;     ///< To players.
    std::vector<Deal> buys;      ///< From players.
    std::vector<Deal> improves;  ///< For players.
    std::vector<Remark> talk;    ///< Those that fit are said in turn.
};

/// An origin, of which each player starts with one, or a boon, one of which follows each level.
struct BoonKind {
    std::string id;           ///< Its name in files.
    Guise guise;              ///< How it appears.
    bool origin = false;      ///< Which of the two it is.
    std::string story;        ///< A line on how it plays; may be empty.
    Traits traits;            ///< What it adds.
    std::vector<Kind> items;  ///< What it comes with.
};

/// Every kind.
struct Catalogue {
    std::vector<GroundKind> grounds;          ///< By Kind.
    std::array<std::uint8_t, 128> by_code{};  ///< The Kind of each Ground.
    std::vector<Skill> skills;                ///< By Kind.
    std::vector<Slot> slots;                  ///< By Kind.
    std::vector<ItemKind> items;              ///< By Kind.
    std::vector<EnemyKind> enemies;           ///< By Kind.
    std::vector<FolkKind> folk;               ///< By Kind.
    std::vector<BoonKind> boons;              ///< By Kind.
    Kind starting_weapon =
        0;                ///< The item that each player without an origin finds near the start.
    Kind graveyards = 0;  ///< The enemy that they raise on a map that does not say.

    /// What `ground` is.
    const GroundKind& operator[](Ground ground) const {
        return grounds[by_code[static_cast<std::size_t>(ground)]];
    }
};

/// The first of `kinds` that `suits`, if any.
template <class Kinds>
std::optional<Kind> kind_where(const Kinds& kinds, const auto& suits) {
    for (Kind kind = 0; kind < std::ssize(kinds); ++kind) {
        if (std::invoke(suits, kinds[kind])) return kind;
    }
    return std::nullopt;
}

/// The one of `kinds` that files call `id`, if any.
template <class Kinds>
std::optional<Kind> kind_named(const Kinds& kinds, std::string_view id) {
    return kind_where(kinds, [&](const auto& kind) { return kind.id == id; });
}

/// The first of `kinds` that is written as `glyph`, if any.
template <class Kinds>
std::optional<Kind> kind_with_glyph(const Kinds& kinds, char32_t glyph) {
    return kind_where(kinds, [&](const auto& kind) { return kind.guise.glyph == glyph; });
}

}  // namespace hollowgate::designborne
