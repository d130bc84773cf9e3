// Wind is noise through two low-pass filters, which gusts open and close.
#include "client/audio/ambience.hpp"

#include <cmath>
#include <numbers>

namespace hollowgate::audio {
namespace {

/// One place's sound.
struct Air {
    float gain;   ///< Of its wind.
    float pitch;  ///< Where the wind's treble starts to fall, in hertz.
    Note call;    ///< What is heard now and then; its delay is from one repeat to the next.
    int repeats;  ///< How many of those make a call.
    float every;  ///< Seconds from call to call, on average.
};

/// In the order of Locale: embers, crickets, a bird, drips, torches, frogs, and a lark.
constexpr std::array<Air, 7> airs{{
    {0.024F, 180, {Instrument::chirp, 1500, 0.005F, 0.03F, 0, -20, 0.05F}, 2, 1.6F},
    {0.034F, 330, {Instrument::chirp, 3900, 0.025F, 0.012F, 0, 0, 0.07F}, 4, 5},
    {0.03F, 620, {Instrument::chirp, 2100, 0.08F, 0.025F, 0, 4, 0.2F}, 2, 7},
    {0.04F, 110, {Instrument::chirp, 900, 0.04F, 0.06F, 0, 14, 0}, 1, 3},
    {0.034F, 150, {Instrument::chirp, 1900, 0.004F, 0.035F, 0, -25, 0.04F}, 3, 1.2F},
    {0.028F, 260, {Instrument::croak, 190, 0.05F, 0.06F, 0, 2, 0.11F}, 3, 4},
    {0.03F, 430, {Instrument::chirp, 2900, 0.05F, 0.016F, 0, -3, 0.1F}, 5, 9},
}};

}  // namespace

float Ambience::between(float least, float most) {
    const float share = static_cast<float>(random_()) / static_cast<float>(std::minstd_rand::max());
    return least + ((most - least) * share);
}

void Ambience::mix(Block& block, Locale locale) {
    constexpr float turning = 1.5F;  // Seconds in which the wind changes.
    const Air& air = airs.at(static_cast<std::size_t>(locale));
    until_call_ -= block_time;
    if (until_call_ <= 0) {
        until_call_ = air.every * between(0.3F, 1.7F);
        Note call = air.call;
        call.pitch *= between(0.88F, 1.12F);
        call.gain *= between(0.5F, 1);
        call.pan = between(-0.9F, 0.9F);
        for (int repeat = 0; repeat < air.repeats; ++repeat) {
            call.delay = air.call.delay * static_cast<float>(repeat);
            voices_.play(call);
        }
    }
    until_gust_ -= block_time;
    if (until_gust_ <= 0) {
        until_gust_ = between(2, 6);
        gust_ = between(0.55F, 1.35F);
    }
    gain_ += ((air.gain * gust_) - gain_) * block_time / turning;
    pitch_ += ((air.pitch * gust_) - pitch_) * block_time / turning;

    const float openness = 2 * std::numbers::pi_v<float> * pitch_ / stream_rate;
    const float gain = gain_ / std::sqrt(openness);  // A duller wind is as loud as a bright one.
    for (Stereo& frame : block) {
        for (const auto side : {&Stereo::left, &Stereo::right}) {
            hiss_.*side += openness * (between(-1, 1) - hiss_.*side);
            air_.*side += openness * (hiss_.*side - air_.*side);
            frame.*side += gain * air_.*side;
        }
    }
    voices_.mix(block);
}

}  // namespace hollowgate::audio
