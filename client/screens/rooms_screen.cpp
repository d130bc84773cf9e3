// A server's rooms, a page at a time, each to join or to watch.
#include "client/screens/backdrop.hpp"
#include "client/screens/screen.hpp"
#include "common/core/release.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int rooms_per_page = 6;                 ///< As many as fit.
constexpr std::chrono::seconds refresh_every{2};  ///< How often the list is asked for again.

/// The role of players in `mode`, as `lobby` has it.
std::string role_in(const pb::Lobby& lobby, const std::string& mode) {
    const auto found = std::ranges::find(lobby.modes(), mode, &pb::ModeSummary::mode);
    return found == lobby.modes().end() ? "" : found->role();
}

/// Shows `room` over `row` of `canvas` among `widgets`, and returns the join that was asked for.
std::optional<pb::Join> show_room(const Shared& shared, Canvas& canvas, Widgets& widgets,
                                  const pb::RoomSummary& room, Rect row) {
    canvas.rounded(row, 8, colour::night.faded(0.6F));
    row = inset(row, 9);
    const scenes::ModeLook* look = shared.look_of(room.mode());
    const Rect watch = take_right(row, 92);
    const Rect play = take_right(row, 92);
    const Rect people = take_right(row, 100);
    const TextStyle lesser{.size = 14, .colour = colour::ash, .max_width = row.width - 6};
    canvas.text(room.room(), {row.left + 6, row.top + 9},
                {.face = Face::bold, .max_width = row.width - 6});
    canvas.text(
        fmt::format("{} · {}{}{}", look != nullptr ? look->title : "Needs a newer game", room.map(),
                    room.locked() ? " · password" : "", room.waiting() ? " · not started" : ""),
        {row.left + 6, row.top + 31}, lesser);
    canvas.text(fmt::format("{} playing", room.players()), {people.left, row.top + 9},
                {.size = 14});
    canvas.text(fmt::format("{} watching", room.spectators()), {people.left, row.top + 31}, lesser);

    const Weight weight = look != nullptr ? Weight::normal : Weight::disabled;
    // A full room can still be tried: one of its seats may be one's own.
    const bool has_seat = room.free_seats() > 0;
    pb::Join join;
    join.set_room(room.room());
    if (widgets.button(play, has_seat ? "Join" : "Full", weight)) {
        join.set_role(role_in(shared.session->lobby(), room.mode()));
    }
    if (widgets.button(watch, "Watch", weight)) join.set_role(std::string(spectator_role));
    return join.role().empty() ? std::nullopt : std::optional(join);
}

/// The screen.
class RoomsScreen final : public Screen {
public:
    Next show(Shared& shared, const Frame& frame) override {
        Rect area = menu_panel(frame.canvas, {720, 630}, title());
        frame.canvas.text(shared.session->address().text(), {area.left + area.width, area.top - 34},
                          {.colour = colour::ash, .align = Align::right, .max_width = 480});
        const Rect chat{area.left + area.width + 48, area.top - 84, 430, 630};
        panel(frame.canvas, chat, 0.8F);
        const Input nothing;
        const bool chatting = shared.chat.show(frame.canvas, frame.input, inset(chat, 16),
                                               *shared.session, shared.name, true);
        const Input& input = chatting ? nothing : frame.input;
        Widgets widgets(frame.canvas, input, focus_);
        const auto join = show_rooms(shared, frame.canvas, widgets, take_top(area, 462));

        Rect row = take_top(area, 46);
        const Rect back = take_right(row, 130);
        const Rect pager = take_right(row, 220);
        if (widgets.button(row, "Create a room", Weight::primary)) return setup_screen(shared);
        std::vector<std::string> pages(static_cast<std::size_t>(page_count(shared)));
        for (std::size_t i = 0; i < pages.size(); ++i)
            pages[i] = fmt::format("Page {} of {}", i + 1, pages.size());
        if (pages.size() > 1) widgets.chooser(pager, "", pages, page_);
        if (widgets.button(back, "Back") || input.pressed(Key::Escape)) return title_screen(shared);
        return join ? joining_screen(shared, *join) : nullptr;
    }

    void keep_up(Shared& shared, Instant now) override {
        if (now < refresh_at_) return;
        shared.session->list_rooms();
        refresh_at_ = now + refresh_every;
    }

    std::string title() const override { return "Rooms"; }

private:
    /// How many pages the rooms of `shared` fill.
    static int page_count(const Shared& shared) {
        return std::max(
            1, (shared.session->lobby().rooms_size() + rooms_per_page - 1) / rooms_per_page);
    }

    /// Shows this page's rooms over `area` of `canvas` among `widgets`, and returns the join that
    /// was asked for.
    std::optional<pb::Join> show_rooms(const Shared& shared, Canvas& canvas, Widgets& widgets,
                                       Rect area) const {
        const auto& rooms = shared.session->lobby().rooms();
        if (rooms.empty()) {
            canvas.text("Nobody is playing yet. Create the first room.", middle(area),
                        {.colour = colour::ash, .align = Align::centre});
        }
        std::optional<pb::Join> asked;
        const int first =
            std::min(static_cast<int>(page_), page_count(shared) - 1) * rooms_per_page;
        for (int i = first; i < std::min(rooms.size(), first + rooms_per_page); ++i) {
            if (auto join = show_room(shared, canvas, widgets, rooms[i], take_top(area, 60, 14)))
                asked = std::move(join);
        }
        return asked;
    }

    Focus focus_;           ///< Of its widgets.
    std::size_t page_ = 0;  ///< Which one shows.
    Instant refresh_at_;    ///< When to ask for the list again.
};

}  // namespace

Next rooms_screen() {
    return std::make_unique<RoomsScreen>();
}

}  // namespace hollowgate::screens
