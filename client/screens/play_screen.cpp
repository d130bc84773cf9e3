// A live room, in any mode: its theatre, with at most one panel over it.
#include "client/screens/overlays.hpp"
#include "client/screens/panels.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/theatre.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;
using session::Event;

/// The controls that this screen adds to a scene's; chat unless it is `solo`.
std::vector<scenes::Control> own_controls(bool solo) {
    if (solo) return {{"Esc", "Menu"}};
    return {{"F2", "Chat"}, {"Esc", "Menu"}};
}

/// The screen.
class PlayScreen final : public Screen {
public:
    /// The screen for the room of `shared`, whose mode appears as `look`.
    PlayScreen(Shared& shared, const scenes::ModeLook& look)
        : session_(*shared.session),
          look_(look),
          theatre_(shared, session_, look, 0, own_controls(shared.solo)) {}

    Next hear(Shared& shared, Event event) override {
        if (event == Event::joined) {
            theatre_.clear();
            waited_ = {};
        }
        if (event == Event::refused) explain(shared, session_.refusal());
        if (event != Event::frame) return nullptr;
        const bool fresh = !loaded();
        if (const Result<> observed = theatre_.observe(); !observed)
            return notice_screen("Cannot show this game", observed.error());
        if (fresh) {
            panel_focus_ = {};
            haunted_ = false;
        }
        if (std::exchange(match_number_, match().number()) < match().number()) begin_match(shared);
        seek_ghost(shared);
        return nullptr;
    }

    Next show(Shared& shared, const Frame& frame) override {
        const Input idle = frame.input.idle();
        const Frame own{frame.canvas, chatting_ ? idle : frame.input, frame.elapsed, frame.time};
        const bool was_covered = covered();
        waited_ += frame.elapsed;
        if (loaded()) {
            theatre_.show(frame, was_covered ? idle : own.input);
        } else {
            show_loading(frame);
        }
        if (frame.beneath) return nullptr;

        const Wish wish = show_panel(shared, own);
        show_status(frame.canvas);
        if (!shared.solo) {
            const Rect chat{20, frame.canvas.bounds().height - 420, 400, 230};
            shared.chat.show(frame.canvas, frame.input, chat, session_, shared.name, false);
            chatting_ = shared.chat.typing();
        }
        const bool menu_asked = (menu_ ? own.input.backs_out() : own.input.pressed(Key::Escape)) ||
                                own.input.clicks.contains(Button::Middle) ||
                                (!menu_ && !captures_pointer() &&
                                 shortcut_button(frame.canvas, own.input, {14, 14, 110, 36}, "Menu",
                                                 Key::Escape, own.input.on_pad ? "Start" : "Esc"));
        if (menu_asked && !theatre_.dismiss()) open_menu(!menu_);
        return grant(shared, wish);
    }

    std::string title() const override {
        if (menu_) return match().paused() ? "Paused" : "Game menu";
        if (!loaded()) return delay() > 0 ? fmt::format("Loading, {} s late", delay()) : "Loading";
        if (session_.reconnecting()) return "Reconnecting";
        if (match().waiting()) return "Waiting for friends";
        if (theatre_.showing_result()) return std::string(result_heading(session_, look_));
        return theatre_.showing_scoreboard() ? "Scoreboard" : theatre_.title(map());
    }

    bool in_game() const override { return true; }

    bool captures_pointer() const override {
        return loaded() && !covered() && !chatting_ && theatre_.scene()->captures_pointer();
    }

private:
    /// The room's match.
    const pb::Match& match() const { return session_.replica().room().match(); }

    /// The name of its map.
    std::string map() const { return clean_line(session_.joined().map(), 60); }

    /// How many seconds late this viewer sees it.
    std::uint32_t delay() const {
        return session_.seat() == Seat::none ? session_.joined().spectator_delay() : 0;
    }

    /// Whether there is a scene.
    bool loaded() const { return theatre_.scene() != nullptr; }

    /// Whether the input is kept from the scene.
    bool covered() const {
        return menu_ || theatre_.showing_result() || match().waiting() || session_.reconnecting();
    }

    /// Tells the player of `shared` about `refusal`, unless the chat or a download will.
    void explain(Shared& shared, const pb::Refusal& refusal) const {
        switch (refusal.cause()) {
            case pb::Refusal::ILLEGAL_COMMAND:
                if (loaded()) theatre_.scene()->refused(refusal.reason());
                return;
            case pb::Refusal::FLOOD:
            case pb::Refusal::DRAINING:
            case pb::Refusal::NO_SUCH_RECORDING: return;
            default: shared.news = refusal.reason();
        }
    }

    /// Calls a player back from a replay for a new match, and sends in new bots, in `shared`.
    void begin_match(Shared& shared) {
        urgent = session_.seat() != Seat::none;
        const std::size_t count = bots_.size();
        bots_.clear();
        for (std::size_t i = 0; i < count; ++i) add_bot(shared);
    }

    /// Sends one more bot into the room, with the services of `shared`.
    void add_bot(Shared& shared) {
        pb::Join join;
        join.set_role(session_.joined().role());
        join.set_room(session_.joined().room());
        join.set_name(fmt::format("Bot {}", bots_.size() + 1));
        join.set_password(shared.joining ? shared.joining->password() : "");
        auto bot = shared.services.send_bot(session_.address(), shared.identity.password, join);
        if (bot) return bots_.push_back(std::move(*bot));
        shared.news = bot.error();
    }

    /// Fetches the best run on this field if the mode races it, and gives it to the scene once
    /// `shared` has it.
    void seek_ghost(const Shared& shared) {
        const pb::RecordRow& ghost = session_.replica().room().ghost();
        if (!look_.races_ghosts || haunted_ || match().over() || ghost.recording().empty()) return;
        haunted_ = shared.fetched && shared.fetched->name == ghost.recording();
        if (haunted_) {
            theatre_.scene()->haunt(shared.fetched->recording, Seat{ghost.seat()});
            ghost_asked_.clear();
        } else if (ghost_asked_ != ghost.recording() && session_.download().name().empty()) {
            ghost_asked_ = ghost.recording();
            session_.fetch(ghost_asked_);
        }
    }

    /// Shows in `frame` whichever panel is up for `shared`, and returns what was chosen on it.
    Wish show_panel(const Shared& shared, const Frame& frame) {
        const bool own_room = shared.solo || (shared.joining && shared.joining->create());
        const PanelStage stage{
            frame, menu_ ? *menu_ : panel_focus_, session_, shared.solo, own_room, !bots_.empty()};
        if (menu_) return show_menu(stage);
        if (theatre_.showing_result()) return show_ending(stage, look_);
        if (match().waiting()) return show_waiting_room(stage);
        if (loaded()) theatre_.show_aids(frame);
        return Wish::none;
    }

    /// Draws in `frame` the progress of the content, or of the wait for a delayed first frame.
    void show_loading(const Frame& frame) const {
        Canvas& canvas = frame.canvas;
        const Point centre = middle(canvas.bounds());
        const auto late = static_cast<float>(delay());
        canvas.block(canvas.bounds(), colour::night);
        show_poster({canvas, frame.input, frame.elapsed, waited_.count()}, look_,
                    centred(centre - Point{0, 110}, {420, 230}));
        canvas.text(look_.title, centre + Point{0, 52},
                    {.size = 48, .align = Align::centre, .face = Face::title});
        meter(canvas, centred(centre + Point{0, 104}, {420, 10}),
              late > 0 ? waited_.count() / late : session_.replica().progress(), colour::amber);
        canvas.text(late > 0 ? fmt::format("This room shows its spectators everything {} s late. "
                                           "The first picture comes within {:.0f} s.",
                                           delay(), std::max(1.F, late - waited_.count()))
                             : "Receiving " + map(),
                    centre + Point{0, 138}, {.colour = colour::ash, .align = Align::centre});
    }

    /// Says on `canvas` why the match stands still, if that is not plain, and how late it shows.
    void show_status(Canvas& canvas) const {
        const Point at{middle(canvas.bounds()).x, 110};
        if (session_.reconnecting()) {
            notice(canvas,
                   session_.refusal().cause() == pb::Refusal::STOPPING
                       ? "The server was stopped. Your game goes on when it is back."
                       : "The connection was lost. Trying to get back in…",
                   at, colour::amber);
        } else if (match().paused() && !covered() && session_.seat() == Seat::none) {
            notice(canvas, "Paused until someone plays.", at);
        }
        if (delay() > 0 && loaded())
            notice(canvas, fmt::format("You see this {} s late", delay()), at - Point{0, 36},
                   colour::amber);
    }

    /// Opens the menu if `open`, else closes it. A match with no other person waits meanwhile.
    void open_menu(bool open) {
        menu_ = open ? std::optional(Focus{}) : std::nullopt;
        const bool alone =
            std::ranges::none_of(session_.replica().room().seats(), [&](const pb::Seat& each) {
                return each.connected() && !each.bot() && Seat{each.id()} != session_.seat();
            });
        if (session_.seat() != Seat::none && alone && !match().over() && !match().waiting())
            session_.pause(open);
    }

    /// Does what `wish` asks, in `shared`.
    Next grant(Shared& shared, Wish wish) {
        switch (wish) {
            case Wish::none: return nullptr;
            case Wish::settings: return settings_screen();
            case Wish::replay: return download_screen(shared, match().recording());
            case Wish::leave:
                return session_.reconnecting() ? title_screen(shared) : lobby_screen(shared);
            case Wish::quit: shared.quit = true; return nullptr;
            default: break;
        }
        if (menu_) open_menu(false);
        switch (wish) {
            case Wish::controls: theatre_.pin_controls(); break;
            case Wish::scoreboard: theatre_.pin_scoreboard(); break;
            case Wish::take_seat:
            case Wish::watch: session_.change_role(wish == Wish::take_seat); break;
            case Wish::add_bot:
                shared.news = fmt::format("Bot {} is on its way.", bots_.size() + 1);
                add_bot(shared);
                break;
            case Wish::remove_bots: bots_.clear(); break;
            case Wish::start: session_.start(); break;
            case Wish::play_again:
            case Wish::same_field: session_.play_again(wish == Wish::same_field); break;
            default: break;
        }
        return nullptr;
    }

    session::Session& session_;                ///< In the room.
    const scenes::ModeLook& look_;             ///< Its mode.
    Theatre theatre_;                          ///< Shows it.
    std::vector<std::shared_ptr<void>> bots_;  ///< Those that the player added.
    std::int32_t match_number_ = 0;            ///< In the last frame.
    std::string ghost_asked_;    ///< The recording that was asked for, until it comes.
    bool haunted_ = false;       ///< Whether the scene has its ghost.
    bool chatting_ = false;      ///< Whether the keys go to the chat.
    std::optional<Focus> menu_;  ///< Set while the menu is open.
    Focus panel_focus_;          ///< Of the buttons of the result, or of the waiting room.
    Seconds waited_{};           ///< Since the room was joined.
};

}  // namespace

Next play_screen(Shared& shared) {
    const scenes::ModeLook* look = shared.look_of(shared.session->joined().mode());
    if (look == nullptr) {
        return notice_screen(
            "Cannot show this game",
            "That room plays a mode that this game does not know. Update the game.");
    }
    return std::make_unique<PlayScreen>(shared, *look);
}

}  // namespace hollowgate::screens
