// Poses the hunters and guards that are in view, with the signs of what each is about to do.
#include "client/scenes/labyrinth/figures.hpp"
#include "client/scenes/labyrinth/props.hpp"
#include "client/scenes/labyrinth/staging.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

namespace lab = pb::labyrinth;

/// The colour of the eyes of `guard`.
vec3 gaze_of(const lab::Guard& guard) {
    if (guard.possessed()) return fire::warden;
    return guard.activity() == lab::Guard::ATTACK && !guard.frozen() ? fire::hostile
                                                                     : fire::watchful;
}

/// The colour of what `guard` winds up.
vec3 fire_of(const lab::Guard& guard) {
    if (guard.move() == lab::Guard::HORN) return fire::friendly * 0.6F;
    return guard.move() == lab::Guard::RAISE ? fire::arcane : fire::hostile;
}

/// How white a hit makes `pose`, from 0 to 1.
float flash_of(const Pose& pose) {
    return 0.6F * pose.flinch * pose.flinch * pose.flinch;
}

/// Adds figures to one frame.
struct FigureStager {
    const FrameView& frame;    ///< What to show.
    const Camera& camera;      ///< To whom.
    const Renderer& renderer;  ///< Knows which guards have models.
    Stage& stage;              ///< So far.

    /// A joint at the feet of `pose`, which a hit throws by `give` of the usual. It has a shadow
    /// unless it falls into a pit.
    Joint feet_of(const Pose& pose, float give = 1) const {
        const float reel = reeling(pose) * give * (1 - pose.fall);
        vec3 place = pose.position + (heading(pose.blow) * (0.16F * reel));
        if (frame.level.pit(cell_under(pose.position))) {
            place.y -= 3 * pose.fall * pose.fall;
        } else {
            stage.add_shadow(place);
        }
        return Joint(place, pose.blow).swung(-0.26F * reel).turned(pose.yaw - pose.blow);
    }

    /// Adds the line along which `guard` is about to cast a beam, ever brighter with `windup`.
    void add_beam(const lab::Guard& guard, float windup) const {
        constexpr float height = 0.72F;  // Under the eye, so that one aimed at it shows as a line.
        const Vec from = motion::position_of(guard);
        const Vec end = from + along(Angle::from_coarse(guard.facing()), 48 * motion::cell_size);
        const vec3 stop = in_space(
            motion::first_obstacle(frame.level.maze.terrain(), from, end).value_or(end), height);
        const float length = glm::distance(stop, in_space(from, height));
        const float width = windup * (0.012F + (0.003F * std::sin(frame.time * 40)));
        stage.add(model_beam,
                  Joint(in_space(from, height), yaw_of(guard)).stretched({length, width, width}),
                  {.ember = fire::hostile});
        stage.glows.push_back({stop, 0.35F * windup, fire::hostile});
    }

    /// Adds the body and the eyes of `guard`, of `kind`, in `pose`. Returns where its fire gathers.
    vec3 add_body(const lab::Guard& guard, const lab::GuardKind& kind, const Pose& pose) const {
        const bool rooted = kind.figure() == lab::GuardKind::SENTINEL;
        const float give = kind.figure() == lab::GuardKind::LORD ? 0.25F : 1;
        const Joint feet = feet_of(pose, rooted || guard.frozen() ? 0 : give);
        const render::Look look{.dye = livery_of(kind),
                                .ember = pose.fall > 0 ? vec3(0.01F) : gaze_of(guard),
                                .flash = flash_of(pose),
                                .frost = guard.frozen() ? 1.F : 0.F};
        if (guard.frozen()) stage.add(model_ice, feet.stretched(vec3(height_of(kind) / 1.45F)));
        if (renderer.has_model_for(guard.kind())) {
            const Joint body = feet.stretched(vec3(height_of(kind)));
            stage.modelled.push_back(
                {guard.kind(), body, blend_for(guard, pose, frame.time), look});
            return body.at({0.35F, 0.62F, 0.1F}).position();
        }
        Figure figure = guard_figure(kind, feet, pose);
        stage.add(std::move(figure.body), look);
        if (pose.fall == 0)
            stage.glows.push_back({figure.face, 0.15F + (0.05F * pose.alert), look.ember * 0.35F});
        return figure.hand;
    }

    /// Adds `guard`, with the signs of what it is about to do.
    void add_guard(const lab::Guard& guard) const {
        const Pose& pose = frame.poses.guards.at(guard.id());
        const vec3 hand = add_body(guard, frame.level.maze.kind_of(guard), pose);
        const bool raises = guard.winding() && guard.move() == lab::Guard::RAISE;
        if (raises || (pose.fall > 0 && guard.health() > 0))
            stage.add_motes(pose.position, fire::arcane, 0.5F, 1.8F, frame.time);
        if (guard.possessed()) {
            stage.add_motes(pose.position, fire::warden, 0.42F, 1.9F, frame.time * 3);
            stage.glows.push_back({pose.position + vec3{0, 0.9F, 0}, 1, fire::warden * 0.3F});
            stage.lights.push_back({pose.position + vec3{0, 1.8F, 0}, fire::warden * 1.8F, 4.5F});
        }
        if (pose.windup == 0 || pose.fall > 0 || guard.move() == lab::Guard::BITE) return;
        const vec3 colour = fire_of(guard);
        stage.glows.push_back({hand, 0.5F * pose.windup, colour});
        stage.glows.push_back({hand, 0.2F * pose.windup, colour + vec3{0, 0.6F, 0.5F}});
        stage.lights.push_back({hand + (heading(pose.yaw) * 0.5F), colour * 1.5F * pose.windup, 4});
    }

    /// Adds the nearest of the guards that are in view; a crowd hides the rest.
    void add_guards() const {
        constexpr std::size_t most_guards = 64;
        std::vector<std::pair<float, const lab::Guard*>> shown;
        for (const lab::Guard& guard : frame.state.guards()) {
            const vec3 position = place_of(guard, 0);
            if (guard.winding() && guard.move() == lab::Guard::BEAM && shown.size() < most_guards)
                add_beam(guard, frame.poses.guards.at(guard.id()).windup);
            // Guards pass through each other, and so through the eyes of the one that the Warden is
            // in.
            const bool in_the_eye = frame.inside != nullptr && guard.health() > 0 &&
                                    glm::distance(position, place_of(*frame.inside, 0)) < 0.6F;
            if (&guard != frame.inside && !in_the_eye && frame.visibility.shows(position))
                shown.emplace_back(glm::distance(position, camera.eye), &guard);
        }
        std::ranges::sort(shown);
        shown.resize(std::min(shown.size(), most_guards));
        for (const auto& [distance, guard] : shown) add_guard(*guard);
    }

    /// Adds `hunter`, unless they are out of view or so near that the camera would be inside them.
    void add_hunter(const lab::Hunter& hunter) const {
        const Seat seat{hunter.id()};
        const Pose& pose = frame.poses.hunters.at(seat);
        if ((frame.embodied && seat == frame.viewer) || !frame.visibility.shows(pose.position) ||
            glm::distance(pose.position + vec3{0, eye_height, 0}, camera.eye) < 0.5F)
            return;
        Figure figure = hunter_figure(feet_of(pose), pose);
        stage.add(std::move(figure.body), {.dye = cloak_of(seat),
                                           .ember = fire::friendly * (1.01F - pose.fall),
                                           .flash = flash_of(pose)});
        if (pose.fall == 0) stage.glows.push_back({figure.hand, 0.26F, fire::friendly});
        if (hunter.warded()) stage.add_motes(pose.position, fire::ward, 0.5F, 1.5F, frame.time);
        if (hunter.slowed_until() > 0)
            stage.add(model_ice, Joint(pose.position).stretched(vec3(0.7F)));
        if (hunter.status() == lab::Hunter::SAFE)
            stage.add_motes(pose.position, fire::watchful, 0.4F, 1.3F, frame.time);
    }
};

}  // namespace

void stage_figures(const FrameView& frame, const Camera& camera, const Renderer& renderer,
                   Stage& stage) {
    const FigureStager stager{frame, camera, renderer, stage};
    stager.add_guards();
    for (const lab::Hunter& hunter : frame.state.hunters()) {
        if (motion::has_body(hunter)) stager.add_hunter(hunter);
    }
}

}  // namespace hollowgate::scenes::labyrinth
