// All of a running server that is not a socket: what connections and the host's commands share.
#pragma once

#include "server/net/door.hpp"
#include "server/net/metrics.hpp"
#include "server/room/lobby.hpp"

namespace hollowgate::net {

class Guest;

/// The server's state.
struct House {
    store::Shelf& shelf;  ///< What it keeps.
    room::Lobby lobby;    ///< Its rooms.
    Door door;            ///< Who gets in.
    Metrics metrics;      ///< Its figures.
    std::map<std::int64_t, Guest*>
        guests;                ///< Every connection, by id. Each adds and removes itself.
    std::int64_t last_id = 0;  ///< Of the latest connection.

    /// Its figures, with those that are counted on demand brought up to date.
    const Metrics& measure();
};

}  // namespace hollowgate::net
