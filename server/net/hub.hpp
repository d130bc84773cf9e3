// The house on Asio's event loop: the timer that drives its rooms, and the threads beside them.
// Only this folder includes it, as it includes Asio.
#pragma once

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>

#include "server/net/house.hpp"

namespace hollowgate::net {

/// A house that keeps time.
class Hub {
public:
    /// A hub on `io` that offers `catalog` within `limits` and `policy`, and keeps things on
    /// `shelf`.
    Hub(asio::io_context& io, room::Catalog catalog, const room::Limits& limits,
        const Policy& policy, store::Shelf& shelf);

    /// Waits until all that is for the disk has been written.
    ~Hub() { disk_.join(); }

    /// The server's state. Call keep_time() after anything that changes its rooms.
    House& house() { return house_; }

    /// Sets the timer for the rooms' next deadline, if that is sooner than it is set for.
    void keep_time();

private:
    /// Advances each room that is due.
    void wake();

    /// Runs `work` on `worker`, and then `done` on the event loop.
    void offload(asio::thread_pool* worker, std::function<void()> work,
                 std::function<void(Instant)> done);

    asio::steady_timer timer_;        ///< Wakes the rooms.
    std::optional<Instant> set_for_;  ///< When it will.
    asio::thread_pool chores_{1};     ///< Does games' chores.
    asio::thread_pool disk_{1};       ///< Keeps the archive.
    House house_;                     ///< Last, as restoring its rooms may start a chore.
};

}  // namespace hollowgate::net
