// Asks which server to join: by an invitation, by its address, from those used lately, or from
// those nearby.
#include <SFML/Window/Clipboard.hpp>

#include "client/screens/backdrop.hpp"
#include "client/screens/parts.hpp"
#include "client/session/lan_search.hpp"
#include "common/core/text.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr std::size_t most_listed = 5;  ///< As many servers as fit.
constexpr Seconds search_time{1.5F};    ///< How long answers are waited for.

/// The screen.
class AddressScreen final : public Screen {
public:
    /// The screen of a player who used the servers `recent`.
    explicit AddressScreen(std::vector<std::string> recent) : recent_(std::move(recent)) {}

    NextScreen show(AppState& app, const Frame& frame) override {
        searched_ += frame.elapsed;
        Rect area = menu_panel(frame.canvas, {560, 640}, title());
        Widgets widgets(frame.canvas, frame.input, focus_);
        bool connect = widgets.field(take_top(area, 44, 12), "", app.entered.address, 2000,
                                     "An invitation, or an address");
        connect =
            connect || (pastes(frame.input) && session::looks_like_invitation(app.entered.address));
        frame.canvas.paragraph(
            fault_.empty()
                ? "Paste a friend's invitation. Or type a name such as example.org or an IP "
                  "address, with :port if that is not 27373."
                : fault_,
            take_top(area, 56),
            {.size = 15, .colour = fault_.empty() ? colour::ash : colour::amber});
        if (widgets.button(take_top(area, 46), "Paste an invitation")) return paste_invitation(app);
        Rect row = take_top(area, 46, 20);
        const Rect back = take_right(row, 110);
        const Rect search = take_right(row, 160);
        connect = widgets.button(row, "Connect", Weight::primary) || connect;
        if (widgets.button(search, "Search LAN")) {
            search_.emplace();
            searched_ = {};
        }
        if (widgets.button(back, "Back") || frame.input.backs_out()) return title_screen(app);
        if (const auto chosen = show_servers(frame.canvas, widgets, area)) {
            app.entered.address = *chosen;
        } else if (!connect) {
            return nullptr;
        }
        const Result<session::Invitation> destination =
            session::parse_destination(app.entered.address);
        if (session::looks_like_invitation(app.entered.address))
            app.entered.address.clear();  // It holds secrets.
        if (destination) return invited_screen(app, *destination);
        fault_ = destination.error();
        return nullptr;
    }

    bool moving() const override { return search_ && searched_ < search_time; }

    std::string title() const override { return "Join a server"; }

private:
    /// Lists the servers nearby, or before any search the recent ones, over `area` of `canvas`
    /// among `widgets`. Returns the address of the one that was chosen.
    std::optional<std::string> show_servers(Canvas& canvas, Widgets& widgets, Rect area) {
        std::vector<std::pair<std::string, std::string>> labelled;
        const char* heading =
            recent_.empty() ? "Servers that you join will be listed here." : "Recent servers";
        if (search_) {
            for (const session::Nearby& each : search_->found()) {
                labelled.emplace_back(fmt::format("{} · {} playing{}", each.name, each.players,
                                                  each.locked ? " · password" : ""),
                                      each.address.text());
            }
            heading = labelled.empty() ? "No server answered on your network." : "On your network";
            if (searched_ < search_time) heading = "Searching…";
        } else {
            for (const std::string& each : recent_) labelled.emplace_back(each, each);
        }
        canvas.text(heading, {area.left, middle(take_top(area, 24)).y},
                    {.size = 15, .colour = colour::ash});
        labelled.resize(std::min(labelled.size(), most_listed));
        std::optional<std::string> chosen;
        for (const auto& [label, address] : labelled) {
            if (widgets.button(take_top(area, 40), label)) chosen = address;
        }
        return chosen;
    }

    std::vector<std::string> recent_;           ///< The addresses used lately.
    std::optional<session::LanSearch> search_;  ///< Set once the player has asked for one.
    Seconds searched_{};                        ///< For how long.
    Focus focus_;                               ///< Of its widgets.
    std::string fault_;                         ///< What is wrong with the address that was tried.
};

}  // namespace

NextScreen address_screen(const AppState& app) {
    return std::make_unique<AddressScreen>(app.profile.recent_servers());
}

NextScreen paste_invitation(AppState& app) {
    const sf::String pasted = sf::Clipboard::getString();
    const std::string text = to_utf8(std::u32string(pasted.begin(), pasted.end()));
    const Result<session::Invitation> invitation =
        session::looks_like_invitation(text) ? session::parse_invitation(text)
                                             : fail(
                                                   "There is no invitation to paste. Copy the line "
                                                   "that starts with hollowgate:// first.");
    if (invitation) return invited_screen(app, *invitation);
    app.toast = invitation.error();
    return nullptr;
}

}  // namespace hollowgate::screens
