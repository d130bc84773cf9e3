// A compiled pair of shaders. Unlike sf::Shader it stays bound while its uniforms are set, which
// matters when that is done for each of a few hundred instances.
#pragma once

#include <map>
#include <span>
#include <string>

#include "client/render/joint.hpp"

namespace hollowgate::render {

/// Owns one OpenGL program. A context must be current for as long as it lives.
class Program {
public:
    /// The program of the GLSL sources `vertex` and `fragment`.
    Program(const std::string& vertex, const std::string& fragment);
    ~Program();

    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// Whether it compiled and linked.
    bool usable() const;

    /// Makes it the one that draws, and whose uniforms set() sets.
    void use() const;

    /// Sets the uniform `name` to `value`. One that the program lacks is ignored.
    void set(std::string_view name, int value) const;
    void set(std::string_view name, float value) const;
    void set(std::string_view name, vec2 value) const;
    void set(std::string_view name, vec3 value) const;

    /// The same for a uniform, or the start of an array, of `values`.
    void set(std::string_view name, std::span<const vec4> values) const;
    void set(std::string_view name, std::span<const mat4> values) const;

private:
    /// Where the uniform `name` is; -1 if nowhere.
    int location_of(std::string_view name) const;

    unsigned name_;                                     ///< What OpenGL calls it.
    std::map<std::string, int, std::less<>> uniforms_;  ///< Their locations, by name.
};

}  // namespace hollowgate::render
