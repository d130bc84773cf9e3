// An instrument is a few harmonics under an envelope. Every envelope starts and ends at nothing, so
// no note clicks.
#include "client/audio/voices.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hollowgate::audio {
namespace {

/// How an instrument sounds.
struct Timbre {
    std::array<float, 5> harmonics;  ///< The strength of each, from the fundamental.
    float attack;                    ///< Seconds in which it swells.
    float decay;                     ///< Seconds in which it then falls to about a third.
    float release;                   ///< Seconds in which it dies away once it is let go.
};

/// In the order of Instrument.
constexpr std::array<Timbre, 8> timbres{{
    {{0.7F, 0.22F, 0.08F}, 0.9F, 30, 1.1F},
    {{0.62F, 0.24F, 0.1F, 0.05F, 0.02F}, 0.008F, 0.7F, 0.4F},
    {{0.72F, 0.08F, 0.03F, 0.14F}, 0.008F, 1.1F, 0.8F},
    {{0.55F, 0.08F, 0.05F}, 0.12F, 3, 0.3F},
    {{0.6F, 0.3F, 0.12F, 0.04F}, 0.015F, 0.6F, 0.15F},
    {{0.9F, 0.12F}, 0.006F, 0.1F, 0.1F},
    {{1}, 0.006F, 0.08F, 0.02F},
    {{0.3F, 0.4F, 0.25F, 0.15F, 0.1F}, 0.012F, 0.1F, 0.03F},
}};

constexpr std::size_t cycle_length = 512;           ///< In samples.
using Cycle = std::array<float, cycle_length + 1>;  ///< One wave, with its first sample again.

/// The timbre of `note`.
const Timbre& timbre_of(const Note& note) {
    return timbres[static_cast<std::size_t>(note.instrument)];
}

/// The wave of `note`.
const Cycle& cycle_of(const Note& note) {
    static const auto cycles = [] {
        std::array<Cycle, timbres.size()> all{};
        for (std::size_t index = 0; index < all.size(); ++index) {
            for (std::size_t i = 0; i <= cycle_length; ++i) {
                const float angle =
                    2 * std::numbers::pi_v<float> * static_cast<float>(i) / cycle_length;
                for (float multiple = 0; const float strength : timbres[index].harmonics)
                    all[index][i] += strength * std::sin(++multiple * angle);
            }
        }
        return all;
    }();
    return cycles[static_cast<std::size_t>(note.instrument)];
}

/// How loud `note` is at `age`, in seconds.
float level_of(const Note& note, float age) {
    if (age <= 0) return 0;
    const Timbre& timbre = timbre_of(note);
    return note.gain * std::min(1.F, age / timbre.attack) * std::exp(-age / timbre.decay) *
           std::clamp(1 - ((age - note.length) / timbre.release), 0.F, 1.F);
}

}  // namespace

void Voices::release() {
    std::erase_if(sounding_, [](const Voice& voice) { return voice.age <= 0; });
    for (Voice& voice : sounding_) voice.note.length = std::min(voice.note.length, voice.age);
}

void Voices::mix(Block& block) {
    for (auto& [note, age, phase] : sounding_) {
        float level = level_of(note, age);
        age += block_time;
        if (age <= 0) continue;
        const float swell = (level_of(note, age) - level) / static_cast<float>(block.size());
        const float step = note.pitch * std::exp2(note.glide * age) / stream_rate;
        const Stereo share{std::sqrt((1 - note.pan) / 2), std::sqrt((1 + note.pan) / 2)};
        const Cycle& cycle = cycle_of(note);
        for (Stereo& frame : block) {
            const float place = phase * cycle_length;
            const auto index = static_cast<std::size_t>(place);
            const float between = place - static_cast<float>(index);
            const float value =
                level * (cycle[index] + (between * (cycle[index + 1] - cycle[index])));
            frame.left += value * share.left;
            frame.right += value * share.right;
            level += swell;
            phase += step;
            if (phase >= 1) phase -= 1;
        }
    }
    std::erase_if(sounding_, [](const Voice& voice) {
        return voice.age > voice.note.length + timbre_of(voice.note).release;
    });
}

}  // namespace hollowgate::audio
