// Triangles whose corners move from frame to frame. Every frame is uploaded once, and the vertex
// shader blends between two, so an instance costs one call and no work on the processor.
#pragma once

#include <cstdint>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "client/render/buffer.hpp"

namespace hollowgate::render {

/// What an animated mesh is made of.
struct Animation {
    std::vector<std::uint32_t>
        corners;                ///< Three points for each triangle, anticlockwise from outside.
    std::vector<glm::vec2> uv;  ///< For each corner.
    std::vector<std::vector<glm::vec3>> frames;  ///< Each with every point.
};

/// An instant of an animation.
struct Blend {
    int from = 0;     ///< One frame.
    int to = 0;       ///< Another.
    float share = 0;  ///< How far from the first to the second, from 0 to 1.
};

/// The instant `position` frames into the `count` frames from `first`. They start again after the
/// last if they `loop`, and else stay there.
Blend blend_at(int first, int count, float position, bool loop);

/// An animation in a vertex buffer, with smooth normals.
class AnimatedMesh {
public:
    /// The mesh of `animation`, whose indices must be in range.
    explicit AnimatedMesh(const Animation& animation);

    /// Draws it at `blend`, with the program and the texture that are bound.
    void draw(const Blend& blend) const;

private:
    int corners_;    ///< In a frame.
    Buffer buffer_;  ///< The corners of each frame in turn.
};

}  // namespace hollowgate::render
