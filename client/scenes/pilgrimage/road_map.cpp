// A chapter is a column and a lane is a row, each way a little off its place so that the paths
// wind.
#include "client/scenes/pilgrimage/road_map.hpp"

#include <set>

#include "client/scenes/marks.hpp"
#include "client/scenes/pilgrimage/emblems.hpp"
#include "client/ui/noise.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;

constexpr float way_radius = 17;  ///< In points.
constexpr int most_ways = 36;     ///< That are drawn; no road has more.

/// How a way, or a path between two, stands to the party.
enum class Standing { passed_by, ahead, next, taken };

/// Draws one frame's map.
class MapPainter {
public:
    /// The painter of `content` and `view` over `area` of `canvas`, who lights what follows `lane`.
    MapPainter(Canvas& canvas, const Rect& area, const pg::Content& content, const View& view,
               std::int32_t lane)
        : canvas_(canvas), area_(area), content_(content), view_(view) {
        for (const pg::Way& way : content.ways()) {
            if (std::ssize(ways_) < most_ways && in_range(way.chapter(), 0, most_ways) &&
                in_range(way.lane(), 1, 3))
                ways_.push_back(&way);
        }
        if (view.journey().phase() != pg::Journey::FORK) return;
        for (const pg::Way* way : fork_of(content, view)) {
            next_.insert(way);
            if (lane == 0 || way->lane() == lane) ahead_.insert(way);
        }
        for (const pg::Way* way : ways_) {
            for (const pg::Way* after : onward_from(*way)) {
                if (ahead_.contains(way)) ahead_.insert(after);
            }
        }
    }

    /// Draws it all, and returns the way that `pointer` is on, or null.
    const pg::Way* draw(Point pointer) const {
        panel(canvas_, area_, 0.9F);
        draw_acts();
        for (const pg::Way* way : ways_) {
            if (way->chapter() == 0) draw_path(start(), *way, standing_of(*way));
            for (const pg::Way* after : onward_from(*way))
                draw_path(place_of(*way), *after, standing_of(*way, *after));
        }
        draw_ember(canvas_, start(), 11, 1);
        const pg::Way* pointed = nullptr;
        for (const pg::Way* way : ways_) {
            draw_way(*way);
            if (size_of(pointer - place_of(*way)) < way_radius + 8) pointed = way;
        }
        draw_legend();
        if (pointed != nullptr) explain(*pointed);
        return pointed;
    }

    /// Where the ways are that can be reached beyond the present fork.
    std::vector<Point> places_ahead() const {
        std::vector<Point> places;
        for (const pg::Way* way : ways_) {
            if (standing_of(*way) == Standing::ahead) places.push_back(place_of(*way));
        }
        return places;
    }

private:
    /// How wide a chapter's column is.
    float column() const {
        return (area_.width - 64) / static_cast<float>(std::max(view_.state().legs_size(), 1));
    }

    /// Where the column of `chapter` begins.
    float left_of(std::int32_t chapter) const {
        return area_.left + 56 + (column() * static_cast<float>(chapter));
    }

    /// Where the road sets out.
    Point start() const { return {area_.left + 28, middle(area_).y}; }

    /// Where `way` is.
    Point place_of(const pg::Way& way) const {
        const auto lanes = std::ranges::count(ways_, way.chapter(), &pg::Way::chapter);
        const float row = static_cast<float>(way.lane()) - (static_cast<float>(lanes + 1) / 2);
        const int salt = (way.chapter() * 3) + way.lane();
        return {left_of(way.chapter()) + (column() * (0.42F + (0.16F * scatter(salt, 1)))),
                middle(area_).y + 2 + (row * (area_.height - 66) / 3) +
                    (6 * (scatter(salt, 2) - 0.5F))};
    }

    /// The ways to which `way` leads.
    std::vector<const pg::Way*> onward_from(const pg::Way& way) const {
        std::vector<const pg::Way*> found;
        for (const pg::Way* after : ways_) {
            if (after->chapter() == way.chapter() + 1 &&
                std::ranges::count(way.onward(), after->lane()) > 0)
                found.push_back(after);
        }
        return found;
    }

    /// How `way` stands.
    Standing standing_of(const pg::Way& way) const {
        if (row_or_empty(view_.state().legs(), way.chapter()).way() == way.lane())
            return Standing::taken;
        if (next_.contains(&way)) return Standing::next;
        return ahead_.contains(&way) ? Standing::ahead : Standing::passed_by;
    }

    /// How the path from `from` to `to` stands.
    Standing standing_of(const pg::Way& from, const pg::Way& to) const {
        if (standing_of(from) == Standing::taken) return standing_of(to);
        return ahead_.contains(&from) ? Standing::ahead : Standing::passed_by;
    }

    /// Draws each act's title over its columns, and a line before it.
    void draw_acts() const {
        for (int i = 0; i < std::min(content_.acts_size(), most_ways); ++i) {
            const std::int32_t first = content_.acts(i).first();
            const std::int32_t end = i + 1 < content_.acts_size() ? content_.acts(i + 1).first()
                                                                  : view_.state().legs_size();
            const bool present =
                first <= view_.journey().chapter() && view_.journey().chapter() < end;
            const Rect band{left_of(first), area_.top + 1, left_of(end) - left_of(first),
                            area_.height - 30};
            if (present) canvas_.gradient(band, colour::amber.faded(0.08F), colour::amber.faded(0));
            if (i > 0) canvas_.block({band.left, band.top + 8, 1, band.height - 12}, colour::slate);
            canvas_.text(content_.acts(i).title(), {middle(band).x, band.top + 16},
                         {.size = 16,
                          .colour = present ? colour::amber : colour::ash,
                          .align = Align::centre,
                          .face = Face::title,
                          .max_width = std::max(band.width - 8, 1.F)});
        }
    }

    /// Draws the path from `from` to `way`: a line if its `standing` is taken, and else dots.
    void draw_path(Point from, const pg::Way& way, Standing standing) const {
        constexpr int steps = 14;
        const Point span = place_of(way) - from;
        const float drift = standing == Standing::next ? std::fmod(view_.age() * 2, 1.F) : 0;
        std::vector<Point> points;
        for (int step = 0; step < steps; ++step) {
            const float t = (static_cast<float>(step) + drift) / steps;
            points.push_back(from + Point{span.x * t, span.y * t * t * (3 - (2 * t))});
        }
        if (standing == Standing::taken) return canvas_.stroke(points, 3, colour::amber.lit(0.85F));
        const Colour ink = standing == Standing::ahead ? colour::ash : colour::slate.lit(1.25F);
        for (const Point point : points) {
            standing == Standing::next ? canvas_.circle(point, 2, colour::amber)
                                       : canvas_.circle(point, 1.3F, ink);
        }
    }

    /// Draws `way`: its kind, its dangers above, its reward below, and an ember for each loss.
    void draw_way(const pg::Way& way) const {
        const Point at = place_of(way);
        const Standing standing = standing_of(way);
        const bool won = standing == Standing::taken && way.chapter() < view_.journey().chapter();
        const Colour rim = std::array{colour::slate.lit(1.4F), colour::ash, colour::amber,
                                      colour::amber}[static_cast<std::size_t>(standing)];
        if (standing == Standing::next && ahead_.contains(&way))
            canvas_.glow(at, 48, colour::amber.faded(0.45F + (0.1F * std::sin(view_.age() * 3))));
        canvas_.circle(at, way_radius, won ? colour::amber.lit(0.85F) : colour::night);
        canvas_.arc(at, way_radius, 0, tau, standing == Standing::next ? 2.6F : 1.6F, rim);
        const Colour ink = standing == Standing::passed_by ? colour::stone.lit(0.8F) : colour::bone;
        draw_place(canvas_, at, 10, way.mode(), won ? colour::night : ink);
        const auto lost = std::ranges::count_if(view_.state().losses(), [&](const pg::Loss& loss) {
            return loss.chapter() == way.chapter() && loss.way() == way.lane();
        });
        for (int i = 0; i < std::min<std::ptrdiff_t>(lost, 3); ++i)
            draw_cross(canvas_, at + polar(3.1F + (0.5F * static_cast<float>(i)), 26), 6,
                       colour::harm);
        if (standing == Standing::passed_by && way.chapter() <= view_.journey().chapter()) return;

        for (int i = 0; i < std::min(way.danger(), 2); ++i) {
            const Point skull = at + Point{14 + (12 * static_cast<float>(i)), -15};
            canvas_.circle(skull, 8, colour::panel);
            draw_skull(canvas_, skull, 6.5F, colour_of_danger(way.danger()));
        }
        if (way.prize() == pg::Way::NOTHING) return;
        canvas_.circle(at + Point{19, 12}, 10, colour::panel);
        draw_prize(canvas_, at + Point{19, 12}, 8, way.prize());
    }

    /// Says along the bottom what the signs mean.
    void draw_legend() const {
        Point at{middle(area_).x - 420, area_.top + area_.height - 15};
        const auto write = [&](std::string_view words) {
            at.x +=
                38 + canvas_.text(words, at + Point{12, 0}, {.size = 13, .colour = colour::ash});
        };
        for (const std::string_view mode : road_modes) {
            draw_place(canvas_, at, 7, mode, colour::bone);
            write(kind_of_place(mode));
        }
        draw_skull(canvas_, at, 6.5F, colour_of_danger(1));
        write("Danger");
        for (const auto& [prize, words] : {std::pair{pg::Way::REST, "Healing"},
                                           {pg::Way::VIALS, "Vials"},
                                           {pg::Way::MANA, "Mana"},
                                           {pg::Way::EMBER, "Ember"},
                                           {pg::Way::MORE_RELICS, "More relics"},
                                           {pg::Way::GREAT_RELIC, "Great relics"}}) {
            draw_prize(canvas_, at, 7, prize);
            write(words);
        }
    }

    /// Explains `way` beside it.
    void explain(const pg::Way& way) const {
        std::vector<Remark> remarks{{way.place().text(), colour::ash}};
        for (const pg::Way::Note& peril : way.perils())
            remarks.push_back(
                {peril.title() + ". " + peril.text(), colour_of_danger(way.danger())});
        if (way.has_reward())
            remarks.push_back({way.reward().title() + ". " + way.reward().text(), colour::amber});
        canvas_.arc(place_of(way), way_radius + 3, 0, tau, 2, colour::bone);
        draw_explanation(canvas_, place_of(way), way.place().title(), remarks);
    }

    Canvas& canvas_;                    ///< What is drawn on.
    Rect area_;                         ///< Where.
    const pg::Content& content_;        ///< The road.
    const View& view_;                  ///< The run.
    std::vector<const pg::Way*> ways_;  ///< Those that are drawn, by chapter.
    std::set<const pg::Way*> next_;     ///< Those of the fork that is open.
    std::set<const pg::Way*> ahead_;    ///< Those that are lit: of that fork, and beyond.
};

}  // namespace

const pg::Way& way_in(const pg::Content& content, std::int32_t chapter, std::int32_t lane) {
    const auto found = std::ranges::find_if(content.ways(), [&](const pg::Way& way) {
        return way.chapter() == chapter && way.lane() == lane;
    });
    return found != content.ways().end() ? *found : pg::Way::default_instance();
}

std::array<const pg::Way*, 2> fork_of(const pg::Content& content, const View& view) {
    const std::int32_t chapter = std::max(view.journey().chapter(), 0);
    const auto& onward =
        way_in(content, chapter - 1, row_or_empty(view.state().legs(), chapter - 1).way()).onward();
    const bool first = onward.size() < 2;
    return {&way_in(content, chapter, first ? 1 : onward[0]),
            &way_in(content, chapter, first ? 2 : onward[1])};
}

std::vector<Point> ways_to_come(Canvas& canvas, const Rect& area, const pg::Content& content,
                                const View& view) {
    return MapPainter(canvas, area, content, view, 0).places_ahead();
}

const pg::Way* draw_road_map(Canvas& canvas, const Rect& area, const pg::Content& content,
                             const View& view, std::int32_t lane, Point pointer) {
    return MapPainter(canvas, area, content, view, lane).draw(pointer);
}

}  // namespace hollowgate::scenes::pilgrimage
