// A tab for each mode, a grid of its maps, and beside that the chosen one with its settings. The
// tabs and the grid are one widget each, within which the arrows move.
#include "client/screens/choose_screen.hpp"

#include "client/screens/map_picture.hpp"
#include "client/screens/match_form.hpp"
#include "client/screens/parts.hpp"
#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/core/text.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int maps_per_page = 12;  ///< As many as fit.
constexpr int tabs_widget = 0;     ///< The tabs' place among the widgets.
constexpr int grid_widget = 1;     ///< The grid's.

/// `role` as a word for people.
std::string role_title(const std::string& role) {
    const std::string word = clean_name(role, "?");
    return upper_case(word.substr(0, 1)) + word.substr(1);
}

/// What the `lines` that a server answers to a folder of maps come to.
std::string sum_up(const session::Lines& lines) {
    constexpr std::string_view mark = "skipped ";
    const auto fault = std::ranges::find_if(
        lines, [&](const std::string& line) { return line.starts_with(mark); });
    std::string added = counted(fault - lines.begin(), "map") + " added.";
    if (fault == lines.end()) return added;
    return fmt::format("{} {} skipped, such as {}", added, counted(lines.end() - fault, "file"),
                       fault->substr(mark.size()));
}

/// How many columns the grid of `form` has. Few maps get large pictures.
int columns_of(const MatchForm& form) {
    if (form.maps.size() <= 4) return 2;
    return form.maps.size() <= 9 ? 3 : 4;
}

/// The area of the map of `form` that is `place` on its page of `grid`.
Rect tile_of(const MatchForm& form, const Rect& grid, int place) {
    const int columns = columns_of(form);
    const Point counts(sf::Vector2i(columns, form.maps.size() <= 6 ? 2 : 3));
    const Point step{grid.width / counts.x, grid.height / counts.y};
    const Point cell(sf::Vector2i(place % columns, place / columns));
    return inset({grid.left + (cell.x * step.x), grid.top + (cell.y * step.y), step.x, step.y}, 4);
}

/// `title` without as much of its middle as keeps it from fitting `style` on `canvas`. Maps of one
/// author often differ only at their ends.
std::string shortened(const Canvas& canvas, const std::string& title, const TextStyle& style) {
    const std::u32string whole = to_utf32(title);
    std::string shown = title;
    for (std::size_t kept = whole.size();
         kept > 2 && canvas.measure(shown, style) > style.max_width; --kept)
        shown = to_utf8(whole.substr(0, (kept - 1) / 2) + U'…' +
                        whole.substr(whole.size() - (kept / 2)));
    return shown;
}

/// Shows `map` of `form` over `tile` of `frame`, with the `best` on it.
void show_tile(const Frame& frame, const MatchForm& form, const OfferedMap& map,
               const session::Best* best, Rect tile) {
    Canvas& canvas = frame.canvas;
    const bool chosen = &map == &form.map();
    const bool pointed = tile.contains(frame.input.pointer);
    canvas.rounded(tile, 7,
                   chosen ? colour::amber.lit(0.88F) : colour::slate.lit(pointed ? 1.4F : 1));
    tile = inset(tile, 5);
    const Rect picture = take_top(tile, tile.height - 26, 5);
    show_map(frame, map.card, *form.info, picture);
    if (best != nullptr)
        show_badge(canvas, best->medal, {picture.left + picture.width - 11, picture.top + 11});
    const TextStyle style{.size = 14,
                          .colour = chosen ? colour::night : colour::bone,
                          .align = Align::centre,
                          .face = Face::bold,
                          .max_width = tile.width};
    canvas.text(shortened(canvas, map.card.title(), style), middle(tile), style);
}

/// The screen.
class ChooseScreen final : public Screen {
public:
    /// A choice in `app` for `purpose`. It asks for the maps again, as the host may have new ones.
    ChooseScreen(AppState& app, Purpose purpose) : purpose_(std::move(purpose)) {
        if (purpose_.in_room) {
            wanted_mode_ = app.session->joined().mode();
            wanted_map_ = app.session->joined().map();
        }
        take_catalog(app);
        app.session->list_rooms(true);
    }

    NextScreen on_event(AppState& app, session::Event event) override {
        if (event == session::Event::lobby) take_catalog(app);
        return nullptr;
    }

    void update(AppState& app, Instant /*now*/) override {
        if (!session::has_come(offered_)) return;
        const Result<session::Lines> maps = offered_.get();
        if (!maps) {
            app.toast = maps.error();
            return;
        }
        const std::string& first = maps->front();  // Its mode, a space, and its name.
        wanted_mode_ = first.substr(0, first.find(' '));
        wanted_map_ = first.substr(std::min(first.size(), wanted_mode_.size() + 1));
        if (maps->size() > 1) app.toast = sum_up(*maps);
        app.session->list_rooms(true);
    }

    NextScreen show(AppState& app, const Frame& frame) override {
        Rect area = dialog(frame.canvas, {1240, 696});
        Rect top = take_top(area, 42, 14);
        const Rect right = take_right(area, 440, 26);
        const Rect heading = take_right(top, 440, 26);
        const Input input = move_within(frame.input);
        if (input.strokes.size() < frame.input.strokes.size())
            frame.canvas.feedback = Feedback::moved;
        const Frame own{frame.canvas, input, frame.elapsed, frame.time};
        Widgets widgets(frame.canvas, input, focus_);
        Rect column = right;
        const Rect body = take_top(column, column.height - 58);
        const Rect back = take_right(column, 120);
        NextScreen next;
        bool start = false;
        if (forms_.empty()) {
            frame.canvas.text(app.catalog.modes().empty()
                                  ? "Asking the server for its maps…"
                                  : "This game knows none of the server's modes. Update the game.",
                              middle(area), {.colour = colour::ash, .align = Align::centre});
        } else {
            tabs(own, widgets, top, titles_, mode_);
            start = show_grid(app, own, widgets, take_top(area, area.height - 54, 12));
            next = show_tools(app, widgets, area);
            show_details(app, own, widgets, body);
            start = widgets.button(column, purpose_.verb, Weight::primary) || start;
        }
        const bool leave = widgets.button(back, "Back") || input.backs_out();
        if (purpose_.asks_name) {
            name_field(widgets, heading, app);
        } else {
            frame.canvas.text(
                purpose_.heading, {heading.left + heading.width, middle(heading).y},
                {.size = 22, .colour = colour::ash, .align = Align::right, .face = Face::title});
        }
        closed = nested() && (start || leave);
        if (leave) return nested() ? nullptr : purpose_.back(app);
        if (!start) return next;
        const bool second = offers_role() && role_ == 1;
        return purpose_.take(app, form().match(), second ? form().second_role : form().role);
    }

    std::string title() const override {
        const char* name = nested() ? "Next match" : "New game";
        if (forms_.empty()) return name;
        return fmt::format("{}: {}", name, forms_[mode_].map().card.title());
    }

    bool nested() const override { return purpose_.in_room; }

private:
    /// The chosen mode's form.
    MatchForm& form() { return forms_[mode_]; }

    /// Whether the player is asked which role they want.
    bool offers_role() {
        return !nested() && !form().second_role.empty() && form().map().card.second_role();
    }

    /// Makes the forms anew from the catalog of `app`, and keeps what was chosen.
    void take_catalog(const AppState& app) {
        const std::vector<MatchForm> old = std::exchange(forms_, forms_of(app));
        titles_.clear();
        if (mode_ >= forms_.size()) mode_ = 0;
        for (MatchForm& each : forms_) {
            const auto was = std::ranges::find(old, each.info, &MatchForm::info);
            if (was != old.end()) each.keep_choices_of(*was);
            if (each.info->mode == wanted_mode_) {
                mode_ = titles_.size();
                each.choose(wanted_map_);
                wanted_mode_.clear();
            }
            titles_.emplace_back(each.info->title);
        }
    }

    /// Acts on the arrows of `input` that move within the tabs or the grid, and returns the rest.
    Input move_within(Input input) {
        if (forms_.empty()) return input;
        if (focus_.widget == tabs_widget) step_tabs(input, forms_.size(), mode_);
        if (focus_.widget != grid_widget) return input;
        int& chosen = form().chosen;
        const int last = static_cast<int>(form().maps.size()) - 1;
        const int columns = columns_of(form());
        std::erase_if(input.strokes, [&](const Stroke& stroke) {
            int step = 0;
            if (stroke.key == Key::Left) step = -1;
            if (stroke.key == Key::Right) step = 1;
            if (stroke.key == Key::Up && chosen >= columns) step = -columns;
            if (stroke.key == Key::Down && chosen / columns < last / columns) step = columns;
            if (stroke.key == Key::PageUp) step = -maps_per_page;
            if (stroke.key == Key::PageDown) step = maps_per_page;
            chosen = std::clamp(chosen + step, 0, last);
            return step != 0;
        });
        return input;
    }

    /// Shows the page with the chosen map over `area` of `frame` among `widgets`, with the progress
    /// of `app`. Returns whether Enter or a double click took that map.
    bool show_grid(const AppState& app, const Frame& frame, Widgets& widgets, const Rect& area) {
        const Input& input = frame.input;
        bool taken = widgets.button(area, "") && input.pressed(Key::Enter);
        frame.canvas.rounded(inset(area, -0.5F), 7, colour::night.lit(1.3F));
        MatchForm& shown = form();
        const int count = static_cast<int>(shown.maps.size());
        if (input.wheel != 0 && area.contains(input.pointer))
            turn_to((shown.chosen / maps_per_page) + (input.wheel < 0 ? 1 : -1));
        const int first = shown.chosen - (shown.chosen % maps_per_page);
        const int end = std::min(count, first + maps_per_page);
        for (int i = first; i < end; ++i) {
            if (!input.clicked(tile_of(shown, inset(area, 4), i - first))) continue;
            taken = input.double_click && shown.chosen == i;
            shown.chosen = i;
        }
        for (int i = first; i < end; ++i) {
            const OfferedMap& map = shown.maps[static_cast<std::size_t>(i)];
            show_tile(frame, shown, map, app.progress.best(std::string(shown.info->mode), map.name),
                      tile_of(shown, inset(area, 4), i - first));
        }
        return taken;
    }

    /// Chooses the first map of `page`, if there is such a page.
    void turn_to(int page) {
        if (page >= 0 && page * maps_per_page < std::ssize(form().maps))
            form().chosen = page * maps_per_page;
    }

    /// Shows the other ways to a map over `row` among `widgets`, and returns where they lead in
    /// `app`.
    NextScreen show_tools(AppState& app, Widgets& widgets, Rect row) {
        const Rect pager = take_right(row, 170);
        if (widgets.button({row.left, row.top, 140, row.height}, "Random"))
            form().choose_at_random();
        const bool open = widgets.button({row.left + 150, row.top, 160, row.height}, "Open a file");
        const auto before = static_cast<std::size_t>(form().chosen / maps_per_page);
        std::size_t page = before;
        widgets.pager(pager, static_cast<int>(form().maps.size()), maps_per_page, page);
        if (page != before) turn_to(static_cast<int>(page));
        if (!open) return nullptr;
        if (!app.solo) {
            app.toast =
                "Only this server's host can add maps. To play your own, choose Host a game.";
            return nullptr;
        }
        return map_file_screen(app, [this, &app](const std::filesystem::path& path) {
            offered_ = app.solo->ask({"offer", path.string()});
        });
    }

    /// Shows the chosen map, the best of `app` on it and its settings over `area` of `frame` among
    /// `widgets`.
    void show_details(const AppState& app, const Frame& frame, Widgets& widgets, Rect area) {
        Canvas& canvas = frame.canvas;
        const pb::MapSummary& card = form().map().card;
        const session::Best* best =
            app.progress.best(std::string(form().info->mode), form().map().name);
        canvas.text(card.title(), {area.left, middle(take_top(area, 32, 0)).y},
                    {.size = 30, .face = Face::title, .max_width = area.width});
        canvas.text(fmt::format("{}{}{}{}", card.size(), card.size().empty() ? "" : "  ·  ",
                                best != nullptr ? "Your best: " : "", describe(best)),
                    {area.left, middle(take_top(area, 26, 2)).y},
                    {.size = 14, .colour = colour::amber, .max_width = area.width});
        show_lines(canvas, card.about().empty() ? form().info->blurb : card.about(),
                   take_top(area, 44, 10), {.size = 15});

        const Rect help = {area.left, area.top + area.height - 42, area.width, 42};
        const auto rows =
            static_cast<float>(form().settings.size() + (form().second_role.empty() ? 0 : 1));
        const float step = std::min(46.F, (area.height - 46) / std::max(rows, 1.F));
        // The first row's place among the widgets: after two buttons, and any pager.
        int widget = grid_widget + (std::ssize(form().maps) > maps_per_page ? 4 : 3);
        std::string_view explanation = rows > 0 ? "Point at a setting to read what it does." : "";
        const auto next_row = [&](std::string_view words) {
            const Rect row = take_top(area, step - 5, 5);
            const bool pointed = frame.input.pointer_moved && row.contains(frame.input.pointer);
            if (pointed && !focus_.typing) focus_.widget = widget;
            if (focus_.widget == widget++) explanation = words;
            return row;
        };
        if (offers_role()) {
            widgets.chooser(next_row("On this map, one player may take the other side."), "Play as",
                            std::array{role_title(form().role), role_title(form().second_role)},
                            role_);
        }
        for (OfferedSetting& each : form().settings)
            widgets.chooser(next_row(each.explanation), each.label, each.titles, each.index);
        const Rect spare{area.left, area.top + 8, area.width, area.height - 62};
        if (spare.height > 150) show_map(frame, card, *form().info, spare);
        show_lines(canvas, explanation, help, {.size = 14, .colour = colour::ash});
    }

    Purpose purpose_;                  ///< What the choice is for.
    std::vector<MatchForm> forms_;     ///< One for each mode; none until they are known.
    std::vector<std::string> titles_;  ///< Their names.
    std::size_t mode_ = 0;             ///< The chosen one.
    std::size_t role_ = 0;             ///< 1 for the second.
    std::string wanted_mode_;          ///< To choose when the maps next come; or empty.
    std::string wanted_map_;           ///< Likewise.
    std::future<Result<session::Lines>> offered_;  ///< The maps in a file, while it is being read.
    Focus focus_{.widget = grid_widget};           ///< Of its widgets.
};

}  // namespace

NextScreen choose_screen(AppState& app, Purpose purpose) {
    return std::make_unique<ChooseScreen>(app, std::move(purpose));
}

NextScreen choose_match_screen(AppState& app, std::function<void(pb::Choose)> chosen) {
    const auto take = [chosen = std::move(chosen)](AppState&, const pb::Choose& match,
                                                   const std::string&) {
        chosen(match);
        return NextScreen();
    };
    return choose_screen(app, {"The next match", "Choose", true, take});
}

}  // namespace hollowgate::screens
