// The music as it is written: for each kind of place, a tune over a chord in each bar. music.hpp
// arranges it.
#pragma once

#include "client/audio/mood.hpp"
#include "client/audio/voices.hpp"

namespace hollowgate::audio {

using Pitch = int;  ///< In semitones as MIDI counts them, with middle C at 60.

/// A note of a tune.
struct TuneNote {
    Pitch pitch;  ///< How high.
    int beat;     ///< When in its bar, from 0.
    int beats;    ///< How long.
};

/// One bar.
struct Bar {
    std::array<Pitch, 3> chord;  ///< Its root, third and fifth, each from 0 for C to 11.
    std::vector<TuneNote> tune;  ///< In their order.
    int beats = 0;               ///< How long it is.
};

/// One piece, which goes round.
struct Piece {
    float tempo;            ///< In beats a minute, in peace.
    Instrument lead;        ///< What plays the tune.
    std::vector<Bar> bars;  ///< In their order.
};

/// The piece that is played in `locale`.
const Piece& piece_for(Locale locale);

}  // namespace hollowgate::audio
