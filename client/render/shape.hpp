// Triangles before they are uploaded, what they are made of, and the solids to model them from.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "client/render/joint.hpp"

namespace hollowgate::render {

/// The fine pattern of a surface. Each but the last is a channel of one texture.
enum class Grain { wood, metal, cloth, stone, none };

/// Which of an instance's colours multiplies a material's own.
enum class Colouring {
    fixed,  ///< Neither.
    dye,    ///< That of cloth and paint.
    ember,  ///< That of eyes and coals.
};

/// What a solid is made of.
struct Material {
    vec3 tint;                               ///< The share of red, green and blue that it reflects.
    float glow = 0;                          ///< How much it shines by itself.
    float gloss = 0;                         ///< How much it mirrors, from 0 to 1.
    Grain grain = Grain::none;               ///< Its pattern.
    Colouring colouring = Colouring::fixed;  ///< Whether it differs from instance to instance.

    /// This material with its tint multiplied by `light`.
    constexpr Material shaded(float light) const {
        return {{tint.r * light, tint.g * light, tint.b * light}, glow, gloss, grain, colouring};
    }
};

/// The light that does not move, as it falls on one point.
struct Lighting {
    vec3 colour{};     ///< How much.
    vec3 direction{};  ///< Where most of it comes from; no longer than 1.
};

/// One corner, as the shaders read it.
struct Vertex {
    vec3 position;  ///< In its bone's axes.
    vec3 normal;    ///< Of length one.
    vec3 tint;      ///< The share of red, green and blue that its surface reflects.
    vec3 light;     ///< Baked into it.
    vec2 uv{};      ///< In its texture.
    vec2 slant{};   ///< Where that light comes from along the texture's axes, to show relief.
    vec4 grain{};   ///< 1 for its Grain, and 0 for the others.
    vec4 finish{};  ///< Its gloss, 1 if it takes the dye, 1 if it takes the ember, and its bone.
};

/// Triangles that share their corners.
struct Shape {
    std::vector<Vertex> vertices;        ///< The corners.
    std::vector<std::uint32_t> indices;  ///< Three a triangle, anticlockwise as seen from outside.

    /// Adds the flat, convex face with `corners`, which are anticlockwise likewise.
    void add_face(std::span<const Vertex> corners);
};

/// `shape` with each set of equal vertices made into one, so that it is lit only once.
Shape welded(const Shape& shape);

/// Adds solids to a shape, at a place that it can be moved to.
class Modeller : public Movable<Modeller> {
public:
    /// A modeller at the origin of the first bone of `shape`, who bakes `lighting` into it.
    explicit Modeller(Shape& shape, const Lighting& lighting = {})
        : shape_(&shape), lighting_(lighting) {}

    /// A modeller at the origin of the bone `index`, which is under most_bones.
    Modeller bone(int index) const;

    /// Adds a box of `material` round the origin, reaching `half` along each axis.
    void box(vec3 half, const Material& material) const;

    /// Adds what `profile`, pairs of radius and height from the bottom up, sweeps out round the
    /// upright axis, in `material`. A sharp bend is a crease.
    void lathe(std::initializer_list<vec2> profile, const Material& material) const;

    /// The same, but only `reach` radians to each side of forwards, and with an inside.
    void shell(std::initializer_list<vec2> profile, float reach, const Material& material) const;

    /// Adds a ball of `radius` and `material` round the origin.
    void ball(float radius, const Material& material) const;

    /// Adds a blade of `material` that faces forwards, and is `depth` thick to each side in its
    /// middle. `outline` has pairs of right and up, each in sight of their mean, in either order.
    void blade(std::initializer_list<vec2> outline, float depth, const Material& material) const;

private:
    /// Sweeps `profile` `reach` radians to each side, in `material`.
    void sweep(std::span<const vec2> profile, float reach, const Material& material) const;

    /// The corner at `point` facing `normal`, both in its own axes, at `uv` cells on `material`.
    Vertex corner(vec3 point, vec3 normal, vec2 uv, const Material& material) const;

    Shape* shape_;       ///< What it adds to.
    Lighting lighting_;  ///< Baked into all of that.
    int bone_ = 0;       ///< What moves it.
};

}  // namespace hollowgate::render
