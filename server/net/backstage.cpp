// A low priority is not enough on a shared core. Linux lets a worker run on when the event loop
// wakes soon after a busy spell, and thinks again only at its next tick, 4 ms later on most
// kernels, or when another thread wakes. So a third thread wakes while they work, and does nothing.
#include "server/net/backstage.hpp"

#include <asio/post.hpp>

#include "common/core/process.hpp"

namespace hollowgate::net {

Backstage::Backstage(asio::io_context& io)
    : io_(io), prompter_(std::bind_front(&Backstage::prompt_scheduler, this)) {
    asio::post(chores_, give_way);
    asio::post(disk_, give_way);
}

Backstage::~Backstage() {
    prompter_.request_stop();
    ++unfinished_;
    unfinished_.notify_one();
}

room::Workers Backstage::workers() {
    return {std::bind_front(&Backstage::offload, this, &chores_),
            std::bind_front(&Backstage::offload, this, &disk_)};
}

void Backstage::offload(asio::thread_pool* worker, std::function<void()> work,
                        std::function<void(Instant)> done) {
    ++unfinished_;
    unfinished_.notify_one();
    asio::post(*worker, [this, work = std::move(work), done = std::move(done)]() mutable {
        work();
        --unfinished_;
        asio::post(io_, [done = std::move(done)] { done(Clock::now()); });
    });
}

void Backstage::prompt_scheduler(const std::stop_token& stop) {
    ask_for_short_turns();
    while (!stop.stop_requested()) {
        unfinished_.wait(0);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

}  // namespace hollowgate::net
