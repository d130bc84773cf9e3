// Each panel lists its offers, and then shows them as a column or a row of buttons.
#include "client/screens/panels.hpp"

#include "client/screens/overlays.hpp"
#include "client/screens/parts.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// One button.
struct Offer {
    std::string_view label;          ///< What it says.
    Wish wish;                       ///< What it asks for.
    Weight weight = Weight::normal;  ///< How much it stands out.
};

/// Shows `offers` on `stage`, each where `place` says next. Returns the wish of the one that was
/// pressed.
Wish show_offers(const PanelStage& stage, std::span<const Offer> offers,
                 const std::function<Rect()>& place) {
    Widgets widgets(stage.frame.canvas, stage.frame.input, stage.focus);
    Wish wish = Wish::none;
    for (const Offer& offer : offers) {
        if (widgets.button(place(), offer.label, offer.weight)) wish = offer.wish;
    }
    return wish;
}

/// Shows `offers` on `stage` side by side over `row`. The first has what the others leave.
Wish show_row(const PanelStage& stage, std::span<const Offer> offers, const Rect& row) {
    constexpr float width = 178;
    Rect next = row;
    next.width -= (width + 10) * static_cast<float>(offers.size() - 1);
    return show_offers(stage, offers, [&] {
        return std::exchange(next, {next.left + next.width + 10, row.top, width, row.height});
    });
}

/// Whether the viewer on `stage` has a seat.
bool seated(const PanelStage& stage) {
    return stage.session.seat() != Seat::none;
}

/// The offer of `wish` on `stage`, which needs a free seat, under `label` or else under `if_full`.
Offer seat_offer(const PanelStage& stage, Wish wish, std::string_view label,
                 std::string_view if_full) {
    const bool full = stage.session.replica().room().seats_size() >= stage.session.joined().seats();
    return full ? Offer{if_full, Wish::none, Weight::disabled} : Offer{label, wish};
}

/// The offer on `stage` of a seat for the viewer.
Offer own_seat(const PanelStage& stage) {
    return seat_offer(stage, Wish::take_seat, "Take a seat", "No seat is free");
}

/// The offer on `stage` of a seat for a bot.
Offer bots_seat(const PanelStage& stage) {
    return seat_offer(stage, Wish::add_bot, "Add a bot", "No seat for a bot");
}

/// What to tell the player at `seat` in `replica` about the next match.
std::string_view next_match_note(const session::Replica& replica, Seat seat) {
    if (seat == Seat::none) return "You will watch the next match when it starts.";
    if (replica.player(seat).ready()) return "Waiting a few seconds for the others.";
    return replica.room().match().restarting() ? "Another match starts in a few seconds." : "";
}

}  // namespace

Wish show_menu(const PanelStage& stage) {
    const pb::RoomState& room = stage.session.replica().room();
    std::vector<Offer> offers{{"Resume", Wish::resume, Weight::primary}};
    if (stage.session.replica().ready() && !room.match().over() && !room.match().waiting())
        offers.insert(offers.end(),
                      {{"Controls", Wish::controls}, {"Scoreboard", Wish::scoreboard}});
    offers.push_back({"Settings", Wish::settings});
    if (stage.own_room) offers.push_back(bots_seat(stage));
    if (stage.has_bots) offers.push_back({"Remove my bots", Wish::remove_bots});
    if (!seated(stage)) {
        offers.push_back(own_seat(stage));
    } else if (!stage.solo || room.seats_size() > 1) {
        offers.push_back({"Give up my seat, and watch", Wish::watch});
    }
    offers.insert(offers.end(), {{"Leave the game", Wish::leave}, {"Quit Hollowgate", Wish::quit}});

    Canvas& canvas = stage.frame.canvas;
    const bool paused = room.match().paused();
    Rect area = dialog(canvas, {420, 128 + (54 * static_cast<float>(offers.size()))});
    canvas.text(paused ? "Paused" : "Menu", middle(take_top(area, 40, 0)),
                {.size = 36, .align = Align::centre, .face = Face::title});
    const std::string_view note =
        paused ? "The game waits for you." : "The game goes on meanwhile.";
    canvas.text(note, middle(take_top(area, 26, 16)), lesser_centred);
    return show_offers(stage, offers, [&] { return take_top(area, 44); });
}

Wish show_waiting_room(const PanelStage& stage) {
    Canvas& canvas = stage.frame.canvas;
    const session::Session& session = stage.session;
    const pb::RoomState& room = session.replica().room();
    const Rect whole = centred(middle(canvas.bounds()) + Point{110, 0}, {600, 470});
    canvas.block(canvas.bounds(), colour::night.faded(0.55F));
    panel(canvas, whole);
    Rect area = inset(whole, 28);
    canvas.text("Waiting for friends", middle(take_top(area, 44, 0)),
                {.size = 36, .align = Align::centre, .face = Face::title});
    canvas.text(fmt::format("They join the room “{}”. F2 opens the chat.",
                            clean_name(session.joined().room(), "")),
                middle(take_top(area, 28, 14)), lesser_centred);

    Rect left = take_top(area, 8 * 28, 14);
    Rect right = take_right(left, (left.width / 2) - 10, 20);
    for (int i = 0; i < std::min(room.seats_size(), 16); ++i) {
        const pb::Seat& player = room.seats(i);
        const Rect row = take_top(i % 2 == 0 ? left : right, 26, 2);
        canvas.rounded(row, 6, colour::night.faded(0.6F));
        show_person(canvas,
                    {"", player.name(), player.bot(), player.connected() ? "" : "away",
                     Seat{player.id()} == session.seat()},
                    row);
    }
    // Only the creator can start a room while they are there; once they are gone, anyone can.
    const Seat starter{room.match().starter()};
    const bool may_start = seated(stage) && (starter == Seat::none || starter == session.seat());
    const std::string who = clean_name(session.replica().player(starter).name(), "Any player");
    canvas.text(may_start ? "Start when everyone is here." : who + " will start the game.",
                middle(take_top(area, 28, 14)), lesser_centred);

    std::vector<Offer> offers{
        seated(stage) ? Offer{"Start", Wish::start, may_start ? Weight::primary : Weight::disabled}
                      : own_seat(stage)};
    if (stage.own_room) offers.push_back(bots_seat(stage));
    offers.push_back({"Leave", Wish::leave});
    return show_row(stage, offers, take_top(area, 48));
}

Wish show_ending(const PanelStage& stage, const scenes::ModeLook& look) {
    const session::Replica& replica = stage.session.replica();
    const bool ready = replica.player(stage.session.seat()).ready();
    std::vector<Offer> offers{
        seated(stage) ? Offer{ready ? "Ready" : "Play again", Wish::play_again, Weight::primary}
                      : own_seat(stage)};
    if (seated(stage) && look.races_ghosts) {
        // A win becomes the ghost if there was none.
        const bool haunted =
            !replica.room().ghost().recording().empty() ||
            std::ranges::count(replica.room().seats(), pb::Seat::WON, &pb::Seat::result) > 0;
        offers.push_back({haunted ? "Race the ghost" : "Same field again", Wish::same_field});
    }
    if (!replica.room().match().recording().empty())
        offers.push_back({"Watch the replay", Wish::replay});
    offers.push_back({"Leave", Wish::leave});
    return show_row(stage, offers,
                    show_result(stage.frame.canvas, stage.session, look,
                                next_match_note(replica, stage.session.seat())));
}

}  // namespace hollowgate::screens
