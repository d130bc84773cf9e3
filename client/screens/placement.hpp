// Finds a place for a hint or a card where it covers nothing that the player must see.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "client/ui/theme.hpp"
#include "common/core/time.hpp"

namespace hollowgate::screens {

/// Where one overlay stands. It moves only when it must, and not to and fro.
class Placement {
public:
    /// The one of `spots` to use after `elapsed`, given the `busy` areas: the last one while that
    /// is clear, and else the first that is. Nothing if none is, or just after it gave way.
    std::optional<ui::Rect> choose(std::span<const ui::Rect> spots, std::span<const ui::Rect> busy,
                                   Seconds elapsed) {
        const auto clear = [&](const ui::Rect& spot) {
            return std::ranges::none_of(
                busy, [&](const ui::Rect& each) { return each.intersects(spot); });
        };
        pause_ -= elapsed;
        if (spot_ && *spot_ < spots.size() && clear(spots[*spot_])) return spots[*spot_];
        if (std::exchange(spot_, std::nullopt)) pause_ = Seconds(0.6F);
        const auto found = std::ranges::find_if(spots, clear);
        if (pause_ > Seconds{} || found == spots.end()) return std::nullopt;
        spot_ = static_cast<std::size_t>(found - spots.begin());
        return *found;
    }

private:
    std::optional<std::size_t> spot_;  ///< The index of the one in use.
    Seconds pause_{};                  ///< How much longer it stays away after it gave way.
};

}  // namespace hollowgate::screens
