// The text field: typing, a selection by keys or by mouse, and the clipboard.
#include <cmath>

#include <SFML/Window/Clipboard.hpp>

#include "client/ui/widgets.hpp"
#include "common/core/graphemes.hpp"
#include "common/core/text.hpp"

namespace hollowgate::ui {
namespace {

/// A line of text while it is being edited.
struct Editor {
    std::u32string text;  ///< Its characters.
    Focus& focus;         ///< Its caret and selection.
    std::size_t limit;    ///< The most characters that it may have.
    bool secret;          ///< Whether it must stay off the clipboard.

    /// Where the selection begins.
    std::size_t from() const { return std::min(focus.anchor, focus.caret); }

    /// How many characters it has.
    std::size_t selected() const { return std::max(focus.anchor, focus.caret) - from(); }

    /// Puts the caret after `count` characters, and takes the selection along if `selecting`.
    void place_caret(std::size_t count, bool selecting = false) {
        focus.caret = std::min(count, text.size());
        if (!selecting) focus.anchor = focus.caret;
    }

    /// The place one character before the caret, or one `word`.
    std::size_t before(bool word) const {
        std::size_t at = focus.caret;
        const std::vector<std::size_t> stops = grapheme_boundaries(text);
        if (!word) return at == 0 ? 0 : *std::prev(std::ranges::lower_bound(stops, at));
        while (at > 0 && text[at - 1] == U' ') --at;
        while (at > 0 && text[at - 1] != U' ') --at;
        return at;
    }

    /// The place one character after it, or one `word`.
    std::size_t after(bool word) const {
        if (word) return text.find(U' ', text.find_first_not_of(U' ', focus.caret));
        const std::vector<std::size_t> stops = grapheme_boundaries(text);
        return focus.caret == text.size() ? focus.caret
                                          : *std::ranges::upper_bound(stops, focus.caret);
    }

    /// Removes the selection or, without one, all between the caret and `place`.
    void erase_to(std::size_t place) {
        if (selected() == 0) place_caret(place, true);
        text.erase(from(), selected());
        place_caret(from());
    }

    /// Puts `codes`, without any control characters, at the caret or in place of the selection.
    void insert(std::u32string_view codes) {
        for (const char32_t code : codes) {
            if (code < U' ' || code == U'\x7F') continue;
            erase_to(focus.caret);
            if (text.size() >= limit) return;
            text.insert(focus.caret, 1, code);
            place_caret(focus.caret + 1);
        }
    }

    /// Selects all, copies, cuts or pastes, if that is what `stroke` means.
    void use_clipboard(const Stroke& stroke) {
        const Key key = stroke.control ? stroke.key : Key::Unknown;
        if (key == Key::A) {
            place_caret(0);
            place_caret(text.size(), true);
        }
        if ((key == Key::C || key == Key::X) && selected() > 0 && !secret) {
            const std::u32string part = text.substr(from(), selected());
            sf::Clipboard::setString(sf::String::fromUtf32(part.begin(), part.end()));
            if (key == Key::X) erase_to(focus.caret);
        }
        if (key == Key::V || (stroke.shift && stroke.key == Key::Insert)) {
            const sf::String pasted = sf::Clipboard::getString();
            insert(std::u32string(pasted.begin(), pasted.end()));
        }
    }

    /// Does what `stroke` means in a text field, if anything.
    void apply(const Stroke& stroke) {
        use_clipboard(stroke);
        const bool collapses = selected() > 0 && !stroke.shift;
        switch (stroke.key) {
            case Key::Home: return place_caret(0, stroke.shift);
            case Key::End: return place_caret(text.size(), stroke.shift);
            case Key::Left:
                return place_caret(collapses ? from() : before(stroke.control), stroke.shift);
            case Key::Right:
                return place_caret(collapses ? from() + selected() : after(stroke.control),
                                   stroke.shift);
            case Key::Backspace: return erase_to(before(stroke.control));
            case Key::Delete: return erase_to(after(stroke.control));
            default: return;
        }
    }

    /// Does all that the keys of `input` ask.
    void type(const Input& input) {
        insert(input.typed);
        for (const Stroke& stroke : input.strokes) apply(stroke);
    }

    /// How far from its start, on `canvas`, the place after each count of characters lies.
    std::vector<float> offsets(const Canvas& canvas) const {
        return canvas.carets(secret ? std::u32string(text.size(), U'•') : text, {});
    }

    /// Follows the mouse of `input`, over text that starts at `left` in `box` on `canvas`. A click
    /// places the caret, a drag selects, and a double click selects the word.
    void point(const Input& input, const Canvas& canvas, const Rect& box, float left) {
        const bool clicked = input.clicked(box);
        focus.dragging = clicked || (focus.dragging && input.held(Button::Left));
        if (!focus.dragging) return;
        const std::vector<float> places = offsets(canvas);
        const auto distance = [&](std::size_t stop) {
            return std::abs(left + places[stop] - input.pointer.x);
        };
        place_caret(std::ranges::min(grapheme_boundaries(text), {}, distance), !clicked);
        if (!input.double_click) return;
        place_caret(std::min(text.find(U' ', focus.caret), text.size()));
        focus.anchor = before(true);
        focus.dragging = false;
    }
};

}  // namespace

bool Widgets::field(const Rect& rect, std::string_view label, std::string& text, std::size_t limit,
                    std::string_view hint) {
    return text_row(rect, label, text, limit, hint, false);
}

bool Widgets::secret_field(const Rect& rect, std::string_view label, std::string& text,
                           std::string_view hint) {
    return text_row(rect, label, text, 200, hint, true);
}

bool Widgets::text_row(const Rect& rect, std::string_view label, std::string& text,
                       std::size_t limit, std::string_view hint, bool secret) {
    const Rect box = labelled(rect, label);
    const bool entered = input_.clicked(box) && focus_.widget != count_;
    if (entered) move_focus(count_);
    const bool focused = focus_.widget == count_++;
    canvas_.rounded(box, 7, colour::night);
    canvas_.border(inset(box, focused ? -2 : 0), 8, focused ? 2.5F : 1,
                   focused ? colour::amber : colour::stone);
    canvas_.clip(inset(box, 4));
    Point start{box.left + 12, middle(box).y};
    if (focused) {
        focus_.typing = true;
        sideways_taken_ = true;
        Editor editor{to_utf32(text), focus_, limit, secret};
        focus_.anchor = std::min(focus_.anchor, editor.text.size());
        editor.place_caret(focus_.caret, true);
        // A click ends a frame's input, so any typing came before it.
        if (!entered) editor.type(input_);
        editor.point(input_, canvas_, box, start.x - focus_.scroll);
        text = to_utf8(editor.text);

        const std::vector<float> offsets = editor.offsets(canvas_);
        const float caret = offsets[focus_.caret];
        const float room = box.width - 28;
        focus_.scroll =
            std::clamp(std::min(focus_.scroll, std::max(0.F, std::ranges::max(offsets) - room)),
                       caret - room, caret);
        start.x -= focus_.scroll;
        canvas_.block({start.x + caret, start.y - 11, offsets[focus_.anchor] - caret, 22},
                      colour::amber.faded(0.3F));
        canvas_.block({start.x + caret, start.y - 11, 1.5F, 22}, colour::amber);
    }
    const std::string shown = secret ? to_utf8(std::u32string(to_utf32(text).size(), U'•')) : text;
    canvas_.text(text.empty() ? hint : shown, start,
                 {.colour = text.empty() ? colour::stone : colour::bone});
    canvas_.clip(canvas_.bounds());
    return focused && input_.pressed(Key::Enter);
}

}  // namespace hollowgate::ui
