// The clock that a game is told. It stands still during a pause, and after a stall it gives up
// time rather than make the game race to catch up.
#pragma once

#include <algorithm>
#include <optional>

#include "common/core/time.hpp"

namespace hollowgate::room {

/// Turns moments in the world into the time of one match.
class MatchClock {
public:
    /// The furthest that the clock runs ahead of a step that is due.
    static constexpr Time most_lag = std::chrono::milliseconds(150);

    /// A stopped clock that shows `time`.
    explicit MatchClock(Time time = {}) : time_(time) {}

    /// What it showed last.
    Time time() const { return time_; }

    /// Moves on to `now`, when the game's next step is `due`, and returns the match's time.
    Time advance(Instant now, std::optional<Time> due) {
        if (running_) {
            const Time elapsed = std::chrono::floor<Time>(now - zero_);
            time_ = std::max(time_, due ? std::min(elapsed, *due + most_lag) : elapsed);
        }
        if (!running_ || now - zero_ >= time_ + Time(1)) zero_ = now - time_;
        return time_;
    }

    /// Starts or stops the clock at the moment that it last advanced to.
    void set_running(bool running) { running_ = running; }

    /// Whether it is running.
    bool running() const { return running_; }

    /// The moment at which it will show `time`, if it keeps running.
    Instant moment_of(Time time) const { return zero_ + time; }

private:
    bool running_ = false;  ///< Whether time passes.
    Time time_;             ///< What it showed last.
    Instant zero_;          ///< When it would have shown zero, had it never stopped or slipped.
};

}  // namespace hollowgate::room
