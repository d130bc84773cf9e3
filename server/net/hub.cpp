// Turns the rooms' deadlines and chores into Asio's timers and posts.
#include "server/net/hub.hpp"

#include <asio/post.hpp>

namespace hollowgate::net {

Hub::Hub(asio::io_context& io, room::Catalog catalog, const room::Limits& limits,
         const Policy& policy, store::Shelf& shelf)
    : timer_(io),
      house_{shelf,
             {std::move(catalog),
              limits,
              shelf,
              {std::bind_front(&Hub::offload, this, &chores_),
               std::bind_front(&Hub::offload, this, &disk_)},
              Clock::now()},
             {policy, shelf}} {
    keep_time();
}

void Hub::keep_time() {
    const std::optional<Instant> due = house_.lobby.rooms().wake_at();
    if (!due || (set_for_ && *set_for_ <= *due)) return;
    set_for_ = due;
    timer_.expires_at(*due);
    // A wait that had expired already still runs after it is replaced. That is harmless here:
    // only what is due is done.
    timer_.async_wait([this](std::error_code cancelled) {
        if (!cancelled) wake();
    });
}

void Hub::wake() {
    room::Rooms& rooms = house_.lobby.rooms();
    const Instant woken = Clock::now();
    Instant now = woken;
    for (auto due = rooms.wake_at(); due && *due <= woken; due = rooms.wake_at()) {
        const Instant began = now;
        rooms.advance(began);
        now = Clock::now();
        house_.metrics.count_step(std::chrono::floor<Time>(began - *due),
                                  std::chrono::floor<Time>(now - began));
    }
    set_for_.reset();
    keep_time();
}

void Hub::offload(asio::thread_pool* worker, std::function<void()> work,
                  std::function<void(Instant)> done) {
    asio::post(*worker, [this, work = std::move(work), done = std::move(done)]() mutable {
        work();
        asio::post(timer_.get_executor(), [this, done = std::move(done)] {
            done(Clock::now());
            keep_time();
        });
    });
}

}  // namespace hollowgate::net
