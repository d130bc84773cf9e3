// Where on the keyboard each of SFML's key events happened, and what the layout puts there. SFML
// 2.5 tells neither, so each system's keyboard.cpp hears the same keys beside it, in the same
// order, and the two streams are paired press by press.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "common/platform/display/native_window.hpp"
#include "common/platform/display/scancode.hpp"

namespace hollowgate {

/// What a layout puts on one key.
struct KeySymbols {
    char32_t plain = 0;    ///< What it types alone; for a dead key, its accent. Zero if nothing.
    char32_t shifted = 0;  ///< Likewise with Shift.

    /// The key of a US keyboard that SFML takes it for, if any: on AZERTY, Z for the one in W's
    /// place. That is how release 0.1.0 knew it.
    Scancode namesake = Scancode::none;

    /// Whether both are alike.
    bool operator==(const KeySymbols&) const = default;
};

/// What the active layout puts on each named key.
using KeyboardLayout = std::map<Scancode, KeySymbols>;

/// A key going down or up.
struct KeyChange {
    Scancode key;  ///< Which; none for a character that no key made.
    bool down;     ///< Whether it went down, or repeats.
};

/// The keyboard, as one window hears it.
class Keyboard {
public:
    /// Starts to listen to the native `window`, which must outlive this.
    explicit Keyboard(NativeWindow window);
    ~Keyboard();

    /// The changes up to SFML's next key event, which is a `press` or else a release. Call it once
    /// for each. SFML leaves some releases out, so those come with the next event; and it makes a
    /// press up for a composed character, which has no change.
    std::vector<KeyChange> changes_up_to(bool press) {
        listen();
        std::vector<KeyChange> changes;
        while (!heard_.empty() && (press || !heard_.front().down)) {
            changes.push_back(heard_.front());
            heard_.pop_front();
            if (changes.back().down) break;
        }
        return changes;
    }

    /// The layout of this moment. It is the same object until the player switches to another.
    std::shared_ptr<const KeyboardLayout> layout();

private:
    /// What the system needs kept.
    struct System;

    /// Adds to what is heard all that SFML can have heard so far.
    void listen();

    std::deque<KeyChange> heard_;                   ///< Not yet paired, the oldest first.
    std::shared_ptr<const KeyboardLayout> layout_;  ///< As last read.
    std::unique_ptr<System> system_;                ///< Never null.
};

}  // namespace hollowgate
