// Counts who is here.
#include "server/net/house.hpp"

namespace hollowgate::net {

const Metrics& House::measure() {
    metrics.rooms = std::ssize(lobby.rooms().open());
    metrics.connections = std::ssize(guests);
    metrics.draining = lobby.draining();
    metrics.players = metrics.spectators = 0;
    for (const auto& [name, room] : lobby.rooms().open()) {
        metrics.players += room.roster().connected();
        metrics.spectators += room.roster().spectators();
    }
    return metrics;
}

}  // namespace hollowgate::net
