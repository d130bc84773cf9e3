// A gate is a row of iron stakes that sink into the water, with a dial at each end. A checkpoint is
// a string of floating lamps.
#include "client/scenes/crossing/waterworks.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// Calls `visit(point)` for points on the canvas along `line` in `view`, about `gap` pixels of the
/// field apart, and no nearer than `margin` to its ends.
void for_each_along(const View& view, const marsh::Line& line, float gap, float margin,
                    const auto& visit) {
    const Point from = pixels(line.from);
    const Point way = pixels(line.to) - from;
    const float span = size_of(way) - (2 * margin);
    if (span <= 0) return;
    const int steps = std::clamp(static_cast<int>(std::round(span / gap)), 1, 800);
    for (int step = 0; step <= steps; ++step) {
        const Point at =
            view.at(from + (way * ((margin + (span * share_of(step, steps))) / size_of(way))));
        if (inset(view.area, -40).contains(at)) visit(at);
    }
}

/// Whether any of `line` may be in `view`.
bool in_view(const View& view, const marsh::Line& line) {
    return line.passes(units(view.centre), units(view.reach()).x + marsh::tile_size);
}

/// Draws the path of `patrol` in `view` on `canvas`, as a dotted line.
void draw_path(Canvas& canvas, const View& view, const marsh::Patrol& patrol) {
    const std::vector<Vec>& corners = patrol.corners();
    for (std::size_t i = 0; i < std::min<std::size_t>(corners.size(), 800); ++i) {
        const marsh::Line leg{corners[i], corners[(i + 1) % corners.size()]};
        if (!in_view(view, leg)) continue;
        for_each_along(
            view, leg, leg.from.x != leg.to.x && leg.from.y != leg.to.y ? 17 : 16, 0,
            [&](Point at) { canvas.block(centred(at, Point{4, 4} * view.zoom), colour::violet); });
    }
}

/// Draws the checkpoint along `line`, which is `lit` or not, in `view` on `canvas` at `time`.
void draw_checkpoint(Canvas& canvas, const View& view, const marsh::Line& line, bool lit,
                     float time) {
    const float size = std::max(view.zoom, 0.4F);
    canvas.line(view.at(pixels(line.from)), view.at(pixels(line.to)), 1.2F,
                (lit ? colour::amber : colour::ash).faded(0.35F));
    for_each_along(view, line, 48, 48, [&](Point at) {
        at.y += std::sin((time * 2) + ((view.under(at).x + view.under(at).y) / 40)) * 1.5F * size;
        if (lit) canvas.glow(at, 34 * size, colour::amber.faded(0.3F));
        canvas.ellipse(at + (Point{0, 3} * size), Point{9, 5} * size, {44, 84, 66});
        canvas.polygon(std::array{at + (Point{-4, 3} * size), at + (Point{-5.5F, -8} * size),
                                  at + (Point{5.5F, -8} * size), at + (Point{4, 3} * size)},
                       lit ? Colour{255, 206, 112} : Colour{128, 130, 138});
        canvas.ellipse(at + (Point{0, -8} * size), Point{5.5F, 2} * size,
                       lit ? colour::bone : colour::slate);
        if (lit) canvas.ellipse(at + (Point{0, -11} * size), Point{2, 4} * size, {255, 250, 230});
    });
}

/// Draws a gate's dial at `at` on `canvas` at `zoom`. Its ring is the `share` of the time left that
/// the gate is `open`, or shut, and in it is a way through or a bar.
void draw_dial(Canvas& canvas, Point at, float zoom, bool open, float share) {
    const Colour ink = open ? colour::amber : colour::ash;
    canvas.circle(at + (Point{3, 4} * zoom), 21 * zoom, colour::night.faded(0.5F));
    canvas.circle(at, 21 * zoom, {96, 104, 120});
    canvas.circle(at, 17.5F * zoom, colour::panel);
    canvas.arc(at, 13.5F * zoom, -tau / 4, (tau * share) - (tau / 4), 4.5F * zoom, ink);
    if (open) return canvas.arc(at, 4.5F * zoom, 0, tau, 2 * zoom, ink);
    canvas.line(at - Point{6 * zoom, 0}, at + Point{6 * zoom, 0}, 4 * zoom, ink);
}

/// Draws `gate` of `course` in `view` on `canvas`, as it is at `tick`.
void draw_gate(Canvas& canvas, const View& view, const marsh::Course& course,
               const marsh::Gate& gate, float tick) {
    constexpr float rising_ticks = 9;
    const auto count = [](Ticks ticks) { return static_cast<float>(ticks.count()); };
    // The tick that is being flown is the one after that which has passed.
    const float age =
        count(gate.age(Ticks(static_cast<std::int32_t>(tick) + 1))) + (tick - std::floor(tick));
    const bool open = age < count(gate.open);
    const float left = count(open ? gate.open : gate.open + gate.shut) - age;
    const float raised = open ? std::max(1 - (age / 3), 0.7F * (1 - (left / rising_ticks))) : 1;
    const float zoom = std::max(view.zoom, 0.35F);
    const Point from = view.at(pixels(gate.line.from));
    const Point to = view.at(pixels(gate.line.to));

    canvas.line(from, to, 1.2F, colour::ash.faded(0.3F));
    if (!open) {
        canvas.line(from + (Point{4, 5} * zoom), to + (Point{4, 5} * zoom), 12 * zoom,
                    colour::night.faded(0.5F));
        canvas.line(from, to, 7 * zoom, {92, 100, 118});
    }
    for_each_along(view, gate.line, 15, 30, [&](Point at) {
        if (raised <= 0) return canvas.circle(at, 2.4F * zoom, {8, 14, 26, 0.8F});
        const Point tip = at - Point{0, 15 * zoom * raised};
        const Point side{4.6F * zoom * (0.5F + (raised / 2)), 0};
        canvas.polygon(std::array{at - side, tip, at + side, at + Point{0, 4 * zoom}},
                       {128, 138, 158});
        canvas.polygon(std::array{at - side, tip, at + Point{0, 4 * zoom}}, {204, 212, 226});
    });
    for (const Vec end : {gate.line.from, gate.line.to}) {
        // A pier between two gates has no dial, as it could show only one of them.
        const auto shares = [&](const marsh::Gate& other) {
            return other.line.from == end || other.line.to == end;
        };
        if (std::ranges::count_if(course.gates, shares) == 1)
            draw_dial(canvas, view.at(pixels(end)), zoom, open,
                      left / count(open ? gate.open : gate.shut));
    }
}

}  // namespace

void draw_waterworks(Canvas& canvas, const RaceFrame& frame, const marsh::Course& course) {
    const View& view = frame.view;
    if (view.close()) {
        for (const marsh::Patrol& patrol : frame.field.patrols()) {
            if (!patrol.guard()) draw_path(canvas, view, patrol);
        }
    }
    for (std::int32_t i = 0; const marsh::Line& line : course.checkpoints) {
        const bool lit = ++i <= frame.followed.wisp.flame.checkpoint;
        if (in_view(view, line)) draw_checkpoint(canvas, view, line, lit, frame.time);
    }
    for (const marsh::Gate& gate : course.gates) {
        if (in_view(view, gate.line)) draw_gate(canvas, view, course, gate, frame.followed.tick);
    }
}

}  // namespace hollowgate::scenes::crossing
