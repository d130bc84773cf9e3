// Chooses a new game. The server says which modes, maps and settings there are, so this screen
// knows none of them.
#include "client/screens/backdrop.hpp"
#include "client/screens/screen.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// One row of choices, and which is chosen.
struct Choice {
    std::string key;                  ///< The setting's; empty for the map.
    std::string label;                ///< What the row is called.
    std::vector<std::string> values;  ///< What can be chosen.
    std::size_t index = 0;            ///< What is.
};

/// A mode that both the server and this client have, with the choices made for it.
struct Candidate {
    const scenes::ModeLook* look;  ///< How it appears.
    std::string role;              ///< What its players join as.
    std::vector<Choice> choices;   ///< Its map if it has several, then its settings.
};

/// The candidate of `mode`, which appears as `look`, with its defaults chosen.
Candidate candidate_of(const pb::ModeSummary& mode, const scenes::ModeLook& look) {
    Candidate candidate{&look, mode.role()};
    if (mode.maps_size() > 1)
        candidate.choices.push_back({"", "Map", {mode.maps().begin(), mode.maps().end()}});
    for (const pb::SettingSummary& setting : mode.settings()) {
        const auto& values = setting.choices();
        const auto chosen = std::ranges::find(values, setting.value());
        if (chosen == values.end()) continue;
        candidate.choices.push_back({setting.key(),
                                     setting.label(),
                                     {values.begin(), values.end()},
                                     static_cast<std::size_t>(chosen - values.begin())});
    }
    return candidate;
}

/// The request for a new room called `room`, of `candidate` as it was chosen.
pb::Join join_of(const Candidate& candidate, const std::string& room) {
    pb::Join join;
    join.set_create(true);
    join.set_role(candidate.role);
    join.set_room(room);
    for (const Choice& choice : candidate.choices) {
        std::string& value =
            choice.key.empty() ? *join.mutable_map() : (*join.mutable_settings())[choice.key];
        value = choice.values[choice.index];
    }
    return join;
}

/// The screen.
class SetupScreen final : public Screen {
public:
    /// A choice among `candidates`, of which there is at least one.
    explicit SetupScreen(std::vector<Candidate> candidates) : candidates_(std::move(candidates)) {
        for (const Candidate& each : candidates_) titles_.emplace_back(each.look->title);
    }

    Next show(Shared& shared, const Frame& frame) override {
        Rect area =
            menu_panel(frame.canvas, {560, 676}, shared.solo ? "Play solo" : "Create a room");
        Widgets widgets(frame.canvas, frame.input, focus_);
        // Start comes first among the widgets, so that Enter plays the defaults at once.
        const float row_height = shared.solo ? 42 : 36;
        const float row_gap = shared.solo ? 10 : 8;
        Rect row{area.left, area.top + area.height - 48, area.width, 48};
        const Rect back = take_right(row, 150);
        bool start = widgets.button(row, "Start", Weight::primary);
        const bool leave = widgets.button(back, "Back") || frame.input.pressed(Key::Escape);

        widgets.chooser(take_top(area, row_height, row_gap), "Mode", titles_, mode_);
        Candidate& candidate = candidates_[mode_];
        frame.canvas.paragraph(candidate.look->blurb, take_top(area, 46, row_gap),
                               {.size = 15, .colour = colour::ash});
        if (!shared.solo) {
            start = widgets.field(take_top(area, row_height, row_gap), "Room name", room_,
                                  max_name_length, "Named after the map") ||
                    start;
        }
        for (Choice& choice : candidate.choices)
            widgets.chooser(take_top(area, row_height, row_gap), choice.label, choice.values,
                            choice.index);
        if (!shared.solo) {
            widgets.chooser(take_top(area, row_height, row_gap), "Begins",
                            std::array<std::string, 2>{"at once", "when I say"}, waits_);
            start = widgets.secret_field(take_top(area, row_height, row_gap), "Password", password_,
                                         "None") ||
                    start;
        }

        if (leave) return shared.solo ? title_screen(shared) : lobby_screen(shared);
        if (!start) return nullptr;
        pb::Join join = join_of(candidate, room_);
        join.set_wait(waits_ == 1);
        join.set_password(password_);
        return joining_screen(shared, join);
    }

    std::string title() const override { return "New game"; }

private:
    std::vector<Candidate> candidates_;  ///< The modes.
    std::vector<std::string> titles_;    ///< Their names.
    std::size_t mode_ = 0;               ///< The chosen one.
    std::string room_;                   ///< The new room's name.
    std::size_t waits_ = 0;              ///< 1 if it waits for friends.
    std::string password_;               ///< What they need to enter.
    Focus focus_;                        ///< Of its widgets.
};

}  // namespace

Next setup_screen(const Shared& shared) {
    std::vector<Candidate> candidates;
    for (const pb::ModeSummary& mode : shared.session->lobby().modes()) {
        if (const auto* look = shared.look_of(mode.mode()))
            candidates.push_back(candidate_of(mode, *look));
    }
    if (candidates.empty()) {
        return notice_screen(
            "Nothing to play",
            "This server has only modes that this game does not know. Update the game.");
    }
    return std::make_unique<SetupScreen>(std::move(candidates));
}

}  // namespace hollowgate::screens
