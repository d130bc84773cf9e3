// What follows a refusal: a prompt for the password that it wants, a warning of a changed key, or
// else a notice.
#include "client/screens/backdrop.hpp"
#include "client/screens/screen.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// The heading over `refusal`.
std::string heading_for(const pb::Refusal& refusal) {
    switch (refusal.cause()) {
        case pb::Refusal::FULL: return "No space";
        case pb::Refusal::BANNED: return "Banned";
        case pb::Refusal::KICKED: return "Kicked";
        case pb::Refusal::WRONG_VERSION: return "Wrong version";
        case pb::Refusal::TOO_MANY_GUESSES: return "Too many guesses";
        case pb::Refusal::REPLACED: return "Playing elsewhere";
        default: return refusal.fatal() ? "No connection" : "Cannot join";
    }
}

/// Connects `app` to its server again, which may show `accepted_key`, and goes where it was going.
NextScreen try_again(AppState& app, std::string accepted_key = {}) {
    const session::Address address = app.session->address();
    const std::optional<pb::Join> join = app.session->request();
    app.session.reset();  // It may hold the lock on the seat that is wanted.
    app.session = app.remote_session(address, std::move(accepted_key));
    return join ? joining_screen(app, *join) : lobby_screen(app);
}

/// Warns that the server's key is not the known one, and lets the player accept the new one.
class ChangedKeyScreen final : public Screen {
public:
    NextScreen show(AppState& app, const Frame& frame) override {
        Canvas& canvas = frame.canvas;
        const std::string key = app.session->changed_key();
        Rect area = menu_panel(canvas, {700, 450}, title());
        canvas.text(app.session->address().text(), {area.left, middle(take_top(area, 24, 12)).y},
                    {.face = Face::bold, .max_width = area.width});
        canvas.paragraph(
            "This is not the key that you met there before. Its host may have replaced it, or "
            "someone may be posing as the server. Nothing has been sent.",
            take_top(area, 52, 12));
        canvas.paragraph(
            "Ask the host for the fingerprint in the server's log, and accept the key only if it "
            "is "
            "this one. Whoever has the key gets your password and can play as you there.",
            take_top(area, 76, 8));
        const Rect box = take_top(area, 84, 24);
        canvas.rounded(box, 8, colour::night);
        // "SHA256:" and half of the digits, then the other half under those.
        const std::size_t half = key.size() - 32;
        const TextStyle style{.size = 20, .colour = colour::amber, .align = Align::centre};
        canvas.text(key.substr(0, half), middle(box) - Point{0, 15}, style);
        canvas.text(key.substr(half), middle(box) + Point{0, 15}, style);

        Widgets widgets(canvas, frame.input, focus_);
        Rect row = take_top(area, 46);
        const Rect accept = take_right(row, 240);
        if (widgets.button(row, "Stay away", Weight::primary) || frame.input.backs_out())
            return title_screen(app);
        return widgets.button(accept, "Accept the new key") ? try_again(app, key) : nullptr;
    }

    std::string title() const override { return "The server's key has changed"; }

private:
    Focus focus_;  ///< Of its buttons.
};

/// Asks for the password of the server, which has hung up, or else of the room.
class PasswordScreen final : public Screen {
public:
    NextScreen show(AppState& app, const Frame& frame) override {
        const session::Session& session = *app.session;
        Rect area = menu_panel(frame.canvas, {540, 290}, title());
        frame.canvas.paragraph(session.refusal().reason() + " Ask whoever invited you.",
                               take_top(area, 56), {.colour = colour::ash});
        Widgets widgets(frame.canvas, frame.input, focus_);
        bool enter = widgets.secret_field(take_top(area, 44, 22), "", password_);
        Rect row = take_top(area, 46);
        const Rect back = take_right(row, 150);
        enter = widgets.button(row, "Enter", Weight::primary) || enter;
        if (widgets.button(back, "Back") || frame.input.backs_out()) return lobby_screen(app);
        if (!enter) return nullptr;

        if (session.ended() || !app.visit.request) {
            app.entered.passwords[session.address().text()] = password_;
            return try_again(app);
        }
        app.visit.request->set_password(password_);
        return joining_screen(app, *app.visit.request);
    }

    std::string title() const override { return "Password"; }

private:
    std::string password_;  ///< As typed so far.
    Focus focus_;           ///< Of its widgets.
};

}  // namespace

NextScreen refusal_screen(const AppState& app) {
    const pb::Refusal& refusal = app.session->refusal();
    if (!app.session->changed_key().empty()) return std::make_unique<ChangedKeyScreen>();
    if (refusal.cause() != pb::Refusal::WRONG_PASSWORD)
        return notice_screen(heading_for(refusal), refusal.reason());
    // Nobody can type a secret that a game made up.
    const bool invited = refusal.fatal() ? !app.session->address().secret.empty()
                                         : app.visit.request && is_invited(*app.visit.request) &&
                                               !app.visit.request->password().empty();
    if (!invited) return std::make_unique<PasswordScreen>();
    return notice_screen(
        "Wrong secret",
        "The invitation's secret is wrong. It is damaged, or from an earlier game. "
        "Ask for a new one.");
}

}  // namespace hollowgate::screens
