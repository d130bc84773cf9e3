// Paints into a texture, and copies that to the window without blending.
#include "client/screens/still.hpp"

#include <algorithm>
#include <utility>

#include <SFML/Graphics/Sprite.hpp>

namespace hollowgate::screens {

void Still::show(ui::Canvas& canvas, bool stale, const std::function<void(ui::Canvas&)>& paint) {
    const sf::Vector2u size = canvas.target().getSize();
    const bool resized = picture_.getSize() != size;
    if (resized && !picture_.create(size.x, size.y)) return paint(canvas);
    if (std::exchange(scale_, canvas.scale()) != canvas.scale() || resized || stale) {
        {
            ui::Canvas own(picture_, canvas.fonts(), scale_);
            paint(own);
            canvas.feedback = std::max(canvas.feedback, own.feedback);
        }
        picture_.display();
    }
    canvas.target().draw(sf::Sprite(picture_.getTexture()), sf::BlendNone);
}

}  // namespace hollowgate::screens
