// The thread waits on the count of workers, so an idle process is not woken.
#include "common/core/prompter.hpp"

#include "common/core/process.hpp"

namespace hollowgate {

Prompter::Prompter() : thread_(std::bind_front(&Prompter::prompt, this)) {}

Prompter::~Prompter() {
    thread_.request_stop();
    ++working_;
    working_.notify_one();
}

void Prompter::during(const std::function<void()>& work) {
    ++working_;
    working_.notify_one();
    work();
    --working_;
}

void Prompter::prompt(const std::stop_token& stop) {
    ask_for_short_turns();
    while (!stop.stop_requested()) {
        working_.wait(0);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

}  // namespace hollowgate
