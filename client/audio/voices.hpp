// The instruments of the music and the ambience, and the notes that are sounding on them. Sound is
// made a short block at a time, and a note is one table look-up a sample.
#pragma once

#include <array>
#include <vector>

namespace hollowgate::audio {

/// Frames a second of the music and the ambience, which have little treble.
constexpr unsigned stream_rate = 22050;

/// One moment of sound, from -1 to 1 on each side.
struct Stereo {
    float left = 0;   ///< For the left ear.
    float right = 0;  ///< For the right.
};

using Block = std::array<Stereo, 64>;  ///< As much sound as is made at once.

/// How long a block lasts, in seconds.
constexpr float block_time = static_cast<float>(std::tuple_size_v<Block>) / stream_rate;

/// What a note is played on.
enum class Instrument { pad, harp, bell, flute, bass, drum, chirp, croak };

/// One sound.
struct Note {
    Instrument instrument;  ///< What on.
    float pitch;            ///< At its start, in hertz.
    float length;           ///< How long it is held, in seconds.
    float gain;             ///< From 0 to 1.
    float pan = 0;          ///< From -1 on the left to 1.
    float glide = 0;        ///< How fast its pitch rises, in octaves a second.
    float delay = 0;        ///< Seconds until it starts.
};

/// The notes that are sounding.
class Voices {
public:
    /// Starts `note`.
    void play(const Note& note) { sounding_.push_back({note, -note.delay}); }

    /// Lets go of every note, so that each dies away.
    void release();

    /// Adds the next moments of all the notes to `block`.
    void mix(Block& block);

private:
    /// A note under way.
    struct Voice {
        Note note;        ///< What it plays.
        float age;        ///< In seconds; negative until it starts.
        float phase = 0;  ///< How far it is through a cycle, from 0 to 1.
    };

    std::vector<Voice> sounding_;  ///< Oldest first.
};

}  // namespace hollowgate::audio
