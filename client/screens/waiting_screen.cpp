// Every wait for a server: for the connection, for the lobby, and for a place in a room.
#include "client/screens/backdrop.hpp"
#include "client/screens/screen.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;
using session::Event;

/// The screen.
class WaitingScreen final : public Screen {
public:
    /// A wait for the lobby, which `then` follows; without that, for the answer to a join.
    explicit WaitingScreen(ScreenFactory then = {}) : then_(std::move(then)) {}

    NextScreen show(AppState& app, const Frame& frame) override {
        waited_ += frame.elapsed;
        Rect area = menu_panel(frame.canvas, {540, 240}, title());
        const Rect line = take_top(area, 56, 26);
        spinner(frame.canvas, {line.left + 20, middle(line).y}, waited_.count());
        frame.canvas.text(
            app.solo ? "Preparing your game" : "Waiting for " + app.session->address().text(),
            {line.left + 58, middle(line).y}, {.max_width = line.width - 58});
        Widgets widgets(frame.canvas, frame.input, focus_);
        const bool cancel = widgets.button(take_top(area, 46), "Cancel") || frame.input.backs_out();
        return cancel ? title_screen(app) : nullptr;
    }

    NextScreen on_event(AppState& app, Event event) override {
        const bool reached = event == Event::joined || event == Event::lobby;
        const session::Address& server = app.session->address();
        // One that needs an invitation's secret could not be joined from the list.
        if (reached && !app.solo && server.secret.empty()) app.profile.remember_server(server);
        if (then_) return event == Event::lobby ? then_(app) : nullptr;
        if (event == Event::joined && app.entered.name.empty() && !server.key.empty() &&
            app.toast.empty())
            app.toast =
                fmt::format("You are “{}” here. A name from Settings holds from your next room on.",
                            app.session->joined().name());
        if (event == Event::joined) return play_screen(app);
        if (event != Event::refused) return nullptr;
        pb::Join join = app.visit.request.value_or(pb::Join());
        if (app.session->refusal().cause() != pb::Refusal::FULL || !is_invited(join))
            return refusal_screen(app);
        app.toast = "Every seat is taken, so you watch. The menu gives you one when it is free.";
        join.set_role(std::string(spectator_role));
        return joining_screen(app, join);
    }

    std::string title() const override { return then_ ? "Connecting" : "Joining"; }
    bool moving() const override { return true; }

private:
    ScreenFactory then_;  ///< See the constructor.
    Seconds waited_{};    ///< How long it has.
    Focus focus_;         ///< Of its button.
};

/// Starts the solo server of `app`, unless it is running.
Result<> start_own_server(AppState& app) {
    if (app.own_server && app.own_server->running()) return {};
    return session::SoloServer::start(app.profile.folder(), app.solo_map).map([&](auto&& server) {
        app.own_server = server;
        if (!server->keeps_games() && app.toast.empty())
            app.toast = fmt::format("Solo games will not be kept, as nothing can be written in {}.",
                                    app.profile.folder().string());
    });
}

}  // namespace

NextScreen connecting_screen(AppState& app, const std::optional<session::Address>& address,
                             const std::optional<pb::Join>& join) {
    app.session.reset();  // It may hold the lock on the seat that is wanted.
    app.hosting.reset();
    app.solo.reset();
    app.catalog.Clear();
    app.entered.tunnel.clear();
    if (address) {
        app.session = app.remote_session(*address);
    } else {
        if (const Result<> started = start_own_server(app); !started)
            return notice_screen("Cannot start a game", started.error());
        app.solo = app.own_server;
        app.session = app.solo_session(*app.solo);
    }
    return join ? joining_screen(app, *join) : lobby_screen(app);
}

NextScreen invited_screen(AppState& app, const session::Invitation& invitation) {
    if (invitation.room.empty()) return connecting_screen(app, invitation.server);
    pb::Join join;
    join.set_room(invitation.room);
    join.set_password(invitation.room_secret);
    join.set_open_only(true);
    return connecting_screen(app, invitation.server, join);
}

NextScreen joining_screen(AppState& app, pb::Join join) {
    if (!join.resume_only()) join.set_name(app.entered.name);
    app.visit.request = join;
    app.chat = {};
    app.session->join(std::move(join));
    return std::make_unique<WaitingScreen>();
}

NextScreen lobby_screen(AppState& app) {
    if (!app.session || app.session->ended()) return title_screen(app);
    app.visit.request.reset();
    app.chat = {};
    app.session->leave();
    app.visit.over_room = nullptr;
    app.session->list_rooms(app.catalog.modes().empty());
    if (app.visit.return_to) return std::make_unique<WaitingScreen>(app.visit.return_to);
    return std::make_unique<WaitingScreen>(
        [](AppState& arrived) { return arrived.alone() ? setup_screen(arrived) : rooms_screen(); });
}

NextScreen solo_screen(AppState& app, ScreenFactory then) {
    app.visit.return_to = std::move(then);
    return connecting_screen(app, std::nullopt);
}

}  // namespace hollowgate::screens
