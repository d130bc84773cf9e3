// Plays effects, placed in stereo, over the music and the ambience. Without a sound device it is
// silent, and says nothing of it.
#pragma once

#include <memory>

#include "client/audio/mood.hpp"
#include "client/audio/synth.hpp"
#include "common/core/time.hpp"

namespace hollowgate::audio {

/// The game's sound.
class Speaker {
public:
    /// Opens the sound device, if there is one.
    Speaker();
    ~Speaker();

    /// Plays `effect` at `gain`, from 0 to 1, placed at `pan`, from -1 on the left to 1.
    void play(Effect effect, float gain = 1, float pan = 0);

    /// Has the music and the ambience follow `mood`, until a moment passes without another call.
    /// They then go back to the title's.
    void follow(Mood mood) {
        mood_ = mood;
        unfollowed_for_ = {};
    }

    /// Lets `elapsed` pass, and hands the mood and the volumes to the music and the ambience.
    void update(Seconds elapsed);

    float volume = 0.7F;        ///< From 0 to 1.
    float music_volume = 0.6F;  ///< From 0 to 1; it multiplies the volume.
    bool muted = false;         ///< Silent, whatever the volume.

private:
    struct Device;
    std::unique_ptr<Device> device_;  ///< Null if there is none.
    Mood mood_;                       ///< What was last asked for.
    Seconds unfollowed_for_{};        ///< Since then.
};

}  // namespace hollowgate::audio
