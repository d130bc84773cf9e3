// What the windowed client needs of a mode: turn input into commands, and draw a replica. The play
// screen puts the menu, the controls and the result round it.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "client/audio/mood.hpp"
#include "client/audio/speaker.hpp"
#include "client/scenes/camera_choice.hpp"
#include "client/session/room_view.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::session {
class Recording;
}

namespace hollowgate::scenes {

/// One line of the list of controls.
struct Control {
    std::string keys;    ///< Such as "W A S D".
    std::string action;  ///< Such as "Walk".
};

/// A control to teach. It is learnt once the player does one of its actions while it shows, or
/// has had time to read it.
struct Hint {
    std::string id;  ///< What Preferences::learnt has it under, such as "labyrinth.fire".
    std::vector<ui::Action> actions;  ///< Their keys are shown before the words; may be empty.
    std::string words;                ///< Such as "Throw a fireball".
};

/// One match as a player or a spectator sees it. A new match, or new content, gets a new scene.
/// The top left corner, 270 by 56 points, is the play screen's while the pointer is free.
class Scene {
public:
    virtual ~Scene() = default;

    /// Takes in the frame that the session's replica has just applied.
    virtual void observe() = 0;

    /// Takes in that the replica has jumped to another moment of the same match and content, as a
    /// replay's does. What was in motion is forgotten; the camera stays as it was chosen.
    virtual void jump() { observe(); }

    /// Takes in that the server refused a command for `reason`.
    virtual void refused(const std::string& /*reason*/) {}

    /// Lets `elapsed` pass, acts on `input`, and draws all of `canvas`. Under a menu, the input is
    /// empty.
    virtual void show(ui::Canvas& canvas, const ui::Input& input, Seconds elapsed) = 0;

    /// What the controls are for this viewer.
    virtual std::vector<Control> controls() const = 0;

    /// What to teach right now, if anything, other than what the player has learnt.
    virtual std::optional<Hint> hint() const { return std::nullopt; }

    /// How the player at `seat` is doing, in a few words for the scoreboard; may be empty.
    virtual std::string standing_of(Seat /*seat*/) const { return {}; }

    /// What happened last, a line each and oldest first, for the result to show; may be empty.
    virtual std::vector<std::string> last_moments() const { return {}; }

    /// A few words for the window's title, such as which camera shows; may be empty.
    virtual std::string caption() const { return {}; }

    /// Whether play has begun without a key or a click, so that the controls must not cover it.
    virtual bool under_way() const { return false; }

    /// Whether a player can ping here.
    virtual bool has_pings() const { return false; }

    /// The place that the player means by a ping: under the pointer or the crosshair, as last
    /// shown. Nothing if there is none.
    virtual std::optional<pb::Place> pointed_place() const { return std::nullopt; }

    /// Where `place` was on the canvas when it was last shown, which may be off it: a place behind
    /// the viewer lies far to one side. Nothing if it is on another map.
    virtual std::optional<ui::Point> locate(const pb::Place& /*place*/) const {
        return std::nullopt;
    }

    /// The parts of the canvas that no hint or card may cover, as last shown: the player, enemies,
    /// obstacles and what must be read.
    virtual std::vector<ui::Rect> keep_clear() const { return {}; }

    /// What the music and the ambience should follow.
    virtual audio::Mood mood() const { return {.locale = audio::Locale::road}; }

    /// Whether the mouse is hidden and steers, rather than points.
    virtual bool captures_pointer() const { return false; }
};

/// Gives the server's recording called `name`, or null until it has arrived. The first call starts
/// the download.
using FetchRecording =
    std::function<std::shared_ptr<const session::Recording>(const std::string& name)>;

/// What a scene works with, all of which outlives it.
struct SceneContext {
    session::RoomView& session;  ///< In a room, live or replayed, with a ready replica.
    audio::Speaker& speaker;     ///< Plays its sounds.
    float foot = 0;              ///< How many points at the bottom a replay's timeline covers.
    const ui::Preferences& preferences = ui::default_preferences();  ///< The player's.
    CameraChoice* camera = nullptr;  ///< Keeps a spectator's for the next scene; may be null.
    const FetchRecording* fetch = nullptr;  ///< Null where there is no server, as in a replay.
    bool solo = false;                      ///< Whether nobody else can join.
};

/// A mode's titles and factories: all that the screens know of it.
struct ModeInfo {
    std::string_view mode;   ///< Its name on the wire.
    std::string_view title;  ///< Its name for people.
    std::string_view blurb;  ///< A sentence that says what one does in it.
    std::string_view won;    ///< The heading over a win.
    std::string_view lost;   ///< The heading over a loss.

    /// Makes the scene in `context`, or says why it cannot.
    Result<std::unique_ptr<Scene>> (*make_scene)(SceneContext context);

    /// Draws its picture for the title screen over `area` of `canvas`, as it is at `time`, in
    /// seconds. May be null.
    void (*draw_poster)(ui::Canvas& canvas, const ui::Rect& area, float time) = nullptr;

    /// The label of a button that plays the finished match in `replica` again with the same seed.
    /// Null if the mode has no such button.
    std::string_view (*rematch_label)(const session::Replica& replica) = nullptr;
};

}  // namespace hollowgate::scenes
