// Only one notice shows at a time, at the foot of the board.
#include "client/scenes/designborne/notices.hpp"

#include "client/scenes/designborne/designborne_scene.hpp"
#include "client/scenes/designborne/hud.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// Where a notice stands on `board`.
Point foot_of(const Board& board) {
    return {middle(board.lens.area).x, board.lens.area.height - 32};
}

/// Draws on `board` how its player's game ended, `since` so long, and for a dream the key of
/// `input` that wakes them.
void draw_ending(const Board& board, const Input& input, Seconds since) {
    const db::Player& self = board.view.player(board.view.own);
    const bool dead = self.status() == db::Player::DEAD;
    const bool dream = dead && board.view.content.dream();
    const float fading = dream ? 1 : 2 * (banner_time - since).count();
    draw_banner(board, dead ? mode_info().lost : mode_info().won,
                dead && !self.epitaph().empty() ? fmt::format("You {}.", self.epitaph()) : "",
                dead ? colour::harm : colour::amber, std::min({1.F, 2 * since.count(), fading}));
    if (!dream) return;
    notice(board.canvas,
           fmt::format("It was a dream. {} wakes you, with all but your purse.",
                       input.name_of(Action::wait)),
           foot_of(board));
}

/// Asks over `board` whether to step into the Void, and hands the answer of `input` to `controls`.
void ask_at_brink(const Board& board, const Input& input, Controls& controls) {
    const auto button = [&](float offset, std::string_view label, Action action) {
        return shortcut_button(board.canvas, input,
                               centred(foot_of(board) + Point{offset, 0}, {200, 38}), label,
                               action);
    };
    notice(board.canvas, "That is the Void. Whatever steps in dies.", foot_of(board) - Point{0, 44},
           colour::violet.lit(1.3F));
    if (button(-105, "Step back", Action::step_back)) controls.answer(board.view, false);
    if (button(105, "Step in, and die", Action::leap)) controls.answer(board.view, true);
}

}  // namespace

void show_notices(const Board& board, const Input& input, Controls& controls,
                  const Clocks& clocks) {
    const db::Player& self = board.view.player(board.view.own);
    const auto tell = [&](std::string_view words, Colour colour) {
        if (!words.empty()) notice(board.canvas, words, foot_of(board), colour);
    };
    const auto count = [&](std::string_view words, Seconds left, Colour colour) {
        tell(fmt::format("{}: {:.0f} s", words, std::ceil(left.count())), colour);
    };
    if (self.status() >= db::Player::DEAD) return draw_ending(board, input, clocks.ended_for);
    if (controls.brink()) return ask_at_brink(board, input, controls);
    if (controls.gaze()) {
        return tell(fmt::format("Directions look round  ·  {} finds an enemy  ·  {} goes back",
                                input.name_of(Action::wait), input.name_of(Action::step_back)),
                    colour::ash);
    }
    if (!controls.complaint().empty()) return tell(controls.complaint(), colour::amber);
    if (clocks.countdown > Seconds{}) {
        return self.threatened() && !self.chosen()
                   ? count("The others are waiting. Choose", clocks.countdown, colour::amber)
                   : count("Waiting for a friend in a fight", clocks.countdown, colour::bone);
    }
    if (clocks.patience > Seconds{})
        return count("A friend has escaped. Keep moving, or be left behind", clocks.patience,
                     colour::amber);
    tell(advice_for(board.view, board.animations.in_region), colour::ash);
}

void show_fallen(const Board& board, const Input& input, Controls& controls) {
    const View& view = board.view;
    if (!view.fallen()) return;
    const Point at = foot_of(board) - Point{0, 56};
    if (const db::Option* end = view.option(db::WAIT)) {
        notice(board.canvas, "Everyone here has fallen. The game waits for a friend who has left.",
               at - Point{0, 44}, colour::amber);
        if (shortcut_button(board.canvas, input, centred(at, {240, 38}), end->label(),
                            Action::leap))
            controls.choose(view, *end);
    } else if (view.content.descent()) {
        notice(board.canvas, "You have fallen. A friend who comes beside you can raise you.", at,
               colour::amber);
    }
}

}  // namespace hollowgate::scenes::designborne
