// Compiles and links shaders, and sets their uniforms.
#include "client/render/program.hpp"

#include <array>

#include <epoxy/gl.h>
#include <glm/gtc/type_ptr.hpp>

namespace hollowgate::render {

Program::Program(const std::string& vertex, const std::string& fragment)
    : name_(glCreateProgram()) {
    for (const auto& [stage, source] :
         {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex.c_str()),
          {GL_FRAGMENT_SHADER, fragment.c_str()}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(name_, shader);
        glDeleteShader(shader);
    }
    // In the order of Attribute.
    constexpr std::array attributes{"position",  "normal",    "uv_slant", "own_tint",
                                    "own_light", "own_grain", "finish",   "next_position"};
    for (unsigned each = 0; each < attributes.size(); ++each)
        glBindAttribLocation(name_, each, attributes.at(each));
    glLinkProgram(name_);

    int count = 0;
    glGetProgramiv(name_, GL_ACTIVE_UNIFORMS, &count);
    for (int each = 0; each < count; ++each) {
        std::array<char, 64> text{};
        int size = 0;
        GLenum type = 0;
        glGetActiveUniform(name_, each, text.size(), nullptr, &size, &type, text.data());
        const std::string name = text.data();
        uniforms_[name.substr(0, name.find('['))] = glGetUniformLocation(name_, text.data());
    }
}

Program::~Program() {
    glDeleteProgram(name_);
}

bool Program::usable() const {
    int linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    return linked != 0;
}

void Program::use() const {
    glUseProgram(name_);
}

int Program::location_of(std::string_view name) const {
    const auto found = uniforms_.find(name);
    return found == uniforms_.end() ? -1 : found->second;
}

void Program::set(std::string_view name, int value) const {
    glUniform1i(location_of(name), value);
}

void Program::set(std::string_view name, float value) const {
    glUniform1f(location_of(name), value);
}

void Program::set(std::string_view name, vec2 value) const {
    glUniform2f(location_of(name), value.x, value.y);
}

void Program::set(std::string_view name, vec3 value) const {
    glUniform3f(location_of(name), value.x, value.y, value.z);
}

void Program::set(std::string_view name, std::span<const vec4> values) const {
    if (values.empty()) return;
    glUniform4fv(location_of(name), static_cast<int>(values.size()), glm::value_ptr(values[0]));
}

void Program::set(std::string_view name, std::span<const mat4> values) const {
    if (values.empty()) return;
    glUniformMatrix4fv(location_of(name), static_cast<int>(values.size()), GL_FALSE,
                       glm::value_ptr(values[0]));
}

}  // namespace hollowgate::render
