// All but the tune is made of the bar's chord, so the parts agree however many of them play.
#include "client/audio/music.hpp"

#include <algorithm>
#include <cmath>

namespace hollowgate::audio {
namespace {

/// The frequency of `pitch`, in hertz.
float hertz(Pitch pitch) {
    return 440 * std::exp2(static_cast<float>(pitch - 69) / 12);
}

/// The frequency of the pitch class `tone` in the octave that starts at `lowest`.
float voiced(Pitch tone, Pitch lowest) {
    return hertz(lowest + ((tone + 120 - lowest) % 12));
}

/// How far `danger` has come on its way `from` one level `to` another, from 0 to 1.
float ramp(float danger, float from, float to) {
    return std::clamp((danger - from) / (to - from), 0.F, 1.F);
}

}  // namespace

void Music::mix(Block& block, Mood mood) {
    constexpr float breath = 1.5F;  // Seconds between two pieces.
    constexpr float alarm = 1;      // Seconds in which it rises most of the way to a danger.
    constexpr float relief = 5;     // And in which it falls.
    if (mood.locale != mood_.locale) {
        voices_.release();
        mood_.locale = mood.locale;
        bar_ = 0;
        step_ = 0;
        wait_ = breath;
    }
    const float gap = (mood.danger > 0 ? std::min(mood.danger, 1.F) : 0) - mood_.danger;
    mood_.danger += gap * block_time / (gap > 0 ? alarm : relief);

    wait_ -= block_time;
    if (wait_ <= 0) {
        const Piece& piece = piece_for(mood_.locale);
        const Bar& bar = piece.bars[bar_ % piece.bars.size()];
        const float beat = 60 / (piece.tempo * (1 + (0.5F * mood_.danger)));
        play_step(bar, beat);
        play_danger(bar, beat);
        wait_ += beat / 2;
        step_ = (step_ + 1) % (2 * bar.beats);
        if (step_ == 0) ++bar_;
    }
    voices_.mix(block);
}

void Music::play_step(const Bar& bar, float beat) {
    const Piece& piece = piece_for(mood_.locale);
    if (step_ == 0) {
        const float length = beat * (static_cast<float>(bar.beats) - 0.3F);
        for (float pan = -0.5F; const Pitch tone : bar.chord) {
            voices_.play({Instrument::pad, voiced(tone, 52), length, 0.045F, pan});
            pan += 0.5F;
        }
    }
    const bool tune_rests = (bar_ / piece.bars.size()) % 2 == 1 && mood_.danger < 0.3F;
    if (tune_rests && step_ == 2)
        voices_.play({Instrument::harp, voiced(bar.chord[bar_ % 3], 67), 2 * beat, 0.07F, 0.3F});
    for (const TuneNote& note : bar.tune) {
        if (!tune_rests && 2 * note.beat == step_)
            voices_.play({piece.lead, hertz(note.pitch),
                          beat * (static_cast<float>(note.beats) - 0.2F), 0.16F, -0.15F});
    }
}

void Music::play_danger(const Bar& bar, float beat) {
    const bool on_beat = step_ % 2 == 0;
    const float bass =
        step_ == 0 ? ramp(mood_.danger, 0.05F, 0.3F) : 0.7F * ramp(mood_.danger, 0.25F, 0.5F);
    const float harp = ramp(mood_.danger, 0.35F, 0.7F);
    const float drum =
        on_beat ? ramp(mood_.danger, 0.55F, 0.85F) : 0.5F * ramp(mood_.danger, 0.85F, 1);
    if (on_beat && bass > 0)
        voices_.play({Instrument::bass, voiced(bar.chord[0], 38), 0.7F * beat, 0.24F * bass});
    if (harp > 0) {
        constexpr std::array<std::size_t, 4> figure{0, 2, 1, 2};
        const Pitch tone = bar.chord[figure[static_cast<std::size_t>(step_) % figure.size()]];
        voices_.play(
            {Instrument::harp, voiced(tone, 57), 0.4F * beat, 0.1F * harp, on_beat ? 0.5F : -0.5F});
    }
    if (drum > 0)
        voices_.play({Instrument::drum, 120, 0.2F, (step_ == 0 ? 0.34F : 0.24F) * drum, 0, -5});
}

}  // namespace hollowgate::audio
