// A mode's scene, with the pings, controls, hints and scoreboard that lie over it. The play screen
// and the replay screen each have one, so a replay looks just as watching does.
#pragma once

#include "client/screens/pings.hpp"
#include "client/screens/scene_help.hpp"
#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// The scene of a room, made anew for each edition of its replica.
class SceneHost {
public:
    /// A scene host for `view` in a room whose mode appears as `info`, in `app`. The bottom
    /// `foot` points are the screen's, whose own `controls` are listed after the scene's.
    SceneHost(AppState& app, session::RoomView& view, const scenes::ModeInfo& info, float foot,
              ListControls controls);

    /// It points into itself, so it is never copied.
    SceneHost(const SceneHost&) = delete;
    SceneHost& operator=(const SceneHost&) = delete;

    /// Has the scenes to come follow the player at `seat`.
    void follow(Seat seat) { camera_ = {scenes::CameraMode::follow, seat}; }

    /// Lets the scenes to come download recordings with `fetch`.
    void fetch_with(scenes::FetchRecording fetch) {
        fetch_ = std::move(fetch);
        context_.fetch = &fetch_;
    }

    /// Takes in that the replica has moved on by a frame, or has `jumped`.
    Result<> observe(bool jumped = false);

    /// Tells the scenes to come whether the player is `alone`, with no way for others to join.
    void set_solo(bool alone) { context_.solo = alone; }

    /// Drops the scene, as its replica has been emptied.
    void clear() { scene_.reset(); }

    /// The scene; null unless it is of what the replica holds.
    scenes::Scene* scene() const;

    /// Shows the scene in `frame`, working it with `input`.
    void show(const Frame& frame, const ui::Input& input);

    /// Shows in `frame` the scoreboard, the controls or a hint, as they are wanted. The last two
    /// keep off `taken`, which the screen uses.
    void show_overlays(const Frame& frame, const ui::Rect& taken = {});

    /// Shows the controls until they are dismissed.
    void pin_controls() { help_.pin_controls(); }

    /// Shows the scoreboard until it is dismissed.
    void pin_scoreboard() { scoreboard_pinned_ = true; }

    /// Whether the scoreboard shows.
    bool showing_scoreboard() const;

    /// Dismisses the scoreboard, and says whether it was pinned.
    bool dismiss() { return std::exchange(scoreboard_pinned_, false); }

    /// Whether the match is over, and its last moment has played out.
    bool showing_result() const;

    /// The mode, `map` and the scene's caption, for the window's title.
    std::string title(std::string_view map) const;

private:
    scenes::CameraChoice camera_;           ///< A spectator's, from scene to scene.
    scenes::FetchRecording fetch_;          ///< See fetch_with().
    scenes::SceneContext context_;          ///< What each scene is given.
    const scenes::ModeInfo& info_;          ///< The room's mode.
    SceneHelp help_;                        ///< The controls and hints.
    std::unique_ptr<scenes::Scene> scene_;  ///< Null until the first frame.
    std::uint32_t edition_ = 0;             ///< Of the replica that it was made for.
    Pings pings_;                           ///< The party's, in this scene.
    Seconds scoreboard_held_{};             ///< How long its key has been down.
    bool scoreboard_pinned_ = false;        ///< Whether a button brought it up.
    Seconds over_for_{};                    ///< How long the match has been over.
};

}  // namespace hollowgate::screens
