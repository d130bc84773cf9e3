// Adds tones together under their envelopes, and limits the sum softly.
#include "client/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace hollowgate::audio {
namespace {

/// How many samples last `seconds`.
std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

/// Adds `tone` to `mix`, which grows to hold it.
void add_tone(const Tone& tone, std::vector<float>& mix) {
    const std::size_t first = samples_in(tone.start);
    const std::size_t count = samples_in(tone.length);
    mix.resize(std::max(mix.size(), first + count));
    std::minstd_rand hiss(static_cast<std::uint32_t>(count));
    float phase = 0;
    float filtered = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const float progress = static_cast<float>(i) / static_cast<float>(count);
        const float step = 2 * std::numbers::pi_v<float> * tone.from *
                           std::pow(tone.to / tone.from, progress) / sample_rate;
        phase += step;
        float value = std::sin(phase);
        if (tone.wave == Wave::bell)
            value = (0.7F * value) + (0.3F * (1 - progress) * std::sin(phase * 2.76F));
        if (tone.wave == Wave::buzz)
            value = (0.6F * value) + (0.3F * std::sin(phase * 2)) + (0.2F * std::sin(phase * 3));
        if (tone.wave == Wave::noise) {
            const float openness = std::min(1.F, step);
            filtered += openness * ((static_cast<float>(hiss() % 2001) / 1000) - 1 - filtered);
            value = filtered / std::sqrt(openness);
        }
        const float attack = std::min(1.F, static_cast<float>(i) / 200);
        mix[first + i] += value * tone.gain * attack * (1 - progress) * (1 - progress);
    }
}

}  // namespace

std::vector<std::int16_t> synthesise(Effect effect) {
    std::vector<float> mix;
    for (const Tone& tone : effect) add_tone(tone, mix);
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](float value) {
        return static_cast<std::int16_t>(std::tanh(value) * 30000);
    });
    return samples;
}

}  // namespace hollowgate::audio
