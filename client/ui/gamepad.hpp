// Turns what a pad's buttons and sticks do into strokes. pads.hpp reads the devices.
#pragma once

#include <cmath>
#include <numbers>
#include <utility>

#include "client/ui/input.hpp"
#include "common/core/time.hpp"

namespace hollowgate::ui {

/// A way in which a stick moves. Each grows to the right, or downwards.
enum class StickAxis { left_x, left_y, right_x, right_y };

/// All the connected pads, as one.
class Gamepad {
public:
    /// Notes that `axis` is at `position`, from -1 to 1.
    void move(StickAxis axis, float position) {
        switch (axis) {
            case StickAxis::left_x: return tilt({position, left_.y});
            case StickAxis::left_y: return tilt({left_.x, position});
            case StickAxis::right_x: right_.x = position; return;
            case StickAxis::right_y: right_.y = position; return;
        }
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

    std::vector<Stroke> strokes_;   ///< Not yet handed over.
    std::set<Pad> down_;            ///< See down().
    Point left_;                    ///< The left stick, as reported.
    Point right_;                   ///< The right one.
    std::optional<Pad> direction_;  ///< The last that was pressed.
    Seconds repeat_in_{};           ///< Until that repeats.
};

}  // namespace hollowgate::ui
