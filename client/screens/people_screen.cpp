// Who is in the room, and what can be done about each: muting by anyone, removing by the leader,
// and the rest by a moderator. The player's bots are added and removed here too.
#include "client/screens/panels.hpp"
#include "client/screens/parts.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// Someone else in the room.
struct Other {
    std::string name;       ///< Clean.
    std::string standing;   ///< Such as "watches".
    bool can_lead = false;  ///< Whether they are a person with a seat who does not lead yet.
};

/// All who are in the room of `session`, but for its own player.
std::vector<Other> others_in(const session::Session& session) {
    const pb::RoomState& room = session.replica().room();
    std::vector<Other> others;
    for (const pb::Seat& each : room.seats()) {
        const bool leads = each.id() == room.match().leader();
        const char* standing = !each.connected() ? "away"
                               : each.bot()      ? "a bot"
                               : leads           ? "leads"
                                                 : "plays";
        others.push_back(
            {clean_name(each.name(), "?"), standing, each.connected() && !each.bot() && !leads});
    }
    for (const pb::Spectator& each : room.spectators())
        others.push_back({clean_name(each.name(), "?"), "watches"});
    std::erase_if(others, [&](const Other& each) { return each.name == session.joined().name(); });
    return others;
}

/// The screen.
class PeopleScreen final : public Screen {
public:
    /// The screen of a player who has `bots`, and may add more if it is their `own_room`.
    PeopleScreen(std::shared_ptr<AddedBots> bots, bool own_room)
        : bots_(std::move(bots)), own_room_(own_room) {}

    NextScreen show(AppState& app, const Frame& frame) override {
        Rect area = dialog(frame.canvas, {900, 640});
        frame.canvas.text("People and bots", {area.left + 12, middle(take_top(area, 36, 10)).y},
                          {.size = 32, .face = Face::title});
        Rect right = take_right(area, 400, 28);
        Widgets widgets(frame.canvas, frame.input, focus_);
        const Rect back{right.left, right.top + right.height - 42, right.width, 42};
        closed = widgets.button(back, "Back", Weight::primary) || frame.input.backs_out();

        const std::vector<Other> others = others_in(*app.session);
        show_list(frame.canvas, widgets, *app.session, others, take_top(area, 340, 8));
        show_bots(app, frame.canvas, widgets, area);
        const auto chosen = std::ranges::find(others, chosen_, &Other::name);
        show_actions(frame.canvas, widgets, *app.session,
                     chosen == others.end() ? nullptr : &*chosen, right);
        return nullptr;
    }

    NextScreen on_event(AppState& app, session::Event event) override {
        const bool from_host =
            event == session::Event::chat && !app.session->chat().starts_with('<');
        if (from_host) app.toast = app.session->chat();
        return nullptr;
    }

    std::string title() const override { return "People and bots"; }
    bool nested() const override { return true; }

private:
    /// Lists the `others` of `session` over `area` of `canvas`, among `widgets`, to choose one.
    void show_list(Canvas& canvas, Widgets& widgets, const session::Session& session,
                   const std::vector<Other>& others, Rect area) {
        constexpr int per_page = 7;
        show_heading(canvas, "Choose someone", area);
        if (others.empty())
            canvas.text("Nobody else is here.", {area.left + 12, area.top + 18}, lesser);
        const auto count = static_cast<int>(others.size());
        const int first = widgets.pager({area.left, area.top + area.height - 34, area.width, 34},
                                        count, per_page, page_);
        for (int i = first; i < std::min(first + per_page, count); ++i) {
            const Other& each = others[static_cast<std::size_t>(i)];
            const std::string label = fmt::format("{} ({}{})", each.name, each.standing,
                                                  session.is_muted(each.name) ? ", muted" : "");
            if (widgets.button(take_top(area, 34, 5), label,
                               each.name == chosen_ ? Weight::primary : Weight::normal)) {
                chosen_ = each.name;
                armed_.reset();
            }
        }
    }

    /// Offers the bots of `app` over `area` of `canvas`, among `widgets`.
    void show_bots(AppState& app, Canvas& canvas, Widgets& widgets, Rect area) {
        const session::Session& session = *app.session;
        const auto& seats = session.replica().room().seats();
        const bool may_add = own_room_ && seats.size() < session.joined().seats();
        const bool second_free = !session.joined().second_role().empty() &&
                                 std::ranges::none_of(seats, &pb::Seat::second_role);
        show_heading(canvas, own_room_ ? "Bots" : "Only the leader adds bots", area);
        const std::array<std::string, 3> skills{"Novice", "Fair", "Best"};
        widgets.chooser(take_top(area, 36, 8), "Skill", skills, bots_->skill);
        if (widgets.button(take_top(area, 36, 6), "Add a bot", usable(may_add))) bots_->add(app);
        if (widgets.button(take_top(area, 36, 6), "Remove my bots", usable(!bots_->empty())))
            bots_->clear();
        if (session.joined().second_role().empty()) return;
        if (widgets.button(take_top(area, 36, 6),
                           "Add a bot as the " + clean_name(session.joined().second_role(), "?"),
                           usable(may_add && second_free)))
            bots_->add(app, session.joined().second_role());
    }

    /// Offers what the player of `session` can do about `other`, if one is chosen, over `area` of
    /// `canvas`, among `widgets`.
    void show_actions(Canvas& canvas, Widgets& widgets, session::Session& session,
                      const Other* other, Rect area) {
        const bool moderator = session.joined().moderator();
        const bool leads = moderator || session.leads();
        // What sends someone away takes a second press.
        const auto offer = [&](pb::Moderate::Action action, std::string_view label, bool allowed,
                               bool grave) {
            const bool asks = grave && armed_ == action;
            if (!widgets.button(take_top(area, 36, 6), asks ? "Press again to confirm" : label,
                                usable(allowed)))
                return;
            armed_ = grave && !asks ? std::optional(action) : std::nullopt;
            if (!armed_) session.moderate(action, chosen_, terms.at(term_));
        };
        const bool chosen = other != nullptr;
        show_heading(canvas, chosen ? chosen_ : "Nobody is chosen", area);
        const bool muted = chosen && session.is_muted(chosen_);
        if (widgets.button(take_top(area, 36, 6), muted ? "Hear them again" : "Mute for me",
                           usable(chosen)))
            session.mute(chosen_, !muted);
        offer(pb::Moderate::PROMOTE, "Make them the leader", leads && chosen && other->can_lead,
              false);
        offer(pb::Moderate::REMOVE, "Remove from this room for good", leads && chosen, true);
        if (!moderator) return;
        take_top(area, 8, 0);
        show_heading(canvas, "As a moderator", area);
        const std::array<std::string, 4> lengths{"10 minutes", "An hour", "A day", "A week"};
        widgets.chooser(take_top(area, 36, 8), "For", lengths, term_);
        offer(pb::Moderate::MUTE, "Mute for everyone", chosen, false);
        offer(pb::Moderate::UNMUTE, "Let them speak again", chosen, false);
        offer(pb::Moderate::BAN, "Ban from the server", chosen, true);
        offer(pb::Moderate::KICK, "Kick, with no ban", chosen, true);
        offer(pb::Moderate::CLOSE_ROOM, "Close this room", true, true);
    }

    /// The weight of a button that is `allowed` or not.
    static Weight usable(bool allowed) { return allowed ? Weight::normal : Weight::disabled; }

    /// The lengths of a ban or a mute, in minutes.
    static constexpr std::array<std::uint32_t, 4> terms{10, 60, 24 * 60, 7 * 24 * 60};

    std::shared_ptr<AddedBots> bots_;            ///< The player's.
    bool own_room_;                              ///< Whether they may add more.
    std::string chosen_;                         ///< The name of whom the actions concern.
    std::optional<pb::Moderate::Action> armed_;  ///< What was pressed once, and asks for a second.
    std::size_t term_ = 1;                       ///< An index into `terms`.
    std::size_t page_ = 0;                       ///< Of the list.
    Focus focus_;                                ///< Of the widgets.
};

}  // namespace

NextScreen people_screen(std::shared_ptr<AddedBots> bots, bool own_room) {
    return std::make_unique<PeopleScreen>(std::move(bots), own_room);
}

}  // namespace hollowgate::screens
