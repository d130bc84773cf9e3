// The text field: typing, a caret, select-all and paste.
#include <SFML/Window/Clipboard.hpp>

#include "client/ui/widgets.hpp"
#include "common/core/text.hpp"

namespace hollowgate::ui {
namespace {

/// A line of text while it is being edited.
struct Editor {
    std::u32string text;  ///< Its characters.
    Focus& focus;         ///< Its caret and selection.
    std::size_t limit;    ///< The most characters that it may have.

    /// Removes the selection, and says whether there was one.
    bool erase_selection() {
        if (!focus.selected) return false;
        text.clear();
        place_caret(0);
        return true;
    }

    /// Puts the caret after `count` characters, with nothing selected.
    void place_caret(std::size_t count) {
        focus.caret = std::min(count, text.size());
        focus.selected = false;
    }

    /// Puts `codes`, without any control characters, at the caret or in place of the selection.
    void insert(std::u32string_view codes) {
        for (const char32_t code : codes) {
            if (code < U' ' || code == U'\x7F') continue;
            erase_selection();
            if (text.size() < limit) text.insert(focus.caret++, 1, code);
        }
    }

    /// Does what `stroke` means in a text field, if anything.
    void apply(const Stroke& stroke) {
        if (stroke.control && stroke.key == Key::A) focus.selected = true;
        if (stroke.control && stroke.key == Key::V) {
            const sf::String pasted = sf::Clipboard::getString();
            insert(std::u32string(pasted.begin(), pasted.end()));
        }
        switch (stroke.key) {
            case Key::Home: return place_caret(0);
            case Key::End: return place_caret(text.size());
            case Key::Left:
                return place_caret(focus.selected || focus.caret == 0 ? 0 : focus.caret - 1);
            case Key::Right: return place_caret(focus.selected ? text.size() : focus.caret + 1);
            case Key::Backspace:
                if (!erase_selection() && focus.caret > 0) text.erase(--focus.caret, 1);
                return;
            case Key::Delete:
                if (!erase_selection()) text.erase(focus.caret, 1);
                return;
            default: return;
        }
    }
};

}  // namespace

void Widgets::edit(std::string& text, std::size_t limit) {
    Editor editor{to_utf32(text), focus_, limit};
    focus_.caret = std::min(focus_.caret, editor.text.size());
    editor.insert(input_.typed);
    for (const Stroke& stroke : input_.strokes) editor.apply(stroke);
    text = to_utf8(editor.text);
}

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
    if (input_.clicked(box)) move_focus(count_);
    const bool focused = focus_.widget == count_++;
    if (focused) {
        focus_.typing = true;
        sideways_taken_ = true;
        edit(text, limit);
    }
    canvas_.rounded(box, 7, colour::night);
    canvas_.border(inset(box, focused ? -2 : 0), 8, focused ? 2.5F : 1,
                   focused ? colour::amber : colour::stone);

    const std::string shown = secret ? to_utf8(std::u32string(to_utf32(text).size(), U'•')) : text;
    const std::string before_caret =
        focus_.selected ? shown : to_utf8(to_utf32(shown).substr(0, focus_.caret));
    const float caret = focused ? canvas_.measure(before_caret, {}) : 0;
    const Point start{box.left + 12 - std::max(0.F, caret - box.width + 28), middle(box).y};
    canvas_.clip(inset(box, 4));
    if (focused && focus_.selected)
        canvas_.block({start.x, start.y - 11, caret, 22}, colour::amber.faded(0.3F));
    canvas_.text(text.empty() ? hint : shown, start,
                 {.colour = text.empty() ? colour::stone : colour::bone});
    if (focused) canvas_.block({start.x + caret, start.y - 11, 1.5F, 22}, colour::amber);
    canvas_.clip(canvas_.bounds());
    return focused && input_.pressed(Key::Enter);
}

}  // namespace hollowgate::ui
