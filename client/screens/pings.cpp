// A ping lasts a few seconds, and bears the name of who made it.
#include "client/screens/pings.hpp"

#include "client/scenes/marks.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr Seconds ping_lasts{5};  ///< From when it came until it has faded.

/// Two rising notes.
constexpr audio::Tone ping_sound[]{{audio::Wave::bell, 880, 880, 0.25F, 0.25F},
                                   {audio::Wave::bell, 1320, 1320, 0.45F, 0.2F, 0.09F}};

/// Draws the ping of `name` at `at` on `canvas`, `age` seconds after it came.
void draw_ping(Canvas& canvas, Point at, const std::string& name, float age) {
    const Colour ink = colour::amber.faded(std::min(ping_lasts.count() - age, 1.F));
    const Rect inside = inset(canvas.bounds(), 44);
    const Point centre = middle(inside);
    const Point away = at - centre;
    const float beyond =
        std::max(std::abs(away.x) / (inside.width / 2), std::abs(away.y) / (inside.height / 2));
    if (beyond > 1) {
        at = centre + (away / beyond);
        canvas.circle(at, 19, colour::night.faded(0.7F * ink.a));
        scenes::draw_arrow(canvas, at, std::atan2(away.y, away.x), 13, ink);
    } else {
        const float ripple = age - std::floor(age);
        canvas.arc(at, 12 + (26 * ripple), 0, tau, 2.5F, ink.faded(1 - ripple));
        canvas.arc(at, 12, 0, tau, 5.5F, colour::night.faded(0.7F * ink.a));
        canvas.arc(at, 12, 0, tau, 2.5F, ink);
    }
    scenes::Labels(canvas).write(name, at - Point{0, 30}, ink);
}

}  // namespace

void Pings::show(Canvas& canvas, const scenes::Scene& scene, const scenes::SceneContext& context,
                 Seconds elapsed) {
    const session::Replica& replica = context.session.replica();
    for (const auto& [seat, mark] : replica.marks()) {
        Shown& shown = shown_[seat];
        shown.age += elapsed;
        const std::optional<Point> at = scene.locate(mark.place);
        if (shown.number != mark.number) {
            shown = {mark.number};
            const float pan = at ? (2 * at->x / canvas.bounds().width) - 1 : 0;
            context.speaker.play(ping_sound, 1, std::clamp(pan, -1.F, 1.F));
        }
        if (at && std::isfinite(at->x + at->y) && shown.age < ping_lasts)
            draw_ping(canvas, *at, clean_name(replica.player(seat).name(), "?"), shown.age.count());
    }
}

}  // namespace hollowgate::screens
