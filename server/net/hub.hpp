// The house on Asio's event loop: when it listens, steps its rooms and sleeps, and the threads
// beside it. Only this folder includes it, as it includes Asio.
#pragma once

#include <asio/io_context.hpp>
#include <asio/thread_pool.hpp>

#include "server/net/house.hpp"
#include "server/net/postponed_reads.hpp"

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

    /// The server's state.
    House& house() { return house_; }

    /// Has `connection`, which is that of `guest`, polled just before the next step of their room,
    /// if
    /// they play and that is at most a tick from `now`. Says whether it will be.
    bool postpone(const Guest& guest, std::shared_ptr<Pollable> connection, Instant now);

    /// Serves for `span`, or until the event loop is stopped, and checks each guest's pulse once.
    void run_for(Time span);

private:
    /// Acts on what the sockets have, until `deadline` at the latest. Says whether that was all.
    bool listen(Instant deadline);

    /// When a room or a postponed read is next due, if ever.
    std::optional<Instant> wake_at() {
        return earliest(house_.lobby.rooms().wake_at(), postponed_.next());
    }

    /// Advances each room that is due, and returns how long that took.
    Time step_rooms();

    /// Checks the pulse of a few guests, from the one with the id `first` on. Returns the id to go
    /// on with, if any are left.
    std::optional<std::int64_t> check_guests(std::int64_t first);

    /// Waits for the next room, or for `end` if that is sooner. It last woke at `woken`.
    void rest(Instant woken, Instant end);

    /// Runs `work` on `worker`, and then `done` on the event loop.
    void offload(asio::thread_pool* worker, std::function<void()> work,
                 std::function<void(Instant)> done);

    asio::io_context& io_;         ///< The event loop.
    asio::thread_pool chores_{1};  ///< Does games' chores.
    asio::thread_pool disk_{1};    ///< Keeps the archive.
    PostponedReads postponed_;     ///< See postpone().
    House house_;                  ///< Last, as restoring its rooms may start a chore.
};

}  // namespace hollowgate::net
