// What Asio and OpenSSL leave to each system: its networks, its ports, and whom it trusts.
#pragma once

#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

#include <openssl/types.h>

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

/// Lets `socket` bind a port that a server has just left, and lets no other socket share it.
void reserve_port_for(Descriptor::Number socket);

/// Whether a bind's `error` says that this machine does not have the address.
bool is_foreign_address(std::error_code error);

/// The message of Asio's `error`, without the full stop that Windows gives it.
inline std::string cause_of(std::error_code error) {
    const std::string message = error.message();
    return message.substr(0, message.find_last_not_of('.') + 1);
}

/// Adds the certificate authorities that the system trusts to `store`, and says whether it could.
bool add_system_authorities(X509_STORE& store);

}  // namespace hollowgate
