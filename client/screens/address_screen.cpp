// Asks which server to join.
#include "client/screens/backdrop.hpp"
#include "client/screens/screen.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// The screen.
class AddressScreen final : public Screen {
public:
    Next show(Context& context, const Frame& frame) override {
        Rect area = menu_panel(frame.canvas, {540, 290}, title());
        Widgets widgets(frame.canvas, frame.input, focus_);
        bool connect = widgets.field(take_top(area, 44, 12), "Address", context.address, 260,
                                     "host or host:port");
        frame.canvas.paragraph(
            fault_.empty() ? "Ask the host for it: a name such as example.org, or an IP address, "
                             "with :port if that is not 27373."
                           : fault_,
            take_top(area, 66),
            {.size = 15, .colour = fault_.empty() ? colour::ash : colour::amber});
        Rect row = take_top(area, 46);
        const Rect back = take_right(row, 150);
        connect = widgets.button(row, "Connect", Weight::primary) || connect;
        if (widgets.button(back, "Back") || frame.input.pressed(Key::Escape))
            return title_screen(context);
        if (!connect) return nullptr;

        const Result<session::Address> address = session::parse_address(context.address);
        if (address) return connecting_screen(context, *address);
        fault_ = address.error();
        return nullptr;
    }

    std::string title() const override { return "Join a server"; }

private:
    Focus focus_;        ///< Of its widgets.
    std::string fault_;  ///< What is wrong with the address that was tried.
};

}  // namespace

Next address_screen() {
    return std::make_unique<AddressScreen>();
}

}  // namespace hollowgate::screens
