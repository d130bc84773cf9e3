// The server for solo play: a child process on loopback, which ends with this one.
#pragma once

#include <optional>
#include <string>

#include <sys/types.h>

#include "client/session/address.hpp"

namespace hollowgate::app {

/// A hollowgate-server from this program's folder, started when first needed.
class PrivateServer {
public:
    /// A server that will also offer the map at `map_path`, unless that is empty.
    explicit PrivateServer(std::string map_path) : map_path_(std::move(map_path)) {}

    /// Stops it.
    ~PrivateServer() { stop(); }

    PrivateServer(const PrivateServer&) = delete;
    PrivateServer& operator=(const PrivateServer&) = delete;

    /// Where it listens, after starting it if it is not running.
    Result<session::Address> address();

private:
    /// Starts the process, and returns its first line of output.
    std::string start();

    /// Ends the process, if there is one.
    void stop();

    std::string map_path_;        ///< See the constructor.
    std::optional<pid_t> child_;  ///< The process.
    std::string first_line_;      ///< What it printed on starting.
};

}  // namespace hollowgate::app
