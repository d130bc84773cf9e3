// Plays effects, placed in stereo. Without a sound device it is silent, and says nothing of it.
#pragma once

#include <memory>

#include "client/audio/mood.hpp"
#include "client/audio/synth.hpp"

namespace hollowgate::audio {

/// The game's sound.
class Speaker {
public:
    /// Opens the sound device, if there is one.
    Speaker();
    ~Speaker();

    /// Plays `effect` at `gain`, from 0 to 1, placed at `pan`, from -1 on the left to 1.
    void play(Effect effect, float gain = 1, float pan = 0);

    /// Has the music and the ambience follow `mood`, from now on.
    void follow(Mood mood) { mood_ = mood; }

    float volume = 0.7F;  ///< From 0 to 1.
    bool muted = false;   ///< Silent, whatever the volume.

private:
    struct Device;
    std::unique_ptr<Device> device_;  ///< Null if there is none.
    Mood mood_;                       ///< What was last asked for.
};

}  // namespace hollowgate::audio
