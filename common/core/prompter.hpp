// A low priority is not enough on a shared core. Linux lets a worker run on when a more urgent
// thread wakes soon after a busy spell. It chooses again only at its next tick, 4 ms later on most
// kernels, or when yet another thread wakes. So one is kept that does nothing but wake.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace hollowgate {

/// Bounds how long threads that give_way() can keep a core from others, to about a millisecond.
class Prompter {
public:
    /// Starts its thread, which sleeps until there is work.
    Prompter();
    ~Prompter();

    Prompter(const Prompter&) = delete;
    Prompter& operator=(const Prompter&) = delete;

    /// Runs `work` on the calling thread, and prompts the kernel meanwhile. Any thread may call it.
    void during(const std::function<void()>& work);

private:
    /// Wakes each millisecond while there is work, until `stop` is asked.
    void prompt(const std::stop_token& stop);

    std::atomic<int> working_{0};  ///< How many threads are in during().
    std::jthread thread_;          ///< Runs prompt().
};

}  // namespace hollowgate
