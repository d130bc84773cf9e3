// Uploads a shape, and points OpenGL at the fields of its vertices.
#include "client/render/mesh.hpp"

#include <epoxy/gl.h>

namespace hollowgate::render {

Mesh::Mesh(const Shape& shape)
    : indices_count_(static_cast<int>(shape.indices.size())),
      vertices_(Buffer::Of::vertices, std::as_bytes(std::span(shape.vertices))),
      indices_(Buffer::Of::indices, std::as_bytes(std::span(shape.indices))) {
    for (const Vertex& vertex : shape.vertices) {
        least_ = glm::min(least_, vertex.position);
        most_ = glm::max(most_, vertex.position);
    }
}

void Mesh::draw() const {
    vertices_.bind();
    indices_.bind();
    point_at(Attribute::position, 3, sizeof(Vertex), offsetof(Vertex, position));
    point_at(Attribute::normal, 3, sizeof(Vertex), offsetof(Vertex, normal));
    point_at(Attribute::uv, 4, sizeof(Vertex), offsetof(Vertex, uv));
    point_at(Attribute::tint, 3, sizeof(Vertex), offsetof(Vertex, tint));
    point_at(Attribute::light, 3, sizeof(Vertex), offsetof(Vertex, light));
    point_at(Attribute::grain, 4, sizeof(Vertex), offsetof(Vertex, grain));
    point_at(Attribute::finish, 4, sizeof(Vertex), offsetof(Vertex, finish));
    glDrawElements(GL_TRIANGLES, indices_count_, GL_UNSIGNED_INT, nullptr);
}

float Mesh::distance_to(vec3 point) const {
    return glm::distance(point, glm::min(glm::max(point, least_), most_));
}

}  // namespace hollowgate::render
