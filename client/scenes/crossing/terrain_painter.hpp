// Paints the ground of a course, texel by texel, from the same shore and mud as the rules have.
#pragma once

#include <SFML/Graphics/Image.hpp>

#include "client/ui/canvas.hpp"
#include "common/modes/crossing/course.hpp"

namespace hollowgate::scenes::crossing {

/// What the water is like at one place. Each is a share from 0 to 1.
struct WaterMix {
    float mud = 0;      ///< Of mud.
    float flow = 0;     ///< Of current.
    float against = 0;  ///< Of current that runs away from the lantern.
};

/// Paints pictures of one course.
class TerrainPainter {
public:
    static constexpr ui::Colour thicket{16, 28, 24};  ///< What the deep bank comes to from afar.

    /// The painter of `course`, which must outlive it.
    explicit TerrainPainter(const marsh::Course& course);

    /// The picture of `count` squares east and south from `first`, each `texels` wide.
    sf::Image paint(Cell first, Cell count, unsigned texels) const;

private:
    /// A pattern that repeats, with a value from 0 to 1 for each pixel of the field.
    struct Pattern {
        static constexpr std::int32_t side = 512;  ///< After which it repeats; a power of two.

        Grid<float> values{side, side};  ///< Of one repeat.

        /// Its value at `place`.
        float at(ui::Point place) const {
            return values[{static_cast<std::int32_t>(place.x + (8 * side)) & (side - 1),
                           static_cast<std::int32_t>(place.y + (8 * side)) & (side - 1)}];
        }
    };

    /// The colour at `place`, which is `depth` from the shore, in water of `mix`.
    ui::Colour water_at(ui::Point place, float depth, const WaterMix& mix) const;

    /// The colour at `place`, which is `height` inland.
    ui::Colour bank_at(ui::Point place, float height) const;

    const marsh::Course& course_;  ///< What is painted.
    Grid<WaterMix> mixes_;         ///< At the middle of each cell.
    Pattern blotches_;             ///< Soft noise.
    Pattern leaves_;               ///< The light on the crowns of bushes; 0 between them.
};

}  // namespace hollowgate::scenes::crossing
