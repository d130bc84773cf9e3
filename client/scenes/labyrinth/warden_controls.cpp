// Moves the Warden's cursor and chart, keeps the choice of guards, and sends the orders.
#include "client/scenes/labyrinth/warden_controls.hpp"

#include "client/scenes/labyrinth/sounds.hpp"
#include "client/scenes/marks.hpp"
#include "common/core/names.hpp"
#include "common/modes/labyrinth/orders.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace ui;
using pb::labyrinth::Order;

WardenControls::WardenControls(SceneContext context, const Level& level)
    : context_(context),
      powers_(powers_of(level.maze)),
      size_(sf::Vector2i(level.inside.width(), level.inside.height())),
      cursor_(level.treasures.empty() ? vec3{} : in_space(level.treasures.front())) {}

ChartView WardenControls::steer(const Input& input, const FrameView& frame, const Rect& area,
                                Seconds elapsed) {
    constexpr float closest = 48;
    refusal_left_ -= elapsed;
    since_order_ += elapsed;
    std::erase_if(chosen_, [&](std::int32_t id) {
        return row_or_empty(frame.state.guards(), id).health() <= 0;
    });
    const float fit = std::min(scale_to_fit(size_, area), closest);
    if (!zoomed_) pan_.scale = fit;
    // An order may share its key with a zoom, and then has it.
    using enum Action;
    const Input others =
        input.without(std::array{order_1, order_2, order_3, order_4, order_5, order_6});
    if (pan_.zoom(others, area, elapsed, fit, closest)) {
        zoomed_ = pan_.scale > fit * 1.01F;
        if (input.wheel == 0) point_at(cursor_);
    }
    move_cursor(input, area, elapsed);
    pan_.centre = framed(pan_.centre, Point{area.width, area.height} / (2 * pan_.scale), size_, 0);
    return {area, {pan_.centre.x, 0, pan_.centre.y}, pan_.scale, true};
}

void WardenControls::move_cursor(const Input& input, const Rect& area, Seconds elapsed) {
    // The right button, which walks a hunter forwards, sends guards here.
    Input keys = input;
    keys.clicks.clear();
    keys.buttons.clear();
    const Point way = way_of(keys, true);
    // It starts slowly, so that a tap can pick a cell.
    gliding_ = way == Point{} ? 0 : gliding_ + elapsed.count();
    by_pointer_ = way == Point{} && (by_pointer_ || input.pointer_moved || !input.clicks.empty());
    Point place{cursor_.x, cursor_.z};
    place += way * (std::min(130 + (900 * gliding_), 520.F) * elapsed.count() / pan_.scale);
    if (by_pointer_ && area.contains(input.pointer))
        place = pan_.centre + ((input.pointer - middle(area)) / pan_.scale);
    cursor_ = {std::clamp(place.x, 0.F, size_.x - 0.01F), 0,
               std::clamp(place.y, 0.F, size_.y - 0.01F)};

    // Near an edge, it pulls the chart along.
    if (by_pointer_ && !area.contains(input.pointer)) return;
    const Point off = Point{cursor_.x, cursor_.z} - pan_.centre;
    const Point still = (Point{area.width, area.height} - Point{120, 120}) / (2 * pan_.scale);
    const Point beyond = off - Point{std::max(-still.x, std::min(off.x, still.x)),
                                     std::max(-still.y, std::min(off.y, still.y))};
    pan_.centre += beyond * std::min(1.F, 14 * elapsed.count());
}

void WardenControls::point_at(vec3 place) {
    cursor_ = {place.x, 0, place.z};
    pan_.centre = {place.x, place.z};
    by_pointer_ = false;
    pressed_at_.reset();
}

void WardenControls::act(const Input& input, const FrameView& frame, const ChartView& view,
                         const Power* pointed) {
    constexpr float tremble = 12;  // In points.
    const bool on_chart = !by_pointer_ || view.area.contains(input.pointer);
    if (pointed != nullptr && input.clicks.contains(Button::Left))
        armed_ = armed_ == pointed ? nullptr : pointed;
    for (const Power& power : powers_) {
        if (input.pressed(power.action)) use(power, frame);
    }
    if (input.clicks.contains(Button::Right) && on_chart) {
        if (std::exchange(armed_, nullptr) == nullptr) send_guards();
    }
    if (input.pressed(Action::fire) && on_chart) {
        pressed_at_ = cursor_;
        boxing_ = false;
    }
    if (!pressed_at_) return;
    boxing_ = armed_ == nullptr &&
              (boxing_ || glm::distance(*pressed_at_, cursor_) * view.scale > tremble);
    if (input.held(Action::fire)) return;
    release(frame, view);
    pressed_at_.reset();
}

void WardenControls::release(const FrameView& frame, const ChartView& view) {
    if (armed_ != nullptr) return use(*armed_, frame);
    if (boxing_) {
        const vec3 least = glm::min(*pressed_at_, cursor_) - 0.4F;
        const vec3 most = glm::max(*pressed_at_, cursor_) + 0.4F;
        chosen_.clear();
        for (const pb::labyrinth::Guard& guard : frame.state.guards()) {
            const vec3 place = place_of(guard, frame.ticks_early);
            if (guard.health() > 0 && glm::clamp(place, least, most) == place)
                chosen_.insert(guard.id());
        }
    } else if (const auto* guard = guard_near(frame, *pressed_at_, view.pick_reach())) {
        if (chosen_.erase(guard->id()) == 0) chosen_.insert(guard->id());
    } else {
        return send_guards();
    }
    context_.speaker.play(sound::tread);
}

void WardenControls::use(const Power& power, const FrameView& frame) {
    const Result<Cell> target = target_of(power, frame, cursor_);
    if (!target) return refuse(target.error());
    armed_ = nullptr;
    if (power.verb != Order::POSSESS) return give(power.verb, *target, power.kind, {});
    give(power.verb, *target, 0,
         {chosen_.size() == 1 ? *chosen_.begin() : guard_near(frame, cursor_, 1e6F)->id()});
    chosen_.clear();
}

void WardenControls::send_guards() {
    give(Order::SEND, cell_under(cursor_), 0, {chosen_.begin(), chosen_.end()});
    chosen_.clear();
}

void WardenControls::give(Order::Verb verb, Cell cell, std::int32_t kind,
                          const std::vector<std::int32_t>& guards) {
    context_.session.command(motion::order_of(verb, cell, kind, guards));
    context_.speaker.play(sound::command);
    given_.insert(verb);
    ordered_at_ = in_space(cell);
    since_order_ = refusal_left_ = {};
}

void WardenControls::refuse(const std::string& reason) {
    context_.speaker.play(sound::refusal);
    refusal_ = clean_line(reason, 80);
    refusal_left_ = Seconds(2.5F);
    since_order_ = Seconds(1000);
}

}  // namespace hollowgate::scenes::labyrinth
