// Starts, moves and shows the particles.
#include "client/scenes/labyrinth/particles.hpp"

#include "client/scenes/labyrinth/props.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

constexpr float splinter_lasts = 5;  ///< Seconds.
constexpr float scorch_lasts = 25;   ///< Likewise.

}  // namespace

void Particles::advance(Seconds elapsed, vec3 eye) {
    const float seconds = elapsed.count();
    eye_ = eye;
    for (Mote& mote : motes_) {
        mote.life -= mote.decay * seconds;
        if (mote.sort == Mote::Sort::spark) mote.velocity.y -= 5 * seconds;
        mote.glow.position += mote.velocity * seconds;
    }
    for (Splinter& splinter : splinters_) tumble(splinter, seconds);
    for (Scorch& scorch : scorches_) scorch.age += seconds;
    std::erase_if(motes_,
                  [](const Mote& mote) { return mote.life <= 0 || mote.glow.position.y < 0; });
    std::erase_if(splinters_, [](const Splinter& each) { return each.age > splinter_lasts; });
    std::erase_if(scorches_, [](const Scorch& each) { return each.age > scorch_lasts; });
}

void Particles::tumble(Splinter& splinter, float seconds) const {
    auto& [position, velocity, dye, size, turn, age] = splinter;
    age += seconds;
    velocity.y -= 11 * seconds;
    for (const int axis : {0, 2}) {
        vec3 next = position;
        next[axis] += velocity[axis] * seconds;
        if (level_.maze.terrain().solid(cell_under(next))) {
            velocity[axis] *= -0.4F;
        } else {
            position = next;
        }
    }
    position.y += velocity.y * seconds;
    turn += std::hypot(velocity.x, velocity.z) * 7 * seconds;
    if (position.y > size / 4 || level_.pit(cell_under(position))) return;
    position.y = size / 4;
    velocity *= vec3{0.55F, -0.35F, 0.55F};
}

void Particles::clear() {
    motes_.clear();
    splinters_.clear();
    scorches_.clear();
}

void Particles::throw_sparks(vec3 position, vec3 colour, int count, float speed) {
    if (!has_room_at(position)) return;
    for (int i = 0; i < count; ++i)
        motes_.push_back({Mote::Sort::spark,
                          {position, 0.03F + (0.035F * luck()), (colour * 1.5F) + 0.25F},
                          any_way() * speed,
                          1.2F + (2 * luck())});
}

void Particles::throw_splinters(vec3 position, vec3 velocity, vec3 dye, int count, float size) {
    constexpr std::size_t most_splinters = 64;
    if (!has_room_at(position)) return;
    for (int i = 0; i < count; ++i) {
        splinters_.push_back({position, velocity + (any_way() * (2 + (12 * size))), dye,
                              size * (0.5F + luck()), tau * luck()});
        if (splinters_.size() > most_splinters) splinters_.pop_front();
    }
}

void Particles::flash(vec3 position, vec3 colour, float radius, float seconds) {
    if (has_room_at(position))
        motes_.push_back({Mote::Sort::flash, {position, radius, colour}, {}, 1 / seconds});
}

void Particles::smoke(vec3 position, int count, float radius) {
    if (!has_room_at(position)) return;
    for (int i = 0; i < count; ++i)
        motes_.push_back({Mote::Sort::smoke,
                          {position + (any_way() * radius), radius, vec3(0.05F), 0.4F},
                          (any_way() * radius) + vec3{0, 0.45F, 0},
                          0.8F + (0.5F * luck())});
}

void Particles::scorch(vec3 position, vec3 flight, vec3 colour) {
    constexpr std::size_t most_scorches = 16;
    constexpr float radius = 0.3F;
    const vec3 off_grid = glm::abs(position - glm::round(position));
    const int axis = off_grid.x < off_grid.z ? 0 : 2;
    vec3 out{};
    out[axis] = flight[axis] > 0 ? -1 : 1;
    position[axis] = std::round(position[axis]);
    const vec3 right = glm::cross({0, 1, 0}, out) * radius;
    // It must not hang over a corner.
    for (const vec3 edge : {position - right, position + right}) {
        if (!level_.wall(cell_under(edge - (out * 0.5F)))) return;
    }
    scorches_.push_back({{position + (out * 0.008F), right, {0, radius, 0}, colour, 0.8F}});
    if (scorches_.size() > most_scorches) scorches_.pop_front();
}

void Particles::show(const Visibility& visibility, Stage& stage) const {
    for (const Scorch& scorch : scorches_) {
        render::Spot spot = scorch.spot;
        spot.colour *= std::exp(-2.5F * scorch.age);
        spot.darkens *= 1 - (scorch.age / scorch_lasts);
        stage.stains.push_back(spot);
    }
    for (const auto& [position, velocity, dye, size, turn, age] : splinters_) {
        if (!visibility.shows(position)) continue;
        const float left = std::clamp(splinter_lasts - age, 0.01F, 1.F);
        const float tilt = turn * std::min(1.F, position.y * 4);
        stage.add(model_splinter, Joint(position, turn).swung(tilt).stretched(vec3(size * left)),
                  {.dye = dye, .flash = 0.5F * std::max(0.F, 1 - (5 * age))});
    }
    for (const auto& [sort, glow, velocity, decay, life] : motes_) {
        // A spark that passes the eye stays a speck.
        const float swell = sort == Mote::Sort::spark
                                ? std::min(1.F, glm::distance(glow.position, eye_) / 2.5F)
                                : 1.5F - life;
        stage.glows.push_back(
            {glow.position, glow.radius * swell, glow.colour * life, glow.darkens * life});
        if (sort == Mote::Sort::flash)
            stage.lights.push_back({glow.position, glow.colour * (2.5F * life), 5});
    }
}

bool Particles::has_room_at(vec3 position) const {
    constexpr std::size_t most_motes = 1200;
    return glm::distance(position, eye_) < view_distance && motes_.size() < most_motes;
}

float Particles::luck() {
    draws_ = (draws_ + 1) % 1'000'000;
    return ui::scatter(draws_);
}

vec3 Particles::any_way() {
    const vec3 level = heading(luck() * tau);
    const float out = luck();
    return (level * out) + vec3{0, luck() - 0.25F, 0};
}

}  // namespace hollowgate::scenes::labyrinth
