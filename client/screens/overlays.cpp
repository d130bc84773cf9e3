// The list of controls, the menu, and the result with its standings.
#include "client/screens/overlays.hpp"

#include <cmath>

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int most_standings = 8;      ///< In one column of the result.
constexpr float standing_height = 30;  ///< Of each, in points.

/// Dims `canvas`, draws a panel of `size` in its middle, and returns the panel's inside.
Rect dialog(Canvas& canvas, Point size) {
    canvas.block(canvas.bounds(), colour::night.faded(0.55F));
    const Rect whole = centred(middle(canvas.bounds()), size);
    panel(canvas, whole);
    return inset(whole, 28);
}

/// Writes the standing of `player` over `row` of `canvas`, picked out if it is the viewer's `own`.
void show_standing(Canvas& canvas, const pb::Standing& player, Rect row, bool own) {
    if (own) canvas.rounded(row, 6, colour::slate);
    const float y = middle(row).y;
    const float feat = canvas.text(
        player.feat(), {row.left + row.width - 12, y},
        {.size = 15, .colour = colour::ash, .align = Align::right, .max_width = row.width / 2});
    canvas.text(std::to_string(player.id()), {row.left + 28, y},
                {.size = 15, .colour = colour::ash, .align = Align::right});
    canvas.text(player.name() + (player.bot() ? " (bot)" : ""), {row.left + 42, y},
                {.size = 16,
                 .colour = own ? colour::amber : colour::bone,
                 .face = own ? Face::bold : Face::plain,
                 .max_width = row.width - feat - 66});
}

/// What to tell the player at `seat` in `replica` about the next match.
std::string_view next_match_note(const session::Replica& replica, Seat seat) {
    if (seat == Seat::none) return "You will watch the next match when it starts.";
    if (replica.player(seat).ready()) return "Waiting a few seconds for the others.";
    return replica.room().match().restarting() ? "Another match starts in a few seconds." : "";
}

}  // namespace

void show_controls(Canvas& canvas, std::vector<scenes::Control> controls) {
    controls.push_back({"Esc", "Menu"});
    controls.push_back({"F1", "Hide or show these controls"});
    const float height = 74 + (28 * static_cast<float>(controls.size()));
    const Rect whole{20, middle(canvas.bounds()).y - (height / 2), 430, height};
    panel(canvas, whole, 0.86F);
    Rect area = inset(whole, 18);
    canvas.text("Controls", {area.left, middle(take_top(area, 28)).y},
                {.size = 24, .face = Face::title});
    for (const auto& [keys, action] : controls) {
        const float y = middle(take_top(area, 28, 0)).y;
        key_cap(canvas, keys, {area.left + 156, y});
        canvas.text(action, {area.left + 170, y}, {.size = 15, .max_width = area.width - 164});
    }
}

Wish show_menu(const Frame& frame, Focus& focus, bool paused, audio::Speaker& speaker) {
    static constexpr std::array<audio::Tone, 1> sample{{{audio::Wave::bell, 660, 660, 0.3F, 0.5F}}};
    Rect area = dialog(frame.canvas, {420, 466});
    frame.canvas.text(paused ? "Paused" : "Menu", middle(take_top(area, 40, 0)),
                      {.size = 36, .align = Align::centre, .face = Face::title});
    frame.canvas.text(paused ? "The game waits for you." : "The game goes on meanwhile.",
                      middle(take_top(area, 26, 16)),
                      {.size = 15, .colour = colour::ash, .align = Align::centre});
    Widgets widgets(frame.canvas, frame.input, focus);
    Wish wish = Wish::none;
    if (widgets.button(take_top(area, 48, 12), "Resume", Weight::primary)) wish = Wish::resume;
    if (widgets.button(take_top(area, 44, 12), "Controls")) wish = Wish::controls;

    std::vector<std::string> levels;
    for (int percent = 0; percent <= 100; percent += 10)
        levels.push_back(fmt::format("{}%", percent));
    auto level = static_cast<std::size_t>(std::lround(speaker.volume * 10));
    if (widgets.chooser(take_top(area, 42, 12), "Volume", levels, level)) {
        speaker.volume = static_cast<float>(level) / 10;
        speaker.play(sample);
    }
    std::size_t muted = speaker.muted ? 1 : 0;
    widgets.chooser(take_top(area, 42, 16), "Sound", std::array<std::string, 2>{"On", "Muted"},
                    muted);
    speaker.muted = muted == 1;

    if (widgets.button(take_top(area, 44, 12), "Leave the game")) wish = Wish::leave;
    if (widgets.button(take_top(area, 44), "Quit Hollowgate")) wish = Wish::quit;
    return wish;
}

std::string_view result_heading(const session::Session& session, const scenes::ModeLook& look) {
    switch (session.replica().player(session.seat()).result()) {
        case pb::Seat::WON: return look.won;
        case pb::Seat::LOST: return look.lost;
        default: return "Match over";
    }
}

Wish show_result(const Frame& frame, Focus& focus, const session::Session& session,
                 const scenes::ModeLook& look) {
    Canvas& canvas = frame.canvas;
    const session::Replica& replica = session.replica();
    const pb::Seat& own = replica.player(session.seat());
    const auto& standings = replica.room().standings();
    const bool two_columns = standings.size() > most_standings;
    const float table_height =
        standing_height * static_cast<float>(std::min(standings.size(), most_standings));
    Rect area = dialog(canvas, {two_columns ? 960.F : 620.F, 300 + table_height});

    const Colour result_colour = own.result() == pb::Seat::LOST ? colour::harm : colour::amber;
    const Point heading = middle(take_top(area, 88, 4));
    canvas.glow(heading, 150, result_colour.faded(0.16F));
    canvas.text(result_heading(session, look), heading,
                {.size = 76, .colour = result_colour, .align = Align::centre, .face = Face::title});
    canvas.text(replica.room().match().verdict(), middle(take_top(area, 28, 20)),
                {.size = 18, .align = Align::centre, .max_width = area.width});

    Rect left = take_top(area, table_height, 14);
    Rect right = two_columns ? take_right(left, (left.width / 2) - 10, 20) : left;
    for (int i = 0; i < std::min(standings.size(), 2 * most_standings); ++i) {
        show_standing(canvas, standings[i],
                      take_top(i < most_standings ? left : right, standing_height, 0),
                      standings[i].id() == own.rank());
    }
    canvas.text(next_match_note(replica, session.seat()), middle(take_top(area, 28, 14)),
                {.size = 15, .colour = colour::ash, .align = Align::centre});

    Widgets widgets(canvas, frame.input, focus);
    Rect row = take_top(area, 48);
    const Rect leave = session.seat() == Seat::none ? row : take_right(row, 190);
    if (session.seat() != Seat::none &&
        widgets.button(row, own.ready() ? "Ready" : "Play again", Weight::primary)) {
        return Wish::play_again;
    }
    return widgets.button(leave, "Leave") ? Wish::leave : Wish::none;
}

}  // namespace hollowgate::screens
