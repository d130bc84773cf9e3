// Decides whether the server that answered is the one that was meant, and only then says who the
// client is. docs/playing.md explains both to players.
#pragma once

#include "client/session/link.hpp"
#include "client/session/profile.hpp"

namespace hollowgate::session {

/// What a client brings to one server.
struct Credentials {
    std::optional<Profile> profile;  ///< What it remembers; with none, nothing is.
    std::string password;            ///< The server's, if it has one.
    std::string accepted_key;        ///< A fingerprint that the user vouches for there, if any.
    bool solo = false;               ///< Whether it is the user's own, whose port keeps changing.
    bool anonymous = false;          ///< Whether to send no identity, as bots do.

    /// Those of the user who runs this, for a server that they named on the command line: their
    /// profile, and the password in HOLLOWGATE_PASSWORD.
    static Credentials of_user();
};

/// Checks one server on each connection to it, and makes the client's Hello.
class Authenticator {
public:
    /// One for the server at `address`, with `credentials`.
    Authenticator(Address address, Credentials credentials)
        : address_(std::move(address)), credentials_(std::move(credentials)) {}

    /// The Hello for a server that showed `certificate`, or none on the plain loopback. If it is
    /// not to be trusted, an error says why.
    Result<pb::Hello> greet(const std::optional<Certificate>& certificate);

    /// The server's address.
    const Address& address() const { return address_; }

    /// Whether the user, or an invitation, has named the key that the server must show.
    bool expects_key() const { return !credentials_.accepted_key.empty() || !address_.key.empty(); }

    /// The seats that the user keeps there, if they have a profile.
    std::optional<SeatStore> seats() const;

    /// The fingerprint that was refused because another is known; empty if none was.
    const std::string& changed_key() const { return changed_key_; }

private:
    /// Trusts `certificate` and remembers it, or says why not.
    Result<> trust(const Certificate& certificate);

    /// Whether an invitation names another key than the one that is known at its address. That
    /// server is taken for another: it gets neither the known one's identity, its seats nor its
    /// place.
    bool is_stranger() const;

    /// What the user's identity at this server is made from, if it `uses_tls` or not.
    std::string identity_scope(bool uses_tls) const;

    Address address_;                  ///< See address().
    Credentials credentials_;          ///< See the constructor.
    std::optional<KnownKey> trusted_;  ///< On the last connection, even if it could not be kept.
    std::string changed_key_;          ///< See changed_key().
};

}  // namespace hollowgate::session
