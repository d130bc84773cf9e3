// Draws the panels over a live room. Each lists its buttons, and then shows them as a column or a
// row.
#include "client/screens/panels.hpp"

#include <fmt/ranges.h>

#include "client/screens/overlays.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/party_panel.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// One button.
struct PanelButton {
    std::string_view label;          ///< What it says.
    PanelAction action;              ///< What it asks for.
    Weight weight = Weight::normal;  ///< How much it stands out.
};

/// Shows `buttons` among `widgets`, each where `place` says next. Returns the action of the one
/// that was pressed.
PanelAction show_buttons(Widgets& widgets, std::span<const PanelButton> buttons,
                         const std::function<Rect()>& place) {
    PanelAction action = PanelAction::none;
    for (const PanelButton& button : buttons) {
        if (widgets.button(place(), button.label, button.weight)) action = button.action;
    }
    return action;
}

/// The insides of the two panels that show before and after a match.
struct Halves {
    Rect match;  ///< For the match.
    Rect party;  ///< For the party.
};

/// Dims `canvas`, and draws those two panels, with room for the chat below.
Halves draw_halves(Canvas& canvas) {
    canvas.block(canvas.bounds(), colour::night.faded(0.55F));
    Rect match = centred(middle(canvas.bounds()) - Point{0, 26}, {1232, 548});
    const Rect party = take_right(match, 410, 14);
    panel(canvas, match, 1);
    panel(canvas, party, 1);
    return {inset(match, 24), inset(party, 18)};
}

/// Shows `buttons` in `context` side by side over `row`, and then the party over `party`.
PanelAction show_row(const PanelContext& context, std::span<const PanelButton> buttons,
                     const Rect& row, const Rect& party) {
    constexpr float width = 178;
    Widgets widgets(context.frame.canvas, context.frame.input, context.focus);
    Rect next = row;  // The first has what the others leave.
    next.width -= (width + 10) * static_cast<float>(buttons.size() - 1);
    const PanelAction own = show_buttons(widgets, buttons, [&] {
        return std::exchange(next, {next.left + next.width + 10, row.top, width, row.height});
    });
    const PanelAction partys = show_party(context, widgets, party);
    return own != PanelAction::none ? own : partys;
}

/// Whether the viewer in `context` has a seat.
bool seated(const PanelContext& context) {
    return context.session.seat() != Seat::none;
}

/// The button of `action` in `context`, which needs a free seat, under `label` or else under
/// `if_full`.
PanelButton seat_button(const PanelContext& context, PanelAction action, std::string_view label,
                        std::string_view if_full) {
    const bool full =
        context.session.replica().room().seats_size() >= context.session.joined().seats();
    return full ? PanelButton{if_full, PanelAction::none, Weight::disabled}
                : PanelButton{label, action};
}

/// The button in `context` of a seat for the viewer.
PanelButton own_seat(const PanelContext& context) {
    const pb::Match& match = context.session.replica().room().match();
    // One who watches late is seated only between matches.
    const bool must_wait =
        context.session.joined().spectator_delay() > 0 && !match.over() && !match.waiting();
    return seat_button(context, PanelAction::take_seat,
                       must_wait ? "Play in the next match" : "Take a seat", "No seat is free");
}

/// The button in `context` of a seat for a bot.
PanelButton bots_seat(const PanelContext& context) {
    return seat_button(context, PanelAction::add_bot, "Add a bot", "No seat for a bot");
}

/// What to tell the player in `context` about the next match.
std::string next_match_note(const PanelContext& context) {
    const session::Replica& replica = context.session.replica();
    const pb::Match& match = replica.room().match();
    if (!seated(context)) return "You will watch the next match when it starts.";
    std::vector<std::string> awaited;
    bool hurried = false;
    for (const pb::Seat& each : replica.room().seats()) {
        if (each.connected() && !each.ready()) awaited.push_back(clean_name(each.name(), "?"));
        hurried = hurried || (each.ready() && !each.bot());
    }
    if (replica.player(context.session.seat()).ready()) {
        if (awaited.empty()) return "The next match is about to start.";
        return awaited.size() > 3
                   ? "Waiting a little for the others."
                   : fmt::format("Waiting a little for {}.", fmt::join(awaited, ", "));
    }
    if (!match.restarting() || !hurried) return context.app.last_match.news;
    return context.session.leads() ? "Others are ready. They wait while you choose."
                                   : "Others are ready, so the next match starts soon.";
}

/// What the menu says of the `match` behind it.
std::string_view menu_note(const pb::Match& match) {
    if (match.over()) return "The match is over.";
    return match.paused() ? "The game waits for you." : "The game goes on meanwhile.";
}

}  // namespace

Rect chat_below_panels(const Canvas& canvas) {
    return {middle(canvas.bounds()).x - 616, middle(canvas.bounds()).y + 254, 808, 100};
}

PanelAction show_menu(const PanelContext& context) {
    const pb::RoomState& room = context.session.replica().room();
    const bool playing =
        context.session.replica().ready() && !room.match().over() && !room.match().waiting();
    const auto only_if = [](bool allowed, std::string_view label, PanelAction action) {
        return PanelButton{label, action, allowed ? Weight::normal : Weight::disabled};
    };
    // Every button is always there, so that none moves under the pointer.
    const std::array buttons{
        PanelButton{"Resume", PanelAction::resume, Weight::primary},
        only_if(playing, "Controls", PanelAction::controls),
        only_if(playing, "Scoreboard", PanelAction::scoreboard),
        PanelButton{"Settings", PanelAction::settings},
        context.own_room ? bots_seat(context) : only_if(false, "Add a bot", PanelAction::none),
        only_if(context.has_bots, "Remove my bots", PanelAction::remove_bots),
        PanelButton{"People and bots", PanelAction::people},
        PanelButton{"Invite friends", PanelAction::invite},
        only_if(playing && context.app.alone() && seated(context) &&
                    !context.session.joined().lasting(),
                "Start again", PanelAction::start_again),
        seated(context) ? only_if(!context.app.alone() || room.seats_size() > 1,
                                  "Give up my seat, and watch", PanelAction::watch)
                        : own_seat(context),
        PanelButton{"Leave the game", PanelAction::leave},
        PanelButton{"Quit Hollowgate", PanelAction::quit}};

    Canvas& canvas = context.frame.canvas;
    Rect left = dialog(canvas, {720, 128 + (54 * 6)});
    canvas.text(room.match().paused() ? "Paused" : "Menu", middle(take_top(left, 40, 0)),
                {.size = 36, .align = Align::centre, .face = Face::title});
    canvas.text(menu_note(room.match()), middle(take_top(left, 26, 16)), lesser_centred);
    Rect right = take_right(left, (left.width - 14) / 2, 14);
    Widgets widgets(canvas, context.frame.input, context.focus);
    return show_buttons(widgets, buttons, [&, count = 0]() mutable {
        return take_top(count++ < 6 ? left : right, 44);
    });
}

PanelAction show_waiting_room(const PanelContext& context, const scenes::ModeInfo& info) {
    Canvas& canvas = context.frame.canvas;
    const session::Session& session = context.session;
    const pb::RoomState& room = session.replica().room();
    auto [area, party] = draw_halves(canvas);
    canvas.text(context.app.alone() ? "Ready to begin" : "Waiting for friends",
                middle(take_top(area, 44, 0)),
                {.size = 36, .align = Align::centre, .face = Face::title});
    canvas.text(context.app.alone()
                    ? "You can add bots, or invite friends."
                    : fmt::format("Invite them, or they join the room “{}”. {} opens the chat.",
                                  clean_name(session.joined().room(), ""),
                                  context.frame.input.name_of(Action::chat)),
                middle(take_top(area, 28, 12)), lesser_centred);
    show_poster(context.frame, info, centred(middle(take_top(area, 236, 12)), {560, 236}));
    canvas.text(fmt::format("{} ({})", context.app.map_title(info.mode, session.joined().map()),
                            info.title),
                middle(take_top(area, 32, 4)),
                {.size = 26, .align = Align::centre, .face = Face::title, .max_width = area.width});
    canvas.text(
        info.blurb, middle(take_top(area, 24, 18)),
        {.size = 15, .colour = colour::ash, .align = Align::centre, .max_width = area.width});

    const Seat starter{room.match().starter()};
    const bool may_start = seated(context) && (starter == Seat::none || starter == session.seat());
    const std::string who = clean_name(session.replica().player(starter).name(), "Any player");
    canvas.text(may_start ? "Start when everyone is here." : who + " will start the game.",
                middle(take_top(area, 28, 14)), {.size = 15, .align = Align::centre});

    const bool ready = session.replica().player(session.seat()).ready();
    std::vector<PanelButton> buttons{
        may_start         ? PanelButton{"Start", PanelAction::start, Weight::primary}
        : seated(context) ? PanelButton{ready ? "You are ready" : "Ready", PanelAction::play_again,
                                        Weight::primary}
                          : own_seat(context)};
    if (context.own_room) buttons.push_back(bots_seat(context));
    const bool is_second = session.replica().player(session.seat()).second_role();
    const std::string swap =
        fmt::format("Be {}", is_second ? "a " + context.app.role_in(info.mode)
                                       : "the " + clean_name(session.joined().second_role(), "?"));
    if (seated(context) && !session.joined().second_role().empty()) {
        const bool free = is_second || std::ranges::none_of(room.seats(), &pb::Seat::second_role);
        buttons.push_back({swap, PanelAction::swap_role, free ? Weight::normal : Weight::disabled});
    }
    buttons.push_back({"Leave", PanelAction::leave});
    return show_row(context, buttons, take_top(area, 48), party);
}

PanelAction show_ending(const PanelContext& context, const scenes::ModeInfo& info,
                        const scenes::Scene* scene) {
    const session::Replica& replica = context.session.replica();
    const pb::Match& match = replica.room().match();
    const bool ready = replica.player(context.session.seat()).ready();
    const std::string_view go = ready               ? "You are ready"
                                : match.next() != 0 ? "Ready"
                                                    : "Play again";
    std::vector<PanelButton> buttons{seated(context)
                                         ? PanelButton{go, PanelAction::play_again, Weight::primary}
                                         : own_seat(context)};
    const std::string_view rematch =
        info.rematch_label == nullptr ? "" : info.rematch_label(replica);
    if (seated(context) && !rematch.empty())
        buttons.push_back({rematch, PanelAction::same_seed,
                           match.next() == 0 ? Weight::normal : Weight::disabled});
    buttons.push_back({"Watch the replay", PanelAction::replay,
                       match.recording().empty() ? Weight::disabled : Weight::normal});
    buttons.push_back({"Leave", PanelAction::leave});
    const auto [area, party] = draw_halves(context.frame.canvas);
    return show_row(context, buttons,
                    show_result(context.frame.canvas, area, context.session, info, scene,
                                next_match_note(context)),
                    party);
}

}  // namespace hollowgate::screens
