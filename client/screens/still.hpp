// A picture of the whole window that is kept, as showing it again costs far less than drawing it.
#pragma once

#include <functional>

#include <SFML/Graphics/RenderTexture.hpp>

#include "client/ui/canvas.hpp"

namespace hollowgate::screens {

/// One such picture.
class Still {
public:
    /// Fills `canvas` with it. First `paint` draws it anew, if it is `stale` or of another size.
    void show(ui::Canvas& canvas, bool stale, const std::function<void(ui::Canvas&)>& paint);

private:
    sf::RenderTexture picture_;  ///< As last painted.
    float scale_ = 0;            ///< The pixels per point that it was painted at.
};

}  // namespace hollowgate::screens
