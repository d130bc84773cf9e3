// The server's password, and its limits on connections, new rooms, guesses and chat. Each limit
// goes by an address as pb::Person has it. registry.hpp has the bans.
#pragma once

#include <map>

#include "common/core/refusal.hpp"
#include "server/access/allowance.hpp"

namespace hollowgate::access {

/// The host's rules for connections.
struct Policy {
    std::string password;           ///< Empty if anyone may connect.
    std::string greeting;           ///< Said to each who connects; may be empty.
    bool log_chat = false;          ///< Whether what is said goes into the log.
    bool require_tls = false;       ///< Refuse connections without it.
    int connections = 4096;         ///< In all.
    int per_address = 16;           ///< Connections from one address.
    int rooms_per_minute = 30;      ///< New ones from one address.
    bool exempt_loopback = true;    ///< From those two limits.
    int messages_per_second = 500;  ///< From one connection.
    int chat_per_minute = 30;       ///< Lines from one connection.
    int guesses_per_minute = 5;     ///< Wrong passwords from one address.
    int silence_seconds = 30;       ///< After which a player who pings counts as disconnected.
};

/// Applies a Policy.
class AccessControl {
public:
    /// One that follows `policy`.
    explicit AccessControl(Policy policy) : policy_(std::move(policy)) {}

    /// The rules.
    const Policy& policy() const { return policy_; }

    /// Takes the password and the greeting of `next`, for those who connect from now on.
    void reload(const Policy& next) {
        policy_.password = next.password;
        policy_.greeting = next.greeting;
    }

    /// Counts a new socket from `address`, unless there are far too many. The limits proper wait
    /// for its hello, so that it can be told why, or show a token.
    bool open(const std::string& address);

    /// Forgets a socket from `address`.
    void close(const std::string& address) { sockets_.add(address, -1); }

    /// Whether a client at `address`, with or without `tls`, gets in with `password` at `now`.
    Granted<> check(const std::string& address, bool tls, std::string_view password, Instant now);

    /// Counts a client from `address`, if there is space or they `have_seat`.
    Granted<> admit(const std::string& address, bool have_seat);

    /// Forgets a client from `address`.
    void release(const std::string& address) { clients_.add(address, -1); }

    /// Counts a room that `address` makes at `now`, unless it has made too many lately.
    Granted<> count_new_room(const std::string& address, Instant now);

    /// Whether `address` may try another password at `now`.
    Granted<> may_guess(const std::string& address, Instant now) const;

    /// Notes that `address` tried a wrong password at `now`.
    void note_wrong_guess(const std::string& address, Instant now);

    /// Counts a line of chat from `address` at `now` against the connection's `own` allowance,
    /// which is made at its first line. It starts with what was left to those who have hung up
    /// there, so that reconnecting gains nothing.
    Granted<> count_chat(const std::string& address, std::optional<Allowance>& own, Instant now);

    /// Notes that a connection from `address` hung up at `now`, with `left` of its chat allowance.
    void hand_on_chat(const std::string& address, const Allowance& left, Instant now);

private:
    using Allowances = std::map<std::string, Allowance>;  ///< By address, for those used lately.

    /// A count of connections, in all and by address.
    struct Tally {
        int all = 0;                            ///< From anywhere.
        std::map<std::string, int> by_address;  ///< Only those with any.

        /// How many are from `address`.
        int of(const std::string& address) const;

        /// Adds `change` to the counts of `address`.
        void add(const std::string& address, int change);
    };

    /// Whether the limits for each address apply to `address`.
    bool limited(const std::string& address) const;

    Policy policy_;       ///< The rules.
    Tally sockets_;       ///< Greeted or not.
    Tally clients_;       ///< Those that were admitted.
    Allowances guesses_;  ///< For wrong passwords.
    Allowances rooms_;    ///< For new rooms.
    Allowances chat_;     ///< What closed connections had left for chat.
};

}  // namespace hollowgate::access
