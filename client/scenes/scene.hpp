// What the windowed client needs of a mode: turn input into commands, and draw a replica. The play
// screen puts the menu, the controls and the result round it.
#pragma once

#include <memory>
#include <vector>

#include "client/audio/speaker.hpp"
#include "client/session/presence.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::session {
class Recording;
}

namespace hollowgate::scenes {

/// One line of the list of controls.
struct Control {
    std::string_view keys;    ///< Such as "W A S D".
    std::string_view action;  ///< Such as "Walk".
};

/// One match as a player or a spectator sees it. A new match, or new content, gets a new scene.
/// The top left corner, 130 by 56 points, is the play screen's while the pointer is free.
class Scene {
public:
    virtual ~Scene() = default;

    /// Takes in the frame that the session's replica has just applied.
    virtual void observe() = 0;

    /// Takes in that the replica has jumped to another moment of the same match and content, as a
    /// replay's does. What was in motion is forgotten; the camera stays as it was chosen.
    virtual void jump() { observe(); }

    /// Takes `recording`, in which the player at `seat` set the best result on this very field.
    /// Only a mode that races ghosts is given one.
    virtual void haunt(const std::shared_ptr<const session::Recording>& /*recording*/,
                       Seat /*seat*/) {}

    /// Takes in that the server refused a command for `reason`.
    virtual void refused(const std::string& /*reason*/) {}

    /// Lets `elapsed` pass, acts on `input`, and draws all of `canvas`. Under a menu, the input is
    /// empty.
    virtual void show(ui::Canvas& canvas, const ui::Input& input, Seconds elapsed) = 0;

    /// What the controls are for this viewer.
    virtual std::vector<Control> controls() const = 0;

    /// Whether play has begun without a key or a click, so that the controls must not cover it.
    virtual bool under_way() const { return false; }

    /// Whether the mouse is hidden and steers, rather than points.
    virtual bool captures_pointer() const { return false; }
};

/// What a scene works with, all of which outlives it.
struct Stage {
    session::Presence& session;  ///< In a room, live or replayed, with a ready replica.
    audio::Speaker& speaker;     ///< Plays its sounds.
    float foot = 0;              ///< How many points at the bottom a replay's timeline covers.
};

/// How a mode appears in the windowed client.
struct ModeLook {
    std::string_view mode;      ///< Its name on the wire.
    std::string_view title;     ///< Its name for people.
    std::string_view blurb;     ///< A sentence that says what one does in it.
    std::string_view won;       ///< The heading over a win.
    std::string_view lost;      ///< The heading over a loss.
    bool races_ghosts = false;  ///< Whether its scene shows the best run beside this one.

    /// Makes the scene on `stage`, or says why it cannot.
    Result<std::unique_ptr<Scene>> (*make_scene)(Stage stage);
};

}  // namespace hollowgate::scenes
