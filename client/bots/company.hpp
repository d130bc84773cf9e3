// What a bot needs to know to be company: whether people play beside it, and where they sent it.
#pragma once

#include <algorithm>
#include <optional>

#include "client/session/replica.hpp"

namespace hollowgate::bots {

/// Whether `seat` in `replica` is that of a connected person in the mode's usual role. A bot that
/// has one in its party follows them, and leaves the goal to them.
inline bool is_person(const session::Replica& replica, Seat seat) {
    const pb::Seat& row = replica.player(seat);
    return row.connected() && !row.bot() && !row.second_role();
}

/// Where a bot was last sent by a mark, until it has been there.
class PingTarget {
public:
    /// The place of the newest mark in `replica`, unless that is done.
    std::optional<pb::Place> place(const session::Replica& replica) const {
        const session::Mark* mark = newest(replica);
        return mark != nullptr && mark->number > done_ ? std::optional(mark->place) : std::nullopt;
    }

    /// Notes that the marks in `replica` are done with: reached, or out of reach.
    void finish(const session::Replica& replica) {
        if (const session::Mark* mark = newest(replica)) done_ = mark->number;
    }

private:
    /// The newest mark in `replica`, or null.
    static const session::Mark* newest(const session::Replica& replica) {
        const auto found = std::ranges::max_element(
            replica.marks(), {}, [](const auto& entry) { return entry.second.number; });
        return found == replica.marks().end() ? nullptr : &found->second;
    }

    std::uint32_t done_ = 0;  ///< The number of the last mark that is done with.
};

}  // namespace hollowgate::bots
