// A live room, in any mode: its scene host, with at most one panel over it.
#include "client/screens/overlays.hpp"
#include "client/screens/panels.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/scene_host.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;
using session::Event;

/// How often a leader who is busy between matches tells the server so.
constexpr std::chrono::seconds leaders_pulse{15};

/// The controls that this screen adds to those of `scene` in `app`, as `guide` names them.
std::vector<scenes::Control> own_controls(const AppState& app, const scenes::Scene& scene,
                                          const scenes::Guide& guide) {
    std::vector<scenes::Control> controls;
    if (app.session->seat() != Seat::none && scene.has_pings())
        controls.push_back({guide.keys({Action::ping}), "Ping a place for the party"});
    if (!app.alone()) controls.push_back({guide.keys({Action::chat}), "Chat"});
    controls.push_back({guide.on_pad ? "Start" : "Esc", "Menu"});
    return controls;
}

/// Where the chat goes on `canvas` during a match.
Rect chat_in_play(const Canvas& canvas) {
    return {20, canvas.bounds().height - 420, 400, 230};
}

/// The screen for the room of `app`, with the player's `bots`.
NextScreen screen_for_room(AppState& app, std::shared_ptr<AddedBots> bots);

/// The screen.
class PlayScreen final : public Screen {
public:
    /// The screen for the room of `app`, whose mode appears as `info`, with the player's `bots`.
    PlayScreen(AppState& app, const scenes::ModeInfo& info, std::shared_ptr<AddedBots> bots)
        : session_(*app.session),
          info_(info),
          scene_host_(app, session_, info, 0,
                      [this, &app](const scenes::Guide& guide) {
                          return own_controls(app, *scene_host_.scene(), guide);
                      }),
          bots_(std::move(bots)) {
        scene_host_.fetch_with([this, &app](const std::string& name) { return fetch(app, name); });
    }

    NextScreen on_event(AppState& app, Event event) override {
        if (event == Event::joined) {
            if (session_.joined().mode() != info_.mode) return screen_for_room(app, bots_);
            scene_host_.clear();
            waited_ = {};
        }
        if (event == Event::refused) explain(app, session_.refusal());
        if (event != Event::frame) return nullptr;
        const bool fresh = !loaded();
        scene_host_.set_solo(app.alone());
        if (const Result<> observed = scene_host_.observe(); !observed)
            return notice_screen("Cannot show this game", observed.error());
        if (fresh) {
            panel_focus_ = {};
            result_hidden_ = false;
        }
        // A new match calls a player back from a replay or a list.
        if (std::exchange(match_number_, match().number()) < match().number())
            urgent = session_.seat() != Seat::none;
        return nullptr;
    }

    void update(AppState& /*app*/, Instant now) override {
        if (!session_.leads() || !(match().over() || match().waiting()) || now > busy_until_ ||
            now < next_pulse_)
            return;
        session_.decide_by(match().decider());
        next_pulse_ = now + leaders_pulse;
    }

    NextScreen show(AppState& app, const Frame& frame) override {
        const Input idle = frame.input.idle();
        const Frame own{frame.canvas, chatting_ ? idle : frame.input, frame.elapsed, frame.time};
        const bool was_covered = covered();
        const Beside beside = was_covered ? Beside::menu : Beside::nothing;
        waited_ += frame.elapsed;
        if (loaded()) {
            scene_host_.show(frame, was_covered ? idle : own.input);
        } else {
            show_loading(frame);
        }
        if (frame.beneath) return nullptr;
        if (frame.input.pointer_moved || !frame.input.strokes.empty())
            busy_until_ = Clock::now() + Time(std::chrono::seconds(1));
        if (loaded() && !was_covered && own.input.pressed(Action::ping)) ping();

        const PanelAction action = show_panel(app, own);
        show_status(frame.canvas);
        if (!app.alone()) {
            const Rect chat = scene_host_.showing_result() || match().waiting()
                                  ? chat_below_panels(frame.canvas)
                                  : chat_in_play(frame.canvas);
            app.chat.show(frame.canvas, frame.input, chat, session_, app.entered.name, false,
                          beside);
            chatting_ = app.chat.typing();
        }
        const bool menu_asked = (menu_ ? own.input.backs_out() : own.input.pressed(Key::Escape)) ||
                                own.input.pressed(Action::menu, beside) ||
                                (!menu_ && !captures_pointer() &&
                                 shortcut_button(frame.canvas, own.input, {14, 14, 110, 36}, "Menu",
                                                 Key::Escape, own.input.on_pad ? "Start" : "Esc"));
        if (menu_asked && !scene_host_.dismiss()) open_menu(!menu_);
        return perform(app, action);
    }

    std::string title() const override {
        if (menu_) return match().paused() ? "Paused" : "Game menu";
        if (!loaded()) return delay() > 0 ? fmt::format("Loading, {} s late", delay()) : "Loading";
        if (session_.reconnecting()) return "Reconnecting";
        if (match().waiting()) return "Waiting for friends";
        if (scene_host_.showing_result()) return std::string(result_heading(session_, info_));
        return scene_host_.showing_scoreboard() ? "Scoreboard" : scene_host_.title(map());
    }

    bool in_game() const override { return true; }

    bool captures_pointer() const override {
        return loaded() && !covered() && !chatting_ && scene_host_.scene()->captures_pointer();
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
    bool loaded() const { return scene_host_.scene() != nullptr; }

    /// Whether the input is kept from the scene.
    bool covered() const {
        return menu_ || scene_host_.showing_result() || match().waiting() ||
               session_.reconnecting();
    }

    /// Tells the player of `app` about `refusal`, unless the chat or a download will.
    void explain(AppState& app, const pb::Refusal& refusal) const {
        switch (refusal.cause()) {
            case pb::Refusal::ILLEGAL_COMMAND:
                if (loaded()) scene_host_.scene()->refused(refusal.reason());
                return;
            case pb::Refusal::FLOOD:
            case pb::Refusal::DRAINING:
            case pb::Refusal::NO_SUCH_RECORDING: return;
            default: app.toast = refusal.reason();
        }
    }

    /// Whether the player of `app` may add bots.
    bool own_room(const AppState& app) const {
        return app.solo || (app.visit.request && app.visit.request->create()) || session_.leads();
    }

    /// Marks the place that the player points at, if they play and there is one.
    void ping() {
        const std::optional<pb::Place> place = scene_host_.scene()->pointed_place();
        if (place && session_.seat() != Seat::none) session_.mark(*place);
    }

    /// The screen on which the player of `app` chooses the next match. Alone, that then begins.
    NextScreen choose(AppState& app) {
        busy_until_ = Clock::now() + std::chrono::minutes(2);
        return choose_match_screen(app, [&app](const pb::Choose& choice) {
            app.session->choose(choice);
            if (app.alone() && app.session->replica().room().match().over())
                app.session->play_again();
        });
    }

    /// Leaves the solo match of `app` for a new one on the same map.
    NextScreen start_again(AppState& app) {
        pb::Join join = app.visit.request.value_or(pb::Join());
        if (!join.map().empty() && join.map() != session_.joined().map()) join.clear_settings();
        if (join.role() != session_.joined().role()) join.clear_settings();
        join.set_role(session_.joined().role());
        join.set_map(session_.joined().map());
        join.set_create(true);
        join.clear_room();
        session_.leave();
        return joining_screen(app, join);
    }

    /// The recording `name` if it is the last that `app` downloaded; else it asks for it, once.
    std::shared_ptr<const session::Recording> fetch(const AppState& app, const std::string& name) {
        if (app.fetched && app.fetched->name == name) {
            asked_for_.clear();
            return app.fetched->recording;
        }
        if (asked_for_ != name && session_.download().name().empty())
            session_.fetch(asked_for_ = name);
        return nullptr;
    }

    /// Shows in `frame` whichever panel is up for `app`, and returns what was chosen on it.
    PanelAction show_panel(AppState& app, const Frame& frame) {
        const bool won = session_.replica().player(session_.seat()).result() == pb::Seat::WON;
        suggestion_ =
            won && scene_host_.showing_result() ? app.last_match.suggestion : std::nullopt;
        const PanelContext context{.frame = frame,
                                   .focus = menu_ ? *menu_ : panel_focus_,
                                   .app = app,
                                   .session = session_,
                                   .own_room = own_room(app),
                                   .has_bots = !bots_->empty(),
                                   .suggestion = suggestion_ ? &*suggestion_ : nullptr};
        if (menu_) return show_menu(context);
        if (scene_host_.showing_result()) {
            const PanelAction action = result_hidden_
                                           ? PanelAction::none
                                           : show_ending(context, info_, scene_host_.scene());
            if (shortcut_button(frame.canvas, frame.input, {132, 14, 190, 36},
                                result_hidden_ ? "Back to the result" : "Look behind", Key::Unknown,
                                frame.input.name_of(Action::controls)) ||
                frame.input.pressed(Action::controls,
                                    result_hidden_ ? Beside::nothing : Beside::menu))
                result_hidden_ = !result_hidden_;
            return action;
        }
        if (match().waiting()) return show_waiting_room(context, info_);
        if (loaded())
            scene_host_.show_overlays(frame,
                                      app.chat.visible() ? chat_in_play(frame.canvas) : Rect());
        return PanelAction::none;
    }

    /// Draws in `frame` the progress of the content, or of the wait for a delayed first frame.
    void show_loading(const Frame& frame) const {
        Canvas& canvas = frame.canvas;
        const Point centre = middle(canvas.bounds());
        const auto late = static_cast<float>(delay());
        canvas.block(canvas.bounds(), colour::night);
        show_poster({canvas, frame.input, frame.elapsed, waited_.count()}, info_,
                    centred(centre - Point{0, 110}, {420, 230}));
        canvas.text(info_.title, centre + Point{0, 52},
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
        const bool panels = scene_host_.showing_result() || match().waiting();
        const Point at{middle(canvas.bounds()).x, panels ? 32.F : 110.F};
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
            notice(canvas, fmt::format("You see this {} s late", delay()),
                   at + Point{0, panels ? 0.F : -36.F}, colour::amber);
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

    /// Does what `action` asks, in `app`.
    NextScreen perform(AppState& app, PanelAction action) {
        switch (action) {
            case PanelAction::none: return nullptr;
            case PanelAction::settings: return settings_screen();
            case PanelAction::replay: return download_screen(app, match().recording());
            case PanelAction::leave:
                return session_.reconnecting() ? title_screen(app) : lobby_screen(app);
            case PanelAction::invite: return invite_screen(app);
            case PanelAction::people: return people_screen(bots_, own_room(app));
            case PanelAction::choose: return choose(app);
            case PanelAction::start_again: return start_again(app);
            case PanelAction::quit: app.quit = true; return nullptr;
            default: break;
        }
        if (menu_) open_menu(false);
        switch (action) {
            case PanelAction::controls: scene_host_.pin_controls(); break;
            case PanelAction::scoreboard: scene_host_.pin_scoreboard(); break;
            case PanelAction::take_seat:
            case PanelAction::watch: session_.change_role(action == PanelAction::take_seat); break;
            case PanelAction::add_bot: bots_->add(app); break;
            case PanelAction::remove_bots: bots_->clear(); break;
            case PanelAction::swap_role:
                session_.change_role(true, session_.replica().player(session_.seat()).second_role()
                                               ? app.role_in(info_.mode)
                                               : session_.joined().second_role());
                break;
            case PanelAction::go_on:
                session_.choose(suggestion_->choose);
                session_.play_again();
                break;
            case PanelAction::start: session_.start(); break;
            case PanelAction::play_again:
            case PanelAction::same_seed:
                session_.play_again(action == PanelAction::same_seed);
                break;
            default: break;
        }
        return nullptr;
    }

    session::Session& session_;        ///< In the room.
    const scenes::ModeInfo& info_;     ///< Its mode.
    SceneHost scene_host_;             ///< Shows it.
    std::shared_ptr<AddedBots> bots_;  ///< The player's, which outlast a change of mode.
    std::optional<session::Suggestion> suggestion_;  ///< What is offered after a victory.
    Instant busy_until_;                             ///< Until when the player counts as busy.
    Instant next_pulse_;                             ///< When the server may next be told of that.
    std::int32_t match_number_ = 0;                  ///< In the last frame.
    std::string asked_for_;       ///< The recording that the scene wants, until it comes.
    bool result_hidden_ = false;  ///< Whether the player looks at the scene behind the result.
    bool chatting_ = false;       ///< Whether the keys go to the chat.
    std::optional<Focus> menu_;   ///< Set while the menu is open.
    Focus panel_focus_;           ///< Of the buttons of the result, or of the waiting room.
    Seconds waited_{};            ///< Since the room was joined.
};

NextScreen screen_for_room(AppState& app, std::shared_ptr<AddedBots> bots) {
    const scenes::ModeInfo* info = app.find_mode(app.session->joined().mode());
    if (info == nullptr) {
        return notice_screen(
            "Cannot show this game",
            "That room plays a mode that this game does not know. Update the game.");
    }
    return std::make_unique<PlayScreen>(app, *info, std::move(bots));
}

}  // namespace

NextScreen play_screen(AppState& app) {
    return screen_for_room(app, std::make_shared<AddedBots>());
}

}  // namespace hollowgate::screens
