// Builds a chunk's meshes: each open cell's floor and ceiling, and the walls and boxes beside it.
#include "client/scenes/labyrinth/chunks.hpp"

#include "client/scenes/labyrinth/props.hpp"
#include "client/scenes/labyrinth/thing_props.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using render::Shape;
using render::Vertex;

constexpr vec3 upwards{0, 1, 0};                 ///< Towards the ceiling.
constexpr vec3 crate_tint{0.62F, 0.36F, 0.16F};  ///< Pine.
constexpr vec3 moonlight{0.2F, 0.26F, 0.4F};     ///< On the tops of the walls.

/// A flat rectangle.
struct Facet {
    vec3 origin;  ///< Its bottom left corner, as seen from the front.
    vec3 across;  ///< From there to the bottom right.
    vec3 rise;    ///< From there to the top left.

    /// Adds it to `shape`, with the vertex that `vertex_at(point, corner)` gives for each corner.
    /// `corner` runs from (0, 1) at the bottom left to (1, 0) at the top right.
    void add_to(Shape& shape, auto vertex_at) const {
        const auto at = [&](vec2 corner) -> Vertex {
            return vertex_at(origin + (across * corner.x) + (rise * (1 - corner.y)), corner);
        };
        shape.add_face(std::array{at({0, 1}), at({1, 1}), at({1, 0}), at({0, 0})});
    }
};

/// Builds one chunk.
class ChunkBuilder {
public:
    /// A builder for `chunk`, whose lights are set, in `level`, whose pictures have `aspects`.
    ChunkBuilder(const Level& level, std::span<const float> aspects, ChunkOf<Shape>& chunk)
        : level_(level), aspects_(aspects), chunk_(chunk), stone_(level.palette.stone) {}

    /// Adds all that belongs to `cell`.
    void build(Cell cell) {
        if (level_.wall(cell)) return add_wall_top(cell);
        add_ceiling(cell);
        if (is_box(cell)) {
            add_crates(cell);
        } else if (level_.pit(cell)) {
            add_pit(cell);
        } else {
            add_stone(chunk_.floors, top_of(cell, 0), stone_ * 0.78F, 3);
        }
        if (const auto door = level_.doors.find(cell); door != level_.doors.end())
            add_doorway(cell, door->second);
        for (const Cell way : four_ways) {
            if (level_.wall(cell + way)) add_wall(cell, way);
        }
        if (level_.digits.contains(cell)) model_teleporter(fitting_at(in_space(cell), 0));
    }

private:
    /// The face of the side `way` of `cell`, as seen from inside the cell, from the height `low`
    /// to the height `high`.
    static Facet side_of(Cell cell, Cell way, float low, float high) {
        const vec3 across = glm::cross(direction_of(way), upwards);
        return {in_space(cell, low) + ((direction_of(way) - across) / 2.F), across,
                upwards * (high - low)};
    }

    /// The face that looks up from `cell` at `height`.
    static Facet top_of(Cell cell, float height) {
        return {in_space(cell, height) + vec3{-0.5F, 0, 0.5F}, {1, 0, 0}, {0, 0, -1}};
    }

    /// Whether the ceiling over `cell` is raised: the maze has a look, and no wall touches the
    /// cell.
    bool is_vaulted(Cell cell) const {
        if (!level_.palette.vaulted) return false;
        for (int around = 0; around < 9; ++around) {
            if (level_.wall(cell + Cell{(around % 3) - 1, (around / 3) - 1})) return false;
        }
        return true;
    }

    /// Adds the ceiling over `cell` and, where that is raised, the walls up to it.
    void add_ceiling(Cell cell) {
        constexpr float vault_height = 3.75F;
        const bool vaulted = is_vaulted(cell);
        const vec3 corner =
            in_space(cell, vaulted ? vault_height : ceiling_height) - vec3{0.5F, 0, 0.5F};
        add_stone(chunk_.ceilings, {corner, {1, 0, 0}, {0, 0, 1}}, stone_ * 0.4F, 2);
        for (const Cell way : four_ways) {
            if (vaulted && !is_vaulted(cell + way))
                add_stone(chunk_.ceilings, side_of(cell, way, ceiling_height, vault_height), stone_,
                          ceiling_height);
        }
    }

    /// Whether `cell` is a box.
    bool is_box(Cell cell) const { return level_.terrain.at(cell) == motion::Block::box; }

    /// Adds the sides of the pit in `cell`, and the Void at its bottom.
    void add_pit(Cell cell) {
        constexpr float depth = 0.7F;
        for (const Cell way : four_ways) {
            if (!level_.pit(cell + way))
                add_stone(chunk_.walls, side_of(cell, way, -depth, 0),
                          stone_ * vec3{0.8F, 0.6F, 1.3F}, ceiling_height);
        }
        top_of(cell, -depth).add_to(chunk_.fittings, [](vec3 point, vec2) {
            const float swirl =
                ui::scatter(static_cast<int>(point.x), static_cast<int>(point.z), 7);
            return Vertex{.position = point,
                          .normal = upwards,
                          .tint = fire::arcane * 0.2F,
                          .light = vec3(0.15F + (1.9F * swirl * swirl)),
                          .uv = vec2{point.x, point.z} / 5.F,
                          .grain = {0, 0, 0, 2}};
        });
    }

    /// Adds the stone over the door in `cell` or, if it is `secret`, the wall that it is.
    void add_doorway(Cell cell, bool secret) {
        constexpr float band = ceiling_height / 4;
        for (const Cell way : four_ways) {
            if (level_.wall(cell - way)) continue;
            if (!secret) {
                add_stone(chunk_.walls, side_of(cell - way, way, door_height, ceiling_height),
                          stone_, ceiling_height);
                continue;
            }
            for (const float low : {0.F, band, 2 * band, 3 * band})
                add_stone(chunk_.secret_walls[cell], side_of(cell - way, way, low, low + band),
                          stone_, ceiling_height);
        }
        if (secret) {
            add_stone(chunk_.secret_walls[cell], top_of(cell, ceiling_height), stone_,
                      ceiling_height);
        } else {
            add_stone(chunk_.floors,
                      {in_space(cell, door_height) - vec3{0.5F, 0, 0.5F}, {1, 0, 0}, {0, 0, 1}},
                      stone_, 2);
        }
    }

    /// Adds the top of the wall in `cell`, which no torch reaches, in moonlight.
    void add_wall_top(Cell cell) {
        if (!level_.terrain.blocks.contains(cell)) return;
        top_of(cell, ceiling_height).add_to(chunk_.tops, [&](vec3 point, vec2) {
            return Vertex{
                point,         upwards, stone_, moonlight, vec2{point.x, point.z} / ceiling_height,
                {-0.3F, -0.4F}};
        });
    }

    /// A modeller of a fitting at `position`, turned to `yaw`.
    Modeller fitting_at(vec3 position, float yaw) {
        return Modeller(chunk_.fittings, level_.lighting(chunk_.lights, position, {}))
            .at(position)
            .turned(yaw);
    }

    /// How much light gets into the nook at `point`, from 0 to 1: less, the more walls meet there.
    float openness(vec3 point) const {
        float walls = 0;
        for (const vec3 aside : {vec3{-1, 0, -1}, vec3{1, 0, -1}, vec3{-1, 0, 1}, vec3{1, 0, 1}}) {
            if (level_.terrain.solid(cell_under(point + (aside * 0.4F)))) ++walls;
        }
        const bool at_edge = point.y < 0.1F || point.y > ceiling_height - 0.1F;
        return std::max(0.3F, 1 - (at_edge ? 0.24F * walls : 0.3F * std::max(0.F, walls - 2)));
    }

    /// Adds `face` to `shape` in `tint`, with the texture coordinates that `uv_at(point, corner)`
    /// gives; see Facet::add_to().
    void add_face(Shape& shape, const Facet& face, vec3 tint, auto uv_at) const {
        const vec3 right = glm::normalize(face.across);
        const vec3 down = -glm::normalize(face.rise);
        const vec3 normal = glm::cross(down, right);
        face.add_to(shape, [&](vec3 point, vec2 corner) {
            const Lighting lighting = level_.lighting(chunk_.lights, point, normal);
            return Vertex{
                point,
                normal,
                tint,
                lighting.colour * openness(point),
                uv_at(point, corner),
                {glm::dot(lighting.direction, right), glm::dot(lighting.direction, down)}};
        });
    }

    /// Adds `face` to `shape` in `tint`, with a texture that repeats every `period` cells.
    void add_stone(Shape& shape, const Facet& face, vec3 tint, float period) const {
        add_face(shape, face, tint, [&](vec3 point, vec2) {
            return vec2{glm::dot(point, face.across), -glm::dot(point, glm::normalize(face.rise))} /
                   period;
        });
    }

    /// Adds `face` to `shape` in `tint`, with a texture stretched once over it.
    void add_panel(Shape& shape, const Facet& face, vec3 tint) const {
        add_face(shape, face, tint, [](vec3, vec2 corner) { return corner; });
    }

    /// Adds the wall on the side `way` of `cell`, with its torch or its poster.
    void add_wall(Cell cell, Cell way) {
        constexpr float band = ceiling_height / 4;
        for (const float low : {0.F, band, 2 * band, 3 * band}) {
            add_stone(chunk_.walls, side_of(cell, way, low, low + band), stone_, ceiling_height);
        }
        const float outwards = radians_of(angle_of({-way.x, -way.y}));
        if (const auto flame = level_.torch(cell, way)) {
            model_torch(fitting_at(*flame, outwards), level_.palette.torch);
            chunk_.flames.push_back(*flame);
        } else if (const float luck = ui::scatter(cell.x, cell.y, way.x + (2 * way.y)) * 9;
                   luck < 1 && level_.terrain.at(cell) == motion::Block::floor &&
                   !level_.posters.contains(cell + way)) {
            const vec3 foot = in_space(cell) + (direction_of(way) * 0.5F);
            const Lighting lighting = level_.lighting(chunk_.lights, in_space(cell, 1), {});
            model_decoration(Modeller(chunk_.fittings, lighting).at(foot).turned(outwards),
                             level_.palette.props, luck);
        }
        if (const auto poster = level_.posters.find(cell + way); poster != level_.posters.end()) {
            const float aspect = aspects_[poster->second];
            const float height = std::min(1.2F, 0.86F / aspect);
            const vec3 across = side_of(cell, way, 0, 1).across * (height * aspect);
            const vec3 middle = in_space(cell, 1.25F) + (direction_of(way) * 0.48F);
            add_panel(
                chunk_.posters[poster->second],
                {middle - (across / 2.F) - (upwards * height / 2.F), across, upwards * height},
                vec3(1));
            model_frame(fitting_at(middle, outwards), height * aspect, height);
        }
    }

    /// Adds the two crates that fill `cell`.
    void add_crates(Cell cell) {
        add_panel(chunk_.crates, top_of(cell, crate_height), crate_tint);
        for (const int level : {0, 1}) {
            const float low = static_cast<float>(level) * crate_height / 2;
            const vec3 tint = crate_tint * (0.75F + (0.4F * ui::scatter(cell.x, cell.y, level)));
            for (const Cell way : four_ways) {
                if (level_.wall(cell - way) || is_box(cell - way)) continue;
                add_panel(chunk_.crates, side_of(cell - way, way, low, low + (crate_height / 2)),
                          tint);
            }
        }
    }

    const Level& level_;              ///< What is built.
    std::span<const float> aspects_;  ///< Of its pictures.
    ChunkOf<Shape>& chunk_;           ///< What is built into.
    vec3 stone_;                      ///< The tint of the walls.
};

}  // namespace

Chunk build_chunk(const Level& level, Cell at, std::span<const float> aspects) {
    const Cell least{at.x * chunk_side, at.y * chunk_side};
    ChunkOf<Shape> shapes{.lights = level.lights_near(least, least + Cell{chunk_side, chunk_side})};
    ChunkBuilder builder(level, aspects, shapes);
    for (int y = 0; y < chunk_side; ++y) {
        for (int x = 0; x < chunk_side; ++x) builder.build(least + Cell{x, y});
    }
    Chunk chunk{.walls = render::Mesh(welded(shapes.walls)),
                .floors = render::Mesh(welded(shapes.floors)),
                .ceilings = render::Mesh(welded(shapes.ceilings)),
                .tops = render::Mesh(welded(shapes.tops)),
                .crates = render::Mesh(shapes.crates),
                .fittings = render::Mesh(shapes.fittings),
                .flames = std::move(shapes.flames),
                .lights = std::move(shapes.lights)};
    for (const auto& [picture, shape] : shapes.posters) chunk.posters.emplace(picture, shape);
    for (const auto& [cell, shape] : shapes.secret_walls) chunk.secret_walls.emplace(cell, shape);
    return chunk;
}

}  // namespace hollowgate::scenes::labyrinth
