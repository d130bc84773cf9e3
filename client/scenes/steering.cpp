// Turns input into camera movement. Keys move a map at a speed on the screen, so they feel the same
// at every zoom.
#include "client/scenes/steering.hpp"

#include "client/scenes/marks.hpp"

namespace hollowgate::scenes {

using namespace ui;

Point Drag::step(const Input& input, const Rect& area) {
    constexpr float tremble = 5;
    if (input.clicked(area)) {
        from_ = input.pointer;
        moving_ = false;
    }
    if (!input.held(Button::Left)) from_.reset();
    if (!from_) return {};
    const Point moved = input.pointer - *from_;
    moving_ = moving_ || size_of(moved) > tremble;
    if (moving_) from_ = input.pointer;
    return moving_ ? moved : Point{};
}

int presses(const Input& input, Action action) {
    const auto strokes = std::ranges::count_if(input.strokes, [&](const Stroke& each) {
        return !each.repeat && input.means(each, action);
    });
    return std::max(static_cast<int>(strokes), input.pressed(action) ? 1 : 0);
}

float axis(const Input& input, Action more, Action less) {
    return (input.held(more) ? 1.F : 0.F) - (input.held(less) ? 1.F : 0.F);
}

Point way_of(const Input& input, bool turns) {
    // On a flat view the mouse points, and its buttons have other work.
    if (turns && !(input.buttons.empty() && input.clicks.empty())) {
        Input without_mouse = input;
        without_mouse.buttons.clear();
        without_mouse.clicks.clear();
        return way_of(without_mouse, true);
    }
    const float across = axis(input, Action::right, Action::left) +
                         (turns ? axis(input, Action::turn_right, Action::turn_left) : 0);
    const Point keys{std::clamp(across, -1.F, 1.F), axis(input, Action::back, Action::forward)};
    return keys == Point{} ? input.left_stick : keys;
}

Point look_of(const Input& input, Point pixels, Seconds elapsed, const Preferences& preferences) {
    constexpr float radians_per_pixel = 0.0025F;
    // A slight tilt is slower than its share, so that it can aim.
    const Point stick = input.right_stick * (size_of(input.right_stick) * 3.2F * elapsed.count());
    const Point look =
        ((pixels * radians_per_pixel) + Point{stick.x, stick.y / 2}) * preferences.mouse_speed;
    return {look.x, preferences.invert_mouse ? -look.y : look.y};
}

float zoom_steps(const Input& input) {
    return input.wheel +
           static_cast<float>(presses(input, Action::zoom_in) - presses(input, Action::zoom_out));
}

bool Pan::slide(const Input& input, const Rect& area, Seconds elapsed, bool turns) {
    constexpr float points_a_second = 700;
    const Point move =
        (way_of(input, turns) * (points_a_second * elapsed.count())) - drag.step(input, area);
    centre += move / scale;
    return move != Point{};
}

bool Pan::zoom(const Input& input, const Rect& area, Seconds elapsed, float least, float most) {
    const float steps = zoom_steps(input) - (input.right_stick.y * 6 * elapsed.count());
    if (steps == 0) return false;
    const Point pivot =
        input.wheel != 0 && area.contains(input.pointer) ? input.pointer - middle(area) : Point{};
    centre += pivot / scale;
    scale = std::clamp(scale * std::pow(1.25F, steps), std::min(least, most), most);
    centre -= pivot / scale;
    return true;
}

void Pan::keep_on(Point size) {
    centre = {std::clamp(centre.x, 0.F, size.x), std::clamp(centre.y, 0.F, size.y)};
}

float scale_to_fit(Point size, const Rect& area) {
    return std::min(area.width / std::max(1.F, size.x), area.height / std::max(1.F, size.y));
}

Point framed(Point wanted, Point reach, Point size, float margin) {
    const auto along = [&](float place, float half, float side) {
        const float slack = std::max(0.F, (side / 2) + margin - half);
        return std::clamp(place, (side / 2) - slack, (side / 2) + slack);
    };
    return {along(wanted.x, reach.x, size.x), along(wanted.y, reach.y, size.y)};
}

}  // namespace hollowgate::scenes
