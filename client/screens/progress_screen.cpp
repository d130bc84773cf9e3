// What the player has achieved in each mode: their best on each map, and their last matches.
#include "client/screens/backdrop.hpp"
#include "client/screens/map_picture.hpp"
#include "client/screens/parts.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int bests_per_page = 13;   ///< As many as fit.
constexpr int matches_per_page = 6;  ///< Likewise.

/// One map in the list of bests.
struct MapLine {
    std::string name;   ///< Its server's.
    std::string title;  ///< For people.
};

/// The maps of `mode` to list for `app`: those of the newcomer's path, and all others that are
/// beaten.
std::vector<MapLine> map_lines(const AppState& app, const std::string& mode) {
    std::vector<MapLine> lines;
    if (const pb::ModeSummary* shipped = app.shipped_mode(mode)) {
        const std::vector<int> path = session::path_through(*shipped);
        for (const int index : session::maps_in_order(*shipped)) {
            const std::string& name = shipped->maps(index);
            if (std::ranges::count(path, index) > 0 || app.progress.best(mode, name) != nullptr)
                lines.push_back({name, session::card_of(*shipped, index).title()});
        }
    }
    for (const std::string& name : app.progress.beaten(mode)) {
        if (std::ranges::count(lines, name, &MapLine::name) == 0) lines.push_back({name, name});
    }
    return lines;
}

/// Shows `match` on the map called `title` over `row` of `canvas`.
void show_match(Canvas& canvas, const session::PastMatch& match, const std::string& title,
                Rect row) {
    canvas.rounded(row, 8, colour::night.faded(0.6F));
    row = inset(row, 8);
    Rect top = take_top(row, 20, 1);
    canvas.text(local_date(match.at), {top.left + top.width - 4, middle(top).y},
                {.size = 13, .colour = colour::ash, .align = Align::right});
    std::string result = match.won ? "Won" : "Lost";
    for (const std::string_view more : {std::string_view(match.score), name_of(match.medal)}) {
        if (!more.empty()) result.append(", ").append(more);
    }
    const float width = canvas.text(title, {top.left + 4, middle(top).y},
                                    {.size = 15, .face = Face::bold, .max_width = 250});
    canvas.text(result, {top.left + width + 16, middle(top).y},
                {.size = 14,
                 .colour = match.won ? colour::amber : colour::ash,
                 .max_width = top.width - width - 150});
    show_lines(canvas, match.story, {row.left + 4, row.top, row.width - 8, 38},
               {.size = 13, .colour = colour::ash});
}

/// The screen.
class ProgressScreen final : public Screen {
public:
    NextScreen show(AppState& app, const Frame& frame) override {
        Canvas& canvas = frame.canvas;
        Rect left = menu_panel(canvas, {1160, 690}, title());
        Input input = frame.input;
        const std::size_t before = mode_;
        if (focus_.widget == 0) step_tabs(input, app.modes.size(), mode_);
        Widgets widgets(canvas, input, focus_);
        std::vector<std::string> titles;
        for (const scenes::ModeInfo& each : app.modes) titles.emplace_back(each.title);
        tabs(frame, widgets, {left.left + left.width - 660, left.top - 56, 660, 42}, titles, mode_);
        if (mode_ != before) bests_page_ = matches_page_ = 0;

        const std::string mode(app.modes[mode_].mode);
        const std::vector<MapLine> maps = map_lines(app, mode);
        const Rect right = take_right(left, 660, 30);
        show_bests(app, canvas, widgets, maps, left);
        show_matches(app, canvas, widgets, maps, right);
        const Rect back{right.left + right.width - 130, right.top + right.height - 44, 130, 44};
        return widgets.button(back, "Back") || input.backs_out() ? title_screen(app) : nullptr;
    }

    std::string title() const override { return "Progress"; }

private:
    /// Where the pager of the list over `area` goes.
    static Rect pager_under(const Rect& area) {
        return {area.left, area.top + area.height - 44, 170, 44};
    }

    /// Shows the best of `app` on each of `maps` over `area` of `canvas` among `widgets`.
    void show_bests(const AppState& app, Canvas& canvas, Widgets& widgets,
                    const std::vector<MapLine>& maps, Rect area) {
        const int count = static_cast<int>(maps.size());
        const int first = widgets.pager(pager_under(area), count, bests_per_page, bests_page_);
        show_heading(canvas, "Your best", area);
        take_top(area, 0, 6);
        for (int i = first; i < std::min(count, first + bests_per_page); ++i) {
            const MapLine& map = maps[static_cast<std::size_t>(i)];
            const session::Best* best =
                app.progress.best(std::string(app.modes[mode_].mode), map.name);
            const Rect row = take_top(area, 37, 0);
            const Point badge{row.left + 22, middle(row).y};
            if (best != nullptr) show_badge(canvas, best->medal, badge);
            if (best == nullptr) canvas.arc(badge, 10, 0, tau, 1.5F, colour::slate.lit(1.4F));
            show_person(canvas, {.name = map.title, .note = describe(best)},
                        {row.left + 34, row.top, row.width - 34, row.height});
        }
    }

    /// Shows the past matches of `app`, which were on `maps` or others, over `area` of `canvas`
    /// among `widgets`.
    void show_matches(const AppState& app, Canvas& canvas, Widgets& widgets,
                      const std::vector<MapLine>& maps, Rect area) {
        std::vector<const session::PastMatch*> matches;
        for (const session::PastMatch& each : app.progress.matches()) {
            if (each.mode == app.modes[mode_].mode) matches.push_back(&each);
        }
        const int count = static_cast<int>(matches.size());
        const int first = widgets.pager(pager_under(area), count, matches_per_page, matches_page_);
        show_heading(canvas, "Your last matches", area);
        take_top(area, 0, 6);
        if (matches.empty())
            canvas.text("Each match that you finish is noted here.", middle(area), lesser_centred);
        for (int i = first; i < std::min(count, first + matches_per_page); ++i) {
            const session::PastMatch& match = *matches[static_cast<std::size_t>(i)];
            const auto map = std::ranges::find(maps, match.map, &MapLine::name);
            show_match(canvas, match, map == maps.end() ? match.map : map->title,
                       take_top(area, 74, 7));
        }
    }

    std::size_t mode_ = 0;          ///< The chosen one.
    std::size_t bests_page_ = 0;    ///< Of the list at the left.
    std::size_t matches_page_ = 0;  ///< Of that at the right.
    Focus focus_;                   ///< Of its widgets.
};

}  // namespace

NextScreen progress_screen() {
    return std::make_unique<ProgressScreen>();
}

}  // namespace hollowgate::screens
