// Places and postures, written as a chain of moves. Forwards is x, up is y, and right is z.
#pragma once

#include <vector>

#include <glm/ext/matrix_transform.hpp>

namespace hollowgate::render {

using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

/// The moves of `Self`, which derives from this. Each returns a moved copy.
template <class Self>
class Movable {
public:
    /// This moved by `offset` along its own axes.
    Self at(vec3 offset) const { return with(glm::translate(transform_, offset)); }

    /// This tipped by `radians`, so that what hangs from it swings forwards.
    Self swung(float radians) const { return with(glm::rotate(transform_, radians, {0, 0, 1})); }

    /// This rolled by `radians` round its forward axis, so that its top leans right.
    Self rolled(float radians) const { return with(glm::rotate(transform_, radians, {1, 0, 0})); }

    /// This turned by `radians` round its upright axis, from forwards towards its right.
    Self turned(float radians) const { return with(glm::rotate(transform_, -radians, {0, 1, 0})); }

    /// This stretched by `factors` along its own axes.
    Self stretched(vec3 factors) const { return with(glm::scale(transform_, factors)); }

    /// Where its origin is.
    vec3 position() const { return transform_[3]; }

    /// From its own axes to those that it began in.
    const mat4& transform() const { return transform_; }

private:
    friend Self;
    Movable() = default;

    /// A copy with `transform`.
    Self with(const mat4& transform) const {
        Self moved = static_cast<const Self&>(*this);
        moved.transform_ = transform;
        return moved;
    }

    mat4 transform_{1};  ///< See transform().
};

/// Where one rigid part of a mesh is in space.
class Joint : public Movable<Joint> {
public:
    /// A joint at `origin`, turned by `yaw` radians from x towards z.
    explicit Joint(vec3 origin = {}, float yaw = 0) {
        transform_ = glm::rotate(glm::translate(mat4(1), origin), -yaw, {0, 1, 0});
    }
};

/// The most rigid parts that a mesh can have. Their matrices fit OpenGL 2.1's least limits.
constexpr std::size_t most_bones = 12;

/// A joint for each bone of a mesh.
using Skeleton = std::vector<Joint>;

}  // namespace hollowgate::render
