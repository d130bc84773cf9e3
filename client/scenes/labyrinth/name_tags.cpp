// Draws names, health and activity over heads: marks for a hunter, and words for a spectator.
#include "client/scenes/labyrinth/name_tags.hpp"

#include "client/scenes/labyrinth/figures.hpp"
#include "client/ui/widgets.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

/// Where a sign over the head of `pose`, which is at `height`, goes, seen through `perspective` in
/// `frame`; nowhere if the figure is hidden, fallen or far.
std::optional<Point> over_head(const FrameView& frame, const Perspective& perspective,
                               const Pose& pose, float height = 1.45F) {
    const vec3 eye = perspective.camera.eye;
    const float distance = glm::distance(pose.position, eye);
    if (pose.fall > 0 || distance > view_distance || distance < 1.3F) return std::nullopt;
    const bool seen = frame.level.aloft(eye)
                          ? distance < aloft_distance
                          : motion::in_sight(frame.level.maze.terrain(), on_ground(eye),
                                             on_ground(pose.position));
    return seen ? perspective.project(pose.position + vec3{0, height + 0.07F, 0}) : std::nullopt;
}

/// Draws the mark of `guard` at `at` on `canvas`, if it attacks or searches.
void mark_mood(Canvas& canvas, const lab::Guard& guard, Point at) {
    const bool attacking = guard.activity() == lab::Guard::ATTACK;
    if (!attacking && guard.activity() != lab::Guard::SEARCH) return;
    canvas.circle(at, 13, colour::night.faded(0.7F));
    canvas.circle(at, 11, attacking ? colour::harm : colour::slate);
    canvas.text(attacking ? "!" : "?", at,
                {.size = 17, .align = Align::centre, .face = Face::bold});
}

/// A few words for what `guard` does that a mark cannot tell; empty for all else.
std::string_view warning_of(const lab::Guard& guard) {
    if (guard.possessed()) return "the Warden";
    if (guard.frozen()) return "frozen";
    if (guard.winding() && guard.move() == lab::Guard::HORN) return "calling for help";
    return guard.winding() && guard.move() == lab::Guard::RAISE ? "raising the dead" : "";
}

/// A word for `activity`.
std::string_view word_for(lab::Guard::Activity activity) {
    switch (activity) {
        case lab::Guard::ATTACK: return "attacks";
        case lab::Guard::SEARCH: return "searches";
        case lab::Guard::DEFEND: return "defends";
        case lab::Guard::HUNT: return "hunts";
        case lab::Guard::WATCH: return "watches";
        default: return "patrols";
    }
}

}  // namespace

std::string_view word_for_absence(const lab::Hunter& hunter) {
    if (hunter.status() == lab::Hunter::AWAY) return "away";
    return hunter.status() == lab::Hunter::FALLEN ? "fallen" : "unseen";
}

std::string tag_of(const FrameView& frame, const lab::Hunter& hunter) {
    const std::string& name = frame.replica.player(Seat{hunter.id()}).name();
    if (hunter.status() != lab::Hunter::AWAY) return name;
    return name.empty() ? "away" : name + " (away)";
}

void label_guard(Labels& labels, const FrameView& frame, const lab::Guard& guard, Point at) {
    if (guard.sees() == 0) return labels.write(word_for(guard.activity()), at, watchful_ink);
    labels.write(fmt::format("{} {}", word_for(guard.activity()),
                             frame.replica.player(Seat{guard.sees()}).name()),
                 at, colour::harm.towards(colour::bone, 0.35F));
}

void draw_name_tags(Canvas& canvas, const FrameView& frame, const Perspective& perspective) {
    Labels labels(canvas);
    for (const lab::Hunter& hunter : frame.state.hunters()) {
        if (!motion::has_body(hunter)) continue;
        if (const auto at =
                over_head(frame, perspective, frame.poses.hunters.at(Seat{hunter.id()})))
            labels.write(tag_of(frame, hunter), *at - Point{0, 6}, colour::bone);
    }
    for (const lab::Guard& guard : frame.state.guards()) {
        const lab::GuardKind& kind = frame.level.maze.kind_of(guard);
        const auto at =
            over_head(frame, perspective, frame.poses.guards.at(guard.id()), height_of(kind));
        if (!at) continue;
        const float health = frame.health_of(guard);
        if (health < 0.995F && !kind.seals())
            meter(canvas, centred(*at - Point{0, 4}, {44, 4}), health, colour::bone);
        if (const std::string_view warning = warning_of(guard); !warning.empty()) {
            labels.write(warning, *at - Point{0, 20},
                         guard.frozen() ? watchful_ink : colour::amber);
        } else if (frame.embodied) {
            if (!frame.warding()) mark_mood(canvas, guard, *at - Point{0, 22});
        } else {
            label_guard(labels, frame, guard, *at - Point{0, 18});
        }
    }
}

}  // namespace hollowgate::scenes::labyrinth
