// Plays through SFML. That floods standard error when there is no sound device, so OpenAL
// is asked quietly first.
#include "client/audio/speaker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>

#include <AL/alc.h>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundStream.hpp>

#include "client/audio/soundscape.hpp"
#include "common/platform/terminal.hpp"

namespace hollowgate::audio {

/// A soundscape, which SFML renders on a thread of its own as the device needs it.
class Stream final : public sf::SoundStream {
public:
    Stream() { initialize(2, stream_rate); }
    ~Stream() override { stop(); }

    /// Has it play `mix` from now on. While that is silent, it costs nothing.
    void set(const Mix& mix) {
        const bool audible = mix.ambience + mix.music > 0;
        if (audible != (getStatus() == Playing)) audible ? play() : pause();
        const std::scoped_lock lock(mutex_);
        mix_ = mix;
    }

private:
    bool onGetData(Chunk& chunk) override {
        std::unique_lock lock(mutex_);
        const Mix mix = mix_;
        lock.unlock();
        soundscape_.render(samples_, mix);
        chunk = {samples_.data(), samples_.size()};
        return true;
    }

    void onSeek(sf::Time /*offset*/) override {}

    std::mutex mutex_;                          ///< Guards the mix.
    Mix mix_{.ambience = 0, .music = 0};        ///< What is wanted.
    Soundscape soundscape_;                     ///< Only SFML's thread touches it.
    std::array<std::int16_t, 4096> samples_{};  ///< Likewise. About a tenth of a second.
};

/// What plays.
struct Speaker::Device {
    Stream stream;                                   ///< The music and the ambience.
    std::map<const Tone*, sf::SoundBuffer> buffers;  ///< Each effect that was played.
    std::array<sf::Sound, 24> voices;                ///< Used in turn; the oldest sound gives way.
    std::size_t next_voice = 0;                      ///< Counts the sounds.
};

Speaker::Speaker() {
    const QuietErrors quiet;  // The sound drivers write there directly.
    ALCdevice* probe = alcOpenDevice(nullptr);
    if (probe == nullptr) return;
    alcCloseDevice(probe);
    device_ = std::make_unique<Device>();
}

Speaker::~Speaker() = default;

void Speaker::update(Seconds elapsed) {
    constexpr Seconds patience{1};  // So that a loading screen does not bring the title's music in.
    if (unfollowed_for_ > patience) mood_ = {};
    unfollowed_for_ += elapsed;
    const float gain = muted ? 0 : volume;
    if (device_) device_->stream.set({mood_, gain, gain * music_volume});
}

void Speaker::play(Effect effect, float gain, float pan) {
    if (!device_ || muted || gain * volume < 0.01F) return;
    const auto [buffer, is_new] = device_->buffers.try_emplace(effect.data());
    if (is_new) {
        const std::vector<std::int16_t> samples = synthesise(effect);
        buffer->second.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
    }
    pan = std::clamp(pan, -1.F, 1.F);
    sf::Sound& voice = device_->voices[device_->next_voice++ % device_->voices.size()];
    voice.setBuffer(buffer->second);
    voice.setRelativeToListener(true);
    voice.setPosition(pan, 0, -std::sqrt(1 - (pan * pan)));
    voice.setVolume(100 * std::min(gain, 1.F) * volume);
    voice.play();
}

}  // namespace hollowgate::audio
