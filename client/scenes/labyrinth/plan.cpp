// Paints a plan cell by cell. The light is worked out at the corners of a cell, as in the 3D view.
#include "client/scenes/labyrinth/plan.hpp"

#include <SFML/Graphics/Image.hpp>

#include "client/scenes/labyrinth/chunks.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

/// Paints one plan.
struct PlanPainter {
    const Level& level;                         ///< Of what.
    int side;                                   ///< Pixels to a cell.
    sf::Image& image;                           ///< On what.
    std::map<Cell, std::vector<Light>> lights;  ///< The fixed ones, by chunk.

    /// The light on the corner `corner`, from (0, 0) to (1, 1), of `cell`. A plan too coarse to
    /// show it has the same everywhere.
    vec3 light_on(Cell cell, Cell corner) {
        if (side < 8) return vec3(0.3F);
        const auto [place, is_new] = lights.try_emplace(chunk_of(cell));
        const Cell least{place->first.x * chunk_side, place->first.y * chunk_side};
        if (is_new) place->second = level.lights_near(least, least + Cell{chunk_side, chunk_side});
        const vec3 point = in_space(cell + corner) - vec3{0.5F, 0, 0.5F};
        return (level.lighting(place->second, point, {0, 1, 0}).colour * 0.45F) + 0.16F;
    }

    /// How far `within`, a point of the unit square of `cell`, is from a side where `differs` holds
    /// of the next cell; at most 1.
    static float depth_in(Cell cell, vec2 within, auto differs) {
        float depth = 1;
        for (const Cell way : four_ways) {
            if (differs(cell + way))
                depth = std::min(depth, 0.5F - glm::dot(within - 0.5F, vec2{way.x, way.y}));
        }
        return depth;
    }

    /// The colour, as light, of the point `within` of `cell`, where the floor has `light`.
    vec3 shade_of(Cell cell, vec2 within, vec3 light) const {
        const vec2 off = glm::abs(within - 0.5F);
        const float joint = 1 - (0.45F * ui::ramp(0.42F, 0.5F, std::max(off.x, off.y)));
        const float wear = 0.85F + (0.3F * ui::scatter(cell.x, cell.y));
        if (level.wall(cell)) {
            const float depth =
                depth_in(cell, within, [&](Cell next) { return !level.wall(next); });
            return level.palette.stone * vec3{0.36F, 0.42F, 0.55F} * wear *
                   (depth < 0.14F ? 1.9F : joint);
        }
        if (level.pit(cell))
            return fire::arcane * 0.13F * ui::ramp(0, 0.7F, depth_in(cell, within, [&](Cell next) {
                                                       return !level.pit(next);
                                                   }));
        if (level.terrain.at(cell) == motion::Block::box) {
            const bool raised = std::max(off.x, off.y) > 0.34F || std::abs(off.x - off.y) < 0.07F;
            return vec3{0.26F, 0.12F, 0.04F} * (raised ? joint : 0.4F);
        }
        const float depth = depth_in(cell, within, [&](Cell next) { return level.wall(next); });
        return level.palette.stone * light * (0.42F * wear * joint) *
               (0.35F + (0.65F * ui::ramp(0, 0.4F, depth)));
    }

    /// Paints `cell`.
    void paint(Cell cell) {
        const std::array corners{light_on(cell, {0, 0}), light_on(cell, {1, 0}),
                                 light_on(cell, {0, 1}), light_on(cell, {1, 1})};
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const Cell at{pixel % side, pixel / side};
            const vec2 within = (vec2{at.x, at.y} + 0.5F) / static_cast<float>(side);
            const vec3 light = glm::mix(glm::mix(corners[0], corners[1], within.x),
                                        glm::mix(corners[2], corners[3], within.x), within.y);
            const vec3 ink = glm::sqrt(glm::min(shade_of(cell, within, light), 1.F)) * 255.F;
            image.setPixel((cell.x * side) + at.x, (cell.y * side) + at.y,
                           ui::to_sfml({ink.r, ink.g, ink.b}));
        }
    }
};

}  // namespace

sf::Texture paint_plan(const Level& level) {
    const Grid<std::uint8_t>& cells = level.inside;
    const int side = std::clamp(1400 / std::max({cells.width(), cells.height(), 1}), 1, 24);
    sf::Image image;
    image.create(cells.width() * side, cells.height() * side, ui::to_sfml(ui::colour::night));
    PlanPainter painter{level, side, image};
    cells.for_each_cell([&](Cell cell) {
        if (level.in_maze(cell)) painter.paint(cell);
    });
    sf::Texture plan;
    plan.loadFromImage(image);
    plan.setSmooth(side >= 8);
    return plan;
}

}  // namespace hollowgate::scenes::labyrinth
