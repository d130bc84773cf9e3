// The widgets of every screen. They are immediate: a screen calls one each frame, which draws it
// and says what the player did with it. All work by keyboard alone, and by mouse alone.
#pragma once

#include <string>

#include "client/ui/canvas.hpp"
#include "client/ui/input.hpp"

namespace hollowgate::ui {

/// Which widget has the keyboard. It lasts from frame to frame; a screen keeps one for each page.
struct Focus {
    int widget = 0;         ///< Counted in the order that the widgets are called.
    bool typing = false;    ///< Whether that is a text field, which a passing pointer must not rob.
    bool dragging = false;  ///< Whether the left button went down on it, and is still down.
    std::size_t anchor = 0;  ///< How many characters lie before the selection's fixed end.
    std::size_t caret = std::string::npos;  ///< And before the caret. At first all is selected.
    float scroll = 0;  ///< How many points of the text are out of sight at the left.
};

/// How much a button stands out.
enum class Weight { normal, primary, disabled };

/// One frame of one page of widgets. Tab and the arrows move the focus when it is destroyed.
class Widgets {
public:
    /// A page on `canvas` that `input` works, with `focus` from the frame before.
    Widgets(Canvas& canvas, const Input& input, Focus& focus)
        : canvas_(canvas), input_(input), focus_(focus) {}
    ~Widgets();

    Widgets(const Widgets&) = delete;
    Widgets& operator=(const Widgets&) = delete;

    /// A button over `rect` with `label` and `weight`. Returns whether it was pressed. Space
    /// does not press it, as a player may still be firing with that when a result comes up.
    bool button(const Rect& rect, std::string_view label, Weight weight = Weight::normal);

    /// A row over `rect` with `label`, which steps `index` through `choices`. Returns whether it
    /// did.
    bool chooser(const Rect& rect, std::string_view label, std::span<const std::string> choices,
                 std::size_t& index);

    /// A row over `rect` with `label`, which edits `text` up to `limit` characters and shows `hint`
    /// while that is empty. Returns whether Enter was pressed in it.
    bool field(const Rect& rect, std::string_view label, std::string& text, std::size_t limit,
               std::string_view hint = {});

    /// A row over `rect` with `label`, which slides `value` through `range` and shows it as
    /// `reading`. Returns whether it changed.
    bool slider(const Rect& rect, std::string_view label, float& value, const Range& range,
                std::string_view reading);

    /// A switch over `rect` with `label`, which turns `on` on and off.
    void toggle(const Rect& rect, std::string_view label, bool& on);

    /// A row over `rect` that turns `page` among those that `items` fill at `per_page`, if they
    /// fill several. Returns the index of the page's first item.
    int pager(const Rect& rect, int items, int per_page, std::size_t& page);

    /// Like field(), for a password: `text` is shown as dots.
    bool secret_field(const Rect& rect, std::string_view label, std::string& text,
                      std::string_view hint = {});

private:
    /// What field() and secret_field() do; it shows dots if `secret`.
    bool text_row(const Rect& rect, std::string_view label, std::string& text, std::size_t limit,
                  std::string_view hint, bool secret);

    /// Counts the next widget, which covers `rect`, and says whether it has the focus.
    bool next_has_focus(const Rect& rect);

    /// Gives the focus to the widget numbered `widget`.
    void move_focus(int widget);

    /// Writes `label` at the left of the row `rect`, and returns the rest of the row.
    Rect labelled(Rect rect, std::string_view label);

    Canvas& canvas_;               ///< What they are drawn on.
    const Input& input_;           ///< What works them.
    Focus& focus_;                 ///< Which has the keyboard.
    int count_ = 0;                ///< How many were called so far.
    bool sideways_taken_ = false;  ///< Whether the focused one uses Left and Right itself.
};

/// A button over `rect` on `canvas` with `label`, outside any page: a click or its own `key`,
/// shown as `key_name`, works it. Returns whether `input` did that.
bool shortcut_button(Canvas& canvas, const Input& input, const Rect& rect, std::string_view label,
                     Key key, std::string_view key_name);

/// The same, with the key of `action`.
bool shortcut_button(Canvas& canvas, const Input& input, const Rect& rect, std::string_view label,
                     Action action);

/// A minus and a plus button over `rect` on `canvas`, with which a mouse alone sets the field
/// beside them. Returns the one that `input` clicked as -1 or 1, or else 0.
int nudge_buttons(Canvas& canvas, const Input& input, const Rect& rect);

/// Draws a panel over `rect` on `canvas`, for text to stand on, at `opacity`.
void panel(Canvas& canvas, const Rect& rect, float opacity = 0.94F);

/// Draws a bar over `rect` on `canvas`, filled to `share`, from 0 to 1, in `colour`.
void meter(Canvas& canvas, const Rect& rect, float share, Colour colour);

/// Draws the key `name` on `canvas` with its right edge's middle at `at`, and returns its width.
float key_cap(Canvas& canvas, std::string_view name, Point at);

/// Writes `words` on a dark strip centred on `at` of `canvas`, in `colour`, to be read over a
/// scene.
void notice(Canvas& canvas, std::string_view words, Point at, Colour colour = colour::bone);

/// Draws a ring at `centre` of `canvas` that turns with `time`, in seconds, to show a wait.
void spinner(Canvas& canvas, Point centre, float time);

}  // namespace hollowgate::ui
