// The first screen: play solo, go on with a game, join a server, or quit.
#include "client/screens/screen.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// The screen.
class TitleScreen final : public Screen {
public:
    /// The screen of a player who has the solo games `kept`.
    explicit TitleScreen(std::vector<pb::KeptSeat> kept) : kept_(std::move(kept)) {}

    Next show(Shared& shared, const Frame& frame) override {
        Rect column{middle(frame.canvas.bounds()) + Point{-510, -220}, {380, 480}};
        frame.canvas.text("Hollowgate", {column.left - 4, middle(take_top(column, 100, 4)).y},
                          {.size = 92, .face = Face::title});
        frame.canvas.text("A dark, quiet land, lit by embers.",
                          {column.left, middle(take_top(column, 28, 46)).y},
                          {.size = 20, .colour = colour::ash});

        Widgets widgets(frame.canvas, frame.input, focus_);
        Next next;
        if (widgets.button(take_top(column, 52, 14), "Play solo", Weight::primary))
            next = connecting_screen(shared, std::nullopt);
        if (!kept_.empty() && widgets.button(take_top(column, 48, 14), "Continue"))
            next = continue_screen(kept_);
        if (widgets.button(take_top(column, 48, 14), "Join a server"))
            next = address_screen(shared);
        if (widgets.button(take_top(column, 48, 30), "Quit")) shared.quit = true;
        widgets.field(take_top(column, 42), "Your name", shared.name, max_name_length, "Player");
        return next;
    }

    std::string title() const override { return "Menu"; }

private:
    std::vector<pb::KeptSeat> kept_;  ///< The solo games that can be gone on with.
    Focus focus_;                     ///< Of its widgets.
};

}  // namespace

Next title_screen(Shared& shared) {
    if (shared.session) session::quit_all(shared.network, std::array{shared.session.get()});
    shared.session.reset();
    shared.identity.password =
        session::Identity::of_user().password;  // A typed one is for one server.
    return std::make_unique<TitleScreen>(shared.identity.home->lasting_seats(solo_server));
}

}  // namespace hollowgate::screens
