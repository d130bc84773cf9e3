// The kinds of spell, guard and thing that a maze may declare. Each is a row of
// maps/labyrinth/data/kinds.toml, which kinds_file.hpp reads, and names its behaviours from the
// lists here. Percentages are of the match's settings, so that difficulty applies to every kind.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/core/angle.hpp"
#include "common/core/time.hpp"

namespace hollowgate::labyrinth {

/// A set of spells or of locks, as a bit for each index.
using Bits = std::int32_t;

// What a spell does; see spells.hpp and fireballs.hpp.

/// Bursts on the first body in its way.
struct Wound {};

/// Bursts likewise, freezes the guards round the place, and slows rivals there.
struct Freeze {
    Length radius;  ///< How far round.
    Ticks time;     ///< For how long.
};

/// Passes through every body and shield in its line.
struct Pierce {};

/// Is not thrown. For a while, shots that would hit the caster fly back as the caster's own.
struct Reflect {
    Ticks time;  ///< For how long.
};

/// A kind of spell. The one at index 0 is the fireball.
struct Spell {
    std::int32_t cost = 0;                                ///< In mana, to a hunter.
    std::int32_t damage_percent = 100;                    ///< Of a fireball's.
    std::int32_t speed_percent = 100;                     ///< Likewise.
    Length push = 0;                                      ///< How far it knocks back whom it hits.
    std::variant<Wound, Freeze, Pierce, Reflect> effect;  ///< What else it does.
    std::string title = "Fireball";                       ///< What it is called.
};

// What a guard does in a fight; see moves.hpp.

/// Closes in on a hunter that it sees, and throws a fan of spells.
struct Throw {
    std::int32_t spell = 0;  ///< Its index.
    std::int32_t count = 1;  ///< How many at once.
    Angle gap;               ///< Between one and the next.
};

/// Fixes its aim on a hunter, shows the line, and then casts along it.
struct Beam {
    std::int32_t spell;  ///< Its index.
};

/// Runs up to a hunter, crouches, and bites if they are still there.
struct Bite {};

/// Runs towards other guards and blows a horn, which sends them to where it saw a hunter.
struct Horn {
    std::int32_t steps;  ///< How far it is heard, by walking.
};

/// Brings a dead guard that it sees back to life, unless a wound breaks the spell.
struct Raise {
    Length range;  ///< From how far.
};

/// One thing that a guard does.
struct Move {
    std::variant<Throw, Beam, Bite, Horn, Raise>
        action;                          ///< In the order of Guard.Move on the wire.
    std::int32_t wind_up_percent = 100;  ///< The warning before it.
};

/// A kind of guard. The one at index 0 is the classic guard.
struct GuardKind {
    std::vector<Move> moves{Move{}};      ///< It makes them in turn, and skips any that it cannot.
    std::int32_t health_percent = 100;    ///< Of the classic guard's.
    std::int32_t damage_percent = 100;    ///< Likewise.
    std::int32_t reload_percent = 100;    ///< Likewise.
    std::int32_t speed_percent = 100;     ///< Likewise.
    std::int32_t standoff_percent = 100;  ///< Likewise.
    Angle turn;           ///< The most that it turns in a tick of a fight; zero for no limit.
    Angle shield;         ///< Shots from within this of its facing do nothing.
    Ticks memory{};       ///< For how long it follows a hunter who has gone out of sight.
    bool steady = false;  ///< It cannot be pushed, and thaws in a third of the time.
    bool seals = false;   ///< The treasure is sealed while it lives.
    std::string title = "Guard";  ///< What it is called.
};

// What a thing is; see things.hpp, doors.hpp, hearths.hpp and hazards.hpp.

/// Opens for good when a hunter who may open it walks up, or when its lever is pulled.
struct Door {
    Bits lock = 0;        ///< The key or lever that it needs, if any.
    bool secret = false;  ///< It looks like a wall, and opens only when it is walked into.
};

/// Lets a hunter open the doors of one lock.
struct Key {
    Bits lock;  ///< Which.
};

/// Opens all the doors of one lock.
struct Lever {
    Bits lock;  ///< Which.
};

/// Teaches a spell.
struct Scroll {
    std::int32_t spell;  ///< Its index.
    std::int32_t mana;   ///< That comes with it.
};

/// Is picked up and used later.
struct Supply {
    std::int32_t mana = 0;   ///< How much it gives.
    std::int32_t vials = 0;  ///< Likewise.
};

/// Blows up when it is shot or another does.
struct Keg {
    Length radius;                ///< Of its blast.
    std::int32_t damage_percent;  ///< Of a fireball's, to everyone there.
    Length push;                  ///< How far it throws them.
};

/// Swallows whoever steps or is pushed in.
struct Pit {};

/// Glows, and then burns whoever stands on it.
struct Trap {
    Ticks period;                 ///< From one burn to the next; zero if only a plate sets it off.
    Ticks phase;                  ///< How far into that period it is when the hunt begins.
    std::int32_t damage_percent;  ///< Of a fireball's, five times a second.
};

/// When anyone treads on it, sets off the traps round it, and holds the gates of its lock open.
struct Plate {
    Length radius;  ///< How far round.
    Bits lock = 0;  ///< Which gates, if any.
};

/// Seals the treasure until hunters have put it out.
struct Hearth {
    Ticks time;          ///< For how long they must stand at it.
    std::int32_t calls;  ///< How many guards it calls, one after another, while they do.
    std::int32_t mana;   ///< What it then gives each of them.
};

/// A kind of thing.
using ThingKind = std::variant<Door, Key, Lever, Scroll, Supply, Keg, Pit, Trap, Plate, Hearth>;

/// A kind of guard that the Warden can raise.
struct Recruit {
    std::int32_t kind;   ///< Its index.
    std::int32_t cost;   ///< In embers.
    std::int32_t count;  ///< How many rise together for that.
};

/// The numbers of a match against a Warden; see warden.hpp. Prices and stores are in embers.
struct Powers {
    std::vector<Recruit> recruits;               ///< Cheapest first.
    std::int32_t most_guards;                    ///< That may stand or be rising at once.
    Ticks rise_time;                             ///< From the order until a guard stands.
    std::int32_t march_percent;                  ///< Of a guard's speed, on the way to its station.
    std::int32_t first_embers;                   ///< In the store at the start.
    std::int32_t store;                          ///< What that holds at first.
    std::int32_t store_growth;                   ///< How much more it holds with each minute.
    std::int32_t income;                         ///< In a minute at first, against three hunters.
    std::int32_t income_growth;                  ///< How much more comes with each minute.
    std::array<std::int32_t, 3> income_percent;  ///< Of that, at each difficulty.
    std::int32_t bounty;                         ///< For each hunter who falls.
    Ticks hearth_bonus;                          ///< What each hearth adds to the clock.
    std::int32_t return_percent;                 ///< Of the time until a fallen hunter returns.
    std::int32_t bar_cost;                       ///< Of barring a door.
    Ticks bar_time;                              ///< For how long it is shut.
    Ticks bar_rest;                              ///< For how long after that it cannot be barred.
    std::int32_t snare_cost;                     ///< Of laying one.
    std::int32_t most_snares;                    ///< That may lie at once.
    std::int32_t snare_damage_percent;           ///< Of a guard's fireball.
    Ticks snare_slow;                            ///< For how long it slows.
    std::int32_t inside_speed_percent;           ///< Of a guard's own, with the Warden inside.
    std::int32_t inside_reload_percent;          ///< Likewise, and of its wind-up.
    std::int32_t inside_wound_percent;           ///< Likewise, of the damage that it takes.
    Ticks daze;                                  ///< What its fall costs the Warden.
};

/// All the kinds of one maze. As constructed, they are those of a plain maze.
struct Kinds {
    std::vector<Spell> spells{Spell{}};          ///< By index.
    std::vector<GuardKind> guards{GuardKind{}};  ///< Likewise.
    std::vector<ThingKind> things;               ///< Likewise.
    std::optional<Powers> powers;                ///< If the file of kinds has them.
};

}  // namespace hollowgate::labyrinth
