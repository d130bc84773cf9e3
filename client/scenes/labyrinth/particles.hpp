// What a shot, a blow or a blast leaves in the air and on the stone: sparks, flashes, smoke,
// splinters and scorches. None of it is known to the rules.
#pragma once

#include <deque>

#include "client/scenes/labyrinth/stage.hpp"
#include "client/scenes/labyrinth/visibility.hpp"

namespace hollowgate::scenes::labyrinth {

/// The particles of one scene. There is a limit to each kind.
class Particles {
public:
    /// Particles in `level`, which must outlive them.
    explicit Particles(const Level& level) : level_(level) {}

    /// Lets `elapsed` pass. Nothing is started out of sight of `eye`.
    void advance(Seconds elapsed, vec3 eye);

    /// Ends them all.
    void clear();

    /// Throws `count` sparks of `colour` from `position` at up to `speed`.
    void throw_sparks(vec3 position, vec3 colour, int count, float speed);

    /// Throws `count` splinters of `dye` and `size` from `position`, round `velocity`.
    void throw_splinters(vec3 position, vec3 velocity, vec3 dye, int count, float size);

    /// Lights `position` with a flash of `colour` and `radius`, which lasts for `seconds`.
    void flash(vec3 position, vec3 colour, float radius, float seconds);

    /// Lets `count` puffs of smoke of `radius` rise from `position`.
    void smoke(vec3 position, int count, float radius);

    /// Scorches the wall that a shot of `colour` met at `position`, flying along `flight`, if there
    /// is one.
    void scorch(vec3 position, vec3 flight, vec3 colour);

    /// Adds them to `stage`; of the solid ones, those that `visibility` shows.
    void show(const Visibility& visibility, Stage& stage) const;

private:
    /// A glow that fades.
    struct Mote {
        /// How one moves.
        enum class Sort { spark, flash, smoke };
        Sort sort;       ///< Which it is.
        Glow glow;       ///< As it is at its strongest.
        vec3 velocity;   ///< Cells a second.
        float decay;     ///< Life lost each second.
        float life = 1;  ///< Down to 0.
    };

    /// A solid piece that tumbles, bounces and lies for a while.
    struct Splinter {
        vec3 position;  ///< Its middle.
        vec3 velocity;  ///< Cells a second.
        vec3 dye;       ///< Its colour.
        float size;     ///< Across.
        float turn;     ///< In radians.
        float age = 0;  ///< In seconds.
    };

    /// A burnt patch of wall.
    struct Scorch {
        render::Spot spot;  ///< As it is while it still glows.
        float age = 0;      ///< In seconds.
    };

    /// Moves `splinter` on by `seconds`.
    void tumble(Splinter& splinter, float seconds) const;

    /// Whether more are wanted at `position`: it is near enough, and there are not too many.
    bool has_room_at(vec3 position) const;

    /// A new number from 0 to 1 that looks random.
    float luck();

    /// Likewise a direction, mostly upwards and no longer than about 1.
    vec3 any_way();

    const Level& level_;              ///< What they bounce off.
    vec3 eye_{};                      ///< Where they are seen from.
    std::vector<Mote> motes_;         ///< Those that still show.
    std::deque<Splinter> splinters_;  ///< The oldest first.
    std::deque<Scorch> scorches_;     ///< Likewise.
    std::int32_t draws_ = 0;          ///< Counts calls of luck().
};

}  // namespace hollowgate::scenes::labyrinth
