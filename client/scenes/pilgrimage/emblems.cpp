// Each sign is painted within 10 units of its middle.
#include "client/scenes/pilgrimage/emblems.hpp"

#include <array>

#include "client/ui/painter.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::scenes::pilgrimage {

using namespace ui;

std::string_view kind_of_place(std::string_view mode) {
    if (mode == "designborne") return "Descent";
    return mode == "crossing" ? "Marsh" : "Maze";
}

Colour colour_of_danger(std::int32_t danger) {
    if (danger <= 0) return colour::moss.lit(1.35F);
    return danger == 1 ? colour::violet.towards(colour::bone, 0.35F)
                       : colour::harm.towards(colour::bone, 0.25F);
}

void draw_place(Canvas& canvas, Point centre, float radius, std::string_view mode, Colour ink) {
    const Painter painter{canvas, centre, radius / 10};
    const auto path = [&](std::vector<Point> points) {
        for (Point& point : points) point = painter.at(point);
        canvas.stroke(points, 2 * painter.unit, ink);
    };
    if (mode == "designborne") {
        for (const float step : {0.F, 1.F, 2.F}) {
            const float top = (step * 5.4F) - 8;
            const float right = (step * 5.4F) - 2.6F;
            painter.shape({{-8, top}, {right, top}, {right, top + 4.8F}, {-8, top + 4.8F}}, ink);
        }
    } else if (mode == "crossing") {
        for (const float y : {-5.5F, 0.F, 5.5F}) {
            std::vector<Point> wave;
            for (int x = -9; x <= 9; ++x)
                wave.emplace_back(x, y + (1.5F * std::sin(static_cast<float>(x) * 0.7F)));
            path(wave);
        }
    } else {
        path({{-7.5F, 8.5F},
              {-7.5F, -7.5F},
              {7.5F, -7.5F},
              {7.5F, 7.5F},
              {-2.5F, 7.5F},
              {-2.5F, -2.5F},
              {2.5F, -2.5F},
              {2.5F, 3.5F}});
    }
}

void draw_skull(Canvas& canvas, Point centre, float radius, Colour ink) {
    const Painter painter{canvas, centre, radius / 10};
    painter.oval({0, -2}, {9, 8}, ink);
    painter.box({-5, 2, 10, 8}, ink);
    for (const float side : {-1.F, 1.F})
        painter.oval({side * 3.8F, -1}, {2.6F, 2.8F}, colour::night);
    painter.line({0, 6}, {0, 10}, 1.4F, colour::night);
}

void draw_prize(Canvas& canvas, Point centre, float radius, pb::pilgrimage::Way::Prize prize) {
    using Way = pb::pilgrimage::Way;
    const Painter painter{canvas, centre, radius / 10};
    const auto gem = [&](Point place, Point half, Colour ink) {
        painter.shape({{0, -half.y}, {half.x, 0}, {0, half.y}, {-half.x, 0}}, ink, place);
    };
    if (prize == Way::REST) {
        painter.line({-8, 0}, {8, 0}, 5.5F, colour_of_danger(0));
        painter.line({0, -8}, {0, 8}, 5.5F, colour_of_danger(0));
    } else if (prize == Way::VIALS) {
        painter.line({0, -9}, {}, 4.5F, colour::ash);
        painter.oval({0, 3}, {6.2F, 6.2F}, {255, 154, 106});
    } else if (prize == Way::MANA) {
        painter.shape({{0, -10}, {5.5F, 1}, {-5.5F, 1}}, {96, 176, 255});
        painter.oval({0, 3.5F}, {6, 6}, {96, 176, 255});
    } else if (prize == Way::EMBER) {
        draw_ember(canvas, centre, radius, 1);
    } else if (prize == Way::MORE_RELICS) {
        for (const float side : {-1.F, 1.F}) gem({side * 5.2F, 0}, {5, 8}, colour::bone);
    } else if (prize == Way::GREAT_RELIC) {
        std::vector<Point> star;
        star.reserve(10);
        for (int i = 0; i < 10; ++i)
            star.push_back(
                polar((static_cast<float>(i) - 2.5F) * tau / 10, i % 2 == 0 ? 11 : 4.8F));
        painter.shape(star, {255, 220, 110});
    }
}

void draw_ember(Canvas& canvas, Point centre, float radius, float height) {
    const Painter painter{canvas, centre, radius / 10};
    if (height <= 0) {
        return painter.shape({{-7, 9}, {-6, 3}, {-1, 0}, {5, 2}, {7, 9}}, colour::stone.lit(0.7F));
    }
    painter.glow({0, 2}, 22, colour::amber.faded(0.45F * height));
    for (const auto& [size, ink] :
         {std::pair{1.F, Colour{244, 132, 40}}, {0.55F, {255, 230, 160}}}) {
        const Point base{0, 9.5F - (6.2F * size)};
        painter.oval(base, Point{6.2F, 6.2F} * size, ink);
        painter.shape({Point{-5.7F, -2.4F} * size, Point{1.5F, -14 * height} * size,
                       Point{5.9F, -1.8F} * size},
                      ink, base);
    }
}

void draw_explanation(Canvas& canvas, Point at, std::string_view title,
                      std::span<const Remark> remarks) {
    constexpr float width = 400;
    constexpr float line = 14 * 1.45F;
    TextStyle style{.size = 14};
    float height = 52;
    for (const Remark& remark : remarks)
        height += line * static_cast<float>(canvas.wrap(remark.words, width - 28, style).size());
    const Rect whole = canvas.bounds();
    const Rect box{std::max(std::min(at.x - 20, whole.width - width - 8), 8.F),
                   at.y + 32 + height < whole.height ? at.y + 26 : at.y - 26 - height, width,
                   height};
    panel(canvas, box, 1);
    Rect area = inset(box, 14);
    canvas.text(title, {area.left, middle(take_top(area, 20, 6)).y},
                {.size = 19, .face = Face::title, .max_width = area.width});
    for (const Remark& remark : remarks) {
        style.colour = remark.colour;
        take_top(area, canvas.paragraph(remark.words, area, style), 0);
    }
}

}  // namespace hollowgate::scenes::pilgrimage
