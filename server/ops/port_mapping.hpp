// Asks the home router, over UPnP, to pass a port on to this machine. Every call waits for the
// router, for up to some seconds, so the event loop must make none of them.
#pragma once

#include <chrono>
#include <memory>

#include "common/core/result.hpp"

namespace hollowgate::ops {

/// One TCP port that the router passes on, until this is destroyed or its lease runs out.
class PortMapping {
public:
    /// How long the router keeps it unless it is renewed, so that even a power cut leaves none.
    static constexpr std::chrono::seconds lease = std::chrono::hours(1);

    /// Finds the router and has it pass a port on to `port`. An error says why that cannot be.
    static Result<std::unique_ptr<PortMapping>> open(std::uint16_t port);

    /// Has the router close the port.
    ~PortMapping();

    /// Asks for a new lease.
    Result<> renew() const;

    /// Where the port is on the internet, as IP:PORT.
    std::string address() const;

private:
    struct Router;

    /// The mapping of the port `outer` of `router`, which has granted it, to `inner`.
    PortMapping(std::unique_ptr<Router> router, int outer, int inner);

    std::unique_ptr<Router> router_;  ///< Where to ask.
    int outer_;                       ///< The router's port.
    int inner_;                       ///< This machine's.
};

}  // namespace hollowgate::ops
