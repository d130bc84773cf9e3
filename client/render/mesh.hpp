// A shape that is uploaded once, and drawn any number of times.
#pragma once

#include "client/render/buffer.hpp"
#include "client/render/shape.hpp"

namespace hollowgate::render {

/// A shape's triangles, in OpenGL's buffers.
class Mesh {
public:
    /// The mesh of `shape`.
    explicit Mesh(const Shape& shape);

    /// Draws it with the program and the texture that are bound.
    void draw() const;

    /// Whether it has no triangles.
    bool empty() const { return indices_count_ == 0; }

    /// How far `point` is from the box that holds its vertices.
    float distance_to(vec3 point) const;

private:
    int indices_count_;  ///< Three for each triangle.
    Buffer vertices_;    ///< The corners.
    Buffer indices_;     ///< Which make each triangle.
    vec3 least_{1e9F};   ///< One corner of the box that holds them.
    vec3 most_{-1e9F};   ///< The opposite one.
};

}  // namespace hollowgate::render
