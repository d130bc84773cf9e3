// The SFML window and its input. SFML 2.5 cannot grab the mouse a second time on X11, so a captured
// one is hidden and moved back to the middle after each frame instead.
#include "client/app/window.hpp"

#include <cstdlib>
#include <optional>

#include "client/ui/canvas.hpp"
#include "common/core/names.hpp"
#include "common/platform/display/display.hpp"

namespace hollowgate::app {

Result<> check_display() {
    const Result<Cell> screen = screen_size();
    if (screen) return {};
    return fail("{} Run the game on a desktop, or use hollowgate-cli, which needs none.",
                screen.error());
}

Window::Window(sf::Vector2u size, const ui::Preferences& preferences)
    : preferences_(preferences),
      window_({size.x, size.y}, "Hollowgate", sf::Style::Default,
              sf::ContextSettings(24, 0, 0, 2, 1)),
      keyboard_(window_.getSystemHandle()),
      layout_(keyboard_.layout()) {
    // SFML centres it by a size of the screen that some X servers, Xvfb among them, give sideways.
    const Cell screen = screen_size().value_or(Cell{});
    const sf::Vector2i slack = sf::Vector2i(screen.x, screen.y) - sf::Vector2i(size);
    if (window_.getPosition().y > slack.y)
        window_.setPosition({std::max(slack.x / 2, 0), std::max(slack.y / 2, 0)});
    window_.requestFocus();
    input_.bindings = &preferences.bindings;
}

float Window::scale() const {
    return ui::pixels_per_point(window_.getSize()) * std::min(preferences_.interface_scale, 1.F);
}

void Window::follow_preferences() {
    if (std::exchange(full_screen_, preferences_.full_screen) == preferences_.full_screen) return;
    // SFML would make a new window, and change the screen's mode.
    set_full_screen(window_.getSystemHandle(), full_screen_);
}

bool Window::gather(Seconds elapsed) {
    input_ = {.keys = input_.keys,
              .buttons = input_.buttons,
              .pointer = input_.pointer,
              .on_pad = input_.on_pad,
              .bindings = input_.bindings};
    const auto before = std::exchange(layout_, keyboard_.layout());
    bool any = layout_ != before;
    for (bool complete = false; const std::optional<sf::Event> event = next_event();) {
        // What a key types stays in that key's frame, or one that opens the chat would type there.
        if (complete && event->type != sf::Event::TextEntered) {
            put_back_ = event;
            break;
        }
        any = any || event->type != sf::Event::JoystickMoved;  // SFML sees the pads too.
        complete = take(*event) || complete;
    }
    any = take_gamepad(elapsed) || any;
    if (captured_ && window_.hasFocus()) {
        const sf::Vector2i at = sf::Mouse::getPosition(window_);
        input_.look = ui::Point(at - anchor_);
        if (at != centre()) sf::Mouse::setPosition(centre(), window_);
        // Where recentring does not work, as under XWayland, the view must not spin for ever.
        anchor_ = at == centre() ? at : sf::Mouse::getPosition(window_);
    }
    return any;
}

std::optional<sf::Event> Window::next_event() {
    if (put_back_) return std::exchange(put_back_, std::nullopt);
    sf::Event event{};
    return window_.pollEvent(event) ? std::optional(event) : std::nullopt;
}

bool Window::take_gamepad(Seconds elapsed) {
    pads_.poll(gamepad_);
    const std::vector<ui::Stroke> strokes = gamepad_.strokes(elapsed);
    // SDL reports a pad to every window, whichever has the focus.
    if ((strokes.empty() && !input_.on_pad && gamepad_.right_stick() == ui::Point()) ||
        !window_.hasFocus())
        return false;
    input_.pad_buttons = gamepad_.down();
    for (const ui::Stroke& stroke : strokes) input_.add(stroke);
    input_.left_stick = gamepad_.left_stick();
    input_.right_stick = gamepad_.right_stick();
    input_.on_pad = true;
    return !strokes.empty();
}

bool Window::take(const sf::Event& event) {
    const auto point_to = [&](int x, int y) {
        input_.pointer = ui::Point(sf::Vector2i(x, y)) / scale();
    };
    switch (event.type) {
        case sf::Event::Closed: closed_ = true; break;
        case sf::Event::LostFocus: input_ = input_.idle(); break;
        case sf::Event::KeyPressed: return take(event.key);
        case sf::Event::KeyReleased: follow_keyboard(false); break;
        case sf::Event::TextEntered:
            // With Ctrl, a letter that is not Latin still comes as text.
            if (input_.strokes.empty() || !input_.strokes.back().control)
                input_.typed += static_cast<char32_t>(event.text.unicode);
            break;
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
                input_.wheel += event.mouseWheelScroll.delta;
            break;
        case sf::Event::MouseButtonReleased: input_.buttons.erase(event.mouseButton.button); break;
        case sf::Event::MouseMoved:
            point_to(event.mouseMove.x, event.mouseMove.y);
            // The last move back to the middle can be reported after the mouse was set free.
            input_.pointer_moved =
                !captured_ && sf::Vector2i(event.mouseMove.x, event.mouseMove.y) != anchor_;
            break;
        case sf::Event::MouseButtonPressed:
            point_to(event.mouseButton.x, event.mouseButton.y);
            take(event.mouseButton);
            return true;
        default: break;
    }
    return false;
}

void Window::take(const sf::Event::MouseButtonEvent& click) {
    const sf::Vector2i moved = sf::Vector2i(click.x, click.y) - clicked_on_;
    const Instant now = Clock::now();
    input_.double_click = now < clicked_at_ + std::chrono::milliseconds(400) &&
                          std::abs(moved.x) + std::abs(moved.y) < 6;
    clicked_at_ = now;
    clicked_on_ += moved;
    input_.clicks.insert(click.button);
    input_.buttons.insert(click.button);
    input_.on_pad = false;
}

bool Window::take(const sf::Event::KeyEvent& key) {
    using ui::Key;
    input_.on_pad = false;
    const Scancode place = follow_keyboard(true);
    const ui::Stroke stroke{.key = ui::meaning_of(place, key.code, *layout_),
                            .shift = key.shift,
                            .control = key.control && !key.alt,  // Both are AltGr, on Windows.
                            .repeat = place != Scancode::none && !input_.keys.insert(place).second,
                            .place = place};
    input_.add(stroke);
    // What follows a key that moves the focus or the caret belongs to the next frame, or a quick
    // typist's text would land in the wrong place.
    const bool types =
        (stroke.key >= Key::A && stroke.key <= Key::Num9) || stroke.key == Key::Space;
    return !stroke.repeat && (!types || key.control || input_.means(stroke, ui::Action::chat));
}

Scancode Window::follow_keyboard(bool press) {
    for (const auto& [place, down] : keyboard_.changes_up_to(press)) {
        if (down) return place;
        input_.keys.erase(place);
    }
    return Scancode::none;
}

void Window::capture_pointer(bool wanted) {
    wanted = wanted && window_.hasFocus();
    if (wanted == captured_) return;
    captured_ = wanted;
    window_.setMouseCursorVisible(!wanted);
    if (!wanted) return;
    sf::Mouse::setPosition(centre(), window_);
    anchor_ = sf::Mouse::getPosition(window_);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) == title) return;
    const std::string whole = "Hollowgate - " + printable(title);
    window_.setTitle(sf::String::fromUtf8(whole.begin(), whole.end()));
}

}  // namespace hollowgate::app
