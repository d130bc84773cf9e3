// Only the creator can start a room while they are there; once they are gone, anyone can.
#include "client/screens/waiting_room.hpp"

namespace hollowgate::screens {

using namespace ui;

Wish show_waiting_room(const Frame& frame, Focus& focus, const session::Session& session) {
    Canvas& canvas = frame.canvas;
    const pb::RoomState& room = session.replica().room();
    const Rect whole = centred(middle(canvas.bounds()) + Point{110, 0}, {560, 470});
    canvas.block(canvas.bounds(), colour::night.faded(0.55F));
    panel(canvas, whole);
    Rect area = inset(whole, 28);
    canvas.text("Waiting for friends", middle(take_top(area, 44, 0)),
                {.size = 36, .align = Align::centre, .face = Face::title});
    canvas.text(
        fmt::format("They join the room “{}”. F2 opens the chat.", session.joined().room()),
        middle(take_top(area, 28, 14)),
        {.size = 15, .colour = colour::ash, .align = Align::centre, .max_width = area.width});

    Rect left = take_top(area, 8 * 28, 14);
    Rect right = take_right(left, (left.width / 2) - 10, 20);
    for (int i = 0; i < std::min(room.seats_size(), 16); ++i) {
        const pb::Seat& player = room.seats(i);
        const Rect row = take_top(i % 2 == 0 ? left : right, 26, 2);
        canvas.rounded(row, 6, colour::night.faded(0.6F));
        canvas.text(player.name() + (player.connected() ? "" : " (away)"),
                    {row.left + 12, middle(row).y},
                    {.size = 15,
                     .colour = Seat{player.id()} == session.seat() ? colour::amber : colour::bone,
                     .max_width = row.width - 24});
    }
    const Seat starter{room.match().starter()};
    const bool may_start =
        session.seat() != Seat::none && (starter == Seat::none || starter == session.seat());
    const std::string who =
        starter == Seat::none ? "Any player" : session.replica().player(starter).name();
    canvas.text(may_start ? "Start when everyone is here." : who + " will start the game.",
                middle(take_top(area, 28, 14)),
                {.size = 15, .colour = colour::ash, .align = Align::centre});

    Widgets widgets(canvas, frame.input, focus);
    Rect row = take_top(area, 48);
    const Rect leave = take_right(row, 170);
    if (widgets.button(row, "Start", may_start ? Weight::primary : Weight::disabled))
        return Wish::start;
    return widgets.button(leave, "Leave") ? Wish::leave : Wish::none;
}

}  // namespace hollowgate::screens
