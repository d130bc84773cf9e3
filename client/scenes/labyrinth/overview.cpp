// Shows the chart over the whole window, with zooming, panning and a legend.
#include "client/scenes/labyrinth/overview.hpp"

#include "client/scenes/cameras.hpp"
#include "client/scenes/labyrinth/goal.hpp"
#include "client/scenes/labyrinth/plan.hpp"
#include "client/scenes/labyrinth/warden_bar.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace ui;

Seat Overview::show(Canvas& canvas, const Input& input, const FrameView& frame, vec3 focus,
                    Seconds elapsed) {
    constexpr float closest = 56;
    Rect area = world_area(frame.area);
    area.height -= 28;
    const Point size(sf::Vector2i(frame.level.inside.width(), frame.level.inside.height()));
    const float fit = std::clamp(scale_to_fit(size, inset(area, 12)),
                                 frame.spectating ? 0.F : least_drawn_scale, 44.F);
    if (!zoomed_) pan_.scale = fit;
    if (pan_.zoom(input, area, elapsed, fit, closest)) zoomed_ = pan_.scale > fit * 1.01F;
    if (frame.spectating) {
        pan_.slide(input, area, elapsed, false);
    } else {
        pan_.centre = {focus.x, focus.z};
    }
    pan_.centre = framed(pan_.centre, Point{area.width, area.height} / (2 * pan_.scale), size, 0);

    if (frame.spectating && !plan_) plan_ = paint_plan(frame.level);
    view_ = {area, {pan_.centre.x, 0, pan_.centre.y}, pan_.scale, true, plan_ ? &*plan_ : nullptr};
    canvas.target().clear(to_sfml(colour::night));
    draw_chart(canvas, frame, view_);
    // A hunter who reads the map must still feel a blow.
    if (!frame.spectating && frame.effects.pain() > 0)
        canvas.vignette(colour::harm.faded(0.6F * frame.effects.pain()));
    draw_goal(canvas, frame);
    draw_wardens_store(canvas, frame);
    draw_legend(canvas, {middle(area).x, area.top + area.height + 14});

    for (const auto& [seat, pose] : frame.poses.hunters) {
        if (input.clicked(area) && size_of(view_.at(pose.position) - input.pointer) < 18)
            return seat;
    }
    return Seat::none;
}

}  // namespace hollowgate::scenes::labyrinth
