// Puts the shots, the fixtures and the viewer's own hand on a frame's stage.
#include "client/scenes/labyrinth/staging.hpp"

#include "client/scenes/labyrinth/figures.hpp"
#include "client/scenes/labyrinth/props.hpp"
#include "client/scenes/marks.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

namespace lab = pb::labyrinth;

/// Adds those to one frame.
struct Stager {
    const FrameView& frame;  ///< What to show.
    const Camera& camera;    ///< To whom.
    Stage stage;             ///< So far.

    /// Adds a fireball of `colour` at `position`, with a light and a tail against its `velocity`.
    void add_fireball(vec3 position, vec3 velocity, vec3 colour) {
        // Near the eye it is small and dim, so that it does not hide what it was thrown at.
        const auto add_glow = [&](vec3 place, float radius, vec3 light) {
            const float far = std::clamp(glm::distance(place, camera.eye) / 5, 0.25F, 1.F);
            stage.glows.push_back({place, radius * far, light * (0.4F + (0.6F * far))});
        };
        if (frame.visibility.shows(position)) stage.lights.push_back({position, colour * 1.5F, 5});
        add_glow(position, 0.55F, colour * 0.8F);
        add_glow(position, 0.24F, colour + 0.6F);
        // A fast one is a streak, so its tail has a glow for each step of its length.
        const int steps = std::clamp(static_cast<int>(glm::length(velocity) * 5), 3, 20);
        for (int step = 1; step <= steps; ++step) {
            const float lag = 0.8F * share_of(step, steps);
            add_glow(position - (velocity * lag), 0.26F * (1.2F - lag), colour * colour);
        }
    }

    /// Adds the fireballs in flight.
    void add_fireballs() {
        for (const lab::Fireball& fireball : frame.state.fireballs()) {
            if (fireball.burst() != lab::Fireball::FLYING) continue;
            add_fireball(place_of(fireball, frame.ticks_early, fireball_height),
                         place_of(fireball, 0) - place_of(fireball, 1),
                         colour_of(fireball, frame.level, frame.state, frame.viewer));
        }
        for (const motion::OwnShot& shot : frame.own_shots)
            add_fireball(in_space(shot.position(), fireball_height), in_space(shot.velocity),
                         colour_of_spell(frame.level, shot.spell));
    }

    /// Adds the chest at `foot`, which opens as it is taken, and faces an open side.
    void add_treasure(vec3 foot) {
        const Cell cell = cell_under(foot);
        const float open = opening_of(frame.state, foot);
        const Cell front = *std::ranges::max_element(four_ways, {}, [&](Cell way) {
            int depth = 1;
            while (depth < 12 &&
                   !frame.level.terrain.solid(cell + Cell{way.x * depth, way.y * depth}))
                ++depth;
            return depth;
        });
        stage.add(chest_at(Joint(foot, radians_of(angle_of({front.x, front.y}))), open));
        const vec3 colour = frame.sealed() ? fire::arcane : fire::friendly;
        stage.glows.push_back({foot + vec3{0, 0.55F, 0}, 0.9F + (0.08F * std::sin(frame.time * 2)),
                               colour * (0.2F + (0.6F * open))});
        stage.add_motes(foot, colour, 0.55F, 1.7F, frame.time);
    }

    /// Adds the treasure that a heist has moved to `foot`: on the floor, or over its bearer's head.
    /// The bearer is shown their home instead.
    void add_loot(vec3 foot) {
        const Seat bearer{frame.state.hunt().bearer()};
        const auto pose = frame.poses.hunters.find(bearer);
        if (bearer == Seat::none) {
            if (frame.visibility.shows(foot)) add_treasure(foot);
        } else if (bearer == frame.viewer && frame.embodied) {
            const vec3 home =
                in_space(motion::home_of(row_or_empty(frame.state.hunters(), number(bearer))));
            stage.add_motes(home, fire::friendly, 1, 2.4F, frame.time);
            stage.glows.push_back({home + vec3{0, 0.8F, 0}, 1.2F, fire::friendly * 0.5F});
        } else if (pose != frame.poses.hunters.end() && frame.visibility.shows(foot)) {
            const vec3 over = pose->second.position + vec3{0, 1.28F, 0};
            stage.add(chest_at(Joint(over, pose->second.yaw).stretched(vec3(0.5F)), 0));
            stage.glows.push_back({over, 0.8F, fire::friendly * 0.4F});
        }
    }

    /// Adds the treasures, teleporters and health boxes that are in view.
    void add_fixtures() {
        if (const std::optional<Vec> loot = motion::loot_of(frame.state.hunt())) {
            add_loot(in_space(*loot));
        } else {
            for (const Cell cell : frame.level.treasures) {
                if (frame.visibility.shows(in_space(cell))) add_treasure(in_space(cell));
            }
        }
        for (const auto& [cell, digit] : frame.level.digits) {
            if (!frame.visibility.shows(in_space(cell))) continue;
            stage.add_motes(in_space(cell), fire::arcane, 0.34F, 2, frame.time);
            for (const float height : {0.2F, 0.7F, 1.2F})
                stage.glows.push_back(
                    {in_space(cell, height), 0.75F, fire::arcane * (0.6F - (0.3F * height))});
        }
        for (const lab::HealthBox& box : frame.state.health_boxes()) {
            const vec3 position =
                in_space(motion::position_of(box), 0.42F + (0.05F * std::sin(frame.time * 2.4F)));
            if (!box.present() || !frame.visibility.shows(position)) continue;
            stage.add(model_health_box, Joint(position, frame.time * 1.3F));
            stage.glows.push_back({position, 0.55F, fire::friendly * 0.3F});
        }
    }

    /// Where the viewer's hand is if they stand in `pose`, `kick`ed from 0 to 1. What it holds is
    /// drawn small and close, inside a body's radius, so that it never pokes into a wall.
    Joint own_hand(const Pose& pose, float kick) const {
        const vec3 sway = vec3{0, std::abs(std::cos(pose.gait / 2)), std::sin(pose.gait / 2)} *
                          (0.004F * pose.pace);
        // It points where the shots go, which is level, as far as it can and stay in view.
        return Joint(camera.eye, camera.yaw)
            .swung(camera.pitch * 0.88F)
            .at(vec3{0.16F - (0.022F * kick), -0.2F * pose.fall, 0} + sway);
    }

    /// Adds the light that the viewer carries, of which `flare` is from a shot.
    void add_own_light(vec3 flare) {
        stage.lights.push_back(
            {camera.eye + vec3{0, 0.25F, 0}, vec3{0.62F, 0.47F, 0.34F} + (flare * 0.7F), 11});
    }

    /// Adds the staff of the viewer, who stands in `pose`, kicked by `recoil`.
    void add_own_staff(const Pose& pose, const Recoil& recoil) {
        const Joint grip = own_hand(pose, recoil.kick)
                               .at({0, -0.118F, 0.125F})
                               .rolled(-0.16F - (0.12F * recoil.kick))
                               .swung(-0.35F + (0.2F * recoil.kick))
                               .stretched(vec3(0.17F));
        const vec3 colour = glm::mix(fire::friendly, colour_of_spell(frame.level, recoil.spell),
                                     std::min(1.F, recoil.kick * 30));
        stage.add(model_staff, grip, {.ember = colour, .flash = 0.2F * recoil.kick});
        stage.glows.push_back({grip.at(staff_ember).position(), 0.03F + (0.025F * recoil.kick),
                               colour * (0.7F + (0.4F * recoil.kick))});
        add_own_light(colour * recoil.kick);
    }

    /// Adds what the Warden sees of `guard` from inside it.
    void add_own_guard(const lab::Guard& guard) {
        const Pose& pose = frame.poses.guards.at(guard.id());
        const lab::GuardKind& kind = frame.level.maze.kind_of(guard);
        const Joint hand = own_hand(pose, pose.windup);
        add_own_light(fire::hostile * pose.windup);
        if (kind.figure() == lab::GuardKind::HOUND)
            return stage.add(
                model_muzzle,
                hand.at({-0.09F, -0.085F + (0.02F * pose.windup), 0}).stretched(vec3(0.4F)),
                {.dye = livery_of(kind)});
        const Joint palm = hand.at({0.02F, -0.07F + (0.03F * pose.windup), 0.1F})
                               .turned(-0.3F)
                               .stretched(vec3(0.26F));
        stage.add(model_gauntlet, palm);
        stage.glows.push_back({palm.at({0, 0.07F, 0}).position(), 0.03F + (0.04F * pose.windup),
                               glm::mix(fire::warden, fire::hostile, pose.windup) + 0.15F});
    }
};

}  // namespace

float opening_of(const lab::State& state, vec3 treasure) {
    float open = 0;
    for (const lab::Hunter& hunter : state.hunters()) {
        if (glm::distance(place_of(hunter, 0), treasure) <= 2)
            open = std::max(open, share_of(hunter.taking(), state.hunt().take_ticks()));
    }
    return open;
}

Stage stage_of(const FrameView& frame, const Camera& camera, const Recoil& recoil,
               const Renderer& renderer) {
    Stager stager{frame, camera};
    const auto viewer = frame.poses.hunters.find(frame.viewer);
    if (frame.inside != nullptr) {
        stager.add_own_guard(*frame.inside);
    } else if (frame.embodied && viewer != frame.poses.hunters.end()) {
        stager.add_own_staff(viewer->second, recoil);
    }
    frame.effects.particles().show(frame.visibility, stager.stage);
    stage_figures(frame, camera, renderer, stager.stage);
    stage_things(frame, stager.stage);
    stager.add_fireballs();
    stager.add_fixtures();
    return std::move(stager.stage);
}

}  // namespace hollowgate::scenes::labyrinth
