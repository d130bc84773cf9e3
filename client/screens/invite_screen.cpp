// The invitation to the present room, to copy. A solo game first asks who is to be able to reach
// it, and nothing listens until the player has said.
#include <SFML/Window/Clipboard.hpp>

#include "client/screens/parts.hpp"
#include "client/session/key_probe.hpp"
#include "common/platform/sockets.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;
using session::Reach;

/// One answer to where the friends are.
struct NetworkChoice {
    std::string_view label;  ///< On its button.
    std::string_view about;  ///< What choosing it does.
    Reach reach;             ///< Who can then reach the port.
    bool router;             ///< Whether the router is asked.
};

/// All of them.
constexpr std::array<NetworkChoice, 3> network_choices{
    {{"On my network", "The same Wi-Fi or cable, or a private network that you share.",
      Reach::network, false},
     {"On the internet", "Also asks your router to open a port, until you stop hosting.",
      Reach::network, true},
     {"Through a tunnel", "Only this computer can connect, as a tunnel that you run does.",
      Reach::this_machine, false}}};

/// Asks where the friends of a solo game are, and opens it to them.
class OpenUpScreen final : public Screen {
public:
    NextScreen show(AppState& app, const Frame& frame) override {
        Canvas& canvas = frame.canvas;
        Rect area = dialog(canvas, {660, 490});
        canvas.text(title(), {area.left, middle(take_top(area, 40, 8)).y},
                    {.size = 34, .face = Face::title});
        canvas.paragraph(
            "Your computer will host the game. Only those who have your invitation can come in, "
            "and all that they send is encrypted.",
            take_top(area, 48, 16), {.size = 16, .colour = colour::ash});
        Widgets widgets(canvas, frame.input, focus_);
        const NetworkChoice* chosen = nullptr;
        for (const NetworkChoice& each : network_choices) {
            const Rect row = take_top(area, 76, 12);
            if (widgets.button(row, "")) chosen = &each;
            canvas.text(each.label, {row.left + 20, row.top + 25},
                        {.size = 19, .face = Face::bold});
            canvas.text(each.about, {row.left + 20, row.top + 52}, lesser);
        }
        take_top(area, 0, 12);
        closed = widgets.button(take_right(area, 130), "Not now") || frame.input.backs_out();
        return chosen != nullptr ? open_up(app, *chosen) : nullptr;
    }

    std::string title() const override { return "Where are your friends?"; }
    bool nested() const override { return true; }

private:
    /// Opens the solo server of `app` to friends by `choice`.
    NextScreen open_up(AppState& app, const NetworkChoice& choice) {
        auto hosting = session::Hosting::start(app.solo, choice.reach);
        if (!hosting) return nested_notice("Cannot host", hosting.error());
        app.hosting = std::move(*hosting);
        app.entered.passwords[app.solo->address().text()] =
            app.hosting->address().secret;  // For bots.
        app.visit.return_to = nullptr;
        if (choice.router) app.hosting->ask_router();
        closed = true;
        return invite_screen(app);
    }

    Focus focus_;  ///< Of its buttons.
};

/// Shows the invitation.
class InviteScreen final : public Screen {
public:
    /// That to the room of `app`.
    explicit InviteScreen(AppState& app) {
        if (!app.hosting) probe_.emplace(app.network, app.session->address(), app.profile);
        list_addresses(app);
        app.session->list_rooms();  // To learn whether the room has a password.
    }

    void update(AppState& app, Instant /*now*/) override {
        const bool awaited = app.hosting && app.hosting->awaits_router();
        if (std::exchange(awaits_router_, awaited) && !awaited) list_addresses(app);
    }

    NextScreen show(AppState& app, const Frame& frame) override {
        Canvas& canvas = frame.canvas;
        waited_ += frame.elapsed;
        Rect area = dialog(canvas, {800, 590});
        canvas.text("Invite friends", {area.left, middle(take_top(area, 40, 8)).y},
                    {.size = 34, .face = Face::title});
        canvas.paragraph(
            "Send this line to your friends, and to nobody else. They click it, or paste it under "
            "“Join a server”, and are in your room.",
            take_top(area, 48, 10), {.size = 16, .colour = colour::ash});
        const Result<std::string> line = invitation(app);
        const Rect box = take_top(area, 84, 12);
        canvas.rounded(box, 8, colour::night);
        show_lines(canvas, line ? *line : line.error(), inset(box, 10),
                   {.size = 15, .colour = line ? colour::amber : colour::bone});

        Widgets widgets(canvas, frame.input, focus_);
        is_copied_ = line == copied_;
        // It is never disabled, or the focus would start on another button.
        const bool copy = widgets.button(
            take_top(area, 48, 18),
            is_copied_ ? "Copied. Now paste it to your friends" : "Copy the invitation",
            line ? Weight::primary : Weight::normal);
        if (copy && line)
            sf::Clipboard::setString(sf::String::fromUtf8(line->begin(), line->end()));
        if (copy && line) copied_ = *line;
        widgets.chooser(take_top(area, 42, 8), "Friends reach it at", labels_, address_);
        const Rect field = take_top(area, 42, 12);
        if (address_ == addresses_.size())
            widgets.field(field, "Its address", app.entered.tunnel, 260, "host:port");
        show_lines(canvas, advice(app), take_top(area, 108, 8), {.size = 15});
        show_buttons(app, frame, widgets, area);
        return nullptr;
    }

    std::string title() const override { return is_copied_ ? "Invitation copied" : "Invitation"; }
    bool nested() const override { return true; }

private:
    /// Lists the addresses by which friends may reach the server of `app`, the likeliest first.
    void list_addresses(const AppState& app) {
        const session::Address own = app.hosting ? app.hosting->address() : app.session->address();
        addresses_.clear();
        labels_.clear();
        const auto add = [&](const session::Address& address, std::string_view network) {
            addresses_.push_back(address);
            labels_.push_back(fmt::format("{}  ({})", address.text(), network));
        };
        if (app.hosting && app.hosting->router() && *app.hosting->router())
            add(**app.hosting->router(), "the internet");
        if (!app.hosting) add(own, own.is_loopback() ? "this computer" : "as you did");
        if (app.hosting ? app.hosting->reach() == Reach::network : own.is_loopback()) {
            for (const OwnAddress& each : own_addresses()) add({each.ip, own.port}, each.device);
        }
        if (app.hosting) add(own, "this computer");
        labels_.emplace_back("Another address, such as a tunnel's");
        address_ = app.entered.tunnel.empty() ? 0 : addresses_.size();
    }

    /// The line for the room of `app`, or why there is none yet.
    Result<std::string> invitation(AppState& app) const {
        if (awaits_router_) return fail("Asking your router…");
        Result<std::string> key = app.hosting ? app.hosting->address().key : probe_->key();
        if (!key) return key;
        if (key->empty()) return fail("Asking the server for its fingerprint…");
        const bool typed = address_ == addresses_.size();
        if (typed && app.entered.tunnel.empty()) return fail("Type the address below.");
        Result<session::Address> server =
            typed ? session::parse_address(app.entered.tunnel) : addresses_[address_];
        if (!server) return tl::unexpected(server.error());
        const session::Address& own = app.session->address();
        server->key = *key;
        server->secret = own.secret.empty() ? app.entered.passwords[own.text()] : own.secret;
        return session::Invitation{*server, app.session->joined().room(), room_password(app)}
            .text();
    }

    /// The password with which the player of `app` entered their room.
    static std::string room_password(const AppState& app) {
        return app.session->request() ? app.session->request()->password() : "";
    }

    /// What the player of `app` should know about who can use the invitation.
    std::string advice(const AppState& app) const {
        const auto& rooms = app.session->lobby().rooms();
        const auto room =
            std::ranges::find(rooms, app.session->joined().room(), &pb::RoomSummary::room);
        if (room != rooms.end() && room->locked() && room_password(app).empty()) {
            return "This room has a password, which you came back without, so the line lacks it. "
                   "Those who have played here get in all the same. Others need the first "
                   "invitation.";
        }
        const bool local = address_ < addresses_.size() && addresses_[address_].is_loopback();
        if (!app.hosting) {
            return local ? "That address works only on this computer. Choose one that your friends "
                           "can reach."
                         : "";
        }
        const int port = app.hosting->address().port;
        if (app.hosting->reach() == Reach::this_machine) {
            return fmt::format(
                "Only this computer can connect. Point your tunnel at localhost:{}, and "
                "choose “Another address” above.",
                port);
        }
        const auto& router = app.hosting->router();
        if (awaits_router_) return "";
        if (!router) {
            return fmt::format(
                "Friends on your network can join, if this computer's firewall lets TCP "
                "port {} in. For friends elsewhere, ask the router.",
                port);
        }
        if (*router) {
            return fmt::format(
                "The router has opened its port {}, and closes it when you stop hosting. "
                "Friends in your own home may need your network's address instead. If "
                "nobody gets in, let TCP port {} through this computer's firewall.",
                (*router)->port, port);
        }
        return fmt::format(
            "{} Friends on your network can still join. For the others, forward TCP port "
            "{} by hand, share a private network, use a tunnel, or let one of them host.",
            router->error(), port);
    }

    /// Shows the buttons over `row` of `frame` among `widgets`, and does what they ask in `app`.
    void show_buttons(AppState& app, const Frame& frame, Widgets& widgets, Rect row) {
        const Rect back = take_right(row, 130);
        const bool stop =
            app.hosting && widgets.button({row.left, row.top, 180, row.height}, "Stop hosting");
        if (app.hosting && app.hosting->reach() == Reach::network) {
            const Rect ask{row.left + 190, row.top, 180, row.height};
            const bool open = app.hosting->router() && *app.hosting->router();
            if (widgets.button(ask, "Ask the router",
                               open || awaits_router_ ? Weight::disabled : Weight::normal))
                app.hosting->ask_router();
            if (awaits_router_) spinner(frame.canvas, middle(ask) + Point{124, 0}, waited_.count());
        }
        closed = widgets.button(back, "Done") || frame.input.backs_out() || stop;
        if (!stop) return;
        app.hosting.reset();
        app.visit.return_to = title_screen;
        app.toast = "Your game is closed to others, and the invitation is void.";
    }

    std::optional<session::KeyProbe> probe_;   ///< Finds the key, unless the player hosts.
    std::vector<session::Address> addresses_;  ///< Those on offer.
    std::vector<std::string> labels_;          ///< One for each, and a last for a typed one.
    std::size_t address_ = 0;                  ///< The chosen label.
    bool awaits_router_ = false;               ///< Whether the router has yet to answer.
    Seconds waited_{};                         ///< Since it opened.
    std::string copied_;                       ///< The line that was last copied.
    bool is_copied_ = false;                   ///< Whether that is the one that shows.
    Focus focus_;                              ///< Of its widgets.
};

}  // namespace

NextScreen invite_screen(AppState& app) {
    if (app.alone()) return std::make_unique<OpenUpScreen>();
    return std::make_unique<InviteScreen>(app);
}

}  // namespace hollowgate::screens
