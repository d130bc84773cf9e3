// Hands a frame to the pipeline: opaque things from near to far, then shadows, smoke and fire.
#include "client/scenes/labyrinth/renderer.hpp"

#include "client/scenes/labyrinth/textures.hpp"
#include "common/pictures/picture.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using render::Surface;

constexpr vec3 fog{0.035F, 0.047F, 0.085F};  ///< What distance fades to.

/// The index among render::qualities of `detail`.
std::size_t quality_of(ui::Detail detail) {
    if (detail == ui::Detail::high) return 0;
    return detail == ui::Detail::medium ? 3 : 4;
}

/// Makes `texture` show `image`, smooth at any distance, and tiled if `repeated`.
void upload(sf::Texture& texture, const sf::Image& image, bool repeated) {
    texture.loadFromImage(image);
    texture.setSmooth(true);
    texture.setRepeated(repeated);
    texture.generateMipmap();
}

/// Adds the flame of `colour` of the torch at `position`, as it is at `time`, to `glows`.
void add_flame(vec3 position, vec3 colour, float time, std::vector<Glow>& glows) {
    const float own_time = time + (position.x * 0.37F) + (position.z * 0.71F);
    glows.push_back(
        {position, 0.5F + (0.1F * ui::smooth_noise(own_time / 32, 0, 256)), colour * 0.42F});
    for (const float lag : {0.F, 0.2F, 0.4F, 0.6F, 0.8F}) {
        const float age = std::fmod((own_time * 1.7F) + lag, 1.F);
        const vec3 sway = heading((own_time * 2) + (lag * 40)) * (0.025F * age);
        glows.push_back({position + sway + vec3{0, 0.24F * age, 0}, 0.15F - (0.1F * age),
                         glm::mix(glm::sqrt(colour), colour * colour, age)});
    }
}

/// Adds `glows` to `spots`, each turned to face the camera of `perspective`.
void add_facing(std::span<const Glow> glows, const Perspective& perspective,
                std::vector<render::Spot>& spots) {
    const mat4 axes = glm::transpose(perspective.view);
    for (const Glow& glow : glows) {
        const vec3 to_eye = perspective.camera.eye - glow.position;
        const float distance = std::max(0.01F, glm::length(to_eye));
        // Drawn nearer and smaller to match, a glow is not cut by the wall that it stands against.
        const float nearer = std::min(glow.radius * 0.8F, distance / 2) / distance;
        const float radius = glow.radius * (1 - nearer);
        const float strength = std::clamp(
            std::min(1.3F - (distance / view_distance), (distance / glow.radius) - 1), 0.F, 1.F);
        if (strength > 0)
            spots.push_back({glow.position + (to_eye * nearer), vec3(axes[0]) * radius,
                             vec3(axes[1]) * radius, glow.colour * strength,
                             glow.darkens * strength});
    }
}

}  // namespace

Result<std::unique_ptr<Renderer>> Renderer::create(const Level& level) {
    if (render::Pipeline::supported()) {
        auto renderer = std::make_unique<Renderer>(level);
        if (renderer->pipeline_.usable()) return renderer;
    }
    return fail(
        "The Labyrinth needs OpenGL 2.1. Update the graphics driver, or on Linux start the game "
        "with LIBGL_ALWAYS_SOFTWARE=1.");
}

Renderer::Renderer(const Level& level) : level_(level), posters_(level.pictures.size()) {
    upload(wall_, paint_wall(), true);
    upload(floor_, paint_floor(), true);
    upload(crate_, paint_crate(), false);
    upload(grains_, paint_grains(), true);
    for (const pb::labyrinth::Model& model : level.models) {
        const std::optional<Pixels> skin = decode_picture(model.skin());
        if (!skin) continue;
        sf::Image image;
        image.create(skin->width, skin->height, skin->rgba.data());
        upload(models_.try_emplace(model.kind(), model).first->second.skin, image, false);
    }
    for (std::size_t i = 0; i < posters_.size(); ++i) {
        const sf::Image image = paint_poster(level.pictures[i]);
        upload(posters_[i], image, false);
        aspects_.push_back(static_cast<float>(image.getSize().x) /
                           static_cast<float>(image.getSize().y));
    }
}

void Renderer::adapt(const ui::Preferences& preferences, Seconds elapsed) {
    const std::size_t finest = quality_of(preferences.detail);
    quality_ = preferences.automatic_detail ? governor_.next(elapsed, finest) : finest;
}

const Chunk& Renderer::chunk(Cell at) {
    const auto built = chunks_.find(at);
    if (built != chunks_.end()) return built->second;
    return chunks_.emplace(at, build_chunk(level_, at, aspects_)).first->second;
}

std::vector<const Chunk*> Renderer::nearest_first(const std::set<Cell>& in_view, vec3 eye) {
    constexpr std::size_t most_chunks = 600;
    if (chunks_.size() > most_chunks)
        std::erase_if(chunks_, [&](const auto& each) { return !in_view.contains(each.first); });
    std::vector<Cell> order(in_view.begin(), in_view.end());
    const Cell home = chunk_of(cell_under(eye));
    std::ranges::sort(order, {},
                      [&](Cell at) { return std::abs(at.x - home.x) + std::abs(at.y - home.y); });
    std::vector<const Chunk*> chunks(order.size());
    std::ranges::transform(order, chunks.begin(), [&](Cell at) { return &chunk(at); });
    return chunks;
}

const render::Mesh& Renderer::mesh_of(Shaper shape) {
    const auto built = meshes_.find(shape);
    if (built != meshes_.end()) return built->second;
    render::Shape modelled;
    shape(Modeller(modelled));
    return meshes_.emplace(shape, modelled).first->second;
}

render::Look Renderer::lit(render::Look look, vec3 position) {
    look.lighting = level_.lighting(chunk(chunk_of(cell_under(position))).lights,
                                    {position.x, 0.9F, position.z}, {});
    return look;
}

void Renderer::draw(ui::Canvas& canvas, const Perspective& perspective,
                    const std::set<Cell>& in_view, Stage stage, float time) {
    const vec3 eye = perspective.camera.eye;
    const std::vector<const Chunk*> chunks = nearest_first(in_view, eye);
    for (const Chunk* each : chunks) {
        for (const vec3 flame : each->flames)
            add_flame(flame, level_.palette.torch, time, stage.glows);
    }
    // From above, the fog lies round the edge of what is drawn rather than under the camera.
    const bool aloft = level_.aloft(eye);
    const float fog_end = aloft ? std::hypot(aloft_distance, eye.y) : view_distance;
    pipeline_.begin(canvas.target(),
                    {.to_screen = perspective.projection * perspective.view,
                     .eye = eye,
                     .haze = fog,
                     .fog_start = aloft ? fog_end - aloft_distance + eye.y : 0,
                     .fog_end = fog_end,
                     .flicker = 0.94F + (0.12F * ui::smooth_noise(time / 40, 0, 256)),
                     .lights = std::move(stage.lights),
                     .quality = render::qualities.at(quality_)});
    draw_props(stage);
    draw_chunks(chunks, aloft);
    add_facing(stage.glows, perspective, stage.stains);
    pipeline_.draw(stage.stains);
    pipeline_.end();
}

void Renderer::draw_props(Stage& stage) {
    for (auto& [posed, look] : stage.props) {
        const render::Look shown = lit(look, posed.bones.front().position());
        pipeline_.draw({&mesh_of(posed.shape), std::move(posed.bones), shown}, grains_);
    }
    for (const auto& [kind, feet, blend, look] : stage.modelled) {
        const GuardModel& model = models_.at(kind);
        pipeline_.draw({&model.mesh, &model.skin, feet, blend, lit(look, feet.position())});
    }
    for (const auto& [cell, sunk] : stage.secret_walls) {
        const auto& walls = chunk(chunk_of(cell)).secret_walls;
        if (const auto wall = walls.find(cell); wall != walls.end())
            pipeline_.draw(wall->second, Surface::relief, wall_, Joint({0, -sunk, 0}));
    }
}

void Renderer::draw_chunks(std::span<const Chunk* const> chunks, bool aloft) {
    const auto draw_all = [&](render::Mesh Chunk::* part, const sf::Texture& texture) {
        for (const Chunk* each : chunks) pipeline_.draw(each->*part, Surface::relief, texture);
    };
    for (const Chunk* each : chunks) pipeline_.draw({&each->fittings, {Joint()}}, grains_);
    for (const Chunk* each : chunks) {
        for (const auto& [picture, mesh] : each->posters)
            pipeline_.draw(mesh, Surface::picture, posters_[picture]);
    }
    if (aloft) draw_all(&Chunk::tops, wall_);
    draw_all(&Chunk::crates, crate_);
    draw_all(&Chunk::walls, wall_);
    draw_all(&Chunk::floors, floor_);
    if (!aloft) draw_all(&Chunk::ceilings, floor_);
}

}  // namespace hollowgate::scenes::labyrinth
