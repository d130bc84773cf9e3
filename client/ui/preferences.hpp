// What a player has set, which lasts from run to run. It can change in the middle of a game, so a
// scene reads it in each frame.
#pragma once

#include <set>

#include "client/ui/actions.hpp"

namespace hollowgate::ui {

/// How much is drawn: less is faster.
enum class Detail { low, medium, high };

/// The values that a number can be set to.
struct Range {
    float least;  ///< The lowest.
    float most;   ///< The highest.
    float step;   ///< Between one and the next, on a slider.
};

constexpr Range mouse_speeds{0.2F, 4, 0.1F};         ///< Of Preferences::mouse_speed.
constexpr Range fields_of_view{70, 120, 2};          ///< Of Preferences::field_of_view.
constexpr Range interface_scales{0.7F, 1.2F, 0.1F};  ///< Of Preferences::interface_scale.
constexpr Range volumes{0, 1, 0.05F};                ///< Of Preferences::volume.

/// A player's settings.
struct Preferences {
    std::string name;                           ///< Theirs; empty until they give one.
    Bindings bindings;                          ///< Their keys.
    float mouse_speed = 1;                      ///< Multiplies a look by mouse or stick.
    bool invert_mouse = false;                  ///< Whether pushing forwards looks down.
    float field_of_view = 96;                   ///< In degrees, across a window of 16 by 9.
    bool head_bob = true;                       ///< Whether walking sways the view.
    bool shake = true;                          ///< Whether blows shake it.
    float interface_scale = 1;                  ///< Multiplies the size of a point.
    bool full_screen = false;                   ///< Whether the window fills the screen.
    float volume = 0.7F;                        ///< From 0 to 1.
    float music_volume = 0.6F;                  ///< From 0 to 1; it multiplies the volume.
    bool muted = false;                         ///< Silent, whatever the volume.
    Detail detail = Detail::high;               ///< How much is drawn.
    bool automatic_detail = true;               ///< Whether less is, while frames come slowly.
    bool hints = true;                          ///< Whether controls are taught unasked.
    std::set<std::string, std::less<>> learnt;  ///< The hints that they need no more.

    /// Whether both are set alike.
    bool operator==(const Preferences&) const = default;
};

/// Those of a player who has set nothing.
inline const Preferences& default_preferences() {
    static const Preferences defaults;
    return defaults;
}

}  // namespace hollowgate::ui
