// What keys, mouse and sticks do to a view in any mode: move, look, drag, pan and zoom.
#pragma once

#include <optional>

#include "client/scenes/scene.hpp"

namespace hollowgate::scenes {

/// Follows the pointer while the left button is held.
class Drag {
public:
    /// How far `input` has dragged since the last frame, in a drag that began inside `area`. The
    /// tremble of a click is no drag.
    ui::Point step(const ui::Input& input, const ui::Rect& area);

private:
    std::optional<ui::Point> from_;  ///< Where the pointer was; empty unless the button is held.
    bool moving_ = false;            ///< Whether it has got beyond a tremble.
};

/// How often `input` presses `action` in this frame; a slow frame loses none.
int presses(const ui::Input& input, ui::Action action);

/// 1 if `input` holds only `more`, -1 if it holds only `less`, and else 0.
float axis(const ui::Input& input, ui::Action more, ui::Action less);

/// Where the movement keys and the left stick of `input` point, with y downwards. The keys that
/// turn count as left and right if `turns`.
ui::Point way_of(const ui::Input& input, bool turns);

/// How far the mouse and the right stick of `input` turn a view in `elapsed`, in radians to the
/// right and down, as `preferences` have them. The mouse has moved by `pixels`.
ui::Point look_of(const ui::Input& input, ui::Point pixels, Seconds elapsed,
                  const ui::Preferences& preferences);

/// How many steps closer `input` zooms in this frame.
float zoom_steps(const ui::Input& input);

/// A view of a flat map, in any unit.
struct Pan {
    ui::Point centre;  ///< The place on the map in the middle.
    float scale = 1;   ///< Points to the unit.
    Drag drag;         ///< Moves it.

    /// Moves it by `input` over `elapsed`, with the keys that turn if `turns`, where it fills
    /// `area`. Returns whether it moved.
    bool slide(const ui::Input& input, const ui::Rect& area, Seconds elapsed, bool turns);

    /// Zooms it by `input` over `elapsed`, from `least` to `most` points to the unit, about the
    /// pointer if the wheel turns in `area`. Returns whether that was asked for.
    bool zoom(const ui::Input& input, const ui::Rect& area, Seconds elapsed, float least,
              float most);

    /// Keeps its middle on a map of `size`.
    void keep_on(ui::Point size);
};

/// The scale at which a map of `size` just fits into `area`.
float scale_to_fit(ui::Point size, const ui::Rect& area);

/// The nearest to `wanted` that the middle of a view may be, if it reaches `reach` to each side and
/// may show `margin` beyond a map of `size`. A map that fits is centred.
ui::Point framed(ui::Point wanted, ui::Point reach, ui::Point size, float margin);

}  // namespace hollowgate::scenes
