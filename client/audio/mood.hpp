// What the music and the ambience follow: where the player is, and how much danger is near.
#pragma once

namespace hollowgate::audio {

/// A kind of place, which has its own ambience and music.
enum class Locale { title, village, woods, caves, halls, marsh, road };

/// What should be heard right now.
struct Mood {
    Locale locale = Locale::title;  ///< Where.
    float danger = 0;               ///< From 0 in peace to 1 in a fight with a boss.
};

}  // namespace hollowgate::audio
