// All that moves in one frame, as a list for the renderer. Nothing in it is geometry: a figure or a
// prop is the name of a shape, and a few joints.
#pragma once

#include "client/scenes/labyrinth/level.hpp"
#include "client/scenes/labyrinth/materials.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::labyrinth {

/// What is put into the maze for one frame.
struct Stage {
    /// A figure or a prop. The renderer adds the fixed light where it stands to its look.
    struct Prop {
        Posed posed;        ///< Its shape and pose.
        render::Look look;  ///< Its colours.
    };

    /// A guard whose kind has a model.
    struct Modelled {
        std::int32_t kind;    ///< The index of that.
        Joint feet;           ///< Where it stands, and how tall.
        render::Blend blend;  ///< Its pose.
        render::Look look;    ///< Its flash and frost.
    };

    std::vector<Prop> props;                           ///< In any order.
    std::vector<Modelled> modelled;                    ///< Likewise.
    std::vector<std::pair<Cell, float>> secret_walls;  ///< Each with how far it has sunk.
    std::vector<render::Spot> stains;                  ///< Shadows and scorches, flat on the stone.
    std::vector<Glow> glows;                           ///< Fire and smoke.
    std::vector<Light> lights;                         ///< The few that matter most are used.

    /// Adds `posed` with `look`.
    void add(Posed posed, const render::Look& look = {}) {
        props.push_back({std::move(posed), look});
    }

    /// Adds `shape`, which has one bone, at `joint` with `look`.
    void add(Shaper shape, const Joint& joint, const render::Look& look = {}) {
        add({shape, {joint}}, look);
    }

    /// Darkens the floor within `radius` of `foot`.
    void add_shadow(vec3 foot, float radius = 0.6F) {
        stains.push_back({{foot.x, 0.01F, foot.z}, {radius, 0, 0}, {0, 0, -radius}, {}, 0.75F});
    }

    /// Adds motes of `colour` that circle `foot` at `radius` and rise to `height`, as at `time`.
    void add_motes(vec3 foot, vec3 colour, float radius, float height, float time) {
        for (int i = 0; i < 16; ++i) {
            const float age = std::fmod((time * 0.4F) + ui::scatter(i), 1.F);
            const vec3 round = heading((static_cast<float>(i) * 2.4F) + (time * 1.2F)) * radius;
            glows.push_back(
                {foot + round + vec3{0, age * height, 0}, 0.06F, (colour + 0.3F) * (1 - age)});
        }
    }
};

}  // namespace hollowgate::scenes::labyrinth
