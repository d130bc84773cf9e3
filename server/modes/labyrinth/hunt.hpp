// The whole state of a match in the Labyrinth, and the order of a tick. What happens in one is in
// hunters.hpp, guards.hpp, tactics.hpp, fireballs.hpp, things.hpp, harm.hpp, warden.hpp and
// treasure.hpp.
#pragma once

#include <map>

#include "server/game/random.hpp"
#include "server/modes/labyrinth/body.hpp"
#include "server/modes/labyrinth/input_queue.hpp"
#include "server/modes/labyrinth/maze.hpp"

namespace hollowgate::labyrinth {

/// Whether a hunter's player is there.
enum class Attendance { present, away, withdrawn };

/// What dealt a blow.
struct Cause {
    /// The sorts that there are. The values are those in a save.
    enum class Sort { unknown, hunter, guard, bite, keg, flames, pit, snare };

    Sort sort = Sort::unknown;  ///< Which it was.
    std::int32_t kind = 0;      ///< For a guard's shot or bite, an index into Kinds::guards.
    std::int32_t spell = 0;     ///< For a shot, an index into Kinds::spells.
};

/// For how long a spell or a wound keeps a hunter from putting out a hearth.
constexpr Ticks busy_time = std::chrono::seconds(1);

/// A player's state between ticks.
struct Hunter {
    Body body;                                    ///< Without health, it has fallen.
    Attendance attendance = Attendance::present;  ///< Whether anyone steers it.
    Ticks linger_left{};          ///< If nobody does, how long it still stays in the maze.
    InputQueue inputs;            ///< What its player has sent.
    Ticks safe_until{};           ///< Before this tick it cannot be seen or hurt.
    Ticks taking{};               ///< How long it has stood at the treasure.
    Angle hit_from;               ///< Where the last hit came from.
    std::int32_t felled = 0;      ///< Guards and rivals that it brought down.
    std::int32_t vials = 0;       ///< Left to drink.
    Bits keys = 0;                ///< The locks that it can open.
    Bits spells = 0;              ///< Those that it has learnt.
    std::int32_t mana = 0;        ///< To cast them with.
    Ticks warded_until{};         ///< Before this tick it turns shots back.
    Ticks slowed_until{};         ///< Before this tick it walks at half speed.
    std::int32_t wins = 0;        ///< Rounds won.
    Seat felled_by = Seat::none;  ///< The other hunter who last brought it down, if one did.
    Cause cause;                  ///< What last brought it down.
    std::int32_t wards_used = 0;  ///< How often a relic has saved it.
    Ticks chills_at{};            ///< From when a wound may freeze its foes again.
    Ticks busy_until{};           ///< Before this tick, a spell or a wound keeps it from a hearth.

    /// Whether its player is connected and playing.
    bool present() const { return attendance == Attendance::present; }

    /// Whether its body, alive or not, is in the maze.
    bool in_maze() const { return present() || linger_left > Ticks{}; }

    /// Whether it is alive and in the maze.
    bool on_foot() const { return in_maze() && body.alive(); }

    /// Whether it can be seen and hurt at the tick `now`.
    bool exposed(Ticks now) const { return on_foot() && now >= safe_until; }
};

/// What a guard is doing. The values are those on the wire.
enum class Activity {
    patrol = 0,
    attack = 1,
    dead = 2,
    search = 3,
    defend = 4,
    hunt = 5,
    watch = 6
};

/// One guard's state between ticks.
struct Guard {
    Body body;                             ///< Without health, it is dead until it is raised.
    std::int32_t kind = 0;                 ///< That of its post, unless it was raised.
    Activity activity = Activity::patrol;  ///< What it did in the last tick.
    Seat sees = Seat::none;                ///< Whom it attacks.
    Ticks wound_up{};                      ///< How long it has been winding up its move.
    Vec last_seen;                         ///< Where it last saw a hunter.
    Ticks search_until{};                  ///< When a tactical guard gives up looking there.
    bool defender = false;                 ///< A tactical guard that keeps to the treasure.
    std::int32_t move = 0;                 ///< Which of its kind's moves is next.
    Ticks frozen_until{};                  ///< Before this tick it does nothing.
    Cell goal;                             ///< Where a scent, a horn or its own alarm leads it.
    Ticks alert_until{};                   ///< When it gives up going there.
    std::optional<Cell> station;           ///< Where the Warden has it keep watch.
    std::int32_t raisings = 0;             ///< How often another guard has raised it.
    std::optional<Angle> paced;  ///< The facing for which `pace` was worked out. It is not saved.
    Vec pace;                    ///< A tick of patrol in that direction.
};

/// What a fireball burst on. The values are those on the wire.
enum class Burst { flying = 0, on_wall = 1, on_body = 2, on_shield = 3 };

/// A shot. It stays for one tick where it burst, so that viewers see that.
struct Fireball {
    std::int32_t id;                    ///< Counts a hunt's shots.
    Vec position;                       ///< Where it is.
    Vec velocity;                       ///< Per tick.
    Seat shooter;                       ///< None for a guard.
    Burst burst = Burst::flying;        ///< What it hit.
    std::int32_t spell = 0;             ///< An index into Kinds::spells.
    std::int32_t power_percent = 100;   ///< Of that spell's damage.
    std::vector<std::int32_t> pierced;  ///< Whom it has passed through, and will not hit again.
    Ticks head_start{};  ///< Its shooter's lag. It is flown in its first tick, so is never saved.
    std::int32_t thrower = 0;  ///< If a guard threw it, the kind of that.
};

/// What has happened to a thing.
struct ThingUse {
    Ticks since{};  ///< When it was opened, taken or last set off, or blows up; zero for never.
    Seat by = Seat::none;  ///< Who gets the credit for the harm that it does.
    Ticks until{};         ///< When an open door shuts, or when a hearth was last being put out.
    Ticks progress{};      ///< How far out a hearth is.
};

/// The round that is being played; a match without rounds is one long first round.
struct Round {
    std::int32_t played = 0;        ///< How many came before.
    Ticks starts_at{};              ///< Before this tick nobody moves or fires.
    Seat last_winner = Seat::none;  ///< Of the one before.
    Seat bearer = Seat::none;       ///< Who carries the treasure.
    std::optional<Vec> loot;        ///< Where that is, once it has been moved.
};

/// What the Warden has put on a cell; see runes.hpp.
struct Rune {
    /// The sorts that there are. The values are those on the wire.
    enum class Sort { rising = 0, snare = 1 };

    std::int32_t id;    ///< Counts a hunt's runes and noises.
    Sort sort;          ///< Which it is.
    Cell cell;          ///< Where.
    Ticks made_at;      ///< When it was ordered.
    std::int32_t kind;  ///< Of the guard that is rising.
    Cell station;       ///< Where that will keep watch.
};

/// Something that was heard.
struct Noise {
    /// The sorts that there are. The values are those on the wire.
    enum class Sort { shot = 0, snare = 1, hearth = 2, crumble = 3, fizzle = 4 };

    std::int32_t id;  ///< Counts a hunt's runes and noises.
    Sort sort;        ///< Which it is.
    Vec place;        ///< Where it came from.
    Ticks made_at;    ///< When.
};

/// The side that commands the guards, whether or not a player does that.
struct Warden {
    Seat seat = Seat::none;                         ///< Whose it is, if anyone's.
    Attendance attendance = Attendance::withdrawn;  ///< Whether they are there.
    bool contested = false;                         ///< Whether a player has ever been.
    std::int32_t embers = 0;                        ///< In the store.
    Ticks next_ember_at{};                          ///< When one more comes.
    std::optional<std::size_t> inside;              ///< The guard that they steer.
    InputQueue inputs;                              ///< What they have sent it.
    Ticks dazed_until{};                            ///< Before this tick they give no order.
    std::int32_t felled = 0;                        ///< How often a hunter has fallen.
    std::vector<Rune> runes;                        ///< Oldest first.
    std::vector<Noise> noises;                      ///< Likewise.
    std::int32_t last_id = 0;                       ///< Of a rune or a noise.

    /// Whether a player is connected and commanding.
    bool present() const { return attendance == Attendance::present; }
};

/// A match.
struct Hunt {
    const Maze& maze;                         ///< Where it is played.
    Rules rules;                              ///< By what numbers.
    Random random;                            ///< Its luck.
    Ticks tick{};                             ///< How many have been played.
    std::map<Seat, Hunter> hunters;           ///< The players.
    std::vector<Guard> guards;                ///< One for each post, and then those raised.
    std::vector<Fireball> fireballs;          ///< Oldest first.
    std::int32_t shots = 0;                   ///< How many were fired.
    std::vector<Ticks> health_boxes_back_at;  ///< From when each of the maze's boxes is there.
    std::vector<Cell> quarry;                 ///< Where tactical guards believe the hunters are.
    motion::Routes to_quarry;                 ///< Their way there.
    Carry carry;                              ///< What hunters bring when they first appear.
    std::vector<ThingUse> things;             ///< In the order of the maze's.
    Bits party_keys = 0;                      ///< In co-op, those that anyone has found.
    Bits party_spells = 0;                    ///< Likewise.
    Round round;                              ///< See rounds.hpp.
    std::optional<Warden> warden;             ///< If the maze has one.

    // These follow from the rest, and are not saved.
    std::vector<CombatStats> guard_stats;        ///< For each kind of guard.
    std::optional<motion::Terrain> own_terrain;  ///< The maze's, once a cell of it has changed.
    std::shared_ptr<ViewshedCache> viewsheds;    ///< Of terrain().
    std::map<Cell, motion::Routes> routes;       ///< Through it, by their goals; see routes_to().

    /// The maze's terrain as it is now.
    const motion::Terrain& terrain() const { return own_terrain ? *own_terrain : maze.terrain; }

    /// What `guard` is.
    const GuardKind& kind_of(const Guard& guard) const { return maze.kinds.guards[guard.kind]; }

    /// How `guard` fights.
    const CombatStats& stats_of(const Guard& guard) const { return guard_stats[guard.kind]; }

    /// Whether the Warden is inside `guard`.
    bool possessed(const Guard& guard) const {
        return warden && warden->inside && &guard == &guards[*warden->inside];
    }
};

/// A hunt in `maze` by `rules`, whose luck `seed` decides, with no hunters yet.
Hunt begin_hunt(const Maze& maze, const Rules& rules, std::uint64_t seed);

/// Puts the guards, the things and the health boxes of `hunt` as its maze has them.
void set_up_maze(Hunt& hunt);

/// Whether anything moves in `hunt`: it waits neither for a countdown nor for its first hunter.
bool under_way(const Hunt& hunt);

/// Plays one tick of `hunt`.
void play_tick(Hunt& hunt);

}  // namespace hollowgate::labyrinth
