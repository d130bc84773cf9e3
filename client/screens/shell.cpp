// A menu that is left alone lets its embers die down, and then draws nothing more.
#include "client/screens/shell.hpp"

#include "client/screens/backdrop.hpp"
#include "client/session/recording.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr Seconds embers_last{8};  ///< How long the backdrop moves after the last input.

/// The reel of the complete `download`, which it empties.
Result<Reel> reel_of(session::Download& download) {
    Reel reel{.name = download.name()};
    reel.file = download.take();
    auto recording = session::Recording::parse(reel.file);
    if (!recording) return fail("Cannot play the server's recording: {}.", recording.error());
    reel.recording = std::move(*recording);
    return reel;
}

}  // namespace

void Shell::listen(Instant now) {
    while (const auto event = shared_.session ? shared_.session->poll(now) : std::nullopt)
        hear(*event);
    for (const Next& screen : screens_) screen->keep_up(shared_, now);

    if (!shared_.news.empty()) {
        news_ = clean_line(std::exchange(shared_.news, {}), 900);
        news_until_ = now + std::chrono::milliseconds(3000 + (60 * news_.size()));
        changed_ = true;
    } else if (!news_.empty() && now > news_until_) {
        news_.clear();
        changed_ = true;
    }
}

void Shell::hear(session::Event event) {
    session::Session& session = *shared_.session;
    changed_ = true;
    if (event == session::Event::ended) return go(refusal_screen(shared_));
    if (event == session::Event::chat) shared_.chat.add(session.chat());
    if (event == session::Event::refused) shared_.chat.explain(session.refusal());
    if (event == session::Event::fetched) shared_.fetched = reel_of(session.download());
    Next next;
    for (const Next& screen : screens_) {
        if (!next) next = screen->hear(shared_, event);
    }
    go(std::move(next));
}

bool Shell::wants_frame() const {
    return changed_ || calm_ < embers_last || std::ranges::any_of(screens_, &Screen::moving);
}

void Shell::show(Canvas& canvas, const Input& input, Seconds elapsed) {
    changed_ = false;
    calm_ += elapsed;
    const float liveliness = std::clamp((embers_last - calm_).count() / 3, 0.F, 1.F);
    time_ += elapsed * liveliness;
    if (!screen().in_game()) {
        if (screens_.front()->in_game()) {
            screens_.front()->show(shared_, {canvas, input.idle(), elapsed, time_.count(), true});
        } else {
            draw_backdrop(canvas, time_.count(), liveliness);
        }
    }
    go(screens_.back()->show(shared_, {canvas, input, elapsed, time_.count()}));
    if (!news_.empty()) show_news(canvas);
}

void Shell::go(Next next) {
    const std::size_t before = screens_.size();
    if (before > 0 && std::exchange(screens_.front()->urgent, false)) screens_.resize(1);
    std::erase_if(screens_, [](const Next& screen) { return screen->closed; });
    changed_ = changed_ || next || screens_.size() != before;
    if (next && !next->nested()) screens_.clear();
    if (next) screens_.push_back(std::move(next));
    if (screens_.empty()) screens_.push_back(title_screen(shared_));
}

void Shell::show_news(Canvas& canvas) const {
    const TextStyle style{.size = 16, .align = Align::centre};
    const float width = std::min(canvas.measure(news_, style) + 4, 700.F);
    const auto lines = static_cast<float>(canvas.wrap(news_, width, style).size());
    const Rect text{middle(canvas.bounds()).x - (width / 2), 26, width, lines * style.size * 1.45F};
    panel(canvas, inset(text, -14), 1);
    canvas.border(inset(text, -14), 12, 1.5F, colour::amber);
    canvas.paragraph(news_, text, style);
}

}  // namespace hollowgate::screens
