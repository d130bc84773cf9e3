// A player's hands on their hunter: keys and mouse become commands, and the view follows at once.
#pragma once

#include "client/scenes/guide.hpp"
#include "client/scenes/labyrinth/effects.hpp"
#include "common/modes/labyrinth/own_hunter.hpp"

namespace hollowgate::scenes::labyrinth {

/// Steers the session's own hunter, or the guard that its Warden is inside.
class HunterControls {
public:
    /// Controls in `context`, for a hunter in `maze`, which must outlive them.
    HunterControls(SceneContext context, const motion::KnownMaze& maze)
        : context_(context), maze_(maze), hunter_(maze, context.session.seat()) {}

    /// Takes the server's word in `state`, the newest.
    void observe(const pb::labyrinth::State& state);

    /// Lets `elapsed` pass with `input`, and sends the commands that are due. The player has been
    /// looking at the tick `shown`.
    void update(const ui::Input& input, Seconds elapsed, Ticks shown);

    /// The player's shots to draw beside `shown`, the state that is drawn, which lacks them as yet.
    std::span<const motion::OwnShot> shots_beside(const pb::labyrinth::State& shown);

    /// Puts `pose`, the hunter's, where the player has it rather than where the server last did.
    void overrule(Pose& pose) const;

    /// How far up the player looks, in radians.
    float pitch() const { return pitch_; }

    /// The last shot, as the player felt it.
    Recoil recoil() const;

    /// The list of controls, as `guide` names them.
    std::vector<Control> list(const Guide& guide) const;

    /// What `guide` should teach in `state`, if anything.
    std::optional<Hint> hint(const Guide& guide, const pb::labyrinth::State& state) const;

private:
    /// Turns the view by the mouse and the keys of `input`, over `elapsed`.
    void look(const ui::Input& input, Seconds elapsed);

    SceneContext context_;           ///< Takes the commands and the sounds.
    const motion::KnownMaze& maze_;  ///< Has the spells.
    motion::OwnHunter hunter_;       ///< Where the hunter is.
    bool on_foot_ = false;           ///< Whether the server has them alive and in the maze.
    bool warding_ = false;           ///< Whether the player is the Warden.
    bool has_vials_ = false;         ///< Whether they have any to drink.
    std::int32_t round_ = 0;         ///< Of the newest state.
    float yaw_ = 0;                  ///< Radians from east towards south.
    float pitch_ = 0;                ///< Radians upwards.
    float turning_ = 0;              ///< Seconds for which a turning key has been held.
    float walked_ = 0;               ///< Cells since the last footfall.
    Seconds since_shot_{1000};       ///< As the player felt it, which is before the server knows.
};

}  // namespace hollowgate::scenes::labyrinth
