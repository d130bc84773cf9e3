// Draws the score and the latest falls down the left edge, and the countdown in the middle.
#include "client/scenes/labyrinth/rivalry.hpp"

#include "client/ui/widgets.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;

/// The name of the player at `seat` of `frame`.
const std::string& name_at(const FrameView& frame, std::int32_t seat) {
    return frame.replica.player(Seat{seat}).name();
}

/// Draws on `canvas` the rounds that the leaders of `frame` have won, from `pen` down, and returns
/// where that ends.
Point draw_score(Canvas& canvas, const FrameView& frame, Point pen) {
    constexpr std::size_t most_rows = 4;
    std::vector<const pb::labyrinth::Hunter*> leaders;
    for (const auto& hunter : frame.state.hunters()) leaders.push_back(&hunter);
    std::ranges::stable_sort(leaders, std::greater(), [&](const auto* each) {
        return std::pair(each->wins(), Seat{each->id()} == frame.viewer);
    });
    leaders.resize(std::min(leaders.size(), most_rows));
    panel(canvas, {pen, {210, 12 + (22 * static_cast<float>(leaders.size()))}}, 0.7F);
    for (const auto* hunter : leaders) {
        pen.y += 22;
        const Colour tint = Seat{hunter->id()} == frame.viewer ? colour::amber : colour::bone;
        canvas.text(name_at(frame, hunter->id()), pen + Point{12, -5},
                    {.size = 14, .colour = tint, .max_width = 125});
        for (int round = 0; round < std::min(frame.state.hunt().rounds_to_win(), 3); ++round) {
            const Point at = pen + Point{154 + (18 * static_cast<float>(round)), -5};
            round < hunter->wins() ? canvas.circle(at, 6, tint)
                                   : canvas.arc(at, 5, 0, tau, 1.5F, colour::stone);
        }
    }
    return pen + Point{0, 20};
}

/// Draws on `canvas` who of `frame` lies fallen and by whose hand, from `pen` down.
void draw_falls(Canvas& canvas, const FrameView& frame, Point pen) {
    int rows_left = 4;
    for (const pb::labyrinth::Hunter& hunter : frame.state.hunters()) {
        if (hunter.status() != pb::labyrinth::Hunter::FALLEN || rows_left-- <= 0) continue;
        const std::string& name = name_at(frame, hunter.id());
        const std::string words =
            hunter.felled_by() == 0
                ? name + " fell"
                : fmt::format("{} felled {}", name_at(frame, hunter.felled_by()), name);
        const TextStyle style{.size = 14, .max_width = 260};
        canvas.rounded({pen, {std::min(canvas.measure(words, style), style.max_width) + 24, 24}},
                       12, colour::night.faded(0.7F));
        canvas.text(words, pen + Point{12, 12}, style);
        pen.y += 28;
    }
}

/// Draws on `canvas` the seconds left before the round of `frame`, if it has not begun.
void draw_countdown(Canvas& canvas, const FrameView& frame) {
    const pb::labyrinth::Hunt& hunt = frame.state.hunt();
    if (hunt.tick() >= hunt.starts_at()) return;
    const Point centre = middle(canvas.bounds()) - Point{0, 130};
    const std::int64_t seconds = (std::int64_t{hunt.starts_at()} - hunt.tick() + 29) / 30;
    canvas.circle(centre, 48, colour::night.faded(0.7F));
    canvas.text(std::to_string(seconds), centre,
                {.size = 64, .colour = colour::amber, .align = Align::centre, .face = Face::bold});
    if (hunt.last_winner() != 0)
        notice(canvas, name_at(frame, hunt.last_winner()) + " won the last round",
               centre + Point{0, 74});
}

}  // namespace

std::string goal_of_rivals(const FrameView& frame) {
    const pb::labyrinth::Hunt& hunt = frame.state.hunt();
    const std::string round =
        hunt.rounds_to_win() > 0 ? fmt::format("Round {}   ·   ", hunt.round()) : "";
    if (!hunt.heist()) return round + "Be the first to take the treasure";
    if (hunt.bearer() == 0) return round + "Take the treasure, and carry it to your start";
    if (Seat{hunt.bearer()} == frame.viewer && !frame.spectating)
        return round + "Carry it to the ring on your map";
    return round + name_at(frame, hunt.bearer()) + " has the treasure";
}

void draw_rivalry(Canvas& canvas, const FrameView& frame) {
    if (!frame.state.warden().waiting()) draw_countdown(canvas, frame);
    if (!frame.state.hunt().versus()) return;
    const Point corner{20, 68};
    draw_falls(canvas, frame,
               frame.state.hunt().rounds_to_win() > 0 ? draw_score(canvas, frame, corner) : corner);
}

}  // namespace hollowgate::scenes::labyrinth
