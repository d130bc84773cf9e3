// A room, in any mode: the mode's scene, with at most one of the menu and the result over it.
#include "client/screens/overlays.hpp"
#include "client/screens/waiting_room.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr Seconds controls_at_first{10};  ///< How long the controls show on first entry.
constexpr Seconds controls_in_play{2};    ///< How much longer once the player gets going.
constexpr Seconds result_delay{1.2F};     ///< The last moment plays out, and fingers come off keys.

/// The screen.
class PlayScreen final : public Screen {
public:
    /// The screen for the room of `shared`, whose mode appears as `look`.
    PlayScreen(Shared& shared, const scenes::ModeLook& look)
        : session_(*shared.session), look_(look), solo_(shared.solo) {
        const std::string role = fmt::format("{} {}", look.mode, session_.seat() == Seat::none);
        if (shared.controls_seen.insert(role).second) controls_left_ = controls_at_first;
    }

    Next hear(Shared& shared, session::Event event) override {
        if (event == session::Event::joined) edition_ = 0;
        if (event == session::Event::refused && loaded() &&
            session_.refusal().cause() == pb::Refusal::ILLEGAL_COMMAND)
            scene_->refused(session_.refusal().reason());
        if (event != session::Event::frame) return nullptr;
        if (std::exchange(edition_, session_.replica().edition()) != session_.replica().edition()) {
            auto scene = look_.make_scene({session_, shared.speaker});
            if (!scene) return notice_screen("Cannot show this game", scene.error());
            scene_ = std::move(*scene);
            over_for_ = {};
            result_focus_ = {};
        }
        scene_->observe();
        return nullptr;
    }

    Next show(Shared& shared, const Frame& frame) override {
        const Input nothing;
        const Frame own{frame.canvas, chatting_ ? nothing : frame.input, frame.elapsed};
        const bool covered =
            menu_ || showing_result() || match().waiting() || session_.reconnecting();
        if (loaded()) {
            scene_->show(frame.canvas, covered ? nothing : own.input, frame.elapsed);
            if (match().over()) over_for_ += frame.elapsed;
        } else {
            show_loading(frame.canvas);
        }
        const Wish wish = show_panel(own, shared.speaker);
        show_status(frame.canvas);
        const Rect chat{20, frame.canvas.bounds().height - 420, 420, 230};
        if (!shared.solo) {
            shared.chat.show(frame.canvas, frame.input, chat, session_, shared.name, false);
            chatting_ = shared.chat.typing();
        }
        const bool menu_asked = own.input.pressed(Key::Escape) ||
                                own.input.clicks.contains(Button::Middle) ||
                                (!covered && !captures_pointer() &&
                                 shortcut_button(frame.canvas, own.input, {14, 14, 110, 36}, "Menu",
                                                 Key::Escape, "Esc"));
        if (menu_asked) open_menu(!menu_);
        return grant(shared, wish);
    }

    std::string title() const override {
        if (!loaded()) return "Loading";
        if (menu_) return match().paused() ? "Paused" : "Game menu";
        if (session_.reconnecting()) return "Reconnecting";
        if (match().waiting()) return "Waiting for friends";
        if (showing_result()) return std::string(result_heading(session_, look_));
        const std::string caption = scene_->caption();
        return fmt::format("{}: {}{}{}", look_.title, session_.joined().map(),
                           caption.empty() ? "" : " - ", caption);
    }

    bool in_game() const override { return true; }

    bool captures_pointer() const override {
        return loaded() && !menu_ && !showing_result() && !match().waiting() && !chatting_ &&
               !session_.reconnecting() && scene_->captures_pointer();
    }

private:
    /// The room's match.
    const pb::Match& match() const { return session_.replica().room().match(); }

    /// Whether there is a scene, and it is of what the replica holds.
    bool loaded() const {
        return session_.replica().ready() && edition_ == session_.replica().edition();
    }

    /// Whether the result is up.
    bool showing_result() const { return loaded() && match().over() && over_for_ > result_delay; }

    /// Shows in `frame` whichever panel is up, and returns what was chosen on it. The menu sets the
    /// volume of `speaker`.
    Wish show_panel(const Frame& frame, audio::Speaker& speaker) {
        if (menu_) return show_menu(frame, *menu_, match().paused(), speaker);
        if (showing_result()) return show_result(frame, result_focus_, session_, look_);
        if (match().waiting()) return show_waiting_room(frame, result_focus_, session_);
        if (loaded()) offer_controls(frame);
        return Wish::none;
    }

    /// Draws the progress of the content on `canvas`.
    void show_loading(Canvas& canvas) const {
        const Point centre = middle(canvas.bounds());
        canvas.block(canvas.bounds(), colour::night);
        canvas.text(look_.title, centre - Point{0, 60},
                    {.size = 48, .align = Align::centre, .face = Face::title});
        meter(canvas, centred(centre, {420, 12}), session_.replica().progress(), colour::amber);
        canvas.text("Receiving " + session_.joined().map(), centre + Point{0, 36},
                    {.colour = colour::ash, .align = Align::centre});
    }

    /// Says on `canvas` why the match stands still, if it does for a reason that is not plain.
    void show_status(Canvas& canvas) const {
        const Point at{middle(canvas.bounds()).x, 110};
        if (session_.reconnecting()) {
            notice(canvas,
                   session_.refusal().cause() == pb::Refusal::STOPPING
                       ? "The server was stopped. Your game goes on when it is back."
                       : "The connection was lost. Trying to get back in…",
                   at, colour::amber);
        } else if (match().paused() && !match().waiting() && session_.seat() == Seat::none) {
            notice(canvas, "Paused until someone plays.", at);
        }
    }

    /// The scene's controls, and chat where there can be others.
    std::vector<scenes::Control> controls() const {
        std::vector<scenes::Control> all = scene_->controls();
        if (!solo_) all.push_back({"F2", "Chat"});
        return all;
    }

    /// Shows the controls in `frame` on first entry, and on F1.
    void offer_controls(const Frame& frame) {
        const bool pinned = controls_left_ == Seconds::max();
        if (frame.input.pressed(Key::F1)) {
            controls_left_ = controls_left_ > Seconds{} ? Seconds{} : Seconds::max();
        } else if (!pinned && scene_->under_way()) {
            controls_left_ = {};
        } else if (!pinned) {
            const bool playing = !frame.input.strokes.empty() || !frame.input.clicks.empty();
            controls_left_ = std::min(controls_left_ - frame.elapsed,
                                      playing ? controls_in_play : controls_at_first);
        }
        if (controls_left_ > Seconds{}) show_controls(frame.canvas, controls());
    }

    /// Opens the menu if `open`, else closes it. A match with no other player waits meanwhile.
    void open_menu(bool open) {
        menu_ = open ? std::optional(Focus{}) : std::nullopt;
        const bool alone =
            std::ranges::count_if(session_.replica().room().seats(), &pb::Seat::connected) == 1;
        if (session_.seat() != Seat::none && alone && !match().over() && !match().waiting())
            session_.pause(open);
    }

    /// Does what `wish` asks, in `shared`.
    Next grant(Shared& shared, Wish wish) {
        if (wish == Wish::controls) controls_left_ = Seconds::max();
        if (wish == Wish::resume || wish == Wish::controls) open_menu(false);
        if (wish == Wish::start) session_.start();
        if (wish == Wish::play_again) session_.play_again();
        if (wish == Wish::quit) shared.quit = true;
        if (wish != Wish::leave) return nullptr;
        return session_.reconnecting() ? title_screen(shared) : lobby_screen(shared);
    }

    session::Session& session_;             ///< In the room.
    const scenes::ModeLook& look_;          ///< Its mode.
    bool solo_;                             ///< Whether that is on the private server.
    bool chatting_ = false;                 ///< Whether the keys go to the chat.
    std::unique_ptr<scenes::Scene> scene_;  ///< Null until the first frame.
    std::uint32_t edition_ = 0;             ///< Of the replica that the scene was made for.
    std::optional<Focus> menu_;             ///< Set while the menu is open.
    Focus result_focus_;       ///< Of the buttons of the result, or of the waiting room.
    Seconds controls_left_{};  ///< How much longer the controls show.
    Seconds over_for_{};       ///< How long the match has been over.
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
