// A plan is drawn in layers: the ground, the walls' shadows, the walls, light, and then the marks.
// Its cells are a whole number of pixels wide, or walls would be of uneven thickness.
#include "client/screens/map_picture.hpp"

#include <cmath>

#include "client/screens/parts.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// What a cell of a sketch shows, as MapSummary numbers it.
enum class Ink : char { nothing, floor, wall, hazard, water, start, goal, enemy, thing };

constexpr int widest_sketch = 64;  ///< In cells each way; a larger one is not drawn.

/// A sketch, placed on a canvas.
struct Plan {
    std::string_view cells;  ///< An Ink for each, row by row.
    int width;               ///< In cells.
    int height;              ///< Likewise.
    Point corner;            ///< Of its top left cell.
    float side;              ///< Of a cell, in points.

    /// What the cell in column `x` and row `y` shows.
    Ink at(int x, int y) const { return Ink{cells[(y * width) + x]}; }

    /// Calls `draw` with the area of each run of cells along a row that are `wanted`.
    void for_runs(const auto& wanted, const auto& draw) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const int from = x;
                while (x < width && wanted(at(x, y))) ++x;
                if (x == from) continue;
                draw(Rect{corner + (Point(sf::Vector2i(from, y)) * side),
                          {side * static_cast<float>(x - from), side}});
            }
        }
    }

    /// Fills the cells of `ink` on `canvas` in `colour`, moved by `shift`.
    void fill(Canvas& canvas, Ink ink, Colour colour, Point shift = {}) const {
        for_runs([&](Ink each) { return each == ink; },
                 [&](const Rect& run) {
                     canvas.block({run.left + shift.x, run.top + shift.y, run.width, run.height},
                                  colour);
                 });
    }

    /// The middles of at most `most` of the cells of `ink`.
    std::vector<Point> places(Ink ink, std::size_t most) const {
        std::vector<Point> found;
        for (int i = 0; i < width * height && found.size() < most; ++i) {
            const Point cell(sf::Vector2i(i % width, i / width));
            if (at(i % width, i / width) == ink)
                found.push_back(corner + ((cell + Point{0.5F, 0.5F}) * side));
        }
        return found;
    }
};

/// The sketch of `card` as it fits `area` of `canvas`; nothing if it has none that can be drawn.
std::optional<Plan> plan_of(const pb::MapSummary& card, const Canvas& canvas, const Rect& area) {
    const std::size_t width = card.sketch_width();
    const std::size_t height = width == 0 ? 0 : card.sketch().size() / width;
    if (height == 0 || std::max(width, height) > widest_sketch) return std::nullopt;
    const Point cells(static_cast<float>(width), static_cast<float>(height));
    const float scale = canvas.scale();
    const float pixels = std::min({area.width / cells.x, area.height / cells.y, 14.F}) * scale;
    // Below two pixels, rounding down would give up too much of the area.
    const float side = (pixels < 2 ? pixels : std::floor(pixels)) / scale;
    const Point corner = (middle(area) - (cells * (side / 2))) * scale;
    return Plan{card.sketch(), static_cast<int>(width), static_cast<int>(height),
                Point{std::round(corner.x), std::round(corner.y)} / scale, side};
}

/// Draws the ground and the walls of `plan` on `canvas`.
void draw_masonry(Canvas& canvas, const Plan& plan) {
    const float relief = std::max(1.F, std::round(plan.side * canvas.scale() / 4)) / canvas.scale();
    plan.for_runs([](Ink each) { return each != Ink::nothing; },
                  [&](const Rect& run) { canvas.block(run, {33, 33, 43}); });
    plan.fill(canvas, Ink::water, {44, 78, 118});
    plan.fill(canvas, Ink::hazard, colour::violet.lit(0.62F));
    plan.fill(canvas, Ink::wall, colour::night.faded(0.75F), {relief, relief});
    plan.fill(canvas, Ink::wall, colour::stone.lit(0.92F));
}

/// Draws the lights and the marks of `plan` on `canvas`, whose picture is `span` points high.
void draw_marks(Canvas& canvas, const Plan& plan, float span) {
    const float size = std::clamp(plan.side * 0.55F, 1.7F, 4.5F);
    const std::vector<Point> starts = plan.places(Ink::start, 4);
    const std::vector<Point> goals = plan.places(Ink::goal, 4);
    if (!starts.empty()) canvas.glow(starts[0], span * 0.5F, colour::bone.faded(0.22F));
    if (!goals.empty()) canvas.glow(goals[0], span * 0.65F, colour::amber.faded(0.5F));
    for (const Point at : plan.places(Ink::thing, 100))
        canvas.circle(at, size * 0.7F, colour::moss.lit(1.3F));
    for (const Point at : plan.places(Ink::enemy, 100)) canvas.circle(at, size, colour::harm);
    for (const Point at : starts) {
        canvas.circle(at, size + 2.2F, colour::night);
        canvas.circle(at, size + 1, colour::bone);
    }
    for (const Point at : goals) {
        for (const auto& [more, tint] : {std::pair(4.2F, colour::night), {2.6F, colour::amber}}) {
            const float r = size + more;
            canvas.polygon(std::array{at + Point{0, -r}, at + Point{r, 0}, at + Point{0, r},
                                      at + Point{-r, 0}},
                           tint);
        }
    }
}

}  // namespace

void show_map(const Frame& frame, const pb::MapSummary& card, const scenes::ModeInfo& info,
              const Rect& area) {
    Canvas& canvas = frame.canvas;
    const std::optional<Plan> plan = plan_of(card, canvas, inset(area, 4));
    if (!plan) return show_poster(frame, info, area);
    canvas.clip(area);
    canvas.gradient(area, colour::night, colour::night.lit(1.7F));
    draw_masonry(canvas, *plan);
    draw_marks(canvas, *plan, area.height);
    canvas.clip(canvas.bounds());
    canvas.border(inset(area, -2), 5, 3, colour::night);
}

void show_badge(Canvas& canvas, session::Medal medal, Point centre) {
    constexpr std::array<Colour, 4> metals{
        {colour::moss, {190, 120, 72}, {200, 208, 220}, {255, 204, 72}}};
    const int rank = static_cast<int>(medal);
    const Colour metal = metals.at(static_cast<std::size_t>(rank));
    canvas.circle(centre, 13, colour::night);
    canvas.circle(centre, 11.5F, metal.lit(0.7F));
    canvas.circle(centre, 9.5F, metal);
    if (rank == 0) {
        canvas.stroke(
            std::array{centre + Point{-5, 0}, centre + Point{-1.5F, 4}, centre + Point{5, -4}},
            2.2F, colour::night);
        return;
    }
    canvas.text(std::to_string(4 - rank), centre,
                {.size = 14, .colour = colour::night, .align = Align::centre, .face = Face::bold});
}

std::string describe(const session::Best* best) {
    if (best == nullptr) return "Not yet beaten";
    std::string result = best->score.empty() ? counted(best->wins, "win") : best->score;
    if (best->medal == session::Medal::none) return result;
    return fmt::format("{}, {}", result, session::name_of(best->medal));
}

}  // namespace hollowgate::screens
