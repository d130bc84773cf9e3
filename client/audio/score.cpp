// A bar is written as its chord, a word for each beat, and "|". A beat is a note such as "Bb4", a
// "." that holds the note before, or a "-" for a rest.
#include "client/audio/score.hpp"

#include <sstream>

namespace hollowgate::audio {
namespace {

/// The pitch within an octave of the note or chord `name`.
Pitch pitch_class_of(const std::string& name) {
    const auto natural = static_cast<Pitch>(std::string_view("C D EF G A B").find(name[0]));
    return natural + (name[1] == '#' ? 1 : 0) - (name[1] == 'b' ? 1 : 0);
}

/// The bars that `text` spells.
std::vector<Bar> bars_of(const char* text) {
    std::vector<Bar> bars;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const Pitch root = pitch_class_of(word);
        Bar bar{{root, (root + (word.ends_with('m') ? 3 : 4)) % 12, (root + 7) % 12}};
        for (; words >> word && word != "|"; ++bar.beats) {
            if (word == ".") {
                ++bar.tune.back().beats;
            } else if (word != "-") {
                bar.tune.push_back(
                    {pitch_class_of(word) + (12 * (word.back() - '0' + 1)), bar.beats, 1});
            }
        }
        bars.push_back(std::move(bar));
    }
    return bars;
}

/// The Hollow Gate's theme, in D minor.
constexpr const char* title_theme = R"(
    Dm A4 . D5 .  | Bb F5 . . D5  | F  C5 . A4 .  | C  G4 . . - |
    Dm A4 . D5 E5 | Bb F5 . D5 .  | Gm Bb4 . D5 . | Am E5 . . - |
    Bb F5 . . G5  | F  A5 . F5 .  | Gm G5 . D5 .  | Dm F5 . . - |
    Bb D5 . F5 .  | C  E5 . C5 .  | Am A4 . C5 .  | Dm D5 . . . |)";

/// A lullaby for the dead, in G minor.
constexpr const char* village_lullaby = R"(
    Gm D5 . Bb4 | Gm G4 . -    | Eb G4 Bb4 Eb5 | Bb D5 . -  |
    Cm C5 . Eb5 | Gm D5 . Bb4  | F  A4 . C5    | Gm Bb4 . - |
    Eb G5 . Eb5 | Bb F5 . D5   | Cm Eb5 D5 C5  | Gm D5 . -  |
    Eb Bb4 . G4 | F  A4 Bb4 C5 | Dm A4 . F4    | Gm G4 . .  |)";

/// A piper among the trees, in A minor.
constexpr const char* woods_air = R"(
    Am E5 . . C5 | G D5 . B4 . | Am A4 . . -  | Em B4 . G4 . |
    F  A4 . C5 . | C E5 . G5 . | G  D5 . . B4 | Am C5 . . -  |
    C  G5 . E5 . | G D5 . . -  | Dm F5 . D5 . | Am E5 . . -  |
    F  C5 . A4 . | G B4 . D5 . | Em B4 . G4 . | Am A4 . . .  |)";

/// Far bells under the ground, in C minor.
constexpr const char* caves_knell = R"(
    Cm G4 . . -   | Cm - - Eb5 .  | Ab C5 . . -   | Ab - - Ab4 . |
    Fm F4 . . -   | Fm Ab4 . C5 . | Cm G4 . . -   | Gm - - D5 .  |
    Cm Eb5 . . -  | Eb G5 . Bb4 . | Ab C5 . . -   | Fm - - F5 .  |
    Cm Eb5 . C5 . | Bb D5 . . -   | Gm Bb4 . G4 . | Cm C5 . . .  |)";

/// The guards' slow march, in E minor.
constexpr const char* halls_march = R"(
    Em E4 . G4 . | Em B4 . . -   | C  C5 . G4 .  | D  A4 . F#4 . |
    Em G4 . B4 . | G  D5 . . B4  | Am C5 . A4 .  | Bm B4 . . -   |
    C  E5 . . C5 | G  D5 . B4 .  | Am A4 B4 C5 . | Em B4 . . -   |
    C  G4 . E4 . | D  F#4 . A4 . | Bm F#4 . D4 . | Em E4 . . .   |)";

/// The wisps' waltz, in F major.
constexpr const char* marsh_waltz = R"(
    F  C5 F5 A5 | Dm F5 . -  | Bb D5 F5 Bb5 | F A5 . - |
    Gm G5 . D5  | Dm F5 . A4 | Bb Bb4 D5 F5 | C E5 . - |
    F  A5 . F5  | Am E5 . C5 | Bb D5 . F5   | F C5 . - |
    Gm Bb4 . D5 | Bb F5 . D5 | C  E5 G5 E5  | F F5 . . |)";

/// The theme again, turned to D major for walking.
constexpr const char* road_song = R"(
    D  A4 . D5 .  | G B4 . . D5  | D  F#5 . D5 . | A  E5 . . -  |
    Bm F#5 . D5 . | G G5 . D5 .  | Em B4 . E5 .  | A  C#5 . . - |
    G  D5 . . G5  | D A5 . F#5 . | Em G5 . E5 .  | Bm F#5 . . - |
    G  D5 . B4 .  | A C#5 . E5 . | A  A4 . C#5 . | D  D5 . . .  |)";

}  // namespace

const Piece& piece_for(Locale locale) {
    using enum Instrument;
    // In the order of Locale.
    static const std::array<Piece, 7> pieces{{{60, bell, bars_of(title_theme)},
                                              {66, harp, bars_of(village_lullaby)},
                                              {64, flute, bars_of(woods_air)},
                                              {56, bell, bars_of(caves_knell)},
                                              {72, harp, bars_of(halls_march)},
                                              {84, bell, bars_of(marsh_waltz)},
                                              {76, flute, bars_of(road_song)}}};
    return pieces.at(static_cast<std::size_t>(locale));
}

}  // namespace hollowgate::audio
