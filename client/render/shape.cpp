// Turns boxes, turned shapes and blades into triangles with normals and texture coordinates.
#include "client/render/shape.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <string_view>
#include <unordered_map>

#include <glm/gtc/matrix_inverse.hpp>

namespace hollowgate::render {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;  ///< In radians.

/// One ring of a turned shape.
struct Ring {
    vec2 place;    ///< Its radius and height.
    vec2 slope;    ///< Of the profile there.
    float length;  ///< Along the profile, from its start.
};

/// The rings of `profile`: one at each gentle bend, and two at each sharp one.
std::vector<Ring> rings_of(std::span<const vec2> profile) {
    constexpr float least_gentle = 0.55F;  // The cosine of the bend.
    std::vector<Ring> rings;
    float length = 0;
    for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
        const vec2 slope = glm::normalize(profile[i + 1] - profile[i]);
        if (i > 0 && glm::dot(slope, rings.back().slope) > least_gentle) {
            rings.back().slope += slope;
        } else {
            rings.push_back({profile[i], slope, length});
        }
        length += glm::distance(profile[i], profile[i + 1]);
        rings.push_back({profile[i + 1], slope, length});
    }
    return rings;
}

}  // namespace

void Shape::add_face(std::span<const Vertex> corners) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), corners.begin(), corners.end());
    for (std::uint32_t i = 2; i < corners.size(); ++i)
        indices.insert(indices.end(), {first, first + i - 1, first + i});
}

Shape welded(const Shape& shape) {
    Shape result;
    std::unordered_map<std::string_view, std::uint32_t> known;
    for (const std::uint32_t index : shape.indices) {
        const Vertex& vertex = shape.vertices[index];
        const auto [place, is_new] =
            known.try_emplace({reinterpret_cast<const char*>(&vertex), sizeof vertex},
                              static_cast<std::uint32_t>(result.vertices.size()));
        if (is_new) result.vertices.push_back(vertex);
        result.indices.push_back(place->second);
    }
    return result;
}

Modeller Modeller::bone(int index) const {
    Modeller fresh(*shape_, lighting_);
    fresh.bone_ = index;
    return fresh;
}

Vertex Modeller::corner(vec3 point, vec3 normal, vec2 uv, const Material& material) const {
    constexpr float repeats_a_cell = 2;
    const vec3 facing = glm::normalize(glm::inverseTranspose(glm::mat3(transform())) * normal);
    const vec3 light = lighting_.colour * (1 + (0.85F * glm::dot(facing, lighting_.direction)));
    // Each solid starts elsewhere in the texture, so that no two planks match.
    const vec3 origin = position();
    const vec2 start{origin.x + (3.7F * origin.y) + (1.9F * origin.z), origin.z};
    Vertex vertex{.position = transform() * vec4(point, 1),
                  .normal = facing,
                  .tint = material.tint,
                  .light = light + material.glow,
                  .uv = (uv * repeats_a_cell) + start,
                  .finish = {material.gloss, material.colouring == Colouring::dye,
                             material.colouring == Colouring::ember, bone_}};
    if (material.grain != Grain::none) vertex.grain[static_cast<int>(material.grain)] = 1;
    return vertex;
}

void Modeller::box(vec3 half, const Material& material) const {
    for (int axis = 0; axis < 3; ++axis) {
        // The grain runs along a face's longer side.
        const auto [narrow, wide] = std::minmax({(axis + 1) % 3, (axis + 2) % 3},
                                                [&](int a, int b) { return half[a] < half[b]; });
        for (const float side : {1.F, -1.F}) {
            vec3 normal{};
            vec3 across{};
            normal[axis] = side;
            across[(axis + 1) % 3] = 1;
            const vec3 up = glm::cross(normal, across);
            const auto at_corner = [&](vec3 offset) {
                const vec3 point = (normal + offset) * half;
                // Leaning outwards, the normals make an edge catch the light as a worn one does.
                return corner(point, normal + (offset * 0.18F), {point[narrow], point[wide]},
                              material);
            };
            shape_->add_face(std::array{at_corner(-across - up), at_corner(across - up),
                                        at_corner(across + up), at_corner(up - across)});
        }
    }
}

void Modeller::sweep(std::span<const vec2> profile, float reach, const Material& material) const {
    const std::vector<Ring> rings = rings_of(profile);
    const float widest = std::ranges::max(profile, {}, [](vec2 each) { return each.x; }).x;
    const float size = widest * glm::length(vec3(transform()[0]));
    const auto sides = static_cast<std::uint32_t>(std::clamp(5 + (size * 55), 6.F, 14.F));
    const auto first = static_cast<std::uint32_t>(shape_->vertices.size());
    for (const auto& [place, slope, length] : rings) {
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const float angle =
                reach * ((2 * static_cast<float>(side) / static_cast<float>(sides)) - 1);
            const vec3 out{std::cos(angle), 0, std::sin(angle)};
            shape_->vertices.push_back(corner((out * place.x) + vec3{0, place.y, 0},
                                              (out * slope.y) - vec3{0, slope.x, 0},
                                              {angle * widest, length}, material));
        }
    }
    for (std::uint32_t ring = 0; ring + 1 < rings.size(); ++ring) {
        if (rings[ring].place == rings[ring + 1].place) continue;
        for (std::uint32_t side = 0; side < sides; ++side) {
            const std::uint32_t low = first + (ring * (sides + 1)) + side;
            const std::uint32_t high = low + sides + 1;
            shape_->indices.insert(shape_->indices.end(),
                                   {low, high, high + 1, low, high + 1, low + 1});
        }
    }
}

void Modeller::lathe(std::initializer_list<vec2> profile, const Material& material) const {
    sweep(profile, half_turn, material);
}

void Modeller::shell(std::initializer_list<vec2> profile, float reach,
                     const Material& material) const {
    sweep(profile, reach, material);
    sweep(std::vector(std::rbegin(profile), std::rend(profile)), reach, material.shaded(0.35F));
}

void Modeller::ball(float radius, const Material& material) const {
    const auto on = [&](float out, float up) { return vec2{out, up} * radius; };
    lathe({on(0, -1), on(0.6F, -0.8F), on(0.95F, -0.3F), on(0.95F, 0.3F), on(0.6F, 0.8F), on(0, 1)},
          material);
}

void Modeller::blade(std::initializer_list<vec2> outline, float depth,
                     const Material& material) const {
    std::vector<vec3> rim;
    vec3 middle{};
    for (const vec2 point : outline) middle += rim.emplace_back(0, point.y, point.x);
    middle /= static_cast<float>(rim.size());
    for (const float side : {1.F, -1.F}) {
        const vec3 ridge = middle + vec3{side * depth, 0, 0};
        for (std::size_t i = 0; i < rim.size(); ++i) {
            vec3 from = rim[i];
            vec3 to = rim[(i + 1) % rim.size()];
            if (glm::cross(from - ridge, to - ridge).x * side < 0) std::swap(from, to);
            const vec3 normal = glm::cross(from - ridge, to - ridge);
            const auto at_point = [&](vec3 point) {
                return corner(point, normal, {point.z, point.y}, material);
            };
            shape_->add_face(std::array{at_point(ridge), at_point(from), at_point(to)});
        }
    }
}

}  // namespace hollowgate::render
