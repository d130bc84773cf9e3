// Plays a place's piece, and arranges it by the danger. In peace there are soft chords, and the
// tune every other time round. As danger rises the pace quickens, and a bass, a running harp and a
// drum come in one after another.
#pragma once

#include "client/audio/score.hpp"

namespace hollowgate::audio {

/// The music, as it goes on.
class Music {
public:
    /// Adds its next moments to `block`, for `mood`. A new place gets its piece after a breath.
    void mix(Block& block, Mood mood);

private:
    /// Starts the notes of the present half beat of `bar`, which lasts `beat` seconds a beat.
    void play_step(const Bar& bar, float beat);

    /// Starts those of them that danger adds.
    void play_danger(const Bar& bar, float beat);

    Voices voices_;        ///< What sounds.
    Mood mood_;            ///< The place that plays, and the danger as it is followed, slowly.
    std::size_t bar_ = 0;  ///< How many bars of its piece are over.
    int step_ = 0;         ///< The next half beat of the present one.
    float wait_ = 0.5F;    ///< Seconds until that.
};

}  // namespace hollowgate::audio
