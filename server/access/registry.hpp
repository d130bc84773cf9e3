// Whom a server knows, and whom it has banned, muted or made a moderator. The store keeps all
// across restarts.
#pragma once

#include <list>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "common/core/refusal.hpp"
#include "proto/store.pb.h"

namespace hollowgate::access {

/// A ban of a whole address, or of one player and of newcomers from their address. A mute has the
/// same form.
struct Ban {
    std::string address;  ///< As in pb::Person.
    std::string reason;   ///< The host's words; may be empty.
    std::string player;   ///< Their id or, without one, their token's digest. Empty bans everyone.
    std::string name;     ///< What they were called.
    std::int64_t until = 0;  ///< When it ends, in seconds since 1970; 0 for never.

    /// Whether it has not run out.
    bool in_force() const;

    /// Such as " until 2026-12-25 18:00 UTC"; empty if it never ends.
    std::string term() const;

    /// What those who fall under it are told, if they are `what`.
    Refusal refusal(std::string_view what = "banned from") const;
};

/// All that the host and the moderators have ruled.
struct Rulings {
    std::vector<Ban> bans;                          ///< Oldest first.
    std::vector<Ban> mutes;                         ///< Likewise.
    std::map<std::string, std::string> moderators;  ///< Their names, by id.
};

/// The known players and the rulings.
class Registry {
public:
    /// The most players that it knows. Past it, the address with most forgets its earliest.
    static constexpr std::size_t most_known = 20'000;

    /// Whether the player with `id` has been in a room here.
    bool knows(const std::string& id) const { return known_.contains(id); }

    /// Gets to know `person`, who is new, and returns the id that it forgot for them, if any.
    std::optional<std::string> add(const pb::Person& person);

    /// The ban of the `player` with that id or token digest, or null.
    const Ban* ban_of(const std::string& player) const;

    /// The ban that keeps `person` out, or null. One who `has_seat` is no newcomer.
    const Ban* ban_for(const pb::Person& person, bool has_seat) const;

    /// The mute that `person` is under, or null. As a ban does, that of a player covers
    /// newcomers from their address.
    const Ban* mute_of(const pb::Person& person) const;

    Rulings rulings;  ///< Some may have run out.

private:
    std::set<std::string> known_;                               ///< The ids.
    std::map<std::string, std::list<std::string>> by_address_;  ///< The same, earliest first.
};

}  // namespace hollowgate::access
