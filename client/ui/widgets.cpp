// Buttons, choosers and the focus; text_field.cpp has the field. The focused widget has a thicker
// border as well as another colour.
#include "client/ui/widgets.hpp"

#include <array>
#include <cmath>

namespace hollowgate::ui {
namespace {

constexpr float corner = 7;  ///< The radius of a widget's corners, in points.

/// Draws an arrowhead at `at` on `canvas` that points to the `side`, 1 or -1, in `colour`.
void chevron(Canvas& canvas, Point at, float side, Colour colour) {
    canvas.stroke(
        std::array{at + Point{-3 * side, -7}, at + Point{4 * side, 0}, at + Point{-3 * side, 7}},
        2.2F, colour);
}

/// Gives `feedback` on `canvas` if something `happened`, and returns whether it did.
bool report(Canvas& canvas, Feedback feedback, bool happened) {
    if (happened) canvas.feedback = std::max(canvas.feedback, feedback);
    return happened;
}

}  // namespace

Widgets::~Widgets() {
    int step = 0;
    for (const Stroke& stroke : input_.strokes) {
        if (stroke.key == Key::Tab) step += stroke.shift ? -1 : 1;
        if (stroke.key == Key::Down || (stroke.key == Key::Right && !sideways_taken_)) ++step;
        if (stroke.key == Key::Up || (stroke.key == Key::Left && !sideways_taken_)) --step;
    }
    if (count_ > 0)
        move_focus((((std::min(focus_.widget, count_ - 1) + step) % count_) + count_) % count_);
}

void Widgets::move_focus(int widget) {
    if (report(canvas_, Feedback::moved, widget != focus_.widget)) focus_ = {.widget = widget};
}

bool Widgets::next_has_focus(const Rect& rect) {
    const bool busy = focus_.typing || (focus_.dragging && input_.held(Button::Left));
    const bool hovered = input_.pointer_moved && rect.contains(input_.pointer) && !busy;
    if (hovered || input_.clicked(rect)) move_focus(count_);
    return focus_.widget == count_++;
}

Rect Widgets::labelled(Rect rect, std::string_view label) {
    if (label.empty()) return rect;
    const Rect rest = take_right(rect, rect.width * 0.62F);
    canvas_.text(label, {rect.left, middle(rect).y},
                 {.colour = colour::ash, .max_width = rect.width});
    return rest;
}

bool Widgets::button(const Rect& rect, std::string_view label, Weight weight) {
    const bool enabled = weight != Weight::disabled;
    const bool focused = enabled && next_has_focus(rect);
    const bool primary = weight == Weight::primary;
    const Colour fill =
        primary ? colour::amber.lit(0.88F) : colour::slate.faded(enabled ? 1 : 0.4F);
    const bool lit = enabled && (focused || rect.contains(input_.pointer));
    canvas_.rounded(rect, corner, fill.lit(lit ? 1.16F : 1));
    if (focused)
        canvas_.border(inset(rect, -2), corner + 1, 2.5F, primary ? colour::bone : colour::amber);
    canvas_.text(label, middle(rect),
                 {.colour = primary ? colour::night : colour::bone.faded(enabled ? 1 : 0.45F),
                  .align = Align::centre,
                  .face = Face::bold,
                  .max_width = rect.width - 16});
    return report(canvas_, Feedback::pressed,
                  focused && (input_.clicked(rect) || input_.pressed(Key::Enter)));
}

bool Widgets::chooser(const Rect& rect, std::string_view label,
                      std::span<const std::string> choices, std::size_t& index) {
    if (choices.empty()) return false;
    const Rect box = labelled(rect, label);
    const bool focused = next_has_focus(box);
    const std::size_t before = index;
    index = std::min(index, choices.size() - 1);
    const auto step = [&](bool forwards) {
        index = (index + (forwards ? 1 : choices.size() - 1)) % choices.size();
    };
    if (focused) {
        sideways_taken_ = true;
        for (const Stroke& stroke : input_.strokes) {
            if (stroke.key == Key::Left) step(false);
            if (stroke.key == Key::Right || stroke.key == Key::Enter || stroke.key == Key::Space)
                step(true);
        }
    }
    if (input_.clicked(box)) step(input_.pointer.x > box.left + (box.width / 3));
    if (input_.wheel != 0 && box.contains(input_.pointer)) step(input_.wheel < 0);

    const Colour arrows =
        (focused ? colour::amber : colour::ash).faded(choices.size() > 1 ? 1 : 0.25F);
    canvas_.rounded(box, corner, colour::slate);
    if (focused) canvas_.border(inset(box, -2), corner + 1, 2.5F, colour::amber);
    chevron(canvas_, {box.left + 20, middle(box).y}, -1, arrows);
    chevron(canvas_, {box.left + box.width - 20, middle(box).y}, 1, arrows);
    canvas_.text(choices[index], middle(box),
                 {.align = Align::centre, .max_width = box.width - 70});
    return report(canvas_, Feedback::pressed, index != before);
}

bool Widgets::slider(const Rect& rect, std::string_view label, float& value, const Range& range,
                     std::string_view reading) {
    const Rect box = labelled(rect, label);
    const bool focused = next_has_focus(box);
    const Rect track{box.left + 16, middle(box).y - 2, box.width - 92, 4};
    const float before = value;
    const auto settle = [&](float wanted) {
        value = std::clamp(std::round(wanted / range.step) * range.step, range.least, range.most);
    };
    if (focused) {
        sideways_taken_ = true;
        for (const Stroke& stroke : input_.strokes) {
            if (stroke.key == Key::Left) settle(value - range.step);
            if (stroke.key == Key::Right) settle(value + range.step);
        }
        focus_.dragging = input_.clicked(box) || (focus_.dragging && input_.held(Button::Left));
        if (focus_.dragging)
            settle(
                std::lerp(range.least, range.most, (input_.pointer.x - track.left) / track.width));
    }
    const float filled = track.width * (value - range.least) / (range.most - range.least);
    canvas_.rounded(box, corner, colour::slate);
    if (focused) canvas_.border(inset(box, -2), corner + 1, 2.5F, colour::amber);
    canvas_.rounded(track, 2, colour::night);
    canvas_.rounded({track.left, track.top, filled, track.height}, 2, colour::amber);
    canvas_.circle({track.left + filled, middle(box).y}, 8, colour::bone);
    canvas_.text(reading, {box.left + box.width - 12, middle(box).y},
                 {.size = 16, .align = Align::right});
    return report(canvas_, Feedback::moved, value != before);
}

int Widgets::pager(const Rect& rect, int items, int per_page, std::size_t& page) {
    std::vector<std::string> pages(
        static_cast<std::size_t>(std::max(1, (items + per_page - 1) / per_page)));
    for (std::size_t i = 0; i < pages.size(); ++i)
        pages[i] = fmt::format("{} of {}", i + 1, pages.size());
    page = std::min(page, pages.size() - 1);
    if (pages.size() > 1) chooser(rect, "", pages, page);
    return static_cast<int>(page) * per_page;
}

void Widgets::toggle(const Rect& rect, std::string_view label, bool& on) {
    const bool pressed = button(rect, "");
    on = on != (pressed || (focus_.widget == count_ - 1 && input_.pressed(Key::Space)));
    const Rect track{rect.left + 12, middle(rect).y - 10, 38, 20};
    canvas_.rounded(track, 10, on ? colour::amber : colour::night);
    canvas_.circle(middle(track) + Point{on ? 9.F : -9.F, 0}, 7,
                   on ? colour::night : colour::stone);
    canvas_.text(label, {rect.left + 62, middle(rect).y},
                 {.size = 16, .max_width = rect.width - 70});
}

int nudge_buttons(Canvas& canvas, const Input& input, const Rect& rect) {
    Rect minus = rect;
    const Rect plus = take_right(minus, (rect.width / 2) - 3, 6);
    for (const Rect& each : {minus, plus}) {
        canvas.rounded(each, corner, colour::slate.lit(each.contains(input.pointer) ? 1.3F : 1));
        canvas.line(middle(each) - Point{7, 0}, middle(each) + Point{7, 0}, 2.2F, colour::bone);
    }
    canvas.line(middle(plus) - Point{0, 7}, middle(plus) + Point{0, 7}, 2.2F, colour::bone);
    return (input.clicked(plus) ? 1 : 0) - (input.clicked(minus) ? 1 : 0);
}

bool shortcut_button(Canvas& canvas, const Input& input, const Rect& rect, std::string_view label,
                     Key key, std::string_view key_name) {
    canvas.rounded(rect, corner,
                   colour::slate.lit(rect.contains(input.pointer) ? 1.3F : 0.8F).faded(0.92F));
    const float cap = key_cap(canvas, key_name, {rect.left + rect.width - 7, middle(rect).y});
    canvas.text(label, {rect.left + 12, middle(rect).y},
                {.size = 15, .max_width = rect.width - cap - 22});
    return report(canvas, Feedback::pressed,
                  input.clicked(rect) || (key != Key::Unknown && input.pressed(key)));
}

bool shortcut_button(Canvas& canvas, const Input& input, const Rect& rect, std::string_view label,
                     Action action) {
    return shortcut_button(canvas, input, rect, label, Key::Unknown, input.name_of(action)) ||
           input.pressed(action);
}

void panel(Canvas& canvas, const Rect& rect, float opacity) {
    canvas.rounded(rect, 12, colour::panel.faded(opacity));
    canvas.border(rect, 12, 1, colour::stone.faded(0.45F * opacity));
}

void meter(Canvas& canvas, const Rect& rect, float share, Colour colour) {
    const float radius = std::min(5.F, rect.height / 2);
    canvas.rounded(inset(rect, -1.5F), radius + 1, colour::night.faded(0.85F));
    canvas.rounded(rect, radius, colour::slate.faded(0.8F));
    const float width = rect.width * std::clamp(share, 0.F, 1.F);
    canvas.rounded({rect.left, rect.top, width, rect.height}, radius, colour.lit(0.85F));
    canvas.rounded({rect.left, rect.top, width, rect.height * 0.55F}, radius, colour);
}

float key_cap(Canvas& canvas, std::string_view name, Point at) {
    const TextStyle style{
        .size = 13, .colour = colour::amber, .align = Align::centre, .face = Face::bold};
    const float width = std::max(22.F, canvas.measure(name, style) + 14);
    const Rect cap{at.x - width, at.y - 11, width, 22};
    canvas.rounded(cap, 5, colour::night.faded(0.8F));
    canvas.border(cap, 5, 1, colour::stone.faded(0.7F));
    canvas.text(name, middle(cap), style);
    return width;
}

void notice(Canvas& canvas, std::string_view words, Point at, Colour colour) {
    const TextStyle style{.size = 16, .colour = colour, .align = Align::centre, .max_width = 900};
    const float width = std::min(canvas.measure(words, style), style.max_width);
    canvas.rounded(centred(at, {width + 32, 32}), 16, colour::night.faded(0.72F));
    canvas.text(words, at, style);
}

void spinner(Canvas& canvas, Point centre, float time) {
    canvas.arc(centre, 18, 0, tau, 3, colour::slate);
    canvas.arc(centre, 18, time * 5, (time * 5) + 2, 3, colour::amber);
}

}  // namespace hollowgate::ui
