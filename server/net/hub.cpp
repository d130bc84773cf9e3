// Turns the lobby's deadlines and chores into Asio's timers and posts.
#include "server/net/hub.hpp"

#include <asio/post.hpp>

namespace hollowgate::net {

Hub::Hub(asio::io_context& io, room::Catalog catalog)
    : lobby_(std::move(catalog), std::bind_front(&Hub::offload, this)), timer_(io) {}

void Hub::keep_time() {
    const std::optional<Instant> wake = lobby_.wake_at();
    if (!wake || (set_for_ && *set_for_ <= *wake)) return;
    set_for_ = wake;
    timer_.expires_at(*wake);
    // A wait that had expired already still runs after it is replaced. That is harmless here:
    // the lobby does only what is due.
    timer_.async_wait([this](std::error_code cancelled) {
        if (cancelled) return;
        set_for_.reset();
        lobby_.advance(Clock::now());
        keep_time();
    });
}

void Hub::offload(std::function<void()> work, std::function<void(Instant)> done) {
    asio::post(worker_, [this, work = std::move(work), done = std::move(done)]() mutable {
        work();
        asio::post(timer_.get_executor(), [this, done = std::move(done)] {
            done(Clock::now());
            keep_time();
        });
    });
}

}  // namespace hollowgate::net
