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
    explicit WaitingScreen(Then then = {}) : then_(std::move(then)) {}

    Next show(Shared& shared, const Frame& frame) override {
        waited_ += frame.elapsed;
        Rect area = menu_panel(frame.canvas, {540, 240}, title());
        const Rect line = take_top(area, 56, 26);
        spinner(frame.canvas, {line.left + 20, middle(line).y}, waited_.count());
        frame.canvas.text(
            shared.solo ? "Preparing your game" : "Waiting for " + shared.session->address().text(),
            {line.left + 58, middle(line).y}, {.max_width = line.width - 58});
        Widgets widgets(frame.canvas, frame.input, focus_);
        const bool cancel = widgets.button(take_top(area, 46), "Cancel") || frame.input.backs_out();
        return cancel ? title_screen(shared) : nullptr;
    }

    Next hear(Shared& shared, Event event) override {
        const bool reached = event == Event::joined || event == Event::lobby;
        if (reached && !shared.solo)
            shared.identity.home->remember_server(shared.session->address());
        if (then_) return event == Event::lobby ? then_(shared) : nullptr;
        if (event == Event::joined) return play_screen(shared);
        return event == Event::refused ? refusal_screen(shared) : nullptr;
    }

    std::string title() const override { return then_ ? "Connecting" : "Joining"; }
    bool moving() const override { return true; }

private:
    Then then_;         ///< See the constructor.
    Seconds waited_{};  ///< How long it has.
    Focus focus_;       ///< Of its button.
};

}  // namespace

Next connecting_screen(Shared& shared, const std::optional<session::Address>& address,
                       const std::optional<pb::Join>& join) {
    const Result<session::Address> server = address ? *address : shared.services.private_server();
    if (!server) return notice_screen("Cannot start a game", server.error());
    shared.solo = !address;
    // Another's server holds a seat for a while; a private one comes back only on a new port.
    const std::chrono::seconds patience(shared.solo ? 0 : 120);
    shared.identity.server = shared.solo ? solo_server : "";
    shared.session.reset();  // It may hold the lock on the seat that is wanted.
    shared.session =
        std::make_unique<session::Session>(shared.network, *server, patience, shared.identity);
    return join ? joining_screen(shared, *join) : lobby_screen(shared);
}

Next joining_screen(Shared& shared, pb::Join join) {
    if (!join.resume_only()) join.set_name(shared.name);
    shared.joining = join;
    shared.chat = {};
    shared.session->join(std::move(join));
    return std::make_unique<WaitingScreen>();
}

Next lobby_screen(Shared& shared) {
    if (!shared.session || shared.session->ended()) return title_screen(shared);
    shared.joining.reset();
    shared.chat = {};
    shared.session->leave();
    shared.session->list_rooms();
    if (shared.hub) return std::make_unique<WaitingScreen>(shared.hub);
    return std::make_unique<WaitingScreen>(
        [](Shared& arrived) { return arrived.solo ? setup_screen(arrived) : rooms_screen(); });
}

Next solo_screen(Shared& shared, Then then) {
    shared.hub = std::move(then);
    return connecting_screen(shared, std::nullopt);
}

}  // namespace hollowgate::screens
