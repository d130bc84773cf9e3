// Draws the mode's picture in the menus: a corridor with a guard and the chest.
#include "client/scenes/labyrinth/poster.hpp"

#include <cmath>

#include "client/ui/painter.hpp"

namespace hollowgate::scenes::labyrinth {

using namespace ui;

void draw_poster(Canvas& canvas, const Rect& area, float time) {
    const Painter painter = Painter::for_poster(canvas, area);
    const auto seen = [](float x, float y, float depth) {
        return Point{91, 46} + (Point{x, y} / depth);
    };
    for (int slice = 0; slice < 9; ++slice) {
        const float near = 0.72F + (0.42F * static_cast<float>(slice));
        const float far = near + 0.39F;
        for (int i = 0; i < 6; ++i) {
            const Colour stone = Colour{112, 98, 88}.lit((0.7F + (0.4F * scatter(slice, i))) /
                                                         (0.5F + (0.6F * near)));
            const float y = (static_cast<float>(i) * 20) - 64;
            const float x = (static_cast<float>(i) * 25) - 75;
            for (const float side : {-75.F, 75.F}) {
                const float bond = i % 2 == 0 ? 0 : 0.2F;
                painter.shape(
                    {seen(side, y, near + bond), seen(side, y, far + bond),
                     seen(side, y + 18.5F, far + bond), seen(side, y + 18.5F, near + bond)},
                    stone);
            }
            painter.shape({seen(x, 56, near), seen(x + 23.5F, 56, near), seen(x + 23.5F, 56, far),
                           seen(x, 56, far)},
                          stone.lit(0.7F));
        }
    }
    painter.glow({89, 54}, 30, colour::amber.faded(0.7F));
    painter.oval({89, 53}, {8, 4}, {128, 78, 34});
    painter.box({81, 53, 16, 8}, {96, 58, 28});
    painter.box({81, 53, 16, 1.2F}, colour::amber);
    painter.box({88, 53, 2.4F, 4}, colour::amber);
    const Colour armour{46, 54, 74};
    painter.line({110, 60}, {109, 76}, 4.5F, armour.lit(0.6F));
    painter.line({116, 60}, {118, 76}, 4.5F, armour.lit(0.6F));
    painter.shape({{104, 44}, {122, 44}, {118, 62}, {108, 62}}, armour);
    painter.line({105, 46}, {101, 57}, 3.5F, armour.lit(0.8F));
    painter.line({121, 46}, {126, 58}, 3.5F, armour.lit(0.8F));
    painter.oval({113, 39}, {4.5F, 5.5F}, armour.lit(1.3F));
    painter.line({110, 39}, {116, 39}, 1.4F, colour::harm);
    painter.line({44, 36}, {41, 46}, 2, colour::night);
    painter.flame({44, 33}, 3, time);
    const float flight = std::fmod((time * 0.5F) + 0.55F, 1.F);
    painter.flame(seen(45 - (70 * flight), 14, 2.6F - (1.9F * flight)),
                  5 * std::sin(flight * tau / 2), time);
}

}  // namespace hollowgate::scenes::labyrinth
