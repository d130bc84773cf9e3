// The game's window: it turns SFML's events into each frame's input, and captures the mouse.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

#include "client/ui/pads.hpp"
#include "common/core/result.hpp"

namespace hollowgate::app {

/// Whether a window can be opened here. Ask first: without a display, SFML aborts.
Result<> check_display();

/// The window.
class Window {
public:
    /// Opens it, at `size` in pixels, for a player with `preferences`.
    Window(sf::Vector2u size, const ui::Preferences& preferences);

    /// Gathers the input since the last call, `elapsed` ago, and says whether anything happened.
    bool gather(Seconds elapsed);

    /// How many pixels a point is. Menus fill the window as it is, so only a scene is enlarged.
    float scale() const;

    /// Asks the window manager to fill the screen with it, or to stop, as the preferences say.
    void follow_preferences();

    /// What gather() found.
    const ui::Input& input() const { return input_; }

    /// What is on the player's keys, as of the last gather().
    const std::shared_ptr<const KeyboardLayout>& layout() const { return layout_; }

    /// Hides the mouse and keeps it in the middle while `wanted`, as long as the focus is here.
    void capture_pointer(bool wanted);

    /// Puts `title` in the title bar, after the game's name.
    void set_title(const std::string& title);

    /// Whether the player asked to close it.
    bool closed() const { return closed_; }

    /// What to draw on, and then display.
    sf::RenderWindow& surface() { return window_; }

private:
    /// Adds `event` to the input, and says whether that completes this frame's.
    bool take(const sf::Event& event);

    /// The next event, if any.
    std::optional<sf::Event> next_event();

    /// Adds the press `key` to the input, and says whether that completes this frame's.
    bool take(const sf::Event::KeyEvent& key);

    /// Notes the keys that came up before SFML's next key event, which is a `press` or a release.
    /// Returns the place of that press, if it has one.
    Scancode follow_keyboard(bool press);

    /// Adds the press `click` to the input.
    void take(const sf::Event::MouseButtonEvent& click);

    /// Adds what the gamepad did in `elapsed` to the input, and says whether it did anything.
    bool take_gamepad(Seconds elapsed);

    /// The pixel in the middle.
    sf::Vector2i centre() const { return sf::Vector2i(window_.getSize()) / 2; }

    const ui::Preferences& preferences_;            ///< The player's.
    sf::RenderWindow window_;                       ///< SFML's.
    Keyboard keyboard_;                             ///< Tells the places of its keys.
    std::shared_ptr<const KeyboardLayout> layout_;  ///< See layout().
    std::optional<sf::Event> put_back_;             ///< One that belongs to the next frame.
    ui::Input input_;                               ///< This frame's.
    ui::Pads pads_;                                 ///< The devices.
    ui::Gamepad gamepad_;                           ///< Their part in the input.
    Instant clicked_at_;                            ///< When the last click was.
    sf::Vector2i clicked_on_;                       ///< Where, in pixels.
    bool full_screen_ = false;                      ///< What was last asked of the window manager.
    std::string title_;                             ///< What the title bar has.
    bool captured_ = false;                         ///< Whether the mouse is.
    sf::Vector2i anchor_;  ///< Where a captured mouse was last known to be.
    bool closed_ = false;  ///< See closed().
};

}  // namespace hollowgate::app
