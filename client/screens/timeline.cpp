// Draws and works a replay's timeline.
#include "client/screens/timeline.hpp"

#include "client/scenes/marks.hpp"
#include "client/screens/parts.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;
using session::Recording;

constexpr std::chrono::seconds skip_by{10};  ///< How far a skip goes.

/// Draws a triangle at `at` on `canvas` that points to the `side`, 1 or -1.
void triangle(Canvas& canvas, Point at, float side) {
    canvas.polygon(
        std::array{at + Point{-5 * side, -7}, at + Point{6 * side, 0}, at + Point{-5 * side, 7}},
        colour::bone);
}

/// Draws an upright stroke at `at` on `canvas`.
void upright(Canvas& canvas, Point at) {
    canvas.rounded(centred(at, {3.5F, 14}), 1, colour::bone);
}

/// Draws `mark` at `at` on `canvas`: a diamond for a win, else a cross.
void draw_mark(Canvas& canvas, const Recording::Mark& mark, Point at) {
    canvas.circle(at, 8, colour::night);
    if (mark.kind == pb::Block::Mark::WIN) {
        return canvas.polygon(
            std::array{at + Point{0, -7}, at + Point{6, 0}, at + Point{0, 7}, at + Point{-6, 0}},
            colour::amber);
    }
    scenes::draw_cross(canvas, at, 7, colour::harm);
}

/// What happened at `mark`.
std::string words_for(const Recording::Mark& mark) {
    if (mark.kind == pb::Block::Mark::DEATH) return mark.name + " died";
    if (mark.kind == pb::Block::Mark::WIN) return mark.name.empty() ? "Won" : mark.name + " won";
    return "Lost";
}

}  // namespace

std::vector<scenes::Control> Timeline::controls(const scenes::Guide& guide) {
    using enum Action;
    return {{guide.keys({play_pause}), "Pause or play"},
            {guide.keys({frame_back, frame_on}), "One frame back or on"},
            {guide.keys({slower, faster}), "Slower, faster"},
            {guide.keys({skip_back, skip_on}), "Ten seconds back or on"},
            {guide.keys({to_start, to_end}), "To the start or the end"},
            {guide.on_pad ? "Pad B" : "Esc", "Leave the replay"}};
}

Input Timeline::rest_of(const Input& input, const Canvas& canvas) const {
    using enum Action;
    Input others = input.without(std::array{play_pause, frame_back, frame_on, slower, faster,
                                            skip_back, skip_on, to_start, to_end});
    if (dragging_ || input.pointer.y > canvas.bounds().height - height) {
        others.clicks.clear();
        others.buttons.clear();
        others.wheel = 0;
    }
    return others;
}

Timeline::Move Timeline::show(const Frame& frame) {
    const Rect all = frame.canvas.bounds();
    const Rect bar{0, all.height - height, all.width, height};
    frame.canvas.block(bar, colour::panel);
    frame.canvas.block({0, bar.top, bar.width, 1}, colour::stone.faded(0.5F));
    const Move by_button = show_buttons(frame, {24, bar.top + 36, 0, 32});
    const Move by_key = skip(frame.input);
    return std::max({by_button, by_key, show_track(frame, {24, bar.top + 15, bar.width - 48, 6})});
}

Timeline::Move Timeline::show_buttons(const Frame& frame, const Rect& row) {
    Canvas& canvas = frame.canvas;
    const Input& input = frame.input;
    const auto place = [&](float offset) {
        return Rect{row.left + offset, row.top, 44, row.height};
    };
    const auto button = [&](float offset, bool by_key) {
        const Rect rect = place(offset);
        canvas.rounded(rect, 7, colour::slate.lit(rect.contains(input.pointer) ? 1.3F : 1));
        return input.clicked(rect) || by_key;
    };
    const bool back = button(0, input.struck(Action::frame_back));
    const bool toggle = button(50, input.pressed(Action::play_pause));
    const bool on = button(100, input.struck(Action::frame_on));
    const bool halted = playback_.paused() || playback_.at_end();
    for (const float side : {-1.F, 1.F}) {
        const Point at = middle(place(50 + (50 * side)));
        triangle(canvas, at + Point{3 * side, 0}, side);
        upright(canvas, at - Point{7 * side, 0});
        if (!halted) upright(canvas, middle(place(50)) + Point{4 * side, 0});
    }
    if (halted) triangle(canvas, middle(place(50)), 1);

    const bool slower = button(170, input.struck(Action::slower));
    const bool faster = button(274, input.struck(Action::faster));
    if (slower != faster) playback_.set_speed(playback_.speed() * (faster ? 2 : 0.5F));
    const TextStyle style{.align = Align::centre, .face = Face::bold};
    canvas.text("−", middle(place(170)), style);
    canvas.text(fmt::format("{:g}×", playback_.speed()), middle(place(222)), style);
    canvas.text("+", middle(place(274)), style);
    canvas.text(fmt::format("{} / {}", minutes_and_seconds(playback_.time()),
                            minutes_and_seconds(playback_.recording().length())),
                {row.left + 344, middle(row).y});

    if (toggle || back || on) playback_.set_paused(!toggle || !halted);
    if (on) return playback_.step() ? Move::step : Move::none;
    const bool rewinds = (back && playback_.frame() > 0) || (toggle && playback_.at_end());
    if (!rewinds) return Move::none;
    playback_.seek_frame(back ? playback_.frame() - 1 : 0);
    return Move::jump;
}

Timeline::Move Timeline::skip(const Input& input) {
    Time wanted = playback_.time();
    if (input.struck(Action::to_start)) wanted = Time(-1);
    if (input.struck(Action::to_end)) wanted = playback_.recording().length() + Time(1);
    if (input.struck(Action::skip_back)) wanted -= skip_by;
    if (input.struck(Action::skip_on)) wanted += skip_by;
    if (wanted == playback_.time()) return Move::none;
    playback_.seek(wanted);
    return Move::jump;
}

Timeline::Move Timeline::show_track(const Frame& frame, const Rect& track) {
    Canvas& canvas = frame.canvas;
    const Input& input = frame.input;
    const Recording& recording = playback_.recording();
    const Seconds length = std::max(recording.length(), Time(1));
    const auto place_of = [&](Time time) {
        return Point{track.left + (track.width * (Seconds(time) / length)), middle(track).y};
    };
    const float share = std::clamp((input.pointer.x - track.left) / track.width, 0.F, 1.F);
    const Time pointed = share < 1 ? std::chrono::round<Time>(length * share) : recording.length();
    const Rect reach = inset(track, -13);
    const std::size_t before = playback_.frame();
    dragging_ = input.clicked(reach) || (dragging_ && input.held(Button::Left));
    if (dragging_) playback_.seek(pointed);

    const Point head = place_of(playback_.time());
    canvas.rounded(track, 3, colour::slate.lit(1.3F));
    canvas.rounded({track.left, track.top, head.x - track.left, track.height}, 3,
                   colour::amber.lit(0.85F));
    std::string tip = minutes_and_seconds(pointed);
    float last_drawn = -10;
    for (const Recording::Mark& mark : recording.marks()) {
        const Point at = place_of(mark.time);
        if (at.x < last_drawn + 3 && &mark != &recording.marks().back()) continue;
        last_drawn = at.x;
        draw_mark(canvas, mark, at);
        if (std::abs(at.x - input.pointer.x) < 8)
            tip = fmt::format("{}  {}", minutes_and_seconds(mark.time), words_for(mark));
    }
    canvas.rounded(centred(head, {5, 22}), 2, colour::bone);
    if (dragging_ || reach.contains(input.pointer)) {
        const float half = (canvas.measure(tip, {.size = 16}) / 2) + 20;
        notice(canvas, tip,
               {std::max(half, std::min(input.pointer.x, canvas.bounds().width - half)),
                track.top - 36});
    }
    return playback_.frame() == before ? Move::none : Move::jump;
}

}  // namespace hollowgate::screens
