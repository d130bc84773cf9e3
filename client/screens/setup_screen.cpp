// Makes a new room: the choice of a match, and then, where others can come, who may and when.
#include "client/screens/backdrop.hpp"
#include "client/screens/choose_screen.hpp"
#include "client/screens/parts.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// The delays for spectators that are offered, in seconds.
constexpr std::array<std::uint32_t, 6> spectator_delays{0,  5,  10,
                                                        20, 30, max_spectator_delay.count()};

/// Who may enter a room, in the order that they are offered.
enum Admits : std::size_t { anyone, invited, with_password };

/// Asks how a room on a server is to be run.
class RoomOptionsScreen final : public Screen {
public:
    /// The options of the room that `join` makes.
    explicit RoomOptionsScreen(pb::Join join) : join_(std::move(join)) {}

    NextScreen show(AppState& app, const Frame& frame) override {
        Rect area = dialog(frame.canvas, {640, 490});
        frame.canvas.text(title(), {area.left, middle(take_top(area, 40, 16)).y},
                          {.size = 34, .face = Face::title});
        Widgets widgets(frame.canvas, frame.input, focus_);
        // Create comes first among the widgets, so that Enter takes the defaults at once.
        Rect row{area.left, area.top + area.height - 48, area.width, 48};
        const Rect back = take_right(row, 130);
        bool create = widgets.button(row, "Create the room", Weight::primary);
        closed = widgets.button(back, "Back") || frame.input.backs_out();
        create = show_options(frame.canvas, widgets, area) || create;
        if (!create) return nullptr;
        if (admits_ == with_password && password_.empty()) {
            app.toast = "Type a password, or open the room to anyone.";
            return nullptr;
        }
        join_.set_wait(waits_ == 1);
        if (admits_ == with_password) join_.set_password(password_);
        if (admits_ == invited) {
            join_.set_password(session::new_room_secret());
            app.visit.over_room = invite_screen;
        }
        if (delay_ > 0) join_.set_spectator_delay(spectator_delays.at(delay_ - 1));
        return joining_screen(app, join_);
    }

    std::string title() const override { return "Your room"; }
    bool nested() const override { return true; }

private:
    /// Shows the options over `area` of `canvas` among `widgets`. Returns whether Enter was pressed
    /// in a field.
    bool show_options(Canvas& canvas, Widgets& widgets, Rect area) {
        const auto row = [&] { return take_top(area, 42); };
        bool entered = widgets.field(row(), "Name", *join_.mutable_room(), max_name_length,
                                     "Named after the map");
        widgets.chooser(row(), "Begins", std::array<std::string, 2>{"At once", "When I say"},
                        waits_);
        std::vector<std::string> delays{"If players are rivals"};
        for (const std::uint32_t seconds : spectator_delays)
            delays.push_back(seconds == 0 ? "None" : fmt::format("{} s", seconds));
        widgets.chooser(row(), "Spectators' delay", delays, delay_);
        const std::array<std::string, 3> admitted{"Anyone on this server", "Only those I invite",
                                                  "Those with a password"};
        if (widgets.chooser(row(), "Open to", admitted, admits_) && admits_ == invited) waits_ = 1;
        if (admits_ == with_password)
            entered = widgets.secret_field(row(), "Password", password_) || entered;
        if (admits_ == invited) {
            canvas.paragraph(
                "The room gets a secret of its own, and you get an invitation to send.", row(),
                lesser);
        }
        return entered;
    }

    pb::Join join_;                ///< The request so far.
    std::size_t waits_ = 0;        ///< 1 if the room waits for friends.
    std::size_t delay_ = 0;        ///< Which of the spectators' delays, from 1; 0 for the server's.
    std::size_t admits_ = anyone;  ///< Who may enter.
    std::string password_;         ///< What they need, if it is one of the player's own.
    Focus focus_;                  ///< Of its widgets.
};

}  // namespace

NextScreen setup_screen(AppState& app) {
    if (!app.alone()) {
        const auto take = [](AppState&, const pb::Choose& match, const std::string& role) {
            return std::make_unique<RoomOptionsScreen>(request_to_create(match, role));
        };
        return choose_screen(app, {"Create a room", "Next", false, take, lobby_screen});
    }
    const auto take = [](AppState& state, const pb::Choose& match, const std::string& role) {
        pb::Join join = request_to_create(match, role);
        join.set_wait(role != state.role_in(match.mode()));  // For opponents to be added.
        return joining_screen(state, join);
    };
    return choose_screen(app, {"Custom game", "Start", false, take, title_screen});
}

NextScreen host_screen(AppState& app) {
    const auto take = [](AppState& state, const pb::Choose& match, const std::string& role) {
        pb::Join join = request_to_create(match, role);
        join.set_wait(true);
        state.visit.over_room = invite_screen;
        return joining_screen(state, join);
    };
    return choose_screen(app, {"Host a game: what comes first?", "Host", false, take, title_screen,
                               app.entered.name.empty()});
}

}  // namespace hollowgate::screens
