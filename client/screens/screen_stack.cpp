// Passes events and frames to the screens. A menu is drawn only when something has changed. The
// title's embers rise over a kept picture of it, a few times a second, and soon come to rest.
#include "client/screens/screen_stack.hpp"

#include "client/screens/backdrop.hpp"
#include "client/session/recording.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr Seconds embers_last{8};      ///< How long the embers rise after the last input.
constexpr Seconds ember_step{0.055F};  ///< The least time between two frames of them.

/// The replay of the complete `download`, which it empties.
Result<Replay> replay_of(session::Download& download) {
    Replay replay{.name = download.name()};
    replay.file = download.take();
    auto recording = session::Recording::parse(replay.file);
    if (!recording) return fail("Cannot play the server's recording: {}.", recording.error());
    replay.recording = std::move(*recording);
    return replay;
}

/// Whether `lobby` has the maps' cards.
bool has_cards(const pb::Lobby& lobby) {
    return std::ranges::any_of(lobby.modes(),
                               [](const auto& mode) { return mode.cards_size() > 0; });
}

}  // namespace

void ScreenStack::poll(Instant now) {
    now_ = now;
    while (const auto event = app_.session ? app_.session->poll(now) : std::nullopt)
        on_event(*event);
    if (!app_.session || app_.session->joined().room().empty()) matches_ended_.reset();
    for (const NextScreen& screen : screens_) screen->update(app_, now);

    if (!app_.toast.empty()) {
        toast_ = clean_line(std::exchange(app_.toast, {}), 900);
        toast_until_ = now + std::chrono::milliseconds(3000 + (60 * toast_.size()));
        note_change();
    } else if (!toast_.empty() && now > toast_until_) {
        toast_.clear();
        note_change();
    }
}

void ScreenStack::on_event(session::Event event) {
    session::Session& session = *app_.session;
    note_change();
    if (event == session::Event::ended) return go(refusal_screen(app_));
    if (event == session::Event::chat) app_.chat.add(session.chat());
    if (event == session::Event::refused) app_.chat.explain(session.refusal());
    if (event == session::Event::fetched) app_.fetched = replay_of(session.download());
    if (event == session::Event::lobby &&
        (app_.catalog.modes().empty() || has_cards(session.lobby())))
        app_.catalog = session.lobby();
    if (event == session::Event::joined && app_.catalog.modes().empty()) session.list_rooms(true);
    if (event == session::Event::frame) follow_match();
    NextScreen next;
    for (const NextScreen& screen : screens_) {
        if (!next) next = screen->on_event(app_, event);
    }
    go(std::move(next));
    if (event == session::Event::frame && app_.visit.over_room)
        go(std::exchange(app_.visit.over_room, {})(app_));
}

void ScreenStack::follow_match() {
    const session::Session& session = *app_.session;
    const pb::RoomState& room = session.replica().room();
    const std::optional<std::int32_t> before = std::exchange(matches_ended_, room.match().ended());
    if (!before || !room.match().over()) {
        app_.last_match = {};
    }
    // After a lost connection, the match that ended meanwhile may not be the one that shows.
    if (!before || *before >= room.match().ended() || !room.match().over()) return;
    const auto match = session::match_just_ended(session.joined(), room);
    if (!match) return;
    app_.last_match.news = app_.progress.news_in(*match);
    app_.report(app_.progress.note(*match));
    app_.last_match.suggestion = session::suggest_after(
        app_.catalog, app_.progress, session.joined().mode(), session.joined().map());
}

bool ScreenStack::stale() const {
    return frames_owed_ > 0 || std::ranges::any_of(screens_, &Screen::moving);
}

bool ScreenStack::wants_frame() const {
    const bool rising = screen().has_embers() && shown_at_ - touched_at_ < embers_last;
    return stale() || (rising && now_ - shown_at_ >= ember_step);
}

void ScreenStack::show(Canvas& canvas, const Input& input, Seconds elapsed) {
    shown_at_ = now_;
    const float time = Seconds(now_ - began_at_).count();
    const bool moved = screen().moving();
    NextScreen next;
    if (screen().in_game()) {
        next = screens_.back()->show(app_, {canvas, input, elapsed, time});
    } else if (screens_.front()->in_game()) {
        screens_.front()->show(app_, {canvas, input.idle(), elapsed, time, true});
        next = screens_.back()->show(app_, {canvas, input, elapsed});
    } else if (screen().has_embers()) {
        page_.show(canvas, stale(), [&](Canvas& page) { next = show_menu(page, input, elapsed); });
        const Seconds left = embers_last - Seconds(now_ - touched_at_);
        draw_embers(canvas, time, std::clamp(left.count() / 3, 0.F, 1.F));
    } else {
        next = show_menu(canvas, input, elapsed);
    }
    frames_owed_ = std::max(frames_owed_ - 1, moved ? 1 : 0);
    go(std::move(next));
    if (!toast_.empty()) show_toast(canvas);
}

NextScreen ScreenStack::show_menu(Canvas& canvas, const Input& input, Seconds elapsed) {
    backdrop_.show(canvas, false, draw_backdrop);
    return screens_.back()->show(app_, {canvas, input, elapsed});
}

void ScreenStack::go(NextScreen next) {
    const std::size_t before = screens_.size();
    if (before > 0 && std::exchange(screens_.front()->urgent, false)) screens_.resize(1);
    std::erase_if(screens_, [](const NextScreen& screen) { return screen->closed; });
    if (next || screens_.size() != before) note_change();
    if (next && !next->nested()) screens_.clear();
    if (next) screens_.push_back(std::move(next));
    if (screens_.empty()) screens_.push_back(title_screen(app_));
}

void ScreenStack::show_toast(Canvas& canvas) const {
    const TextStyle style{.size = 16, .align = Align::centre};
    const float width = std::min(canvas.measure(toast_, style) + 4, 700.F);
    const auto lines = static_cast<float>(canvas.wrap(toast_, width, style).size());
    const Rect text{middle(canvas.bounds()).x - (width / 2), 26, width, lines * style.size * 1.45F};
    panel(canvas, inset(text, -14), 1);
    canvas.border(inset(text, -14), 12, 1.5F, colour::amber);
    canvas.paragraph(toast_, text, style);
}

}  // namespace hollowgate::screens
