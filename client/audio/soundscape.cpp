// Volumes glide rather than jump, so that moving a slider does not click.
#include "client/audio/soundscape.hpp"

#include <algorithm>

namespace hollowgate::audio {
namespace {

/// `value`, from -1 to 1, as a sample.
std::int16_t sample_of(float value) {
    return static_cast<std::int16_t>(std::clamp(value, -1.F, 1.F) * 32767);
}

/// Moves `gain` one sample's way towards `wanted`.
void glide(float& gain, float wanted) {
    constexpr float most = 5.F / stream_rate;  // All the way takes a fifth of a second.
    gain += std::clamp(wanted - gain, -most, most);
}

}  // namespace

float Soundscape::Echo::pass(float value) {
    constexpr float feedback = 0.5F;
    constexpr float floor = 1e-9F;  // Keeps silence clear of subnormal numbers, which are slow.
    dulled += 0.4F * (line[place] - dulled);
    line[place] = value + (feedback * dulled) + floor;
    if (++place == line.size()) place = 0;
    return dulled;
}

void Soundscape::render(std::span<std::int16_t> samples, const Mix& mix) {
    constexpr float wet = 0.17F;
    for (auto out = samples.begin(); out != samples.end();) {
        Block music{};
        Block ambience{};
        music_.mix(music, mix.mood);
        ambience_.mix(ambience, mix.mood.locale);
        for (std::size_t i = 0; i < music.size(); ++i) {
            glide(music_gain_, mix.music);
            glide(ambience_gain_, mix.ambience);
            const float left = (music[i].left * music_gain_) + (ambience[i].left * ambience_gain_);
            const float right =
                (music[i].right * music_gain_) + (ambience[i].right * ambience_gain_);
            *out++ = sample_of(left + (wet * (echoes_[0].pass(left) + echoes_[1].pass(right))));
            *out++ = sample_of(right + (wet * (echoes_[2].pass(right) + echoes_[3].pass(left))));
        }
    }
}

}  // namespace hollowgate::audio
