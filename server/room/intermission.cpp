// Weighs who is ready against who is still waited for.
#include "server/room/intermission.hpp"

#include <algorithm>

#include "server/room/lead.hpp"

namespace hollowgate::room {
namespace {

/// Whether `player` is a person who is here or waited for, and has not said that they are ready.
bool is_awaited(const Player& player) {
    return (player.viewer != nullptr || player.held_until) && !player.row.bot() &&
           !player.row.ready();
}

}  // namespace

void Intermission::note_wish(const Roster& roster, bool same_seed, bool hurries, bool voting,
                             Instant now) {
    const std::chrono::seconds usual = voting ? planning_patience : restart_patience;
    deadline_ =
        earliest(deadline_, now + (!hurries && roster.any(is_awaited) ? lead_patience : usual));
    same_seed_ = same_seed_ || same_seed;
}

std::optional<Instant> Intermission::ends_at(const Roster& roster, Seat leader,
                                             std::optional<Instant> ended_at) const {
    if (!deadline_ || !ended_at || roster.connected() == 0) return std::nullopt;
    if (!roster.any([](const Player& each) {
            return (each.viewer && !each.row.ready()) || is_awaited(each);
        }))
        return *ended_at + (roster.spectators.empty() ? Time() : least_intermission);
    const bool choosing = leader != Seat::none && !roster.players.at(leader).row.ready();
    return choosing ? std::max(*deadline_, planned_at_ + planning_patience) : *deadline_;
}

}  // namespace hollowgate::room
