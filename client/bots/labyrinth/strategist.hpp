// The orders of the Warden's bot. It guesses which hearth the hunters want from where they were
// last seen or heard, gathers guards round it out of sight, and sends them in together.
#pragma once

#include "client/bots/bot.hpp"
#include "common/modes/labyrinth/known_maze.hpp"
#include "common/modes/labyrinth/routes.hpp"

namespace hollowgate::bots {

/// Remembers what the guards have noticed, and chooses one order at a time.
class Strategist {
public:
    /// One of `skill` that guards `treasures` in `maze`, which must outlive it.
    Strategist(const motion::KnownMaze& maze, std::vector<Cell> treasures, Skill skill)
        : maze_(maze), treasures_(std::move(treasures)), skill_(skill) {}

    /// Takes in the hunters and the noises of `state`, which the maze has been brought up to.
    void observe(const pb::labyrinth::State& state);

    /// The encoded order to give in `state`, if any.
    std::optional<std::string> choose_order(const pb::labyrinth::State& state);

private:
    using State = pb::labyrinth::State;        ///< What it decides by.
    using Order = std::optional<std::string>;  ///< One that is called for, or nothing.

    /// Chooses the stake: the burning hearth, or else the treasure, that the hunters are nearest.
    void choose_stake();

    /// Whether a rune may be put at `cell` in `state`, where no hunter is known to see it.
    bool is_hidden_ground(const State& state, Cell cell) const;

    /// The cells that the hunters would walk through to the stake, in order.
    std::vector<Cell> hunters_path() const;

    /// Shuts a door in the face of hunters who are in sight in `state`.
    Order bar(const State& state) const;

    /// Lays a snare on their path in `state`.
    Order snare(const State& state) const;

    /// Raises a guard in `state`, near the stake and out of sight.
    Order raise(const State& state);

    /// Sends the guards of `state` that are far from the stake towards it, or all into a fight.
    Order send(const State& state) const;

    /// Steps into a guard of `state` that is fighting.
    Order possess(const State& state) const;

    const motion::KnownMaze& maze_;          ///< As the frames have left it.
    std::vector<Cell> treasures_;            ///< What it guards last.
    Skill skill_;                            ///< How well it plays.
    std::optional<motion::Terrain> ground_;  ///< The maze as it first saw it, with no door barred.
    Cell front_;                             ///< Where hunters were last known to be.
    std::int64_t front_at_ = 0;              ///< The tick of that.
    std::int32_t last_noise_ = 0;            ///< The id of the last that it took in.
    Cell stake_;                             ///< What it expects them to go for.
    motion::Routes to_stake_;                ///< The ways there.
    bool pressed_ = false;                   ///< Whether they are thought to be at it, or nearly.
    bool mustering_ = false;                 ///< Whether it is spending its store on a wave.
    std::size_t raised_ = 0;                 ///< How many guards it has raised.
};

}  // namespace hollowgate::bots
