// Each part of the HUD is one function, drawn in order from the world outwards.
#include "client/scenes/labyrinth/hud.hpp"

#include "client/scenes/labyrinth/chart.hpp"
#include "client/ui/widgets.hpp"
#include "common/motion/sight.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

/// `part` as a share of `whole`.
float share(std::int32_t part, std::int32_t whole) {
    return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
}

/// Where a sign over the head of `pose` goes, seen through `lens` in `moment`; nowhere if the
/// figure is hidden, fallen or far.
std::optional<Point> over_head(const Moment& moment, const Lens& lens, const Pose& pose) {
    const float distance = glm::distance(pose.position, lens.camera.eye);
    if (pose.fall > 0 || distance > view_distance || distance < 1.3F ||
        !motion::in_sight(moment.site.terrain, on_ground(lens.camera.eye),
                          on_ground(pose.position))) {
        return std::nullopt;
    }
    return lens.project(pose.position + vec3{0, 1.52F, 0});
}

/// Draws on `canvas` each guard's state and wounds and each hunter's name in `moment`, through
/// `lens`.
void draw_signs(Canvas& canvas, const Moment& moment, const Lens& lens) {
    for (const lab::Guard& guard : moment.state.guards()) {
        const auto at = over_head(moment, lens, moment.cast.guards.at(guard.id()));
        if (!at) continue;
        const float health = share(guard.health(), moment.state.hunt().guard_health());
        if (health < 1) meter(canvas, centred(*at - Point{0, 4}, {44, 4}), health, colour::bone);
        const bool attacking = guard.activity() == lab::Guard::ATTACK;
        if (attacking || guard.activity() == lab::Guard::SEARCH) {
            canvas.text(attacking ? "!" : "?", *at - Point{0, 22},
                        {.size = 24,
                         .colour = attacking ? colour::harm : colour::bone,
                         .align = Align::centre,
                         .face = Face::bold});
        }
    }
    for (const lab::Hunter& hunter : moment.state.hunters()) {
        const Seat seat{hunter.id()};
        const auto at = over_head(moment, lens, moment.cast.hunters.at(seat));
        if (!at || seat == moment.viewer || !motion::on_foot(hunter)) continue;
        canvas.text(moment.replica.player(seat).name(), *at,
                    {.size = 14, .align = Align::centre, .face = Face::bold});
    }
}

/// Draws on `canvas` the crosshair of `self` in `moment`, as wide through `lens` as their aim is
/// bad, with a cross for a hit and the ring that fills at the treasure.
void draw_crosshair(Canvas& canvas, const Moment& moment, const lab::Hunter& self,
                    const Lens& lens) {
    const Point centre = middle(canvas.bounds());
    const float gap = 5 + (share(self.aim_error(), 1024) * tau * lens.points_per_radian());
    for (const float angle : {0.F, tau / 4, tau / 2, -tau / 4}) {
        canvas.line(centre + polar(angle, gap - 1), centre + polar(angle, gap + 10), 4,
                    colour::night.faded(0.5F));
        canvas.line(centre + polar(angle, gap), centre + polar(angle, gap + 9), 2,
                    colour::bone.faded(0.9F));
        canvas.line(centre + polar(angle + (tau / 8), 10), centre + polar(angle + (tau / 8), 20),
                    2.5F, colour::amber.faded(moment.effects.hit_mark()));
    }
    canvas.circle(centre, 1.3F, colour::bone);
    if (self.taking() == 0) return;
    canvas.arc(centre, 58, 0, tau, 9, colour::night.faded(0.6F));
    canvas.arc(centre, 58, -tau / 4,
               tau * (share(self.taking(), moment.state.hunt().take_ticks()) - 0.25F), 6,
               colour::amber);
}

/// Draws on `canvas` the harm of `self` in `moment`: red at the edges, and a wedge towards the
/// last hit as seen from `camera`.
void draw_pain(Canvas& canvas, const Moment& moment, const lab::Hunter& self,
               const Camera& camera) {
    const float pain = moment.effects.pain();
    const float weakness =
        std::max(0.F, 0.35F - share(self.health(), moment.state.hunt().hunter_health()));
    if (pain + weakness > 0)
        canvas.vignette(
            colour::harm.lit(0.7F).faded(std::min(0.9F, (0.7F * pain * pain) + (1.6F * weakness))));
    if (pain == 0) return;
    const Point centre = middle(canvas.bounds());
    const float from = radians_of(Angle::from_coarse(self.hit_from())) - camera.yaw - (tau / 4);
    canvas.arc(centre, 130, from - 0.32F, from + 0.32F, 7, colour::harm.faded(pain));
    canvas.polygon(std::array{centre + polar(from - 0.1F, 133), centre + polar(from, 154),
                              centre + polar(from + 0.1F, 133)},
                   colour::harm.faded(pain));
}

/// Draws on `canvas` the health of `self` in `moment`, and over it that of the other hunters.
void draw_health(Canvas& canvas, const Moment& moment, const lab::Hunter& self) {
    const std::int32_t full = moment.state.hunt().hunter_health();
    const float health = share(self.health(), full);
    const Rect box{20, canvas.bounds().height - 84, 290, 64};
    panel(canvas, box, 0.7F);
    canvas.text(moment.spectating ? moment.replica.player(moment.viewer).name() : "Health",
                {box.left + 16, box.top + 20},
                {.size = 15, .colour = colour::ash, .max_width = 170});
    canvas.text(fmt::format("{} / {}", self.health(), full),
                {box.left + box.width - 16, box.top + 20},
                {.align = Align::right, .face = Face::bold});
    meter(canvas, {box.left + 16, box.top + 38, box.width - 32, 12}, health,
          health > 0.35F ? colour::amber : colour::harm);

    float y = box.top;
    for (const lab::Hunter& other : moment.state.hunters()) {
        if (other.id() == self.id()) continue;
        y -= 20;
        canvas.text(moment.replica.player(Seat{other.id()}).name(), {box.left + 4, y},
                    {.size = 13, .max_width = 120});
        if (motion::on_foot(other)) {
            meter(canvas, {box.left + 132, y - 3, 70, 6}, share(other.health(), full),
                  colour::bone);
        } else {
            canvas.text(other.status() == lab::Hunter::AWAY ? "away" : "fallen",
                        {box.left + 132, y}, {.size = 13, .colour = colour::ash});
        }
    }
}

/// What there is to tell of `self` in `moment`, if anything.
std::string remark_on(const Moment& moment, const lab::Hunter& self) {
    if (moment.replica.room().match().over()) return "";
    if (self.status() == lab::Hunter::FALLEN) {
        const auto wait = std::chrono::ceil<std::chrono::seconds>(
            Ticks(self.returns_at()) - Ticks(moment.state.hunt().tick()));
        return fmt::format("Fallen. Back at the start in {}", wait.count());
    }
    if (self.status() == lab::Hunter::SAFE && !moment.spectating)
        return "You are safe and unseen until you move or fire";
    return self.taking() > 0 ? "Taking the treasure. A wound starts this again" : "";
}

}  // namespace

void draw_goal(Canvas& canvas, const Moment& moment) {
    const lab::Hunt& hunt = moment.state.hunt();
    std::string goal =
        hunt.versus() ? "Be the first to take the treasure" : "Find the treasure and stand at it";
    if (hunt.seals() > 0)
        goal = fmt::format("The treasure is sealed: {} guard{} left", hunt.seals(),
                           hunt.seals() == 1 ? "" : "s");
    const auto seconds = std::chrono::floor<std::chrono::seconds>(Ticks(hunt.tick())).count();
    notice(canvas, fmt::format("{}   ·   {}:{:02}", goal, seconds / 60, seconds % 60),
           {middle(canvas.bounds()).x, 32});
}

void draw_hud(Canvas& canvas, const Moment& moment, const lab::Hunter& self, const Lens& lens) {
    draw_signs(canvas, moment, lens);
    draw_pain(canvas, moment, self, lens.camera);
    if (motion::on_foot(self)) draw_crosshair(canvas, moment, self, lens);
    draw_health(canvas, moment, self);
    draw_goal(canvas, moment);

    const Rect minimap{canvas.bounds().width - 216, 16, 200, 170};
    panel(canvas, minimap, 0.78F);
    draw_chart(canvas, moment, {inset(minimap, 7), lens.camera.eye, 7});
    const std::string remark = remark_on(moment, self);
    if (!remark.empty())
        notice(canvas, remark, {middle(canvas.bounds()).x, canvas.bounds().height - 130},
               colour::amber);
}

}  // namespace hollowgate::scenes::labyrinth
