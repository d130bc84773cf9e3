// Which camera a watcher has chosen and whom it follows, with the bar and the keys that choose.
// It is the same in every mode; a scene only draws what it says. docs/cameras.md is the manual.
#pragma once

#include "client/scenes/director.hpp"
#include "client/scenes/guide.hpp"

namespace hollowgate::scenes {

/// A way to watch, in the order of the bar.
enum class Shot {
    automatic,  ///< Through the eyes of whoever is in the action.
    follow,     ///< Through those of one player.
    free,       ///< From wherever the watcher steers.
    whole,      ///< All of the map.
};

/// One watcher's choice.
class Cameras {
public:
    static constexpr float bar_room = 62;  ///< How many points at the bottom the bar takes.

    /// The automatic camera of the viewer on `stage`. It starts on their own seat, if any.
    explicit Cameras(Stage stage) : stage_(stage), followed_(stage.session.seat()) {}

    /// Takes `subjects`, in the order of their seats, as all there are to follow after `elapsed`.
    void direct(std::vector<Subject> subjects, Seconds elapsed = {});

    /// Shows the bar at the bottom of `area` of `canvas`, and acts on `input` to it.
    void show_bar(ui::Canvas& canvas, const ui::Input& input, const ui::Rect& area);

    /// Changes to `shot`.
    void choose(Shot shot) { shot_ = shot; }

    /// Follows the player at `seat`.
    void follow(Seat seat);

    /// Which is chosen.
    Shot shot() const { return shot_; }

    /// Whether that has a player's own view.
    bool tracking() const { return shot_ == Shot::automatic || shot_ == Shot::follow; }

    /// Whom it follows, or would; none in an empty room.
    Seat followed() const { return followed_; }

    /// A few words on the choice, such as "Following Ada".
    std::string caption() const;

    /// The controls that every mode's watcher has, as `guide` names them, and then the mode's
    /// `own`.
    static std::vector<Control> controls(const Guide& guide, std::initializer_list<Control> own);

    /// What `guide` should teach a watcher now, if anything.
    std::optional<Hint> hint(const Guide& guide) const;

private:
    /// Follows the player who is `steps` places on, 1 or -1.
    void follow_next(int steps);

    /// Shows who is followed over `rect` of `canvas`, between arrows that `input` works.
    void show_subject(ui::Canvas& canvas, const ui::Input& input, const ui::Rect& rect);

    Stage stage_;                    ///< For the names, and the pace.
    Director director_;              ///< Picks for the automatic camera.
    std::vector<Subject> subjects_;  ///< Who can be followed.
    Shot shot_ = Shot::automatic;    ///< See shot().
    Seat followed_;                  ///< See followed().
};

/// The part of `canvas` that a replay's timeline on `stage` leaves clear.
ui::Rect clear_area(const ui::Canvas& canvas, const Stage& stage);

/// The part of a scene's `area` where the pointer is on the world, clear of buttons and notices.
ui::Rect world_area(const ui::Rect& area);

}  // namespace hollowgate::scenes
