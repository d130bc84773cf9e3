// A server's rooms, a page at a time, each to join or to watch.
#include "client/screens/backdrop.hpp"
#include "client/screens/parts.hpp"
#include "common/core/release.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int rooms_per_page = 6;                 ///< As many as fit.
constexpr std::chrono::seconds refresh_every{2};  ///< How often the list is asked for again.

/// Shows `room` over `row` of `canvas` among `widgets`, and returns the join that was asked for.
std::optional<pb::Join> show_room(const AppState& app, Canvas& canvas, Widgets& widgets,
                                  const pb::RoomSummary& room, Rect row) {
    canvas.rounded(row, 8, colour::night.faded(0.6F));
    row = inset(row, 9);
    const scenes::ModeInfo* info = app.find_mode(room.mode());
    const Rect watch = take_right(row, 92);
    const Rect play = take_right(row, 92);
    const Rect people = take_right(row, 100);
    const TextStyle small{.size = 14, .colour = colour::ash, .max_width = row.width - 6};
    canvas.text(room.room(), {row.left + 6, row.top + 9},
                {.face = Face::bold, .max_width = row.width - 6});
    canvas.text(
        fmt::format("{} · {}{}{}", info != nullptr ? info->title : "Needs a newer game",
                    app.map_title(room.mode(), room.map()), room.locked() ? " · password" : "",
                    room.waiting() ? " · not started" : ""),
        {row.left + 6, row.top + 31}, small);
    canvas.text(fmt::format("{} playing", room.players()), {people.left, row.top + 9},
                {.size = 14});
    canvas.text(fmt::format("{} watching", room.spectators()), {people.left, row.top + 31}, small);

    const Weight weight = info != nullptr ? Weight::normal : Weight::disabled;
    // A full room can still be tried: one of its seats may be one's own.
    const bool has_seat = room.free_seats() > 0;
    pb::Join join;
    join.set_room(room.room());
    join.set_open_only(true);  // Not a resting game of the player's own that has the same name.
    if (widgets.button(play, has_seat ? "Join" : "Full", weight)) {
        join.set_role(app.role_in(room.mode()));
    }
    const bool delayed = room.spectator_delay() > 0;
    if (widgets.button(watch, delayed ? "" : "Watch", weight))
        join.set_role(std::string(spectator_role));
    if (delayed) {
        canvas.text("Watch", middle(watch) - Point{0, 8},
                    {.size = 16, .align = Align::centre, .face = Face::bold});
        canvas.text(fmt::format("{} s late", room.spectator_delay()), middle(watch) + Point{0, 10},
                    {.size = 13,
                     .colour = colour::amber,
                     .align = Align::centre,
                     .max_width = watch.width});
    }
    return join.role().empty() ? std::nullopt : std::optional(join);
}

/// The screen.
class RoomsScreen final : public Screen {
public:
    NextScreen show(AppState& app, const Frame& frame) override {
        Rect area = menu_panel(frame.canvas, {720, 630}, title());
        Rect top{area.left + 130, area.top - 56, area.width - 130, 40};
        const Rect games = take_right(top, 140, 16);
        frame.canvas.text(
            app.hosting ? "Your server, open to friends" : app.session->address().text(),
            {top.left, middle(top).y + 4}, {.colour = colour::ash, .max_width = top.width});
        const Rect chat{area.left + area.width + 48, area.top - 84, 430, 630};
        panel(frame.canvas, chat, 0.8F);
        Rect lines = inset(chat, 16);
        show_heading(frame.canvas, "Lobby chat", lines);
        const Input nothing = frame.input.idle();
        const bool chatting = app.chat.show(frame.canvas, frame.input, lines, *app.session,
                                            app.entered.name, true, Beside::menu);
        const Input& input = chatting ? nothing : frame.input;
        Widgets widgets(frame.canvas, input, focus_);
        const auto join = show_rooms(app, frame.canvas, widgets, take_top(area, 462));

        Rect row = take_top(area, 46);
        const Rect back = take_right(row, app.hosting ? 140 : 90);
        const Rect archive = take_right(row, 200);
        const Rect pager = take_right(row, 130);
        if (widgets.button(row, "Create a room", Weight::primary)) return setup_screen(app);
        first_ = widgets.pager(pager, app.session->lobby().rooms_size(), rooms_per_page, page_);
        if (widgets.button(archive, "Replays and records")) return archive_screen(app);
        // Leaving sends a host's friends away, so no stray Esc does it.
        if (widgets.button(back, app.hosting ? "Stop hosting" : "Back") ||
            (input.backs_out() && !app.hosting))
            return title_screen(app);
        if (widgets.button(games, "Your games")) return continue_screen(app);
        return join ? joining_screen(app, *join) : nullptr;
    }

    void update(AppState& app, Instant now) override {
        if (now < refresh_at_) return;
        app.session->list_rooms();
        refresh_at_ = now + refresh_every;
    }

    std::string title() const override { return "Rooms"; }

private:
    /// Shows this page's rooms over `area` of `canvas` among `widgets`, and returns the join that
    /// was asked for.
    std::optional<pb::Join> show_rooms(const AppState& app, Canvas& canvas, Widgets& widgets,
                                       Rect area) const {
        const auto& rooms = app.session->lobby().rooms();
        if (rooms.empty()) {
            canvas.text("Nobody is playing yet. Create the first room.", middle(area),
                        {.colour = colour::ash, .align = Align::centre});
        }
        std::optional<pb::Join> asked;
        for (int i = first_; i < std::min(rooms.size(), first_ + rooms_per_page); ++i) {
            if (auto join = show_room(app, canvas, widgets, rooms[i], take_top(area, 60, 14)))
                asked = std::move(join);
        }
        return asked;
    }

    Focus focus_;           ///< Of its widgets.
    std::size_t page_ = 0;  ///< Which one shows.
    int first_ = 0;         ///< The index of its first room.
    Instant refresh_at_;    ///< When to ask for the list again.
};

}  // namespace

NextScreen rooms_screen() {
    return std::make_unique<RoomsScreen>();
}

}  // namespace hollowgate::screens
