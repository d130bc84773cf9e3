// Lays an animation's frames out in a buffer, and points OpenGL at two of them.
#include "client/render/animated_mesh.hpp"

#include <algorithm>
#include <cmath>

#include <epoxy/gl.h>
#include <glm/geometric.hpp>

namespace hollowgate::render {
namespace {

/// One corner in one frame.
struct Corner {
    glm::vec3 place;   ///< Where it is.
    glm::vec3 normal;  ///< Of length one.
    glm::vec2 uv;      ///< In the texture.
};

/// The corners of every frame of `animation`. A point's normal is the mean of its triangles'.
std::vector<Corner> corners_of(const Animation& animation) {
    const std::vector<std::uint32_t>& index = animation.corners;
    std::vector<Corner> corners;
    corners.reserve(index.size() * animation.frames.size());
    for (const std::vector<glm::vec3>& points : animation.frames) {
        std::vector<glm::vec3> normals(points.size(), {0, 1e-12F, 0});
        for (std::size_t i = 0; i + 2 < index.size(); i += 3) {
            const glm::vec3 face = glm::cross(points[index[i + 1]] - points[index[i]],
                                              points[index[i + 2]] - points[index[i]]);
            for (const std::size_t corner : {i, i + 1, i + 2}) normals[index[corner]] += face;
        }
        for (std::size_t i = 0; i < index.size(); ++i)
            corners.push_back(
                {points[index[i]], glm::normalize(normals[index[i]]), animation.uv[i]});
    }
    return corners;
}

}  // namespace

Blend blend_at(int first, int count, float position, bool loop) {
    const auto length = static_cast<float>(count);
    position = loop ? position - (length * std::floor(position / length)) : position;
    position = std::clamp(position, 0.F, length);
    const int whole = std::min(static_cast<int>(position), count - 1);
    const int next = loop ? (whole + 1) % count : std::min(whole + 1, count - 1);
    return {first + whole, first + next, position - static_cast<float>(whole)};
}

AnimatedMesh::AnimatedMesh(const Animation& animation)
    : corners_(static_cast<int>(animation.corners.size())),
      buffer_(Buffer::Of::vertices, std::as_bytes(std::span<const Corner>(corners_of(animation)))) {
}

void AnimatedMesh::draw(const Blend& blend) const {
    const auto at = [&](int frame, std::size_t field) {
        return (sizeof(Corner) * corners_ * frame) + field;
    };
    buffer_.bind();
    point_at(Attribute::position, 3, sizeof(Corner), at(blend.from, offsetof(Corner, place)));
    point_at(Attribute::normal, 3, sizeof(Corner), at(blend.from, offsetof(Corner, normal)));
    point_at(Attribute::uv, 2, sizeof(Corner), at(blend.from, offsetof(Corner, uv)));
    point_at(Attribute::next_position, 3, sizeof(Corner), at(blend.to, offsetof(Corner, place)));
    glDrawArrays(GL_TRIANGLES, 0, corners_);
}

}  // namespace hollowgate::render
