// The first screen: cards that play at one click, and the ways to all else. The first card is the
// game's showpiece; each of the others offers the first map of a mode that is not yet beaten.
#include "client/screens/map_picture.hpp"
#include "client/screens/parts.hpp"
#include "common/core/calendar.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int buttons_per_row = 4;  ///< Under the cards.

/// One card.
struct Card {
    const scenes::ModeInfo* info;  ///< Its mode.
    std::string heading;           ///< What it is called.
    std::string about;             ///< A line on that.
    std::string status;            ///< How far the player has come.
    pb::Choose match;              ///< What it plays; with no map, the mode's default.
};

/// The card of the showpiece of `app`; nothing if that map is not installed.
std::optional<Card> showpiece_card(const AppState& app) {
    const pb::ModeSummary* mode = app.shipped_mode(app.showpiece.mode());
    if (mode == nullptr) return std::nullopt;
    const auto map = std::ranges::find(mode->maps(), app.showpiece.map());
    if (map == mode->maps().end()) return std::nullopt;
    const pb::MapSummary card =
        session::card_of(*mode, static_cast<int>(map - mode->maps().begin()));
    const session::Best* best = app.progress.best(mode->mode(), *map);
    return Card{app.find_mode(mode->mode()), card.title(), card.about(),
                best != nullptr ? "Your best: " + describe(best) : card.size(), app.showpiece};
}

/// The card of the mode that appears as `info`, for the player of `app`.
Card mode_card(const AppState& app, const scenes::ModeInfo& info) {
    Card card{&info, std::string(info.title), std::string(info.blurb)};
    card.match.set_mode(std::string(info.mode));
    const pb::ModeSummary* mode = app.shipped_mode(info.mode);
    if (mode == nullptr) return card;
    const std::vector<int> path = session::path_through(*mode);
    const auto beaten = std::ranges::count_if(path, [&](int index) {
        return app.progress.best(mode->mode(), mode->maps(index)) != nullptr;
    });
    const std::string except = mode->mode() == app.showpiece.mode() ? app.showpiece.map() : "";
    const auto next = session::first_unbeaten(*mode, app.progress, except);
    if (next) card.match = next->choose;
    card.status = fmt::format("{}: {}", next ? "Next" : "Again",
                              next ? next->title : session::card_of(*mode, 0).title());
    if (beaten > 0) card.status += fmt::format("  ·  {} of {} beaten", beaten, path.size());
    return card;
}

/// Starts a solo game of `match` in `app`. Leaving it leads back here.
NextScreen play_at_once(AppState& app, const pb::Choose& match) {
    return solo_screen(app, [match](AppState& arrived) {
        arrived.visit.return_to = title_screen;
        return joining_screen(arrived, request_to_create(match, arrived.role_in(match.mode())));
    });
}

/// Shows `card` over `area` of `frame` among `widgets`, and returns whether it was chosen.
bool show_card(const Frame& frame, Widgets& widgets, const Card& card, Rect area) {
    Canvas& canvas = frame.canvas;
    const bool chosen = widgets.button(area, "");
    const bool tall = area.height > 100;
    canvas.rounded(area, 7, colour::panel.faded(area.contains(frame.input.pointer) ? 0.4F : 0.8F));
    area = inset(area, 7);
    const Point play = middle(take_right(area, 56, 4));
    Rect words = take_right(area, area.width - (area.height * 1.7F) - 14, 14);
    show_poster(frame, *card.info, area);
    const Rect top = take_top(words, tall ? 38 : 29, 0);
    const float width = canvas.text(card.heading, {top.left, middle(top).y},
                                    {.size = tall ? 32.F : 25.F, .face = Face::title});
    const TextStyle status{
        .size = 14, .colour = colour::amber, .max_width = top.width - (tall ? 0 : width + 14)};
    canvas.text(card.status,
                tall ? Point{words.left, words.top + words.height - 11}
                     : Point{top.left + width + 14, middle(top).y + 2},
                status);
    show_lines(canvas, card.about, {words.left, words.top, words.width, tall ? 62.F : 42.F},
               {.size = 14, .colour = colour::ash});
    canvas.polygon(std::array{play + Point{-8, -21}, play + Point{12, -9}, play + Point{-8, 3}},
                   colour::amber);
    canvas.text("Play", play + Point{0, 19},
                {.size = 14, .colour = colour::amber, .align = Align::centre, .face = Face::bold});
    return chosen;
}

/// The screen.
class TitleScreen final : public Screen {
public:
    /// The title for the player of `app`.
    explicit TitleScreen(const AppState& app) : showpiece_(showpiece_card(app)) {
        for (const scenes::ModeInfo& info : app.modes) cards_.push_back(mode_card(app, info));
    }

    NextScreen show(AppState& app, const Frame& frame) override {
        const Point corner = middle(frame.canvas.bounds()) - Point{590, 348};
        Rect column{corner, {720, 690}};
        const Rect top = take_top(column, 84, 4);
        const float width = frame.canvas.text("Hollowgate", {top.left - 3, middle(top).y},
                                              {.size = 72, .face = Face::title});
        frame.canvas.text("A dark, quiet land, lit by embers.",
                          {top.left + width + 22, middle(top).y + 20}, {.colour = colour::ash});

        const Input input = move_vertically(frame.input);
        if (input.strokes.size() < frame.input.strokes.size())
            frame.canvas.feedback = Feedback::moved;
        Widgets widgets(frame.canvas, input, focus_);
        const std::optional<pb::Choose> match =
            show_cards(frame, widgets, take_top(column, 504, 4));
        NextScreen next = show_buttons(app, widgets, column);
        const bool naming = focus_.typing;
        name_field(widgets, {corner + Point{880, 26}, {290, 40}}, app);
        if (match) return play_at_once(app, *match);
        return !naming && pastes(frame.input) ? paste_invitation(app) : std::move(next);
    }

    std::string title() const override { return "Menu"; }
    bool has_embers() const override { return true; }

private:
    /// Acts on the Up and Down of `input` where the next widget lies beside rather than below, and
    /// returns the rest.
    Input move_vertically(Input input) {
        const int first_button = static_cast<int>(cards_.size()) + (showpiece_ ? 2 : 0);
        std::erase_if(input.strokes, [&](const Stroke& stroke) {
            const int before = focus_.widget;
            const int button = before - first_button;
            const int row = button < 0 ? -1 : button / buttons_per_row;
            if (stroke.key == Key::Down && showpiece_ && before == 0) focus_.widget = 2;
            if (stroke.key == Key::Up && showpiece_ && before == 2) focus_.widget = 0;
            if (stroke.key == Key::Down && row == 0) focus_.widget += buttons_per_row;
            if (stroke.key == Key::Down && row == 1) focus_.widget = 0;
            if (stroke.key == Key::Up && row == 0) focus_.widget = first_button - 1;
            if (stroke.key == Key::Up && row == 1) focus_.widget -= buttons_per_row;
            return focus_.widget != before;
        });
        return input;
    }

    /// Shows the cards over `area` of `frame` among `widgets`, and returns what was chosen to play.
    std::optional<pb::Choose> show_cards(const Frame& frame, Widgets& widgets, Rect area) const {
        std::optional<pb::Choose> match;
        if (showpiece_) {
            Rect row = take_top(area, 132, 8);
            const Rect daily = take_right(row, 104, 8);
            if (show_card(frame, widgets, *showpiece_, row)) match = showpiece_->match;
            if (show_daily(frame.canvas, widgets, daily)) {
                match = showpiece_->match;
                (*match->mutable_settings())["daily"] = "on";
            }
        }
        const float height = std::min(100.F, (area.height / static_cast<float>(cards_.size())) - 8);
        for (const Card& card : cards_) {
            if (show_card(frame, widgets, card, take_top(area, height, 8))) match = card.match;
        }
        return match;
    }

    /// Shows a calendar's leaf for the daily run over `area` of `canvas` among `widgets`, and
    /// returns whether it was chosen.
    static bool show_daily(Canvas& canvas, Widgets& widgets, const Rect& area) {
        const bool chosen = widgets.button(area, "");
        const Rect leaf{middle(area).x - 27, area.top + 13, 54, 56};
        canvas.rounded(leaf, 6, colour::night);
        canvas.rounded({leaf.left, leaf.top, leaf.width, 19}, 6, colour::amber.lit(0.88F));
        canvas.text(
            format_utc(calendar_now(), "%b"), {middle(leaf).x, leaf.top + 9},
            {.size = 13, .colour = colour::night, .align = Align::centre, .face = Face::bold});
        canvas.text(format_utc(calendar_now(), "%d"), {middle(leaf).x, leaf.top + 37},
                    {.size = 24, .align = Align::centre, .face = Face::bold});
        canvas.text("Daily road", {middle(area).x, area.top + 87},
                    {.size = 15, .align = Align::centre, .face = Face::bold});
        canvas.text("Same for all", {middle(area).x, area.top + 109},
                    {.size = 13, .colour = colour::ash, .align = Align::centre});
        return chosen;
    }

    /// Shows the buttons in two rows over `area` among `widgets`, and returns where they lead in
    /// `app`.
    static NextScreen show_buttons(AppState& app, Widgets& widgets, const Rect& area) {
        const float step = (area.width + 8) / buttons_per_row;
        int count = 0;
        const auto button = [&](std::string_view label) {
            const Point place(sf::Vector2i(count % buttons_per_row, count / buttons_per_row));
            ++count;
            return widgets.button(
                {area.left + (place.x * step), area.top + (place.y * 50), step - 8, 42}, label);
        };
        NextScreen next;
        if (button("Host a game")) next = solo_screen(app, host_screen);
        if (button("Join a server")) next = address_screen(app);
        if (button("Continue")) next = solo_screen(app, continue_screen);
        if (button("Custom game")) next = connecting_screen(app, std::nullopt);
        if (button("Progress")) next = progress_screen();
        if (button("Replays")) next = solo_screen(app, archive_screen);
        if (button("Settings")) next = settings_screen();
        if (button("Quit")) app.quit = true;
        return next;
    }

    std::optional<Card> showpiece_;  ///< The first card.
    std::vector<Card> cards_;        ///< One for each mode.
    Focus focus_;                    ///< Of its widgets.
};

}  // namespace

NextScreen title_screen(AppState& app) {
    app.hosting.reset();
    if (app.session) session::quit_all(app.network, std::array{app.session.get()});
    app.session.reset();
    app.visit = {};
    app.solo.reset();
    if (app.shipped.modes().empty()) {
        app.shipped =
            session::shipped_catalog().value_or(pb::Lobby());  // Playing will say why not.
    }
    // Another window may have added to it.
    if (const Result<> loaded = app.progress.load(); !loaded && app.toast.empty())
        app.report(loaded);
    return std::make_unique<TitleScreen>(app);
}

}  // namespace hollowgate::screens
