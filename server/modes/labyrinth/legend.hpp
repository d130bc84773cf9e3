// The lines of a maze such as `K = brass-key`, `look = crypt` and `par = 90`: what they define, and
// the guards and things that the grid then has.
#pragma once

#include "server/game/mode.hpp"
#include "server/modes/labyrinth/drawing.hpp"
#include "server/modes/labyrinth/kinds_file.hpp"
#include "server/modes/labyrinth/maze.hpp"

namespace hollowgate::labyrinth {

/// What a maze's definitions come to.
struct Legend {
    KindsFile kinds;                             ///< Read only if there are any.
    std::map<char, KindName> glyphs;             ///< What each stands for.
    std::optional<pb::labyrinth::Look> look;     ///< If one is chosen.
    std::map<std::int32_t, Declaration> models;  ///< By the index of a kind of guard.
    std::chrono::seconds par{};                  ///< Zero for none.
    std::chrono::seconds clock{};  ///< That a Warden must outlast; zero for no Warden.

    /// The glyphs, as text.
    std::string declared() const;
};

/// The legend of `drawing`, whose kinds are among the maps in `shipped`. A definition that means
/// nothing is left out, with a warning in `diagnostics`.
Legend read_legend(const Drawing& drawing, const Folder& shipped, Diagnostics& diagnostics);

/// Gives `maze` the kinds, the par and the things of `drawing` by `legend`, and puts its doors,
/// kegs and pits into the terrain.
void furnish(Maze& maze, const Drawing& drawing, const Legend& legend, Diagnostics& diagnostics);

/// Adds to `content` what `legend` has made of `maze`.
void describe_legend(const Maze& maze, const Legend& legend, pb::labyrinth::Content& content);

}  // namespace hollowgate::labyrinth
