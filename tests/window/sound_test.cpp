// The music and the ambience, rendered and measured; and what the real window sends to a device.
// With HOLLOWGATE_SOUNDS set to a folder, each rendering is also written there, to be listened to.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>
#include <set>

#include <SFML/Audio/OutputSoundFile.hpp>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "client/audio/soundscape.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/waiting.hpp"

namespace hollowgate::testing {
namespace {

using audio::Locale;
using Samples = std::vector<std::int16_t>;  ///< Left and right in turn.

/// Each locale, and the name of its files.
constexpr std::array<std::pair<Locale, const char*>, 7> locales{{{Locale::title, "title"},
                                                                 {Locale::village, "village"},
                                                                 {Locale::woods, "woods"},
                                                                 {Locale::caves, "caves"},
                                                                 {Locale::halls, "halls"},
                                                                 {Locale::marsh, "marsh"},
                                                                 {Locale::road, "road"}}};

constexpr std::size_t a_second = 2 * (audio::stream_rate / 64) * 64;  ///< In samples, nearly.

/// Adds `seconds` of `mix` from `soundscape` to `samples`.
void render(audio::Soundscape& soundscape, const audio::Mix& mix, std::size_t seconds,
            Samples& samples) {
    samples.resize(samples.size() + (seconds * a_second));
    soundscape.render(std::span(samples).last(seconds * a_second), mix);
}

/// The first `seconds` of `mix`, which are kept under `name` if that is asked for.
Samples rendering(const audio::Mix& mix, std::size_t seconds, const std::string& name) {
    audio::Soundscape soundscape;
    Samples samples;
    render(soundscape, mix, seconds, samples);
    if (const char* folder = std::getenv("HOLLOWGATE_SOUNDS")) {
        sf::OutputSoundFile file;
        EXPECT_TRUE(file.openFromFile(folder + ("/" + name + ".wav"), audio::stream_rate, 2));
        file.write(samples.data(), samples.size());
    }
    return samples;
}

/// The mean power of `samples`, in decibels below full scale.
double loudness(std::span<const std::int16_t> samples) {
    double sum = 1;
    for (const double sample : samples) sum += sample * sample;
    return 10 * std::log10(sum / static_cast<double>(samples.size()) / (32768.0 * 32768));
}

/// The largest of `samples`, from 0 to 1.
double peak(std::span<const std::int16_t> samples) {
    int most = 0;
    for (const int sample : samples) most = std::max(most, std::abs(sample));
    return most / 32768.0;
}

/// The height of the worst click in `samples`, from 0 to 1. Their eighth difference is near nothing
/// for a tone below a few kilohertz, and 35 times the height of any step.
double sharpest(const Samples& samples) {
    int most = 0;
    for (std::size_t i = 0; i + 16 < samples.size(); ++i) {
        const std::int16_t* at = &samples[i];
        const int sum = at[0] + at[16] - (8 * (at[2] + at[14])) + (28 * (at[4] + at[12])) -
                        (56 * (at[6] + at[10])) + (70 * at[8]);
        most = std::max(most, std::abs(sum));
    }
    return most / (35 * 32768.0);
}

constexpr double smooth = 0.002;  ///< The highest step that passes, 54 decibels below full scale.

TEST(Music, EachPieceKeepsItsMetreAndEveryHeldOrStressedNoteIsOfItsChord) {
    for (const auto& [locale, name] : locales) {
        const std::vector<audio::Bar>& bars = audio::piece_for(locale).bars;
        ASSERT_EQ(bars.size(), 16U) << name;
        std::set<audio::Pitch> scale;
        for (const audio::Bar& bar : bars) {
            EXPECT_EQ(bar.beats, bars[0].beats) << name;
            scale.insert(bar.chord.begin(), bar.chord.end());
            for (const audio::TuneNote& note : bar.tune) {
                scale.insert(note.pitch % 12);
                const bool passing = note.beat > 0 && note.beats == 1;
                EXPECT_TRUE(passing || std::ranges::count(bar.chord, note.pitch % 12) == 1)
                    << name << ", bar " << &bar - bars.data() + 1;
            }
        }
        EXPECT_EQ(scale.size(), 7U) << name << " keeps to one key";
    }
}

TEST(Music, IsQuietRisesWithDangerAndNeitherClipsNorClicksAsItGoesRound) {
    for (const auto& [locale, name] : locales) {
        double before = -40;
        for (const auto& [danger, level] :
             {std::pair{0.F, "peace"}, {0.5F, "fight"}, {1.F, "boss"}}) {
            const std::string title = fmt::format("{}-{}", name, level);
            const Samples samples = rendering({{locale, danger}, 0, 1}, 80, title);
            EXPECT_GT(loudness(samples), before + 1) << title;
            EXPECT_LT(before = loudness(samples), -19) << title;
            EXPECT_LT(peak(samples), 0.7) << title;
            EXPECT_LT(sharpest(samples), smooth) << title;
            for (std::size_t second = 3; second < 80; ++second)
                ASSERT_GT(loudness(std::span(samples).subspan(second * a_second, a_second)), -42)
                    << title << " has a gap at " << second;
        }
    }
}

TEST(Music, ChangesPlaceDangerAndVolumeWithoutAClick) {
    audio::Soundscape soundscape;
    Samples samples;
    for (const auto& [locale, name] : locales) {
        render(soundscape, {{locale, 1}, 0, 1}, 5, samples);
        render(soundscape, {{locale, NAN}, 0, 0}, 1, samples);
        render(soundscape, {{locale, 9}, 0, 1}, 2, samples);
    }
    EXPECT_LT(sharpest(samples), smooth);
    EXPECT_LT(peak(samples), 0.7);
    std::fill(samples.end() - 1000, samples.end(), 0);
    EXPECT_GT(sharpest(samples), smooth) << "a cut is heard";
}

TEST(Ambience, EachPlaceHasItsOwnWhichLiesUnderTheMusic) {
    std::set<Samples> all;
    for (const auto& [locale, name] : locales) {
        const Samples samples = rendering({{locale}, 1, 0}, 30, fmt::format("{}-ambience", name));
        EXPECT_GT(loudness(samples), -46) << name;
        EXPECT_LT(loudness(samples), -36) << name;
        EXPECT_LT(peak(samples), 0.15) << name;
        all.insert(samples);
    }
    EXPECT_EQ(all.size(), locales.size());
    EXPECT_EQ(peak(rendering({{Locale::caves, 1}, 0, 0}, 2, "silence")), 0);
}

/// A window whose sound device is a file.
struct Listener {
    /// One with the settings file `settings`.
    explicit Listener(const std::string& settings)
        : desktop({}, settings, {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + config()}) {}

    /// Writes OpenAL's config, and returns its path.
    std::string config() const {
        const std::string path = folder.path() + "/alsoft.conf";
        std::ofstream(path)
            << "sample-type = int16\nchannels = stereo\nfrequency = 22050\n[wave]\nfile = "
            << folder.path() << "/heard.wav\n";
        return path;
    }

    /// All that it has played so far.
    Samples heard() const {
        constexpr std::size_t header = 128;
        const std::string bytes = contents_of(folder.path() + "/heard.wav");
        Samples samples(bytes.size() > header ? (bytes.size() - header) / 2 : 0);
        if (!samples.empty()) std::memcpy(samples.data(), &bytes[header], 2 * samples.size());
        return samples;
    }

    Scratch folder;   ///< Has the config and the sound.
    Desktop desktop;  ///< The window.
};

TEST(SoundWindow, TheTitleHasMusic) {
    const Listener listener("volume = 1.0\nmusic_volume = 1.0\n");
    EXPECT_TRUE(eventually([&] { return peak(listener.heard()) > 0.12; }));
}

TEST(SoundWindow, WithTheMusicOffAMenuStillClicks) {
    const Listener listener("volume = 1.0\nmusic_volume = 0.0\n");
    ASSERT_TRUE(eventually([&] { return listener.heard().size() > 3 * a_second; }));
    EXPECT_LT(peak(listener.heard()), 0.07);
    listener.desktop.xdotool({"key", "Return"});
    EXPECT_TRUE(eventually([&] { return peak(listener.heard()) > 0.09; }));
}

}  // namespace
}  // namespace hollowgate::testing
