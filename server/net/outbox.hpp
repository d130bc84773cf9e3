// The packets that wait to be written to one connection, within a bound on what they can cost.
#pragma once

#include <list>

#include "common/wire/framing.hpp"

namespace hollowgate::net {

/// A queue of packets. The feed's window keeps it short for any client that tells the truth; the
/// bound is for one that acknowledges or asks without reading.
class Outbox {
public:
    /// Adds `packet`, unless the queue is at its bound; says whether it did.
    bool push(const wire::Packet& packet) {
        constexpr std::size_t most_packets = 2048;  // Over twice the pieces of the largest content.
        constexpr std::size_t most_own_bytes = std::size_t{4} << 20;
        // A packet that a room holds too, as it does its content, costs this client nothing.
        const std::size_t own_bytes = packet.use_count() == 1 ? packet->size() : 0;
        if (waiting_.size() >= most_packets || own_bytes_ > most_own_bytes) return false;
        waiting_.push_back({packet, own_bytes});
        own_bytes_ += own_bytes;
        return true;
    }

    /// Whether nothing waits.
    bool empty() const { return waiting_.empty(); }

    /// The oldest packet, which stays until pop().
    const std::string& front() const { return *waiting_.front().packet; }

    /// Drops the oldest packet.
    void pop() {
        own_bytes_ -= waiting_.front().own_bytes;
        waiting_.pop_front();
    }

private:
    /// A packet with what it counts against the bound.
    struct Waiting {
        wire::Packet packet;    ///< To be written.
        std::size_t own_bytes;  ///< Its size, if nobody else held it.
    };

    std::list<Waiting> waiting_;  ///< Oldest first.
    std::size_t own_bytes_ = 0;   ///< The sum over them.
};

}  // namespace hollowgate::net
