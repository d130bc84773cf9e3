// What hollowgate-server does without a subcommand: host games.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/core/release.hpp"
#include "common/core/result.hpp"

namespace hollowgate::app {

/// How to host.
struct ServeOptions {
    std::string listen;                 ///< An IP address or "localhost"; empty for all addresses.
    std::uint16_t port = default_port;  ///< 0 for any free one.
    std::vector<std::string> maps;      ///< Folders and files of maps, beside the shipped ones.
    bool quiet = false;                 ///< Log only errors.
};

/// Hosts as `options` say until SIGINT or SIGTERM, or returns why it cannot.
Result<> serve(const ServeOptions& options);

}  // namespace hollowgate::app
