// Makes and frees a buffer. libepoxy finds the functions that OpenGL 1.1 lacks.
#include "client/render/buffer.hpp"

#include <epoxy/gl.h>

namespace hollowgate::render {

Buffer::Buffer(Of contents, std::span<const std::byte> bytes)
    : target_(contents == Of::vertices ? GL_ARRAY_BUFFER : GL_ELEMENT_ARRAY_BUFFER) {
    glGenBuffers(1, &name_);
    bind();
    glBufferData(target_, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
    glBindBuffer(target_, 0);
}

Buffer::~Buffer() {
    glDeleteBuffers(1, &name_);
}

void Buffer::bind() const {
    glBindBuffer(target_, name_);
}

void point_at(Attribute attribute, int count, std::size_t stride, std::size_t offset) {
    const auto location = static_cast<unsigned>(attribute);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, GL_FLOAT, GL_FALSE, static_cast<int>(stride), start);
}

void release_buffers() {
    for (unsigned each = 0; each <= static_cast<unsigned>(Attribute::next_position); ++each)
        glDisableVertexAttribArray(each);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
}

}  // namespace hollowgate::render
