// SFML 2.5 cannot grab the mouse a second time on X11, so a captured one is hidden and moved back
// to the middle after each frame instead.
#include "client/app/window.hpp"

#include <cstdlib>
#include <optional>

#include "client/ui/canvas.hpp"
#include "common/core/names.hpp"

// Last, as it defines common words as macros.
#include <X11/Xlib.h>

namespace hollowgate::app {

namespace {

/// The size of the X screen in pixels, if there is one.
std::optional<sf::Vector2i> screen_size() {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) return std::nullopt;
    const int screen = XDefaultScreen(display);
    const sf::Vector2i size(XDisplayWidth(display, screen), XDisplayHeight(display, screen));
    XCloseDisplay(display);
    return size;
}

}  // namespace

Result<> check_display() {
    if (screen_size()) return {};
    const char* name = std::getenv("DISPLAY");
    return fail(
        "There is no display to open a window on ({}). Run the game on a desktop, or use "
        "hollowgate-cli, which needs none.",
        name == nullptr ? "DISPLAY is not set" : "DISPLAY is " + in_quotes(name));
}

Window::Window(sf::Vector2u size)
    : window_({size.x, size.y}, "Hollowgate", sf::Style::Default,
              sf::ContextSettings(24, 0, 0, 2, 1)) {
    // SFML centres it by a size of the screen that some X servers, Xvfb among them, give sideways.
    const sf::Vector2i slack = screen_size().value_or(sf::Vector2i()) - sf::Vector2i(size);
    if (window_.getPosition().y > slack.y)
        window_.setPosition({std::max(slack.x / 2, 0), std::max(slack.y / 2, 0)});
    window_.requestFocus();
}

bool Window::gather() {
    input_ = {.keys = input_.keys, .buttons = input_.buttons, .pointer = input_.pointer};
    bool any = false;
    for (sf::Event event{}; window_.pollEvent(event);) {
        any = true;
        if (take(event)) break;
    }
    if (captured_ && window_.hasFocus()) {
        const sf::Vector2i at = sf::Mouse::getPosition(window_);
        input_.look = ui::Point(at - anchor_);
        if (at != centre()) sf::Mouse::setPosition(centre(), window_);
        // Where recentring does not work, as under XWayland, the view must not spin for ever.
        anchor_ = at == centre() ? at : sf::Mouse::getPosition(window_);
    }
    return any;
}

bool Window::take(const sf::Event& event) {
    const auto point_to = [&](int x, int y) {
        input_.pointer = ui::Point(sf::Vector2i(x, y)) / ui::pixels_per_point(window_.getSize());
    };
    switch (event.type) {
        case sf::Event::Closed: closed_ = true; break;
        case sf::Event::LostFocus: input_ = {}; break;
        case sf::Event::KeyPressed: return take(event.key);
        case sf::Event::KeyReleased: input_.keys.erase(event.key.code); break;
        case sf::Event::TextEntered:
            input_.typed += static_cast<char32_t>(event.text.unicode);
            break;
        case sf::Event::MouseWheelScrolled: input_.wheel += event.mouseWheelScroll.delta; break;
        case sf::Event::MouseButtonReleased: input_.buttons.erase(event.mouseButton.button); break;
        case sf::Event::MouseMoved:
            point_to(event.mouseMove.x, event.mouseMove.y);
            input_.pointer_moved = !captured_;
            break;
        case sf::Event::MouseButtonPressed:
            point_to(event.mouseButton.x, event.mouseButton.y);
            input_.clicks.insert(event.mouseButton.button);
            input_.buttons.insert(event.mouseButton.button);
            return true;
        default: break;
    }
    return false;
}

bool Window::take(const sf::Event::KeyEvent& key) {
    using ui::Key;
    const bool repeat = !input_.keys.insert(key.code).second;
    input_.strokes.push_back({key.code, key.shift, key.control, repeat});
    // What follows a key that moves the focus or the caret belongs to the next frame, or a quick
    // typist's text would land in the wrong place.
    const bool types = (key.code >= Key::A && key.code <= Key::Num9) || key.code == Key::Space;
    return !repeat && (!types || key.control);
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
