// Nothing here is told by colour alone: a mark is hatched, an area has corners, a mood has a sign.
#include "client/scenes/designborne/warnings.hpp"

#include "client/scenes/marks.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// Draws with `pen` a cell that is about to be struck, at `strength` from 0 to 1.
void draw_hatching(const Pen& pen, float strength) {
    pen.slab({}, {94, 94}, 8, colour::harm.faded(0.28F * strength));
    for (const float off : {-46.F, 0.F, 46.F}) {
        const float from = std::max(-44.F, off - 44);
        const float to = std::min(44.F, off + 44);
        pen.line({{from, off - from}, {to, off - to}}, 5, colour::harm.faded(0.75F * strength));
    }
    pen.canvas.border(centred(pen.centre, Point{0.94F, 0.94F} * pen.size), 4, 1.5F,
                      colour::harm.faded(strength));
}

/// `value` brought into the range from 0 to `size`, as if that went round.
float wrapped(float value, float size) {
    return value - (size * std::floor(value / size));
}

/// Draws rain over `board`.
void draw_rain(const Board& board) {
    const Rect& area = board.lens.area;
    for (int drop = 0; drop < 130; ++drop) {
        const float fallen = board.time * (620 + (260 * scatter(drop, 1)));
        const Point at{wrapped((scatter(drop, 2) * area.width) - (fallen / 5), area.width),
                       wrapped((scatter(drop, 3) * area.height) + fallen, area.height)};
        board.canvas.line(at, at + Point{-4, 20}, 1.2F, Colour{170, 200, 240}.faded(0.42F));
    }
}

/// Draws shafts of sun over `board`.
void draw_sun(const Board& board) {
    const Rect& area = board.lens.area;
    for (int shaft = 0; shaft < 4; ++shaft) {
        const float x = area.width * (0.3F + (0.22F * static_cast<float>(shaft)));
        const float width = 26 + (40 * scatter(shaft, 5));
        board.canvas.polygon(
            std::array{Point{x, 0}, Point{x + width, 0}, Point{x + (2 * width) - 300, area.height},
                       Point{x - 300, area.height}},
            Colour{255, 226, 140}.faded(0.08F + (0.03F * std::sin(board.time + x))));
    }
}

/// What drifts through the air of a region.
struct Motes {
    Colour colour;  ///< Of each.
    Point drift;    ///< How they move, as a multiple of each one's own pace.
    float radius;   ///< In points.
};

/// The motes of a region of `look`: embers, leaves, pollen, dust, spores or sparks.
Motes motes_of(db::Region::Look look) {
    switch (look) {
        case db::Region::WOODS: return {{150, 190, 90}, {-1.4F, 1.6F}, 2.2F};
        case db::Region::CLEARING: return {{170, 255, 190}, {0.4F, -0.4F}, 1.8F};
        case db::Region::SANCTUARY: return {{255, 220, 110}, {0.8F, 1.2F}, 2.2F};
        case db::Region::OSSUARY: return {{170, 170, 180}, {0.2F, 0.5F}, 1.1F};
        case db::Region::GARDEN: return {{140, 240, 200}, {0.3F, -0.6F}, 1.8F};
        case db::Region::FORGE: return {{255, 130, 50}, {0.6F, -4}, 1.6F};
        default: return {colour::amber, {1, -1}, 1.5F};
    }
}

}  // namespace

void draw_marks(const Board& board) {
    const View& view = board.view;
    const float beat = 0.8F + (0.2F * std::sin(board.time * 7));
    for (const db::Enemy& enemy : view.state.enemies()) {
        // One that never moves strikes whoever comes beside it, in that very turn.
        if (!view.shows(enemy) || !quest::is_rooted(view.kind_of(enemy)) ||
            !board.lens.sees(board.lens.project(cell_of(enemy))))
            continue;
        for (const Cell way : quest::eight_ways)
            draw_hatching(board.pen_at(cell_of(enemy) + way), 0.4F);
    }
    for (const db::Mark& mark : view.state.marks()) {
        const Pen pen = board.pen_at(cell_of(mark));
        if (!view.shows(mark) || !view.chart.sees(cell_of(mark)) || !board.lens.sees(pen.centre))
            continue;
        if (!mark.aimed()) {
            draw_hatching(pen, beat);
            continue;
        }
        const Point way = centre_of(cell_of(mark)) -
                          centre_of(cell_of(row_or_empty(view.state.enemies(), mark.enemy())));
        draw_arrow(board.canvas, pen.centre, std::atan2(way.y, way.x), pen.size * 0.17F,
                   colour::harm.faded(beat));
    }
}

void draw_area(const Board& board, const db::Option& option) {
    const Colour ink = option.fatal() ? colour::violet.lit(1.2F) : colour::amber;
    for (const Cell cell : quest::area_of(option)) {
        const Pen pen = board.pen_at(cell);
        pen.slab({}, {94, 94}, 8, ink.faded(0.22F));
        for (const Point corner : {Point{-45, -45}, {45, -45}, {45, 45}, {-45, 45}})
            pen.line({{corner.x / 2, corner.y}, corner, {corner.x, corner.y / 2}}, 4, ink);
    }
    if (option.heading().empty()) return;
    const Point target = board.lens.project(cell_of(option));
    board.canvas.line(board.lens.project(cell_of(board.view.subject())), target, 2,
                      ink.faded(0.5F));
    board.canvas.arc(target, board.lens.tile * (0.56F + (0.04F * std::sin(board.time * 8))), 0, tau,
                     2.5F, ink);
}

void draw_conditions(const Pen& pen, const Actor::Conditions& conditions, float time) {
    for (const auto& [name, turns] : conditions) {
        for (const float lag : {0.F, 2.1F, 4.2F}) {
            const float across = (lag - 2.1F) * 9;
            const float rise = wrapped((time * 0.8F) + (lag / tau), 1);
            const Point orbit = polar((time * 4) + lag, 22);
            if (name == "burning")
                draw_flame(pen.moved({across, 24 - (lag * 7)}, 0.7F), time + lag);
            if (name == "poisoned")
                pen.arc({across, 10 - (60 * rise)}, 5, 0, tau, 2.2F,
                        Colour{170, 230, 80}.faded(1 - rise));
            if (name == "stunned") pen.dot({orbit.x, -56 + (orbit.y / 3)}, 4, {255, 240, 140});
            if (name == "rooted")
                pen.line({{across * 1.5F, 42}, {across * 0.4F, 26}, {across, 10}}, 4.4F,
                         colour::moss.lit(1.2F));
            if (name == "warded")
                pen.arc({0, -4}, 52, time + lag, 1.4F, 3.4F, Colour{190, 210, 240}.faded(0.8F));
            if (name == "enraged")
                pen.line({{across * 1.7F, -20 - (30 * rise)}, {across * 1.7F, -36 - (30 * rise)}},
                         3, ember.faded(1 - rise));
        }
    }
}

void draw_mood(const Board& board, const Actor& actor) {
    const Point at = board.lens.project(actor.place + Point{0.36F, -0.52F});
    TextStyle style{.size = 15, .colour = colour::ash, .align = Align::centre, .face = Face::bold};
    if (actor.mood == db::Enemy::UNAWARE || actor.mood == db::Enemy::LURKING) {
        const float rise = wrapped(board.time * 0.5F, 1);
        style.colour = colour::bone.faded(1 - (rise * rise));
        board.canvas.text(actor.mood == db::Enemy::UNAWARE ? "z" : "…",
                          at + Point{6 * rise, -10 * rise}, style);
    } else if (actor.mood != db::Enemy::CALM) {
        const bool fleeing = actor.mood == db::Enemy::FLEEING;
        board.canvas.circle(
            at, 7.5F, actor.mood == db::Enemy::WINDING ? colour::harm : colour::night.faded(0.75F));
        style.size = 12;
        style.colour = actor.mood == db::Enemy::HUNTING ? colour::harm.towards(colour::bone, 0.3F)
                                                        : colour::bone;
        board.canvas.text(fleeing ? "»" : "!", at, style);
    }
}

void draw_flashes(const Board& board) {
    for (const auto& [row, age] : board.animations.flashes) {
        const float done = age / Flash::life;
        if (done < 0) continue;
        const Colour ink = colour_of(row.colour()).towards(colour::bone, 0.2F);
        const Pen pen = board.pen_at(cell_of(row));
        if (row.kind() == db::Flash::MISSILE) {
            const Point from = board.lens.project(Cell{row.from_x(), row.from_y()});
            const auto at = [&](float share) {
                return from + ((pen.centre - from) * std::clamp(share, 0.F, 1.F));
            };
            board.canvas.line(at((3 * done) - 0.5F), at(3 * done), 3.5F, ink);
            board.canvas.glow(at(3 * done), pen.size * 0.6F, ink.faded(1 - done));
        } else if (row.kind() == db::Flash::BLAST) {
            pen.slab({}, Point{94, 94} * (0.6F + (0.4F * done)), 16, ink.faded(0.6F * (1 - done)));
            pen.arc({}, 46 * done, 0, tau, 4, colour::bone.faded(1 - done));
        } else {
            pen.glow({}, 90, ink.faded(1 - done));
            for (const float x : {-24.F, 0.F, 24.F})
                pen.dot({x, 30 - (80 * done) - std::abs(x)}, 4, ink.faded(1 - done));
        }
    }
}

const db::Sky* sky_over(const View& view) {
    const std::int32_t sky = view.state.quest().sky();
    return sky > 0 && view.region().has_weather() ? &row_at(view.content.skies(), sky - 1)
                                                  : nullptr;
}

void draw_air(const Board& board) {
    if (const db::Sky* sky = sky_over(board.view))
        return sky->look() == db::Sky::RAIN ? draw_rain(board) : draw_sun(board);
    const Rect& area = board.lens.area;
    const Motes motes = motes_of(board.view.region().look());
    for (int mote = 0; mote < 26; ++mote) {
        const float pace = 8 + (16 * scatter(mote, 1));
        const float phase = (board.time * 0.9F) + (tau * scatter(mote, 2));
        const Point at = board.lens.origin + (motes.drift * pace * board.time) +
                         Point{(scatter(mote, 3) * area.width) + (14 * std::sin(phase)),
                               scatter(mote, 4) * area.height};
        board.canvas.circle({wrapped(at.x, area.width), wrapped(at.y, area.height)}, motes.radius,
                            motes.colour.faded(0.35F + (0.35F * std::sin(phase * 2))));
    }
}

}  // namespace hollowgate::scenes::designborne
