// Keeping order on a whole server: kicks, bans, mutes and closing rooms. The host's commands and
// the moderators' messages both end here. What a party's leader may do is in room/party.cpp.
#pragma once

#include "server/net/client.hpp"

namespace hollowgate::net {

/// The clients of `state` who were let in.
std::vector<Client*> welcome_clients(const ServerState& state);

/// The name of `client` in their room; empty outside one.
std::string name_of(const Client& client);

/// Takes the seat of `client` in `state` at `now`, and dismisses them with `refusal`. Their games
/// are kept.
void expel(ServerState& state, Client& client, const Refusal& refusal, Instant now);

/// A ban or a mute of `client`, as yet for good and with no reason.
access::Ban ruling_on(const Client& client);

/// Enters `ban` in `state`, and at `now` expels those who fall under it.
void impose_ban(ServerState& state, const access::Ban& ban, Instant now);

/// Enters `mute` in `state`.
void impose_mute(ServerState& state, const access::Ban& mute);

/// Acts at `now` on the `request` of `asker`, which only a moderator in `state` may make.
Granted<> moderate(ServerState& state, Client& asker, const pb::Moderate& request, Instant now);

}  // namespace hollowgate::net
