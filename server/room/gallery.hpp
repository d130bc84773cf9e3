// The spectators of a room that delays them. All that is meant for them waits here, and then goes
// through a feed of its own, whose keyframes are therefore as old as its deltas.
#pragma once

#include <deque>

#include "server/room/feed.hpp"

namespace hollowgate::room {

/// A feed that runs late.
class Gallery {
public:
    /// A gallery that is `delay` behind.
    explicit Gallery(std::chrono::seconds delay = {}) : delay_(delay) {}

    /// How far behind it is. With none, spectators share the players' feed.
    std::chrono::seconds delay() const { return delay_; }

    /// Whether it is behind at all.
    bool in_use() const { return delay_.count() > 0; }

    /// Its viewers.
    Feed& feed() { return feed_; }

    /// Holds back the frame with `delta` and `content`, which the players got at `now`.
    void hold(const pb::Frame& delta, const Content& content, Instant now);

    /// Holds back `packet`, which is no frame, and which the players got at `now`.
    void hold(const wire::Packet& packet, Instant now);

    /// When release() next has something to send, if ever.
    std::optional<Instant> wake_at() const;

    /// Sends all that is old enough at `now`.
    void release(Instant now);

private:
    /// Something that waits.
    struct Held {
        Instant until;       ///< When it is sent.
        wire::Packet bytes;  ///< An encoded Frame, or else a packet to send as it is.
        Content content;     ///< Goes with a frame; null with anything else.
    };

    std::chrono::seconds delay_;  ///< See delay().
    std::deque<Held> held_;       ///< Oldest first.
    Feed feed_;                   ///< See feed().
};

}  // namespace hollowgate::room
