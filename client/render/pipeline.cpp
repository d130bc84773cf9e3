// Makes the OpenGL calls of a frame. Each draw is told only of the lights that reach it.
#include "client/render/pipeline.hpp"

#include <algorithm>
#include <array>

#include <SFML/Graphics/Sprite.hpp>
#include <epoxy/gl.h>

#include "client/render/shaders.hpp"

namespace hollowgate::render {
namespace {

constexpr std::size_t most_lights = 8;  ///< That move, in a frame.

/// The program of `vertex` and `fragment` in the variant `kind`.
Program compile(const std::string& kind, const char* vertex = vertex_shader,
                const char* fragment = fragment_shader) {
    const std::string header = "#version 120\n#define " + kind + "\n#define LIGHTS " +
                               std::to_string(most_lights) + "\n#define BONES " +
                               std::to_string(most_bones) + "\n";
    return {header + vertex, header + fragment};
}

/// Tells `program` of `look`.
void set_look(const Program& program, const Look& look) {
    program.set("fixed_light", look.lighting.colour);
    program.set("fixed_way", look.lighting.direction);
    program.set("dye", look.dye);
    program.set("ember", look.ember);
    program.set("flash", look.flash);
    program.set("frost", look.frost);
}

/// One corner of a spot.
struct SpotCorner {
    vec3 position;  ///< In space.
    vec2 uv;        ///< From -1 to 1.
    vec4 tint;      ///< What it adds, and what it hides.
};

}  // namespace

bool Pipeline::supported() {
    return epoxy_gl_version() >= 21;
}

Pipeline::Pipeline()
    : relief_(compile("RELIEF")),
      picture_(compile("PICTURE")),
      skin_(compile("SKIN")),
      solid_(compile("SOLID")),
      spot_(compile("SPOT", spot_vertex_shader, spot_fragment_shader)) {}

bool Pipeline::usable() const {
    return std::ranges::all_of(std::array{&relief_, &picture_, &skin_, &solid_, &spot_},
                               &Program::usable);
}

void Pipeline::begin(sf::RenderTarget& target, View view) {
    target_ = &target;
    view_ = std::move(view);
    std::ranges::sort(view_.lights, std::greater(), [&](const Light& light) {
        return glm::length(light.colour) / (1 + glm::distance(light.position, view_.eye));
    });
    view_.lights.resize(std::min(view_.lights.size(), most_lights));

    target.resetGLStates();
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY})
        glDisableClientState(array);
    size_ = sf::Vector2i(sf::Vector2f(target.getSize()) * view_.quality.resolution);
    glViewport(0, 0, size_.x, size_.y);
    glClearColor(view_.haze.r, view_.haze.g, view_.haze.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    for (const Program* program : {&relief_, &picture_, &skin_, &solid_, &spot_}) {
        program->use();
        program->set("to_screen", std::span(&view_.to_screen, 1));
        program->set("eye", view_.eye);
        program->set("haze", view_.haze);
        program->set("fog", vec2{view_.fog_end, 1 / (view_.fog_end - view_.fog_start)});
        program->set("flicker", view_.flicker);
    }
    program_ = nullptr;
    texture_ = nullptr;
}

void Pipeline::prepare(const Program& program, const sf::Texture& texture, const Mesh* mesh,
                       const Joint& joint, float margin) {
    if (std::exchange(program_, &program) != &program) {
        release_buffers();
        program.use();
    }
    if (std::exchange(texture_, &texture) != &texture) {
        glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
        glTexParameteri(
            GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
            view_.quality.trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    }
    std::array<vec4, most_lights> places{};
    std::array<vec4, most_lights> colours{};
    std::size_t count = 0;
    for (const auto& [position, colour, reach] : view_.lights) {
        const vec3 apart = position - joint.position();
        if ((mesh != nullptr ? mesh->distance_to(apart) : glm::length(apart)) > reach + margin)
            continue;
        places.at(count) = {position, 1 / (reach * reach)};
        colours.at(count++) = {colour, 0};
    }
    program.set("light_count", static_cast<int>(count));
    program.set("light_places", std::span<const vec4>(places).first(count));
    program.set("light_colours", std::span<const vec4>(colours).first(count));
}

void Pipeline::draw(const Mesh& mesh, Surface surface, const sf::Texture& texture,
                    const Joint& joint) {
    if (mesh.empty()) return;
    const Program& program = surface == Surface::relief ? relief_ : picture_;
    prepare(program, texture, &mesh, joint, 0);
    program.set("bones", std::span(&joint.transform(), 1));
    mesh.draw();
}

void Pipeline::draw(const Instance& instance, const sf::Texture& grains) {
    if (instance.mesh->empty()) return;
    std::array<mat4, most_bones> bones{};
    std::ranges::transform(instance.bones, bones.begin(), &Joint::transform);
    prepare(solid_, grains, instance.mesh, instance.bones.front(), 1);
    solid_.set("bones", std::span<const mat4>(bones).first(instance.bones.size()));
    set_look(solid_, instance.look);
    instance.mesh->draw();
}

void Pipeline::draw(const AnimatedInstance& instance) {
    prepare(skin_, *instance.skin, nullptr, instance.feet, 2);
    skin_.set("bones", std::span(&instance.feet.transform(), 1));
    skin_.set("blend", instance.blend.share);
    set_look(skin_, instance.look);
    instance.mesh->draw(instance.blend);
}

void Pipeline::draw(std::span<const Spot> spots) {
    if (spots.empty()) return;
    constexpr std::array<vec2, 6> two_triangles{
        {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
    std::vector<SpotCorner> corners;
    corners.reserve(spots.size() * two_triangles.size());
    for (const auto& [middle, right, up, colour, darkens] : spots) {
        for (const vec2 uv : two_triangles)
            corners.push_back({middle + (right * uv.x) + (up * uv.y), uv, {colour, darkens}});
    }
    release_buffers();
    (program_ = &spot_)->use();
    const Buffer buffer(Buffer::Of::vertices, std::as_bytes(std::span(corners)));
    buffer.bind();
    point_at(Attribute::position, 3, sizeof(SpotCorner), offsetof(SpotCorner, position));
    point_at(Attribute::uv, 2, sizeof(SpotCorner), offsetof(SpotCorner, uv));
    point_at(Attribute::tint, 4, sizeof(SpotCorner), offsetof(SpotCorner, tint));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<int>(corners.size()));
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void Pipeline::end() {
    release_buffers();
    glUseProgram(0);
    target_->resetGLStates();
    const sf::Vector2i whole(target_->getSize());
    if (size_ == whole) return;
    if (sf::Vector2i(small_.getSize()) != size_ && !small_.create(size_.x, size_.y)) return;
    small_.setSmooth(view_.quality.smooth);
    sf::Texture::bind(&small_);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size_.x, size_.y);
    target_->resetGLStates();
    // OpenGL counts rows from the bottom.
    sf::Sprite sprite(small_, {0, size_.y, size_.x, -size_.y});
    sprite.setScale(static_cast<float>(whole.x) / static_cast<float>(size_.x),
                    static_cast<float>(whole.y) / static_cast<float>(size_.y));
    target_->draw(sprite, sf::BlendNone);
}

}  // namespace hollowgate::render
