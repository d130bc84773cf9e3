// A player's hands on their hunter: keys and mouse become commands, and the view follows at once.
#pragma once

#include "client/scenes/labyrinth/cast.hpp"
#include "client/scenes/scene.hpp"
#include "common/motion/own_hunter.hpp"

namespace hollowgate::scenes::labyrinth {

/// Steers the session's own hunter.
class HunterControls {
public:
    /// Controls on `stage`, for a hunter in `terrain`, which must outlive them.
    HunterControls(Stage stage, const motion::Terrain& terrain)
        : stage_(stage), hunter_(terrain, stage.session.seat()) {}

    /// Takes the server's word in `state`, the newest.
    void observe(const pb::labyrinth::State& state);

    /// Lets `elapsed` pass with `input`, and sends the commands that are due.
    void update(const ui::Input& input, Seconds elapsed);

    /// Puts `pose`, the hunter's, where the player has it rather than where the server last did.
    void overrule(Pose& pose) const;

    /// How far up the player looks, in radians.
    float pitch() const { return pitch_; }

    /// 1 at the moment of a shot, and soon 0 again.
    float recoil() const;

    /// The list of controls.
    static std::vector<Control> list();

private:
    /// Turns the view by the mouse and the keys of `input`, over `elapsed`.
    void look(const ui::Input& input, Seconds elapsed);

    Stage stage_;               ///< Takes the commands and the sounds.
    motion::OwnHunter hunter_;  ///< Where the hunter is.
    bool on_foot_ = false;      ///< Whether the server has them alive and in the maze.
    float yaw_ = 0;             ///< Radians from east towards south.
    float pitch_ = 0;           ///< Radians upwards.
    float turning_ = 0;         ///< Seconds for which a turning key has been held.
    float walked_ = 0;          ///< Cells since the last footfall.
    Seconds reload_{};          ///< Between shots.
    Seconds since_shot_{1000};  ///< As the player felt it, which is before the server knows.
};

}  // namespace hollowgate::scenes::labyrinth
