// Draws the Warden's view in layers, and lists and hints at its controls.
#include "client/scenes/labyrinth/warden_view.hpp"

#include "client/scenes/labyrinth/chart_marks.hpp"
#include "client/scenes/labyrinth/goal.hpp"
#include "client/scenes/labyrinth/plan.hpp"
#include "client/scenes/labyrinth/warden_bar.hpp"
#include "client/scenes/labyrinth/warden_panel.hpp"
#include "common/core/numbers.hpp"
#include "common/modes/labyrinth/orders.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace ui;
namespace lab = pb::labyrinth;

namespace {

/// Writes `words` in `ink` on a dark strip under `at` of `canvas`, but inside `area`.
void draw_caption(Canvas& canvas, std::string_view words, Point at, const Rect& area, Colour ink) {
    if (words.empty()) return;
    const TextStyle style{.size = 14, .colour = ink, .align = Align::centre};
    const Point size{canvas.measure(words, style) + 20, 24};
    at.x = std::max(size.x / 2, std::min(at.x, area.width - (size.x / 2)));
    at.y += at.y + 50 > area.top + area.height ? -34.F : 34.F;
    canvas.rounded(centred(at, size), 12, colour::night.faded(0.88F));
    canvas.text(words, at, style);
}

}  // namespace

WardenView::WardenView(SceneContext context, const Level& level)
    : controls_(context, level), sight_(level), plan_(paint_plan(level)) {}

void WardenView::show(Canvas& canvas, const Input& input, const FrameView& frame, Seconds elapsed) {
    constexpr float top = 58;
    const Rect area{0, top, frame.area.width - warden_panel_width,
                    frame.area.height - top - warden_bar_height};
    view_ = controls_.steer(input, frame, area, elapsed);
    view_.plan = &plan_;
    sight_.look(frame, elapsed);

    canvas.target().clear(to_sfml(colour::night));
    canvas.clip(area);
    draw_ground(canvas, frame, view_);
    sight_.draw_fog(canvas, view_);
    draw_forbidden(canvas, frame);
    sight_.draw_ghosts(canvas, view_);
    draw_marks(canvas, frame, view_);
    draw_choice(canvas, frame);
    canvas.clip(canvas.bounds());

    draw_warden_panel(canvas, frame,
                      {area.width + 6, top, warden_panel_width - 18, area.height - 4});
    draw_goal(canvas, frame);
    const std::string remark = remark_for_warden(frame);
    if (!remark.empty()) notice(canvas, remark, {middle(frame.area).x, 76}, colour::amber);
    const Power* pointed =
        draw_warden_bar(canvas, frame, controls_.powers(), controls_.armed(), input.pointer);
    if (frame.replica.room().match().over()) return;
    if (pointed != nullptr) {
        notice(canvas, pointed->explanation, {middle(area).x, top + area.height - 18});
    } else {
        draw_cursor(canvas, frame);
    }
    controls_.act(input, frame, view_, pointed);
}

void WardenView::follow(const FrameView& frame, Seconds elapsed) {
    sight_.look(frame, elapsed);
    controls_.point_at(place_of(*frame.inside, 0));
}

void WardenView::draw_forbidden(Canvas& canvas, const FrameView& frame) const {
    const std::vector<Cell> refuges = frame.level.maze.refuges();
    const float radius = share_of(motion::refuge_radius, motion::cell_size) * view_.scale;
    for (const Cell refuge : refuges) {
        const Point at = view_.at(in_space(refuge));
        canvas.glow(at, radius, colour::harm.faded(0.12F));
        canvas.arc(at, view_.mark_size() * 0.6F, 0, tau, 1.5F, colour::bone.faded(0.5F));
    }
    const Power* armed = controls_.armed();
    const bool asked = armed != nullptr
                           ? armed->verb == lab::Order::RAISE || armed->verb == lab::Order::SNARE
                           : !controls_.refusal().empty();
    if (!asked || view_.scale < least_drawn_scale) return;
    view_.for_each_cell(frame.level, [&](Cell cell) {
        if (frame.level.inside[cell] == 0 || frame.level.terrain.solid(cell) ||
            motion::check_ground(frame.level.terrain, refuges, cell))
            return;
        const Point at = view_.at(in_space(cell));
        const Point arm = Point{0.5F, -0.5F} * view_.scale;
        canvas.line(at - arm, at + arm, 1, colour::ash.faded(0.5F));
    });
}

void WardenView::draw_choice(Canvas& canvas, const FrameView& frame) const {
    for (const std::int32_t id : controls_.chosen()) {
        const Point at = view_.at(frame.poses.guards.at(id).position);
        for (const float corner : {0.F, tau / 4, tau / 2, -tau / 4})
            canvas.arc(at, view_.mark_size() + 7, corner + 0.3F, corner + 1.27F, 2.5F,
                       colour::bone);
    }
    if (const std::optional<vec3> corner = controls_.box_corner()) {
        const Point least = view_.at(glm::min(*corner, controls_.cursor()));
        const Rect box{least, view_.at(glm::max(*corner, controls_.cursor())) - least};
        canvas.block(box, colour::amber.faded(0.1F));
        canvas.border(box, 0, 1.5F, colour::amber);
    }
    if (const auto [place, since] = controls_.last_order(); since < Seconds(0.5F))
        canvas.arc(view_.at(place), 34 - (56 * since.count()), 0, tau, 2,
                   colour::amber.faded(1 - since.count()));
}

void WardenView::draw_cursor(Canvas& canvas, const FrameView& frame) const {
    const vec3 cursor = controls_.cursor();
    const Point at = view_.at(cursor);
    const float side = std::max(view_.scale, 8.F) + 3;
    canvas.border(centred(view_.at(in_space(cell_under(cursor))), {side, side}), 3, 1.5F,
                  colour::bone);
    if (!controls_.refusal().empty())
        return draw_caption(canvas, controls_.refusal(), at, view_.area, colour::amber);
    const Power* armed = controls_.armed();
    if (armed == nullptr)
        return draw_caption(canvas, subject_in(frame), at, view_.area, colour::ash);
    const Result<Cell> target = target_of(*armed, frame, cursor);
    if (target) mark_power(canvas, frame, *armed, view_.at(in_space(*target)), 12, colour::bone);
    draw_caption(canvas, target ? armed->title + ": click. Right click to cancel" : target.error(),
                 at, view_.area, target ? colour::bone : colour::amber);
}

std::string WardenView::subject_in(const FrameView& frame) const {
    const motion::KnownMaze& maze = frame.level.maze;
    const vec3 cursor = controls_.cursor();
    if (controls_.box_corner()) return "";
    if (const lab::Guard* guard = guard_near(frame, cursor, view_.pick_reach())) {
        return fmt::format("{}, {} health", title_of(maze.kind_of(*guard)), guard->health());
    }
    if (!controls_.chosen().empty())
        return fmt::format("Send {} here", counted(std::ssize(controls_.chosen()), "guard"));
    for (const motion::KnownThing& thing : maze.things()) {
        if (thing.cell != cell_under(cursor)) continue;
        if (thing.can_be_barred()) return "A door that you can bar";
        if (thing.is(lab::ThingKind::HEARTH) && thing.spent()) return "Out. Hunters return here";
        if (thing.is(lab::ThingKind::HEARTH)) return "A hearth. Wound whoever is putting it out";
        if (!thing.spent()) return thing.kind->title();
    }
    const std::vector<Cell> refuges = maze.refuges();
    const bool at_refuge = std::ranges::any_of(
        refuges, [&](Cell each) { return glm::distance(in_space(each), cursor) < 2; });
    return at_refuge ? "Hunters appear here" : "";
}

std::vector<Rect> WardenView::keep_clear(const FrameView& frame) const {
    std::vector<Rect> all{
        {0, frame.area.height - warden_bar_height, frame.area.width, warden_bar_height},
        centred({middle(frame.area).x, 50}, {640, 90}),
        centred(view_.at(controls_.cursor()), {60, 60})};
    for (const auto& [seat, pose] : frame.poses.hunters)
        all.push_back(centred(view_.at(pose.position), {90, 90}));
    for (const auto& [id, pose] : frame.poses.guards) {
        if (pose.fall == 0) all.push_back(centred(view_.at(pose.position), {30, 30}));
    }
    return all;
}

std::vector<Control> WardenView::list(const Guide& guide) {
    using enum Action;
    const std::string press = guide.either(fire);
    return {{guide.on_pad ? "Left stick" : guide.movement(),
             guide.on_pad ? "Move the cursor" : "Point, without a mouse"},
            {guide.on_pad ? "D-pad" : guide.keys({order_1, order_2, order_3, order_4}),
             "Raise guards there"},
            {guide.keys({order_5}), "Bar the door there"},
            {guide.keys({order_6}), "Lay a snare there"},
            {press, "Choose a guard, or drag"},
            {press, "On floor: send guards"},
            {guide.keys({possess}), "Step into a guard"},
            {guide.on_pad ? "Right stick" : "Wheel, " + guide.keys({zoom_in, zoom_out}), "Zoom"}};
}

std::optional<Hint> WardenView::hint(const Guide& guide, const lab::State& state) const {
    using enum Action;
    const bool sighted = std::ranges::any_of(state.hunters(), motion::has_body);
    const bool raised = controls_.has_given(lab::Order::RAISE);
    const bool threatened = sighted && !state.warden().waiting();
    return guide.next(
        {{!raised,
          {"warden.raise",
           {order_1, order_2, order_3, order_4},
           "Point at the floor near a hearth, and raise guards"}},
         {true, {"warden.fog", {}, "You see only what your guards see. Hounds make good scouts"}},
         {threatened && !controls_.has_given(lab::Order::SEND),
          {"warden.send", {fire}, "On the floor: send the three nearest guards there"}},
         {threatened, {"warden.possess", {possess}, "Step into the guard nearest the cursor"}},
         {state.warden().embers() >= 4 && !controls_.has_given(lab::Order::SNARE),
          {"warden.snare", {order_6}, "Lay a snare where the hunters must pass"}},
         {threatened && !controls_.has_given(lab::Order::BAR),
          {"warden.bar", {order_5}, "Bar a door to split the hunters up"}}});
}

}  // namespace hollowgate::scenes::labyrinth
