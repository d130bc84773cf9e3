// The packets that wait to be written to one connection, within a bound on what they can cost.
#pragma once

#include <list>

#include "server/room/pieces.hpp"

namespace hollowgate::net {

/// A queue of packets. The feed's window keeps it short for any client that tells the truth; the
/// bound is for one that acknowledges or asks without reading.
class Outbox {
public:
    /// Adds `packet`, unless the queue is at its bound; says whether it did.
    bool push(const wire::Packet& packet) {
        // A packet that a room holds too, as it does a frame, costs this client nothing.
        const std::size_t own_bytes = packet.use_count() == 1 ? packet->size() : 0;
        return add({.packet = packet, .own_bytes = own_bytes});
    }

    /// Adds `pieces` likewise. Their content may outlive its room here, so they count as 128 KiB.
    bool push(room::Pieces pieces) {
        wire::Packet first = pieces.next();
        return add({std::move(first), std::move(pieces), most_own_bytes / 32});
    }

    /// Whether nothing waits.
    bool empty() const { return waiting_.empty(); }

    /// The oldest packet, which stays until pop().
    const std::string& front() const { return *waiting_.front().packet; }

    /// Drops the oldest packet.
    void pop() {
        Waiting& oldest = waiting_.front();
        oldest.packet = oldest.rest.next();
        if (oldest.packet) return;
        own_bytes_ -= oldest.own_bytes;
        waiting_.pop_front();
    }

private:
    static constexpr std::size_t most_packets = 2048;                    ///< Content counts as one.
    static constexpr std::size_t most_own_bytes = std::size_t{4} << 20;  ///< See Waiting.

    /// A packet, or a run of them.
    struct Waiting {
        wire::Packet packet;    ///< To be written.
        room::Pieces rest;      ///< To follow it.
        std::size_t own_bytes;  ///< What it counts against the bound.
    };

    /// Adds `waiting`, unless the queue is at its bound; says whether it did.
    bool add(Waiting waiting) {
        if (waiting_.size() >= most_packets || own_bytes_ > most_own_bytes) return false;
        own_bytes_ += waiting.own_bytes;
        waiting_.push_back(std::move(waiting));
        return true;
    }

    std::list<Waiting> waiting_;  ///< Oldest first.
    std::size_t own_bytes_ = 0;   ///< The sum over them.
};

}  // namespace hollowgate::net
