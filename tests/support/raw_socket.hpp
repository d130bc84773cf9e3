// A bare TCP socket on the loopback, for tests that must say what no client would.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/platform/descriptor.hpp"

namespace hollowgate::testing {

/// A socket, which is closed with this object.
class RawSocket {
public:
    /// A socket connected to `port` of 127.0.0.1.
    static RawSocket connect_to(std::uint16_t port);

    /// A socket that listens on a free port of 127.0.0.1.
    static RawSocket listen_anywhere();

    /// Its own port.
    std::uint16_t port() const;

    /// Its descriptor.
    Descriptor::Number descriptor() const { return descriptor_.number(); }

    /// Has its closing reset the connection, which leaves no port waiting to be free again.
    void reset_on_close() const;

    /// Whether there is something to read or accept.
    bool readable() const;

    /// Waits for the next connection to a listening socket, and returns it.
    RawSocket accept() const;

    /// Sends `bytes`, and says whether the peer was still there to take them all.
    bool send(std::string_view bytes) const;

    /// Adds what has arrived to `bytes`, without waiting. Says whether the connection is still
    /// open.
    bool receive(std::string& bytes) const;

private:
    /// Takes `descriptor`, or throws if it is not one.
    explicit RawSocket(Descriptor::Number descriptor);

    Descriptor descriptor_;  ///< The socket.
};

}  // namespace hollowgate::testing
