// The small sounds of menus. They have hardly a pitch, so that they suit any music.
#pragma once

#include "client/audio/synth.hpp"

namespace hollowgate::audio::click {

/// The focus moves to another widget.
inline constexpr Tone moved[]{{Wave::pure, 900, 760, 0.03F, 0.08F}};

/// A widget is pressed or changed.
inline constexpr Tone pressed[]{{Wave::pure, 620, 380, 0.06F, 0.22F},
                                {Wave::noise, 2400, 1200, 0.025F, 0.07F}};

}  // namespace hollowgate::audio::click
