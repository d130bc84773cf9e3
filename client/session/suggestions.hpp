// What to play next. Each mode's cards number the maps that a newcomer should meet, and the
// player's progress says which of those they have beaten.
#pragma once

#include "client/session/progress.hpp"

namespace hollowgate::session {

/// A match that is offered to the player.
struct Suggestion {
    std::string title;  ///< What its map is called for people.
    pb::Choose choose;  ///< Its mode and map.
};

/// The card of the map at `index` in `mode`, with a title even if the server sent none.
pb::MapSummary card_of(const pb::ModeSummary& mode, int index);

/// The indices of all the maps of `mode`: the numbered ones in their order, those for its second
/// role, and then the rest.
std::vector<int> maps_in_order(const pb::ModeSummary& mode);

/// The indices of only the numbered ones, or else of the default map.
std::vector<int> path_through(const pb::ModeSummary& mode);

/// The first map on the path through `mode` that `progress` has not beaten, other than `except`;
/// nothing if there is none.
std::optional<Suggestion> first_unbeaten(const pb::ModeSummary& mode, const Progress& progress,
                                         std::string_view except = {});

/// What to play in `catalog` after `map` of `mode`: the next unbeaten map of that mode in
/// `progress`, else of another, else simply the next. Nothing if there is no other map.
std::optional<Suggestion> suggest_after(const pb::Lobby& catalog, const Progress& progress,
                                        const std::string& mode, const std::string& map);

}  // namespace hollowgate::session
