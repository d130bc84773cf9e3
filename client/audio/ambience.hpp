// What a place sounds like when nothing happens: its wind or draught, and small calls at random
// times, such as crickets, drips or the crackle of torches. Nothing in it is a loop.
#pragma once

#include <random>

#include "client/audio/mood.hpp"
#include "client/audio/voices.hpp"

namespace hollowgate::audio {

/// The ambience, as it goes on.
class Ambience {
public:
    /// Adds the next moments of `locale` to `block`. One place's air turns slowly into the next's.
    void mix(Block& block, Locale locale);

private:
    /// A random number from `least` to `most`.
    float between(float least, float most);

    std::minstd_rand random_;  ///< Makes the wind, and times the calls.
    Voices voices_;            ///< The calls that sound.
    float until_call_ = 1;     ///< In seconds.
    float until_gust_ = 0;     ///< Likewise.
    float gust_ = 1;           ///< What multiplies the wind until then.
    float gain_ = 0;           ///< Of the wind, as it now is.
    float pitch_ = 200;        ///< Likewise, where its treble starts to fall, in hertz.
    Stereo hiss_;              ///< Its noise, filtered once.
    Stereo air_;               ///< And twice.
};

}  // namespace hollowgate::audio
