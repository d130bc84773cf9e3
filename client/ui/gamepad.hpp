// Turns SFML's joystick events into strokes and sticks. SFML numbers buttons and axes as the
// system does; this is how Linux numbers an Xbox pad, which most others imitate.
#pragma once

#include <cmath>
#include <numbers>
#include <utility>

#include <SFML/Window/Event.hpp>

#include "client/ui/input.hpp"
#include "common/core/time.hpp"

namespace hollowgate::ui {

/// All the connected pads, as one.
class Gamepad {
public:
    /// Takes in `event`, if it is a joystick's.
    void take(const sf::Event& event) {
        const bool down = event.type == sf::Event::JoystickButtonPressed;
        if (event.type == sf::Event::JoystickDisconnected) *this = {};
        if (event.type == sf::Event::JoystickMoved)
            move(event.joystickMove.axis, event.joystickMove.position / 100);
        if ((down || event.type == sf::Event::JoystickButtonReleased) &&
            event.joystickButton.button <= static_cast<unsigned>(Pad::start))
            set(static_cast<Pad>(event.joystickButton.button), down);
    }

    /// Lets `elapsed` pass, and returns the strokes since the last call. A held direction repeats.
    std::vector<Stroke> strokes(Seconds elapsed) {
        repeat_in_ -= elapsed;
        if (strokes_.empty() && direction_ && down_.contains(*direction_) &&
            repeat_in_ <= Seconds{}) {
            strokes_.push_back({.key = key_of(*direction_), .repeat = true, .pad = direction_});
            repeat_in_ = Seconds{0.12F};
        }
        return std::exchange(strokes_, {});
    }

    /// The buttons that are down, and the way that the left stick is tilted.
    const std::set<Pad>& down() const { return down_; }

    /// Where the left stick is, up to 1 from the middle.
    Point left_stick() const { return past_dead_zone(left_); }

    /// Where the right stick is.
    Point right_stick() const { return past_dead_zone(right_); }

private:
    /// The key that `pad` stands for in menus.
    static Key key_of(Pad pad) {
        switch (pad) {
            case Pad::a: return Key::Enter;
            case Pad::start: return Key::Escape;
            case Pad::up:
            case Pad::tilt_north: return Key::Up;
            case Pad::down:
            case Pad::tilt_south: return Key::Down;
            case Pad::left:
            case Pad::tilt_west: return Key::Left;
            case Pad::right:
            case Pad::tilt_east: return Key::Right;
            default: return Key::Unknown;
        }
    }

    /// `stick` without the slack that a worn one has round its middle.
    static Point past_dead_zone(Point stick) {
        constexpr float slack = 0.2F;
        const float length = std::hypot(stick.x, stick.y);
        if (length <= slack) return {};
        return stick * ((std::min(length, 1.F) - slack) / (1 - slack) / length);
    }

    /// Notes that `axis` is at `position`, from -1 to 1.
    void move(sf::Joystick::Axis axis, float position) {
        switch (axis) {
            case sf::Joystick::X: return tilt({position, left_.y});
            case sf::Joystick::Y: return tilt({left_.x, position});
            case sf::Joystick::U: right_.x = position; return;
            case sf::Joystick::V: right_.y = position; return;
            case sf::Joystick::Z: return set(Pad::left_trigger, position > 0.1F);
            case sf::Joystick::R: return set(Pad::right_trigger, position > 0.1F);
            case sf::Joystick::PovX:
                set(Pad::left, position < -0.5F);
                return set(Pad::right, position > 0.5F);
            case sf::Joystick::PovY:
                set(Pad::up, position < -0.5F);
                return set(Pad::down, position > 0.5F);
        }
    }

    /// Notes that the left stick is at `stick`. One push is one stroke, however it wavers.
    void tilt(Point stick) {
        left_ = stick;
        const float length = std::hypot(stick.x, stick.y);
        const auto eighth =
            std::lround(std::atan2(stick.y, stick.x) * 4 / std::numbers::pi_v<float>);
        const auto way = static_cast<Pad>(static_cast<int>(Pad::tilt_east) + ((eighth + 8) % 8));
        const bool was_tilted =
            std::erase_if(down_, [](Pad each) { return each >= Pad::tilt_east; }) > 0;
        if (!was_tilted) return set(way, length > 0.75F);
        if (length < 0.4F) return;
        down_.insert(way);
        direction_ = way;
    }

    /// Notes whether `pad` is `down`.
    void set(Pad pad, bool down) {
        if (!down) down_.erase(pad);
        if (!down || !down_.insert(pad).second) return;
        strokes_.push_back({.key = key_of(pad), .pad = pad});
        if (pad < Pad::up) return;
        direction_ = pad;
        repeat_in_ = Seconds{0.4F};
    }

    std::vector<Stroke> strokes_;   ///< Not yet handed over.
    std::set<Pad> down_;            ///< See down().
    Point left_;                    ///< The left stick, as reported.
    Point right_;                   ///< The right one.
    std::optional<Pad> direction_;  ///< The last that was pressed.
    Seconds repeat_in_{};           ///< Until that repeats.
};

}  // namespace hollowgate::ui
