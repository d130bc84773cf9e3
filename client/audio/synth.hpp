// Sound effects, described as a few tones each and computed when first played.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace hollowgate::audio {

/// Samples a second.
constexpr unsigned sample_rate = 44100;

/// The character of a tone.
enum class Wave {
    pure,   ///< A sine.
    bell,   ///< A sine with the overtones of struck metal.
    buzz,   ///< A softened sawtooth.
    noise,  ///< A hiss, as dull or as bright as its pitch.
};

/// One sound that starts sharply and dies away, sliding in pitch.
struct Tone {
    Wave wave;        ///< Its character.
    float from;       ///< Its first pitch, in hertz.
    float to;         ///< Its last pitch, in hertz.
    float length;     ///< In seconds.
    float gain;       ///< From 0 to 1.
    float start = 0;  ///< Seconds into the effect.
};

/// The tones of one effect. A speaker knows an effect by its address, so make each a constant.
using Effect = std::span<const Tone>;

/// The samples of `effect`, in one channel.
std::vector<std::int16_t> synthesise(Effect effect);

}  // namespace hollowgate::audio
