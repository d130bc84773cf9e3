// A texel's colour follows from how far it is from the shore, and from two patterns that are made
// once. Banks are dark thicket, so that the water reads as the way to go.
#include "client/scenes/crossing/terrain_painter.hpp"

#include "client/scenes/crossing/view.hpp"
#include "client/ui/noise.hpp"
#include "common/modes/crossing/distances.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;

/// What the texels of one square are painted from.
class SquareGround {
public:
    /// That of `square` on `course`, whose cells have `mixes`.
    SquareGround(const marsh::Course& course, const Grid<WaterMix>& mixes, Cell square) {
        for (std::size_t i = 0; i < tiles_.size(); ++i) {
            const Cell corner = square + Cell{static_cast<int>(i % 2), static_cast<int>(i / 2)};
            tiles_[i] = course.tile(corner);
            mixes_[i] = mixes.at_or(corner, {});
        }
        for (std::int32_t i = 0; i < 9; ++i) {
            const marsh::Shore pieces =
                marsh::shore_in(course, square + Cell{(i % 3) - 1, (i / 3) - 1});
            for (const marsh::Line& line : pieces.lines())
                shore_.emplace_back(pixels(line.from), pixels(line.to - line.from));
        }
    }

    /// How far `place` is from the shore, up to a cell: positive on the water, negative on a bank.
    float depth_at(Point place) const {
        float nearest = std::numeric_limits<float>::max();
        bool wet = tiles_[0] != marsh::Tile::bank;
        for (const auto& [from, way] : shore_) {
            const Point seen = place - from;
            const float share =
                ((seen.x * way.x) + (seen.y * way.y)) / ((way.x * way.x) + (way.y * way.y));
            const Point gap = seen - (way * std::clamp(share, 0.F, 1.F));
            const float side = (way.y * seen.x) - (way.x * seen.y);
            // Off a corner two pieces are as near, and the one that faces the place decides.
            const float squared = (gap.x * gap.x) + (gap.y * gap.y) - (std::abs(side) / 1'000);
            if (squared >= nearest) continue;
            nearest = squared;
            wet = side > 0;
        }
        return std::min(std::sqrt(std::max(nearest, 0.01F)), pixels(marsh::tile_size)) *
               (wet ? 1.F : -1.F);
    }

    /// The water at (`u`, `v`) of the square, each from 0 to 1.
    WaterMix mix_at(float u, float v) const {
        const std::array weights{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v};
        float whole = 0.0001F;
        WaterMix sum;
        for (std::size_t i = 0; i < mixes_.size(); ++i) {
            whole += tiles_[i] != marsh::Tile::bank ? weights[i] : 0;
            sum.mud += mixes_[i].mud * weights[i];
            sum.flow += mixes_[i].flow * weights[i];
            sum.against += mixes_[i].against * weights[i];
        }
        return {sum.mud / whole, sum.flow / whole, sum.against / whole};
    }

private:
    std::array<marsh::Tile, 4> tiles_{};          ///< At its corners, row by row.
    std::array<WaterMix, 4> mixes_{};             ///< Likewise.
    std::vector<std::pair<Point, Point>> shore_;  ///< The start and the way of each piece near it.
};

/// The distances to the lantern of `course` if all its water were still and clear. The true ones
/// hardly grow along a contrary current, as a flight could leave it for a kinder one beside it.
marsh::Distances still_distances(marsh::Course course) {
    course.tiles.for_each_cell([&](Cell cell) {
        if (course.tiles[cell] != marsh::Tile::bank) course.tiles[cell] = marsh::Tile::water;
    });
    course.obstacles.clear();
    return {&course, course.goal};
}

}  // namespace

TerrainPainter::TerrainPainter(const marsh::Course& course)
    : course_(course), mixes_(course.tiles.width(), course.tiles.height()) {
    constexpr std::int32_t side = Pattern::side;
    const marsh::Distances distances = still_distances(course);
    mixes_.for_each_cell([&](Cell cell) {
        mixes_[cell].mud = course.tile(cell) == marsh::Tile::mud ? 1 : 0;
        if (course.tile(cell) < marsh::Tile::east) return;
        // Off the very middle, a chequer of currents blends into its diagonal.
        const Vec middle = marsh::middle_of(cell);
        const Vec drift =
            marsh::drift_at(course, middle + Vec{marsh::tile_size / 3, marsh::tile_size / 3});
        const Vec reach = resized(drift, marsh::tile_size);
        const auto left = [&](Vec place) {
            const Length there = distances.from(place);
            return pixels(there == marsh::Distances::no_way ? distances.from(middle) : there);
        };
        mixes_[cell] = {.flow = 1,
                        .against = ramp(45, 90, left(middle + reach) - left(middle - reach))};
    });
    blotches_.values.for_each_cell([&](Cell cell) {
        blotches_.values[cell] =
            rough_noise(static_cast<float>(cell.x) / side, static_cast<float>(cell.y) / side, 8, 3);
    });
    // Each bush is a heap of round clumps, lit from the north-west. The later ones lie on top.
    for (std::int32_t clump = 0; clump < 2'600; ++clump) {
        const std::int32_t bush = clump / 13;
        const Point at =
            (Point{scatter(bush, 1), scatter(bush, 2)} * static_cast<float>(side)) +
            polar(tau * scatter(clump, 3), 22 * (1 - (static_cast<float>(clump % 13) / 14)));
        const auto radius = static_cast<std::int32_t>(8 + (6 * scatter(clump, 4)));
        const float light =
            (0.3F + (0.035F * static_cast<float>(clump % 13))) * (0.7F + (0.5F * scatter(bush, 5)));
        for (std::int32_t y = -radius; y <= radius; ++y) {
            for (std::int32_t x = -radius; x <= radius; ++x) {
                if ((x * x) + (y * y) >= radius * radius) continue;
                const Cell cell{(static_cast<std::int32_t>(at.x) + x + side) % side,
                                (static_cast<std::int32_t>(at.y) + y + side) % side};
                leaves_.values[cell] = light * (0.9F - (0.36F * share_of(x + y, radius)) +
                                                (0.2F * scatter(cell.x / 2, cell.y / 2)));
            }
        }
    }
}

sf::Image TerrainPainter::paint(Cell first, Cell count, unsigned texels) const {
    const auto side = static_cast<std::int32_t>(texels);
    const float tile = pixels(marsh::tile_size);
    Grid<sf::Color> picture(count.x * side, count.y * side);
    Grid<char>(count.x, count.y).for_each_cell([&](Cell step) {
        const SquareGround ground(course_, mixes_, first + step);
        const Point corner = pixels(marsh::middle_of(first + step));
        for (std::int32_t y = 0; y < side; ++y) {
            for (std::int32_t x = 0; x < side; ++x) {
                const Point in{share_of((2 * x) + 1, 2 * side), share_of((2 * y) + 1, 2 * side)};
                const Point place = corner + (in * tile);
                const float depth = ground.depth_at(place);
                const Colour colour = depth > 0 ? water_at(place, depth, ground.mix_at(in.x, in.y))
                                                : bank_at(place, -depth);
                picture[{(step.x * side) + x, (step.y * side) + y}] = to_sfml(colour);
            }
        }
    });
    static_assert(sizeof(sf::Color) == 4);
    sf::Image image;
    image.create(picture.width(), picture.height(),
                 reinterpret_cast<const sf::Uint8*>(picture.values().data()));
    return image;
}

Colour TerrainPainter::water_at(Point place, float depth, const WaterMix& mix) const {
    const auto [mud, flow, against] = mix;
    const float blotch = blotches_.at(place * 0.4F);
    const float ripple = blotches_.at({place.x * 1.5F, place.y * 7});
    const Colour water = Colour{40, 76, 88}
                             .towards(Colour{17, 34, 58}.towards({24, 52, 72}, blotch),
                                      ramp(0, 44, depth + (24 * (blotch - 0.5F))))
                             .towards(Colour{34, 88, 112}.towards(
                                          {58, 62, 84}, ramp(0.2F, 0.8F, against / (flow + 0.01F))),
                                      0.8F * ramp(0.25F, 0.8F, flow))
                             .lit(0.92F + (0.3F * ripple * ripple));
    if (mud < 0.26F) return water;
    // Mud is lit from the north-west by its slope, which makes it look wet.
    const float slope = blotches_.at((place * 2.F) + Point{5, 5}) - blotches_.at(place * 2.F);
    const float thick = mud + (0.4F * (blotches_.at(place * 2.F) - 0.5F));
    const Colour mire =
        Colour{58, 45, 33}
            .towards({80, 63, 43}, blotches_.at(place))
            .lit((0.66F + (0.34F * ramp(0.5F, 0.7F, thick))) * (1 + (1.8F * slope)));
    return water.towards(mire, ramp(0.47F, 0.51F, thick));
}

Colour TerrainPainter::bank_at(Point place, float height) const {
    const float leaf = leaves_.at(place);
    const float grain = blotches_.at(place * 5.F);
    const Colour turf = Colour{40, 34, 28}.towards(Colour{36, 58, 40}.lit(0.7F + (0.7F * grain)),
                                                   ramp(3, 9, height));
    const Colour bush = Colour{8, 15, 16}
                            .towards({34, 62, 42}, leaf)
                            .lit(0.6F + (0.7F * blotches_.at(place * 0.2F)));
    // The brighter crowns reach farther over the turf, which gives the thicket a ragged edge.
    return turf.lit(1 - (0.5F * ramp(14, 40, height)))
        .towards(bush, ramp(36, 39, height + (30 * leaf)));
}

}  // namespace hollowgate::scenes::crossing
