// A moderator acts only on those in their own room, never on another moderator, and never for good.
#include "server/net/moderation.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/core/calendar.hpp"
#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::net {
namespace {

constexpr std::uint32_t usual_minutes = 60;           ///< Of a moderator's ban or mute.
constexpr std::uint32_t most_minutes = 30 * 24 * 60;  ///< Likewise.

/// What a ban of `client` goes by: their identity, or else their seat's token.
std::string key_of(const Client& client) {
    if (!client.person().id().empty()) return client.person().id();
    if (client.seat() == Seat::none)
        return random_bytes(32);  // Only newcomers' ban can catch them.
    const room::Player& player = client.room()->roster().players.at(client.seat());
    return player.person.id().empty() ? player.token_digest : player.person.id();
}

/// Puts `ruling` in `list`, in place of any on the same people, and drops those that have run out.
void enter_ruling(std::vector<access::Ban>& list, const access::Ban& ruling) {
    std::erase_if(list, [&](const access::Ban& each) {
        return !each.in_force() || (each.address == ruling.address && each.player == ruling.player);
    });
    list.push_back(ruling);
}

}  // namespace

std::vector<Client*> welcome_clients(const ServerState& state) {
    std::vector<Client*> welcome;
    for (const auto& [id, client] : state.clients) {
        if (client->welcome()) welcome.push_back(client);
    }
    return welcome;
}

std::string name_of(const Client& client) {
    return client.room() == nullptr ? "" : client.room()->roster().name_of(client);
}

void expel(ServerState& state, Client& client, const Refusal& refusal, Instant now) {
    state.lobby.depart(client, room::Departure::left, now);
    client.dismiss(refusal);
}

access::Ban ruling_on(const Client& client) {
    return {
        .address = client.person().address(), .player = key_of(client), .name = name_of(client)};
}

void impose_ban(ServerState& state, const access::Ban& ban, Instant now) {
    for (Client* each : welcome_clients(state)) {
        const bool there = each->person().address() == ban.address;
        if (ban.player.empty() ? there : key_of(*each) == ban.player) {
            expel(state, *each, ban.refusal(), now);
        } else if (there) {
            state.store.remember(each->person());
        }
    }
    access::Rulings rulings = state.store.registry().rulings;
    enter_ruling(rulings.bans, ban);
    state.store.set_rulings(std::move(rulings));
}

void impose_mute(ServerState& state, const access::Ban& mute) {
    for (const Client* each : welcome_clients(state)) {
        if (each->person().address() == mute.address) state.store.remember(each->person());
    }
    access::Rulings rulings = state.store.registry().rulings;
    enter_ruling(rulings.mutes, mute);
    state.store.set_rulings(std::move(rulings));
}

Granted<> moderate(ServerState& state, Client& asker, const pb::Moderate& request, Instant now) {
    if (!asker.moderator) return refuse(pb::Refusal::OTHER, "Only a moderator can do that.");
    room::Room* room = asker.room();
    if (room == nullptr) return refuse(pb::Refusal::OTHER, "Join or watch that room first.");
    const auto log = [&](const std::string& whom) {
        spdlog::info("the moderator {} asked: {} {}", in_quotes(name_of(asker)),
                     lower_case(pb::Moderate::Action_Name(request.action())), in_quotes(whom));
    };
    if (request.action() == pb::Moderate::CLOSE_ROOM) {
        log(room->label().name);
        state.lobby.rooms().clear_out(*room,
                                      {pb::Refusal::KICKED, "A moderator closed this room."});
        return {};
    }
    const Granted<room::Viewer*> found = room->viewer_called(request.name());
    if (!found) return tl::unexpected(found.error());
    Client& target = *state.clients.at((*found)->id());
    if (target.moderator)
        return refuse(pb::Refusal::OTHER, "Only the host can do that to a moderator.");
    access::Ban ruling = ruling_on(target);
    const std::uint32_t minutes = request.minutes() == 0 ? usual_minutes : request.minutes();
    ruling.until = calendar_now() + (std::int64_t{60} * std::min(minutes, most_minutes));
    log(ruling.name);

    std::string_view done;
    if (request.action() == pb::Moderate::KICK) {
        expel(state, target, {pb::Refusal::KICKED, "You were kicked by a moderator."}, now);
        done = "was kicked";
    } else if (request.action() == pb::Moderate::BAN) {
        if (state.store.registry().ban_of(ruling.player) == nullptr) impose_ban(state, ruling, now);
        expel(state, target, ruling.refusal(), now);
        done = "is banned";
    } else if (request.action() == pb::Moderate::MUTE) {
        if (state.store.registry().mute_of(target.person()) == nullptr) impose_mute(state, ruling);
        done = "is muted";
    } else if (request.action() == pb::Moderate::UNMUTE) {
        const access::Ban* mute = state.store.registry().mute_of(target.person());
        if (mute == nullptr) return refuse(pb::Refusal::OTHER, "They are not muted.");
        if (mute->until == 0 || mute->player != ruling.player)
            return refuse(pb::Refusal::OTHER, "Only the host can lift that mute.");
        access::Ban lifted = *mute;
        lifted.until = calendar_now();
        impose_mute(state, lifted);
        done = "may speak again";
    } else {
        return refuse(pb::Refusal::OTHER, "This server does not know that action.");
    }
    asker.send(room::packet_of_chat("", fmt::format("{} {}.", in_quotes(ruling.name), done)));
    return {};
}

}  // namespace hollowgate::net
