// Vertices or indices that are kept by OpenGL, so that drawing them does not send them again.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

namespace hollowgate::render {

/// What a shader can read of a vertex. The value is the attribute's location.
enum class Attribute : unsigned { position, normal, uv, tint, light, grain, finish, next_position };

/// Owns one OpenGL buffer. A context must be current for as long as it lives.
class Buffer {
public:
    /// What a buffer holds.
    enum class Of { vertices, indices };

    /// A buffer with a copy of `bytes`, which are `contents`.
    Buffer(Of contents, std::span<const std::byte> bytes);
    ~Buffer();

    /// Takes over the buffer of `other`.
    Buffer(Buffer&& other) noexcept
        : target_(other.target_), name_(std::exchange(other.name_, 0)) {}

    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    /// Makes it the buffer that vertices, or indices, are read from.
    void bind() const;

private:
    unsigned target_;    ///< What OpenGL calls its contents.
    unsigned name_ = 0;  ///< What OpenGL calls it.
};

/// Has `attribute` read as `count` floats, from `offset` in the bound buffer and each `stride` on.
void point_at(Attribute attribute, int count, std::size_t stride, std::size_t offset);

/// Stops every attribute being read, and unbinds the buffers.
void release_buffers();

}  // namespace hollowgate::render
