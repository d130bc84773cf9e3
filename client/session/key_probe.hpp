// Finds the key that an invitation to a server must name.
#pragma once

#include "client/session/link.hpp"
#include "client/session/profile.hpp"

namespace hollowgate::session {

/// The search for one server's key. It is the one that the user trusts there. On the loopback,
/// where a session needs none, the server is asked to show it, and is sent nothing.
class KeyProbe {
public:
    /// Starts on `network` for the server at `address`, which the user of `profile` is on.
    KeyProbe(Network& network, const Address& address, const Profile& profile);

    /// Its link points to it, so it is never copied.
    KeyProbe(const KeyProbe&) = delete;
    KeyProbe& operator=(const KeyProbe&) = delete;

    /// The key's fingerprint; empty while it is awaited.
    Result<std::string> key() const;

private:
    std::string key_;           ///< Once it is known.
    std::optional<Link> link_;  ///< To the server, if it had to be asked.
};

}  // namespace hollowgate::session
