// Draws the Warden's bar. A power that is too dear is dim, and fills as its embers come.
#include "client/scenes/labyrinth/warden_bar.hpp"

#include "client/scenes/labyrinth/chart_marks.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;

/// The Warden's embers in `frame`, with the part of the next that has gathered.
float embers_of(const FrameView& frame) {
    const pb::labyrinth::Warden& warden = frame.state.warden();
    const float whole = Seconds(Ticks(std::max(warden.ember_ticks(), 1))).count();
    const bool gathers = warden.embers() < warden.most_embers() && !warden.waiting();
    const float part =
        std::clamp(1 - (frame.seconds_until(warden.next_ember_at()) / whole), 0.F, 1.F);
    return static_cast<float>(warden.embers()) + (gathers ? part : 0);
}

/// Draws the button of `power` in `frame` over `box` of `canvas`, `lit` or not, and `pointed` at or
/// not.
void draw_power(Canvas& canvas, const FrameView& frame, const Power& power, const Rect& box,
                bool lit, bool pointed) {
    const bool affordable = frame.state.warden().embers() >= power.cost;
    const Colour ink = affordable ? colour::bone : colour::stone;
    canvas.rounded(box, 8, colour::slate.lit(pointed ? 1.35F : 0.9F).faded(affordable ? 1 : 0.5F));
    if (lit) canvas.border(box, 8, 2, colour::amber);
    mark_power(canvas, frame, power, {box.left + 26, box.top + 24}, 14,
               affordable ? colour::amber : colour::stone);
    if (power.count > 1)
        canvas.text(fmt::format("×{}", power.count), {box.left + 42, box.top + 28},
                    {.size = 13, .colour = ink, .face = Face::bold});
    key_cap(canvas, frame.guide.keys({power.action}), {box.left + box.width - 7, box.top + 19});
    const float y = box.top + box.height - 16;
    canvas.text(
        power.title, {box.left + 10, y},
        {.size = 13, .colour = ink, .max_width = box.width - (power.cost > 0 ? 39.F : 16.F)});
    if (power.cost <= 0) return;
    const float taken =
        canvas.text(std::to_string(power.cost), {box.left + box.width - 8, y},
                    {.size = 15, .colour = ink, .align = Align::right, .face = Face::bold});
    mark_flame(canvas, {box.left + box.width - taken - 16, y}, 7, affordable);
    if (!affordable)
        meter(canvas, {box.left + 8, box.top + box.height - 5, box.width - 16, 3},
              embers_of(frame) / static_cast<float>(power.cost), colour::amber);
}

/// Draws the store of embers in `frame` on `canvas`, over `box`.
void draw_embers(Canvas& canvas, const FrameView& frame, const Rect& box) {
    const pb::labyrinth::Warden& warden = frame.state.warden();
    const Point flame{box.left + 18, box.top + 22};
    canvas.glow(flame, 34, colour::amber.faded(0.35F));
    mark_flame(canvas, flame, 15, warden.embers() > 0);
    const float taken = canvas.text(std::to_string(warden.embers()), flame + Point{22, 0},
                                    {.size = 30, .colour = colour::amber, .face = Face::bold});
    const bool full = warden.embers() >= warden.most_embers();
    canvas.text(full ? "embers: full" : fmt::format("of {} embers", warden.most_embers()),
                flame + Point{taken + 30, 4}, {.size = 14, .colour = colour::ash});
    meter(canvas, {box.left + 6, box.top + 43, box.width - 12, 6},
          embers_of(frame) / static_cast<float>(std::max(warden.most_embers(), 1)), colour::amber);
    const auto standing = std::ranges::count_if(frame.state.guards(),
                                                [](const auto& each) { return each.health() > 0; });
    canvas.text(fmt::format("{} of {} guards", standing, frame.level.maze.powers().most_guards()),
                {box.left + 6, box.top + 61}, {.size = 13, .colour = colour::ash});
}

}  // namespace

void mark_power(Canvas& canvas, const FrameView& frame, const Power& power, Point at, float size,
                Colour tint) {
    switch (power.verb) {
        case pb::labyrinth::Order::BAR: return mark_bar(canvas, at, size * 0.9F, tint);
        case pb::labyrinth::Order::SNARE: return mark_snare(canvas, at, size * 0.9F, tint);
        case pb::labyrinth::Order::POSSESS:
            canvas.arc(at, size * 0.85F, 0.7F - (tau / 2), (tau / 2) - 0.7F, 2, tint);
            return draw_arrow(canvas, at - Point{size * 0.3F, 0}, 0, size * 0.7F, tint);
        default:
            return mark_emblem(canvas, at, size,
                               row_at(frame.level.maze.kinds().guards(), power.kind).figure(),
                               tint);
    }
}

void draw_wardens_store(Canvas& canvas, const FrameView& frame) {
    if (frame.state.warden().most_embers() == 0) return;
    const Rect box{20, 68, 196, 82};
    panel(canvas, box, 0.78F);
    draw_embers(canvas, frame, inset(box, 7));
}

const Power* draw_warden_bar(Canvas& canvas, const FrameView& frame, std::span<const Power> powers,
                             const Power* armed, Point pointer) {
    constexpr float store_width = 196;
    const auto count = static_cast<float>(powers.size());
    const float step = std::min(138.F, (frame.area.width - store_width - 40) / count);
    const Rect whole = centred({middle(frame.area).x, frame.area.height - (warden_bar_height / 2)},
                               {store_width + (step * count) + 10, warden_bar_height - 10});
    panel(canvas, whole);
    draw_embers(canvas, frame, {whole.left + 8, whole.top + 6, store_width - 16, 70});
    const Power* pointed = nullptr;
    Rect box{whole.left + store_width + 8, whole.top + 8, step - 6, whole.height - 16};
    for (const Power& power : powers) {
        if (box.contains(pointer)) pointed = &power;
        draw_power(canvas, frame, power, box, &power == armed, &power == pointed);
        box.left += step;
    }
    return pointed;
}

}  // namespace hollowgate::scenes::labyrinth
