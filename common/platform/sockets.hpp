// What Asio does not offer of the network: the machine's own networks, and local sockets in a
// folder of any depth.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "common/core/result.hpp"
#include "common/platform/descriptor.hpp"

namespace hollowgate {

/// The broadcast address of each IPv4 network that this machine is on, in the host's byte order.
std::vector<std::uint32_t> broadcast_addresses();

/// One of this machine's addresses.
struct OwnAddress {
    std::string ip;      ///< An IPv4 address.
    std::string device;  ///< The system's name for its network, such as "wlan0".
};

/// The addresses by which other machines may reach this one. That of the default route is first.
std::vector<OwnAddress> own_addresses();

/// A path to a local socket that is short enough for a socket's address, however deep its folder
/// lies. It is valid for as long as this object lives.
class LocalSocketPath {
public:
    /// The short form of `path`.
    explicit LocalSocketPath(const std::filesystem::path& path);

    /// The short path.
    std::string text() const;

private:
    Descriptor folder_;  ///< The socket's folder, if there is one.
    std::string name_;   ///< Its name there.
};

/// Sends `question` to the local socket at `path`, and returns all that is answered. It gives up
/// after 30 s of silence.
tl::expected<std::string, std::error_code> ask_local_socket(const std::filesystem::path& path,
                                                            std::string_view question);

}  // namespace hollowgate
