// How a scene tells of its controls: by the player's own keys, on the device that they hold.
#pragma once

#include <algorithm>

#include "client/scenes/scene.hpp"
#include "common/core/text.hpp"

namespace hollowgate::scenes {

/// A hint, and whether it is needed now.
struct Lesson {
    bool due;   ///< Whether the moment for it has come.
    Hint hint;  ///< What to teach.
};

/// Names keys, and picks hints.
struct Guide {
    const ui::Preferences& preferences;  ///< The player's keys, and what they have learnt.
    bool on_pad = false;                 ///< Whether they last used a gamepad.

    /// What to press for `actions`, such as "W A S D".
    std::string keys(std::initializer_list<ui::Action> actions) const {
        std::vector<std::string> names;
        names.reserve(actions.size());
        for (const ui::Action action : actions)
            names.push_back(preferences.bindings.name(action, on_pad));
        const bool spaced =
            std::ranges::any_of(names, [](auto& name) { return to_utf32(name).size() > 1; });
        std::string all;
        for (const std::string& name : names) {
            if (!all.empty()) all += spaced ? ", " : " ";
            all += name;
        }
        return all;
    }

    /// The first two ways to do `action` on the device in use, such as "Left click, Space".
    std::string either(ui::Action action) const {
        std::vector<std::string> labels;
        for (const ui::Trigger& each : preferences.bindings.of(action)) {
            if (std::holds_alternative<ui::Pad>(each) == on_pad)
                labels.push_back(ui::label_of(each, preferences.bindings.layout()));
        }
        return labels.size() < 2 ? keys({action}) : labels[0] + ", " + labels[1];
    }

    /// What moves a hunter, a wisp or a free camera.
    std::string movement() const {
        using enum ui::Action;
        return on_pad ? "Left stick" : keys({forward, left, back, right});
    }

    /// The same as a hint with `id` and `words`.
    Hint movement_hint(std::string id, const std::string& words) const {
        using enum ui::Action;
        if (on_pad) return {std::move(id), {}, "Left stick: " + words};
        return {std::move(id), {forward, left, back, right}, words};
    }

    /// The first of `lessons` that is due and not yet learnt.
    std::optional<Hint> next(std::initializer_list<Lesson> lessons) const {
        for (const auto& [due, hint] : lessons) {
            if (due && !preferences.learnt.contains(hint.id)) return hint;
        }
        return std::nullopt;
    }
};

}  // namespace hollowgate::scenes
