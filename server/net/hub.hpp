// What the listener and all connections share: the lobby, and the one timer that drives it.
// Only this folder includes it, as it includes Asio.
#pragma once

#include <set>

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>

#include "server/room/lobby.hpp"

namespace hollowgate::net {

/// The lobby on Asio's event loop.
class Hub {
public:
    /// A hub on `io` whose lobby offers `catalog`.
    Hub(asio::io_context& io, room::Catalog catalog);

    /// The rooms. Call keep_time() after anything that changes them.
    room::Lobby& lobby() { return lobby_; }

    /// Sets the timer for the lobby's next deadline, if that is sooner than it is set for.
    void keep_time();

    /// Every open connection. Each adds and removes itself.
    std::set<room::Viewer*>& viewers() { return viewers_; }

private:
    /// Runs `work` on the worker, and then `done` on the event loop.
    void offload(std::function<void()> work, std::function<void(Instant)> done);

    room::Lobby lobby_;                ///< The rooms.
    std::set<room::Viewer*> viewers_;  ///< The connections.
    asio::steady_timer timer_;         ///< Wakes the lobby.
    std::optional<Instant> set_for_;   ///< When it will.
    asio::thread_pool worker_{1};      ///< Does games' chores.
};

}  // namespace hollowgate::net
