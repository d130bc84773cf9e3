// A server's address, as people type it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/core/result.hpp"

namespace hollowgate::session {

/// Where a server listens and, if an invitation led there, what that says of it.
struct Address {
    std::string host;    ///< A name or an IP address, without brackets.
    std::uint16_t port;  ///< Its TCP port.
    std::string key;     ///< The fingerprint of the key that it must show; empty for the known one.
    std::string secret;  ///< Its password; may be empty.

    /// As host:port, with an IPv6 address in brackets. The key and the secret are left out.
    std::string text() const;

    /// Whether it names this machine in a way that no other machine could use.
    bool is_loopback() const;
};

/// The address in `text`, which is host, host:port, an IPv6 address, or [IPv6]:port.
Result<Address> parse_address(std::string_view text);

}  // namespace hollowgate::session
