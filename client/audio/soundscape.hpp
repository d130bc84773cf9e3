// The music and the ambience together, in a room that echoes. It knows no device, so a test can
// render it.
#pragma once

#include <cstdint>
#include <span>

#include "client/audio/ambience.hpp"
#include "client/audio/music.hpp"

namespace hollowgate::audio {

/// What is wanted of a soundscape.
struct Mix {
    Mood mood;           ///< What it follows.
    float ambience = 1;  ///< How loud that is, from 0 to 1.
    float music = 1;     ///< Likewise.
};

/// All that sounds without a cause.
class Soundscape {
public:
    /// Fills `samples`, left and right in turn, with the next moments of `mix`. They must be a
    /// whole number of blocks.
    void render(std::span<std::int16_t> samples, const Mix& mix);

private:
    /// A delay that feeds on itself, and dulls what goes round.
    struct Echo {
        std::vector<float> line;  ///< What it was given, a lap ago.
        std::size_t place = 0;    ///< Where in that it is.
        float dulled = 0;         ///< What last came out.

        /// Takes in the sample `value`, and returns what comes out.
        float pass(float value);
    };

    Music music_;              ///< The tunes.
    Ambience ambience_;        ///< The places.
    float music_gain_ = 0;     ///< As it now is, on its way to what is wanted.
    float ambience_gain_ = 0;  ///< Likewise.

    /// Two for each side. Their lengths are primes, so that their repeats seldom meet.
    std::array<Echo, 4> echoes_{{{std::vector<float>(2311)},
                                 {std::vector<float>(3719)},
                                 {std::vector<float>(2789)},
                                 {std::vector<float>(4253)}}};
};

}  // namespace hollowgate::audio
