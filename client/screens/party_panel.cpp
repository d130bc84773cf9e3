// The list of people has a fixed height, and the buttons hang from the bottom, so that nothing
// moves under the pointer when someone comes or votes.
#include "client/screens/party_panel.hpp"

#include <utility>

#include <fmt/ranges.h>

#include "client/screens/parts.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// Cuts a strip of `height` off the bottom of `area`, with a gap above it, and returns the strip.
Rect take_bottom(Rect& area, float height) {
    area.height -= height + 8;
    return {area.left, area.top + area.height + 8, area.width, height};
}

/// What to say beside `player` in the room of `session`.
std::string party_note(const pb::Seat& player, const session::Session& session) {
    const pb::RoomState& room = session.replica().room();
    std::vector<std::string> words;
    if (player.second_role()) words.push_back(clean_name(session.joined().second_role(), ""));
    if (player.id() == room.match().leader() && room.seats_size() > 1) words.emplace_back("leads");
    if (!player.connected()) words.emplace_back("away");
    if (player.connected() && player.ready()) words.emplace_back("ready");
    return fmt::format("{}", fmt::join(words, ", "));
}

/// Lists the players of `session` in `rows` lines that it cuts off `area` of `canvas`, best first.
void show_members(Canvas& canvas, const session::Session& session, Rect& area, std::size_t rows) {
    const pb::RoomState& room = session.replica().room();
    canvas.text("Points", {area.left + area.width - 6, area.top + 13},
                {.size = 14, .colour = colour::ash, .align = Align::right, .face = Face::bold});
    show_heading(canvas, fmt::format("The party: {}", room.seats_size()), area);
    Rect list = take_top(area, 27 * static_cast<float>(rows), 6);
    std::vector<pb::Seat> players(room.seats().begin(), room.seats().end());
    std::ranges::stable_sort(players, std::greater(), &pb::Seat::points);
    const std::size_t shown = players.size() > rows ? rows - 1 : players.size();
    const auto own = std::ranges::find(players, number(session.seat()), &pb::Seat::id);
    if (own != players.end() && std::cmp_greater_equal(own - players.begin(), shown))
        std::swap(*own, players[shown - 1]);
    for (const pb::Seat& each : std::span(players).first(shown)) {
        Rect row = take_top(list, 26, 1);
        const Rect points = take_right(row, 40, 4);
        show_person(canvas,
                    {"", each.name(), each.bot(), party_note(each, session),
                     Seat{each.id()} == session.seat()},
                    row);
        canvas.text(std::to_string(each.points()), {points.left + 34, middle(points).y},
                    {.align = Align::right, .face = Face::bold, .max_width = 44});
    }
    if (shown < players.size())
        canvas.text(fmt::format("and {} more", players.size() - shown),
                    {list.left + 12, list.top + 13}, lesser);
}

/// What to call `choice` in `context`.
std::string label_of(const pb::Choice& choice, const PanelContext& context) {
    const pb::Joined& joined = context.session.joined();
    const bool again =
        choice.id() == 1 && choice.mode() == joined.mode() && choice.map() == joined.map();
    const std::string title = clean_line(choice.title(), 60);
    const std::string full = fmt::format("{} ({})", title, context.app.title_of(choice.mode()));
    if (again) return title + " again";
    return context.frame.canvas.measure(full, {.face = Face::bold}) < 290 ? full : title;
}

/// Shows the ballot in `context` over `area`, among `widgets`, and sends a vote.
void show_ballot(const PanelContext& context, Widgets& widgets, Rect area) {
    session::Session& session = context.session;
    const pb::RoomState& room = session.replica().room();
    Canvas& canvas = context.frame.canvas;
    for (const pb::Choice& choice : room.ballot()) {
        if (area.height < 26) return;
        Rect row = take_top(area, 26, 3);
        const Rect tally = take_right(row, 40, 4);
        const bool own = session.replica().player(session.seat()).vote() == choice.id();
        const Weight weight = session.seat() == Seat::none ? Weight::disabled
                              : own                        ? Weight::primary
                                                           : Weight::normal;
        if (widgets.button(row, (own ? "✓ " : "") + label_of(choice, context), weight)) {
            pb::Choose vote;
            vote.set_choice(choice.id());
            session.choose(vote);
        }
        const bool ahead = choice.id() == room.match().next();
        if (ahead) canvas.border(tally, 6, 1.5F, colour::amber);
        canvas.text(std::to_string(choice.votes()), middle(tally),
                    {.colour = ahead ? colour::amber : colour::ash,
                     .align = Align::centre,
                     .face = Face::bold,
                     .max_width = 36});
    }
}

/// Shows over `area` the one match that is next in `context`.
void show_next(const PanelContext& context, Rect area) {
    const pb::RoomState& room = context.session.replica().room();
    const pb::Choice* next = row_with(room.ballot(), room.match().next());
    Canvas& canvas = context.frame.canvas;
    const scenes::ModeInfo* info =
        context.app.find_mode(next != nullptr ? next->mode() : context.session.joined().mode());
    const Rect words = take_bottom(area, 30);
    area.height = std::min(area.height, 170.F);
    if (info != nullptr && area.height > 50) show_poster(context.frame, *info, inset(area, 4));
    canvas.text(next != nullptr ? label_of(*next, context) : "The same again",
                {middle(words).x, std::min(middle(words).y, area.top + area.height + 20)},
                {.size = 18, .align = Align::centre, .face = Face::bold, .max_width = words.width});
}

/// The heading over what is next in `context`.
std::string next_heading(const PanelContext& context) {
    const session::Replica& replica = context.session.replica();
    const pb::Match& match = replica.room().match();
    if (match.decider() == pb::Match::VOTE) return "Vote for what is next";
    if (match.decider() == pb::Match::PLAYLIST) return "Next on the playlist";
    if (match.leader() == 0 || context.session.leads()) return "Next";
    return fmt::format("Next, as {} chooses",
                       clean_name(replica.player(Seat{match.leader()}).name(), "?"));
}

/// Shows the leader's choice of who decides in `context` over `row`, among `widgets`.
void show_decider(const PanelContext& context, Widgets& widgets, const Rect& row) {
    const std::array<std::string, 3> ways{"I choose", "We vote", "Playlist"};
    const pb::Match& match = context.session.replica().room().match();
    auto way = static_cast<std::size_t>(match.decider());
    if (widgets.chooser(row, "", std::span(ways).first(match.has_playlist() ? 3 : 2), way))
        context.session.decide_by(static_cast<pb::Match::Decider>(way));
}

}  // namespace

PanelAction show_party(const PanelContext& context, Widgets& widgets, Rect area) {
    const pb::Match& match = context.session.replica().room().match();
    const bool votes = match.decider() == pb::Match::VOTE;
    Rect people = take_bottom(area, 38);
    const Rect invite = take_right(people, (people.width - 8) / 2, 8);
    Rect choose = take_bottom(area, 38);
    const bool decides = context.session.leads() && !context.app.alone() && !match.waiting();
    const Rect decider = decides ? take_right(choose, (choose.width - 8) / 2, 8) : Rect();
    const bool suggests = context.suggestion != nullptr && context.session.leads() &&
                          match.decider() == pb::Match::LEADER;
    const Rect suggestion = suggests ? take_bottom(area, 38) : Rect();

    show_members(context.frame.canvas, context.session, area, match.waiting() ? 14 : 5);
    PanelAction action = PanelAction::none;
    const bool proposes = votes && !match.waiting();
    const bool may_choose =
        context.session.leads() || (proposes && context.session.seat() != Seat::none);
    if (widgets.button(choose, proposes ? "Propose another" : "Choose a game",
                       may_choose ? Weight::normal : Weight::disabled))
        action = PanelAction::choose;
    if (decides) show_decider(context, widgets, decider);
    if (widgets.button(people, "People and bots")) action = PanelAction::people;
    if (widgets.button(invite, "Invite friends")) action = PanelAction::invite;
    // Those that come and go are last, so that the others keep the keyboard's focus.
    if (suggests && widgets.button(suggestion, "Go on to " + context.suggestion->title))
        action = PanelAction::go_on;
    if (match.waiting()) return action;
    show_heading(context.frame.canvas, next_heading(context), area);
    votes ? show_ballot(context, widgets, area) : show_next(context, area);
    return action;
}

}  // namespace hollowgate::screens
