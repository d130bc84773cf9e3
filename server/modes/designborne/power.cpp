// Puts effects and powers into words.
#include "server/modes/designborne/power.hpp"

#include "server/modes/designborne/effects/list.hpp"

namespace hollowgate::designborne {

std::string words_for(const Effects& effects, const Catalogue& catalogue) {
    std::string words;
    for (const Effect& effect : effects) {
        if (!words.empty()) words += ", ";
        words += std::visit([&](const auto& each) { return each.words(catalogue); }, effect);
    }
    return words;
}

std::string words_for(const Power& power, const Catalogue& catalogue) {
    std::string what = words_for(power.effects, catalogue);
    switch (power.shape) {
        case Shape::single:
            return power.range == 1 ? what : fmt::format("from {} cells, {}", power.range, what);
        case Shape::line: return fmt::format("along a line of {}, {}", power.range, what);
        case Shape::blast:
            return fmt::format("within {} of a target up to {} off, {}", power.radius, power.range,
                               what);
        case Shape::around: return fmt::format("all round within {}, {}", power.radius, what);
        case Shape::ring: return fmt::format("from 2 to {} cells off, {}", power.radius, what);
        case Shape::cross: return fmt::format("along its row and column, {}", what);
        default: return what;
    }
}

}  // namespace hollowgate::designborne
