// The system's fonts that the game writes in, with fallbacks for the scripts that they lack.
#pragma once

#include <array>
#include <memory>

#include <SFML/Graphics/Font.hpp>

#include "client/ui/theme.hpp"
#include "common/core/result.hpp"

namespace hollowgate::ui {

/// Every font.
class Fonts {
public:
    /// Loads them all, or says which one is missing.
    static Result<std::unique_ptr<Fonts>> load();

    /// The font in which to draw the character `code` in `face`.
    const sf::Font& font_for(char32_t code, Face face) const;

private:
    std::array<sf::Font, 5> fonts_;  ///< One for each Face; then for other scripts, and for CJK.
};

}  // namespace hollowgate::ui
