// A menu that is left alone lets its embers die down, and then draws nothing more.
#include "client/screens/shell.hpp"

#include "client/screens/backdrop.hpp"

namespace hollowgate::screens {
namespace {

constexpr Seconds embers_last{12};  ///< How long the backdrop moves after the last input.

}  // namespace

const scenes::ModeLook* Shared::look_of(std::string_view mode) const {
    const auto look = std::ranges::find(looks, mode, &scenes::ModeLook::mode);
    return look == looks.end() ? nullptr : &*look;
}

void Shell::listen(Instant now) {
    while (const auto event = shared_.session ? shared_.session->poll(now) : std::nullopt) {
        news_ = true;
        if (event == session::Event::chat) shared_.chat.add(shared_.session->chat());
        if (event == session::Event::refused) shared_.chat.explain(shared_.session->refusal());
        go(event == session::Event::ended ? refusal_screen(shared_)
                                          : screen_->hear(shared_, *event));
    }
    screen_->keep_up(shared_, now);
}

bool Shell::wants_frame() const {
    return news_ || screen_->moving() || calm_ < embers_last;
}

void Shell::show(const Frame& frame) {
    news_ = false;
    time_ += frame.elapsed;
    calm_ += frame.elapsed;
    if (!screen_->in_game()) {
        draw_backdrop(frame.canvas, time_.count(),
                      std::clamp((embers_last - calm_).count() / 3, 0.F, 1.F));
    }
    go(screen_->show(shared_, frame));
}

void Shell::go(Next next) {
    if (!next) return;
    screen_ = std::move(next);
    news_ = true;
}

}  // namespace hollowgate::screens
