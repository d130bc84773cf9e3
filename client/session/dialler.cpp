// Starts an attempt every 250 ms, or as soon as one fails, until one connects.
#include "client/session/dialler.hpp"

#include <array>

#include "common/platform/sockets.hpp"

namespace hollowgate::session {

using asio::ip::tcp;

void Dialler::start(Done done) {
    done_ = std::move(done);
    resolver_.async_resolve(
        address_.host, std::to_string(address_.port), tcp::resolver::numeric_service,
        [self = shared_from_this()](std::error_code error,
                                    const tcp::resolver::results_type& found) {
            if (!self->done_) return;
            if (error || found.empty()) {
                return self->finish(
                    fail("Cannot find the host '{}'. Check its spelling, and your network.",
                         self->address_.host));
            }
            self->line_up(found);
            self->try_next();
        });
}

void Dialler::cancel() {
    done_ = nullptr;
    untried_.clear();  // So the timer, if it is set, finds nothing to do.
    std::error_code ignored;
    for (tcp::socket& attempt : attempts_) attempt.close(ignored);
}

void Dialler::line_up(const tcp::resolver::results_type& found) {
    const tcp preferred = found.begin()->endpoint().protocol();
    std::array<std::vector<tcp::endpoint>, 2> families;
    for (const auto& each : found)
        families[each.endpoint().protocol() == preferred ? 0 : 1].push_back(each.endpoint());
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const std::vector<tcp::endpoint>& family : families) {
            if (i < family.size()) untried_.push_back(family[i]);
        }
    }
}

void Dialler::try_next() {
    if (untried_.empty()) return;
    const auto attempt = attempts_.emplace(attempts_.end(), timer_.get_executor());
    attempt->async_connect(untried_.front(),
                           std::bind_front(&Dialler::on_attempt, shared_from_this(), attempt));
    untried_.pop_front();
    if (untried_.empty()) return;
    timer_.expires_after(std::chrono::milliseconds(250));
    timer_.async_wait([self = shared_from_this()](std::error_code cancelled) {
        if (!cancelled) self->try_next();
    });
}

void Dialler::on_attempt(std::list<tcp::socket>::iterator attempt, std::error_code error) {
    tcp::socket socket = std::move(*attempt);
    attempts_.erase(attempt);
    if (!done_) return;
    if (!error) return finish(std::move(socket));
    try_next();
    if (!attempts_.empty()) return;
    finish(
        fail("Cannot reach a server at {}: {}. Check the address, and that the server is running.",
             address_.text(), cause_of(error)));
}

void Dialler::finish(Result<tcp::socket> result) {
    const Done done = std::move(done_);
    cancel();
    done(std::move(result));
}

}  // namespace hollowgate::session
