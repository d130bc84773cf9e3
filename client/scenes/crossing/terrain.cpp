// Keeps the painted pieces, and draws over them what moves or must be sharp: the ripples of the
// currents, the bubbles of the mud, the plants, and the rail along the shore.
#include "client/scenes/crossing/terrain.hpp"

#include "client/scenes/crossing/ground.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

constexpr std::int32_t piece_squares = 6;  ///< Along the side of a piece.
constexpr unsigned square_texels = 42;     ///< One to a point at the usual zoom.

/// The north-west corner of `square` on the field.
Point corner_of(Cell square) {
    return pixels(marsh::middle_of(square));
}

/// The first square of `piece`.
Cell first_square(Cell piece) {
    return {piece.x * piece_squares, piece.y * piece_squares};
}

/// The piece that `place` on the field is in.
Cell piece_at(Point place) {
    const Point at = (place - corner_of({})) / (piece_squares * pixels(marsh::tile_size));
    return {static_cast<std::int32_t>(std::floor(at.x)),
            static_cast<std::int32_t>(std::floor(at.y))};
}

/// Draws `texture` as `piece` in `view` on `canvas`. It does not blend, which costs software OpenGL
/// dearly.
void draw_piece(Canvas& canvas, const View& view, Cell piece, const sf::Texture& texture) {
    const auto corner = [&](Cell step) {
        return sf::Vertex(
            view.at(corner_of(first_square(piece + step))) * canvas.scale(),
            Point(sf::Vector2i(step.x, step.y)) * static_cast<float>(texture.getSize().x));
    };
    const std::array corners{corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})};
    canvas.target().draw(corners.data(), corners.size(), sf::TriangleFan,
                         {sf::BlendNone, sf::Transform::Identity, &texture, nullptr});
}

/// Draws the ripple or the bubble of `square` of `course`, whose middle is `middle`, in `view` on
/// `canvas` at `time`. A ripple is an arrowhead that goes as fast as its current.
void draw_surface(Canvas& canvas, const View& view, const marsh::Course& course, Cell square,
                  Vec middle, float time) {
    constexpr float life = 0.8F;  // In seconds.
    const float age = std::fmod((time / life) + scatter(square.x, square.y), 1.F);
    const Point home = pixels(middle) + (Point{scatter(square.x, square.y, 1) - 0.5F,
                                               scatter(square.x, square.y, 2) - 0.5F} *
                                         22.F);
    const Point drift = pixels(marsh::drift_at(course, middle)) * (Seconds(life) / Ticks(1));
    if (size_of(drift) > 34) {
        const Point place = home + (drift * (age - 0.5F));
        const marsh::Shore edge = marsh::shore_in(course, marsh::square_at(units(place)));
        if (course.tile(marsh::cell_at(units(place))) < marsh::Tile::east || edge.count > 0) return;
        const Point tip = view.at(place);
        const float way = direction_of(drift);
        canvas.stroke(std::array{tip + polar(way + 2.45F, 11 * view.zoom), tip,
                                 tip + polar(way - 2.45F, 11 * view.zoom)},
                      2.2F * view.zoom, {170, 226, 236, 0.7F * std::sin(age * tau / 2)});
    } else if (course.tile(marsh::cell_at(units(home))) == marsh::Tile::mud) {
        const float swell = std::fmod((time * 0.35F) + scatter(square.x, square.y), 1.F);
        canvas.arc(view.at(home), (1 + (7 * swell)) * view.zoom, 0, tau, 1.5F * view.zoom,
                   {150, 118, 76, 0.7F * (1 - swell)});
    }
}

/// Draws what grows in `square` of `course` in `view` on `canvas` at `time`, if that is still water
/// or mud: reeds near a shore, and here and there lilies.
void draw_plants(Canvas& canvas, const View& view, const marsh::Course& course, Cell square,
                 float time) {
    const marsh::Tile tile = course.tile(square);
    if (tile != marsh::Tile::water && tile != marsh::Tile::mud) return;
    const float luck = scatter(square.x, square.y, 3);
    const Point place = corner_of(square) + polar(luck * 900, 8);
    const float wave = std::sin((time * 1.3F) + (place.x / 160));
    const bool by_shore = std::ranges::any_of(
        four_ways, [&](Cell way) { return course.tile(square + way) == marsh::Tile::bank; });
    if (luck < (by_shore ? 0.3F : 0) + (tile == marsh::Tile::mud ? 0.12F : 0)) {
        draw_reeds(canvas, view.at(place), view.zoom, 2.2F * wave, square.x + (square.y * 31));
    } else if (tile == marsh::Tile::water && luck > (by_shore ? 0.8F : 0.96F)) {
        draw_lilies(canvas, view.at(place), view.zoom, (luck * 900) + (0.04F * wave));
    }
}

/// Draws the rail along the shore of `course` in `view` on `canvas`, like the marsh's fence.
void draw_rail(Canvas& canvas, const View& view, const marsh::Course& course) {
    std::vector<Point> stakes;
    for_each_square(view, [&](Cell square, Vec /*middle*/) {
        const marsh::Shore pieces = marsh::shore_in(course, square);
        for (const marsh::Line& line : pieces.lines()) {
            stakes.push_back(view.at(pixels(line.from)));
            canvas.line(stakes.back(), view.at(pixels(line.to)), 4 * view.zoom, {104, 84, 62});
        }
    });
    for (const Point stake : stakes) {
        canvas.circle(stake, 4.4F * view.zoom, {58, 46, 38});
        canvas.circle(stake - Point{0, 1.2F}, 3.1F * view.zoom, {142, 116, 84});
    }
}

}  // namespace

Terrain::Terrain(const marsh::Course& course) : course_(course), painter_(course) {
    const Cell squares{course.tiles.width() + 1, course.tiles.height() + 1};
    plan_.loadFromImage(
        painter_.paint({-1, -1}, squares, std::max(squares.x, squares.y) > 110 ? 5 : 9));
    plan_.setSmooth(true);
}

void Terrain::draw(Canvas& canvas, const View& view, float time, Detail detail) {
    constexpr std::size_t most_pieces = 240;
    const Cell first = piece_at(view.centre - view.reach());
    const Cell last = piece_at(view.centre + view.reach());
    const bool near = view.close() && (last.x - first.x + 3) * (last.y - first.y + 3) <
                                          static_cast<int>(most_pieces);
    if (pieces_.size() > most_pieces) {
        std::erase_if(pieces_, [&](const auto& entry) {
            const Cell piece = entry.first;
            return piece.x < first.x - 1 || piece.x > last.x + 1 || piece.y < first.y - 1 ||
                   piece.y > last.y + 1;
        });
    }
    // What is about to come into view is painted a piece a frame, so that no frame is late.
    if (near && paint_pieces(first, last, pieces_.empty() ? 48 : 4)) {
        paint_pieces(first - Cell{1, 1}, last + Cell{1, 1}, 1);
    } else {
        canvas.block(view.area, TerrainPainter::thicket);
        draw_plan(canvas, view, 1);
    }
    if (!near) return;
    const float magnified = canvas.scale() * view.zoom * pixels(marsh::tile_size) / square_texels;
    for (auto& [piece, texture] : pieces_) {
        if (piece.x < first.x || piece.x > last.x || piece.y < first.y || piece.y > last.y)
            continue;
        texture.setSmooth(detail != Detail::low && std::abs(magnified - 1) > 0.01F);
        draw_piece(canvas, view, piece, texture);
    }
    for_each_square(view, [&](Cell square, Vec middle) {
        draw_surface(canvas, view, course_, square, middle, time);
        if (detail != Detail::low) draw_plants(canvas, view, course_, square, time);
    });
    draw_rail(canvas, view, course_);
}

void Terrain::draw_plan(Canvas& canvas, const View& view, float opacity) const {
    const Point from = view.at(corner_of({-1, -1}));
    const Point to = view.at(corner_of({course_.tiles.width(), course_.tiles.height()}));
    canvas.picture(plan_, {{}, Point(plan_.getSize())}, {from, to - from},
                   {255, 255, 255, opacity});
}

bool Terrain::paint_pieces(Cell first, Cell last, int budget) {
    for (Cell piece = first; piece.y <= last.y; ++piece.y) {
        for (piece.x = first.x; piece.x <= last.x; ++piece.x) {
            if (pieces_.contains(piece)) continue;
            if (budget-- == 0) return false;
            pieces_[piece].loadFromImage(
                painter_.paint(first_square(piece), {piece_squares, piece_squares}, square_texels));
        }
    }
    return true;
}

}  // namespace hollowgate::scenes::crossing
