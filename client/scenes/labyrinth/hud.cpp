// Draws the crosshair, health, goal and minimap over the 3D view.
#include "client/scenes/labyrinth/hud.hpp"

#include "client/scenes/labyrinth/belongings.hpp"
#include "client/scenes/labyrinth/chart.hpp"
#include "client/scenes/labyrinth/goal.hpp"
#include "client/scenes/labyrinth/name_tags.hpp"
#include "client/scenes/labyrinth/rivalry.hpp"
#include "client/scenes/labyrinth/warden_bar.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/names.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

/// Where the box of health is in `frame`.
Rect health_box_of(const FrameView& frame) {
    return {20, frame.area.height - 84, 290, 64};
}

/// Where a boss's health is. A spectator has the cameras' bar under it.
Rect boss_box_of(const FrameView& frame) {
    return centred({middle(frame.area).x, frame.area.height - (frame.spectating ? 92.F : 46.F)},
                   {400, 52});
}

/// Where the minimap is.
Rect minimap_of(const FrameView& frame) {
    return {frame.area.width - 216, 16, 200, 170};
}

/// Draws on `canvas` the crosshair of `frame` where shots go in `perspective`, as wide as one may
/// `stray`, in radians. It has a cross for a hit, and a ring for a kill.
void draw_crosshair(Canvas& canvas, const FrameView& frame, const Perspective& perspective,
                    float stray) {
    const Point centre = perspective.aim();
    const float gap = 5 + (stray * perspective.points_per_radian());
    for (const float angle : {0.F, tau / 4, tau / 2, -tau / 4}) {
        canvas.line(centre + polar(angle, gap - 1), centre + polar(angle, gap + 10), 4,
                    colour::night.faded(0.5F));
        canvas.line(centre + polar(angle, gap), centre + polar(angle, gap + 9), 2,
                    colour::bone.faded(0.9F));
        canvas.line(centre + polar(angle + (tau / 8), 10), centre + polar(angle + (tau / 8), 20),
                    2.5F, colour::amber.faded(frame.effects.hit_mark()));
    }
    canvas.circle(centre, 1.3F, colour::bone);
    if (const float kill = frame.effects.kill_mark(); kill > 0)
        canvas.arc(centre, 38 - (14 * kill), 0, tau, 3, colour::amber.faded(kill));
}

/// Draws on `canvas` the ring that fills as `self` of `frame` takes the treasure.
void draw_taking(Canvas& canvas, const FrameView& frame, const lab::Hunter& self) {
    const Point centre = middle(canvas.bounds());
    canvas.arc(centre, 58, 0, tau, 9, colour::night.faded(0.6F));
    canvas.arc(centre, 58, -tau / 4,
               tau * (share_of(self.taking(), frame.state.hunt().take_ticks()) - 0.25F), 6,
               colour::amber);
}

/// Draws on `canvas` the harm of `self` in `frame`: red at the edges, and a wedge towards the
/// last hit as seen from `camera`.
void draw_pain(Canvas& canvas, const FrameView& frame, const lab::Hunter& self,
               const Camera& camera) {
    const float pain = frame.effects.pain();
    const float weakness =
        std::max(0.F, 0.35F - share_of(self.health(), frame.state.hunt().hunter_health()));
    if (pain + weakness > 0)
        canvas.vignette(colour::harm.lit(0.7F).faded(
            std::min(0.9F, (0.55F * pain * pain) + (1.6F * weakness))));
    if (frame.effects.relief() > 0)
        canvas.vignette(colour::amber.faded(0.4F * frame.effects.relief()));
    if (self.warded()) canvas.vignette(Colour{130, 235, 170}.faded(0.55F));
    if (self.slowed_until() > 0) canvas.vignette(Colour{130, 200, 255}.faded(0.6F));
    if (pain == 0) return;
    const Point centre = middle(canvas.bounds());
    const float from = radians_of(Angle::from_coarse(self.hit_from())) - camera.yaw - (tau / 4);
    canvas.arc(centre, 130, from - 0.32F, from + 0.32F, 7, colour::harm.faded(pain));
    canvas.polygon(std::array{centre + polar(from - 0.1F, 133), centre + polar(from, 154),
                              centre + polar(from + 0.1F, 133)},
                   colour::harm.faded(pain));
}

/// Draws on `canvas` how many vials `self` of `frame` has, from `at` rightwards.
void draw_vials(Canvas& canvas, const FrameView& frame, const lab::Hunter& self, Point at) {
    canvas.rounded(centred(at - Point{0, 6}, {5, 8}), 1, colour::ash);
    canvas.rounded(centred(at - Point{0, 10}, {7, 3}), 1, {150, 104, 60});
    canvas.circle(at + Point{0, 2}, 7, colour::ash);
    canvas.circle(at + Point{0, 2}, 5.5F, colour::amber);
    const float taken = canvas.text(fmt::format("× {}", self.vials()), at + Point{12, 0},
                                    {.size = 15, .face = Face::bold});
    if (frame.spectating) return;
    const std::string key = frame.guide.keys({Action::drink});
    key_cap(canvas, key,
            at + Point{taken + 36 + canvas.measure(key, {.size = 13, .face = Face::bold}), 0});
}

/// Draws on `canvas` the health of `self` in `frame`, and over it that of the other hunters.
void draw_health(Canvas& canvas, const FrameView& frame, const lab::Hunter& self) {
    const std::int32_t full = frame.state.hunt().hunter_health();
    const float health = share_of(self.health(), full);
    const Rect box = health_box_of(frame);
    panel(canvas, box, 0.7F);
    canvas.text(frame.spectating ? frame.replica.player(frame.viewer).name() : "Health",
                {box.left + 16, box.top + 20},
                {.size = 15, .colour = colour::ash, .max_width = self.vials() > 0 ? 100.F : 170.F});
    if (self.vials() > 0)
        draw_vials(canvas, frame, self,
                   {box.left + (frame.spectating ? 132.F : 86.F), box.top + 20});
    canvas.text(fmt::format("{} / {}", self.health(), full),
                {box.left + box.width - 16, box.top + 20},
                {.align = Align::right, .face = Face::bold});
    meter(canvas, {box.left + 16, box.top + 38, box.width - 32, 12}, health,
          health > 0.35F ? colour::amber : colour::harm);

    float y = box.top;
    for (const lab::Hunter& other : frame.state.hunters()) {
        if (other.id() == self.id()) continue;
        y -= 20;
        canvas.text(frame.replica.player(Seat{other.id()}).name(), {box.left + 4, y},
                    {.size = 13, .max_width = 120});
        if (motion::on_foot(other) && !other.hidden()) {
            meter(canvas, {box.left + 132, y - 3, 70, 6}, share_of(other.health(), full),
                  colour::bone);
        } else {
            canvas.text(word_for_absence(other), {box.left + 132, y},
                        {.size = 13, .colour = colour::ash});
        }
    }
}

/// Draws on `canvas` what felled `self` of `frame`, and when they return, if they do.
void draw_fall(Canvas& canvas, const FrameView& frame, const lab::Hunter& self) {
    const Rect card = centred(middle(canvas.bounds()) - Point{0, 150}, {480, 132});
    const TextStyle line{.align = Align::centre, .max_width = card.width - 32};
    panel(canvas, card, 0.85F);
    canvas.text("Fallen", {middle(card).x, card.top + 34},
                {.size = 42, .colour = colour::harm, .align = Align::centre, .face = Face::title});
    canvas.text(clean_line(self.cause(), 100), {middle(card).x, card.top + 78}, line);
    const float wait = std::ceil(std::max(frame.seconds_until(self.returns_at()), 0.F));
    canvas.text(fmt::format("Back in {:.0f} s", wait), {middle(card).x, card.top + 106},
                {.size = 15, .colour = colour::ash, .align = Align::centre});
}

/// Draws on `canvas` the name and health of a guard of `frame` who seals the treasure, while one is
/// in view or on the hunt.
void draw_boss(Canvas& canvas, const FrameView& frame) {
    for (const lab::Guard& guard : frame.state.guards()) {
        const lab::GuardKind& kind = frame.level.maze.kind_of(guard);
        if (!kind.seals() || guard.health() <= 0 ||
            (guard.activity() == lab::Guard::PATROL && !frame.visibility.shows(place_of(guard, 0))))
            continue;
        const Rect box = boss_box_of(frame);
        panel(canvas, box, 0.7F);
        canvas.text(title_of(kind), {middle(box).x, box.top + 17},
                    {.size = 20, .align = Align::centre, .face = Face::title, .max_width = 360});
        return meter(canvas, {box.left + 14, box.top + 34, box.width - 28, 8},
                     frame.health_of(guard), colour::harm);
    }
}

/// Draws `remark` on `canvas` under the goal, unless it is empty.
void draw_remark(Canvas& canvas, const std::string& remark) {
    if (!remark.empty()) notice(canvas, remark, {middle(canvas.bounds()).x, 72}, colour::amber);
}

/// Draws on `canvas` all that is about `self`, whose eyes `perspective` has in `frame`.
void draw_own(Canvas& canvas, const FrameView& frame, const lab::Hunter& self,
              const Perspective& perspective) {
    draw_pain(canvas, frame, self, perspective.camera);
    if (self.taking() > 0) {
        draw_taking(canvas, frame, self);
    } else if (motion::on_foot(self)) {
        draw_crosshair(canvas, frame, perspective, share_of(self.aim_error(), 1024) * tau);
    }
    // When a fall ends the match, the result says what did it.
    if (self.status() == lab::Hunter::FALLEN && !frame.replica.room().match().over())
        draw_fall(canvas, frame, self);
    draw_health(canvas, frame, self);
    draw_belongings(canvas, frame, self);
    draw_remark(canvas, remark_on(frame, self));
}

/// Draws on `canvas` all that is about `guard`, whose eyes the Warden has in `frame` and
/// `perspective`.
void draw_possessed(Canvas& canvas, const FrameView& frame, const lab::Guard& guard,
                    const Perspective& perspective) {
    const float pain = frame.effects.pain();
    canvas.vignette(colour::violet.lit(0.6F).towards(colour::harm, pain).faded(0.55F));
    draw_crosshair(canvas, frame, perspective,
                   0.02F * (1 - frame.poses.guards.at(guard.id()).windup));
    const Rect box = health_box_of(frame);
    panel(canvas, box, 0.7F);
    canvas.text(title_of(frame.level.maze.kind_of(guard)), {box.left + 16, box.top + 20},
                {.size = 15, .face = Face::bold, .max_width = 130});
    meter(canvas, {box.left + 16, box.top + 38, box.width - 32, 12}, frame.health_of(guard),
          frame.health_of(guard) > 0.35F ? colour::amber : colour::harm);
    draw_remark(canvas, guard.frozen() ? "Frozen" : remark_for_warden(frame));
    if (frame.spectating) return;
    const Point end{box.left + box.width - 16, box.top + 20};
    const float cap = key_cap(canvas, frame.guide.keys({Action::possess}), end);
    canvas.text("Step out", end - Point{cap + 8, 0},
                {.size = 14, .colour = colour::ash, .align = Align::right});
}

}  // namespace

void draw_hud(Canvas& canvas, const FrameView& frame, const Perspective& perspective) {
    draw_name_tags(canvas, frame, perspective);
    const lab::Hunter* self = motion::find_hunter(frame.state, frame.viewer);
    if (frame.inside != nullptr) {
        draw_possessed(canvas, frame, *frame.inside, perspective);
    } else if (frame.embodied && self != nullptr) {
        draw_own(canvas, frame, *self, perspective);
    }
    draw_goal(canvas, frame);
    draw_boss(canvas, frame);
    draw_rivalry(canvas, frame);
    draw_wardens_store(canvas, frame);
    const Rect minimap = minimap_of(frame);
    panel(canvas, minimap, 0.78F);
    draw_chart(canvas, frame, {inset(minimap, 7), perspective.camera.eye, 7});
    if (!frame.embodied)
        draw_arrow(canvas, middle(minimap), perspective.camera.yaw, 8, colour::ash);
}

std::vector<Rect> parts_of_hud(const FrameView& frame, const Perspective& perspective) {
    std::vector<Rect> parts{centred(perspective.aim(), {240, 160}), health_box_of(frame),
                            minimap_of(frame), centred({middle(frame.area).x, 50}, {560, 84})};
    if (row_or_empty(frame.state.hunters(), number(frame.viewer)).spells() > 1)
        parts.emplace_back(frame.area.width - 262, frame.area.height - 148, 246, 128);
    if (frame.state.hunt().seals() > 0) parts.push_back(boss_box_of(frame));
    return parts;
}

}  // namespace hollowgate::scenes::labyrinth
