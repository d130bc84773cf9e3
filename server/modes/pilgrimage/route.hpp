// A pilgrimage as its file describes it: a list of chapters, or a road whose chapters the party
// chooses as it goes. It never changes; journey.hpp has all that does.
#pragma once

#include "server/modes/pilgrimage/road.hpp"

namespace hollowgate::pilgrimage {

/// The most chapters in a list. The summary has a column for each.
constexpr std::size_t most_chapters = 9;

/// All of it.
struct Route {
    std::vector<Chapter> chapters;  ///< In order; at least one, or none if it is a road.
    std::optional<Road> road;       ///< Set if it is one.
    Page ending;                    ///< After the last chapter.
    MapCard card;                   ///< As much of it as the file gives.

    /// How many chapters a run of it has.
    std::int32_t length() const {
        return static_cast<std::int32_t>(road ? road->stages.size() : chapters.size());
    }
};

/// The route in `file`, whose chapters are of `parts`; nothing after errors in `report`.
std::optional<Route> read_route(const MapFile& file, std::span<const Part> parts,
                                MapReport& report);

}  // namespace hollowgate::pilgrimage
