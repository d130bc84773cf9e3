// A room's people: coming in, changing between playing and watching, and going.
#include <spdlog/spdlog.h>

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "server/room/room.hpp"

namespace hollowgate::room {

Seat Room::own_seat(const Viewer& viewer, const pb::Join& join) const {
    if (join.role() == spectator_role) return Seat::none;
    const bool insists = join.game() != 0 || (join.resume_only() && join.token().empty());
    return roster_.own_seat(viewer, digest_of(join.token()), insists);
}

Granted<> Room::check_seat(Seat own) const {
    if (own != Seat::none && !roster_.players.at(own).withdrawn) return {};
    if (roster_.seated() == mode().max_players) {
        return refuse(pb::Refusal::FULL, "Room {} is full. You can watch it, or join another.",
                      in_quotes(label_.name));
    }
    const auto hosts = [](const Player& each) { return each.viewer != nullptr; };
    const auto watches = [&](const Player& each) {
        return each.member && std::ranges::any_of(roster_.spectators, [&](const Spectator& one) {
                   return one.viewer->id() == each.last_viewer;
               });
    };
    if (lasts() && !roster_.any(hosts) && !roster_.any(watches)) {
        return refuse(pb::Refusal::OTHER,
                      "The game in room {} belongs to players who are away. Wait for one of them.",
                      in_quotes(label_.name));
    }
    return {};
}

Granted<> Room::check_role(std::string_view role) const {
    const std::string name = in_quotes(label_.name);
    if (role.empty() || role == mode().role) return {};
    if (!is_second(role)) {
        return refuse(pb::Refusal::BAD_OPTION, "Room {} plays {}: join it as {} or {}.", name,
                      mode().name, mode().role, spectator_role);
    }
    if (!match_.config().map.card->second_role) {
        return refuse(pb::Refusal::BAD_OPTION, "The map {} has no place for a {}.",
                      in_quotes(match_.config().map_name), role);
    }
    if (roster_.any([](const Player& each) { return each.row.second_role() && !each.withdrawn; }))
        return refuse(pb::Refusal::FULL, "Room {} has a {} already.", name, role);
    return {};
}

Granted<> Room::admit(Viewer& viewer, const pb::Join& join, Instant now) {
    const Seat own = own_seat(viewer, join);
    if (!viewer.moderator && !is_owner(viewer.person()) &&
        roster_.bars(viewer.person(), own != Seat::none)) {
        return refuse(pb::Refusal::KICKED, "You were removed from room {}, and cannot come back.",
                      in_quotes(label_.name));
    }
    if (join.role() != spectator_role) {
        // One who was here may have missed a change of mode, and a playlist goes through several.
        const bool any_role =
            own != Seat::none ||
            ((!join.playlist().empty() || !join.token().empty()) && !is_second(join.role()));
        if (Granted<> allowed = check_role(any_role ? "" : join.role()); !allowed) return allowed;
        if (Granted<> seated = check_seat(own); !seated) return seated;
    }
    let_in(viewer, join, now);
    spdlog::info("room {}: {} {} as {}", in_quotes(label_.name), in_quotes(roster_.name_of(viewer)),
                 own != Seat::none ? "came back" : "joined",
                 viewer.seat() == Seat::none || is_second(join.role()) ? join.role() : mode().role);
    after_event(now);
    return {};
}

Granted<> Room::change_role(Viewer& viewer, bool play, Instant now) {
    if (play == (viewer.seat() != Seat::none))
        return refuse(pb::Refusal::OTHER, "You {} already.", play ? "have a seat" : "are watching");
    pb::Join join;
    if (play) {
        join = roster_.spectator(viewer).introduction;
        if (Granted<> allowed = check_seat(own_seat(viewer, join)); !allowed) return allowed;
        if (broadcast_.delay().count() > 0 && under_way() && !match_.is_fresh()) {
            roster_.spectator(viewer).wants_seat = true;
            return refuse(pb::Refusal::OTHER,
                          "Spectators see this match late, so you get a seat in the next.");
        }
    } else {
        join.set_name(roster_.name_of(viewer));
        join.set_bot(roster_.players.at(viewer.seat()).row.bot());
    }
    join.set_role(std::string(play ? mode().role : spectator_role));
    let_out(viewer, Departure::left, now);
    let_in(viewer, join, now);
    spdlog::info("room {}: {} is now a {}", in_quotes(label_.name),
                 in_quotes(roster_.name_of(viewer)), join.role());
    after_event(now);
    return {};
}

Granted<> Room::recast(Viewer& viewer, std::string_view role, Instant now) {
    if (!waiting_) return refuse(pb::Refusal::OTHER, "Roles change only before the start.");
    if (Granted<> allowed = check_role(role); !allowed) return allowed;
    roster_.players.at(viewer.seat()).row.set_second_role(is_second(role));
    match_.tell(&Game::leave, viewer.seat(), now);
    bring_in(viewer.seat(), now);
    announce_again(viewer, now);
    return {};
}

void Room::let_in(Viewer& viewer, const pb::Join& join, Instant now) {
    if (join.role() == spectator_role) {
        roster_.add_spectator(viewer, join.name(), join.bot());
    } else {
        seat(viewer, join, now);
    }
    viewer.room_ = this;
    announce(viewer);
}

void Room::announce(Viewer& viewer) {
    pb::ServerMessage message;
    pb::Joined& joined = *message.mutable_joined();
    joined.set_role(std::string(mode().role));
    if (viewer.seat() != Seat::none) {
        const Player& player = roster_.players.at(viewer.seat());
        joined.set_token(player.token);
        joined.set_seat(number(viewer.seat()));
        joined.set_lasting(mode().lasting);
        if (player.row.second_role()) joined.set_role(std::string(mode().second_role));
    }
    if (match_.config().map.card->second_role)
        joined.set_second_role(std::string(mode().second_role));
    joined.set_name(roster_.name_of(viewer));
    joined.set_moderator(viewer.moderator);
    joined.set_room(label_.name);
    joined.set_mode(std::string(mode().name));
    joined.set_map(match_.config().map_name);
    joined.set_seats(mode().max_players);
    joined.set_spectator_delay(static_cast<std::uint32_t>(broadcast_.delay().count()));
    viewer.send(wire::pack(message));
    broadcast_.add(viewer);
}

void Room::seat(Viewer& viewer, const pb::Join& join, Instant now) {
    Seat taken = own_seat(viewer, join);
    const bool is_new = taken == Seat::none;
    if (is_new) {
        const bool second = is_second(join.role());
        if (second) forget_second(now);
        taken = roster_.free_seat(mode().max_players);
        if (roster_.players.contains(taken)) match_.tell(&Game::leave, taken, now);
        roster_.players[taken] = {.withdrawn = true};
        roster_.players[taken].row.set_second_role(second);
    }
    Player& player = roster_.players.at(taken);
    if (Viewer* holder = player.viewer) {
        let_out(*holder, Departure::dropped, now);  // Which never forgets the player.
        holder->dismiss(seat_taken_back());
    }
    if (player.withdrawn) {
        player.row.set_id(number(taken));
        player.row.set_name(roster_.free_name(is_new ? join.name() : player.row.name(), "Player"));
    }
    player.row.set_bot(player.row.bot() || join.bot());
    player.withdrawn = false;
    player.held_until.reset();
    player.viewer = &viewer;
    player.last_viewer = viewer.id();
    player.person.MergeFrom(viewer.person());
    paused_by_ = Seat::none;
    bring_in(taken, now);
    viewer.seat_ = taken;
    if (is_new && match_.ended_at()) ask_again(taken, false, true, now);
    player.token = join.token();
    if (same_secret(player.token_digest, digest_of(player.token))) return;
    player.token = random_bytes(16);
    player.token_digest = digest_of(player.token);
    save_at_ = now;  // Or a crash would leave them with a token for nothing.
}

void Room::bring_in(Seat seat, Instant now) {
    const pb::Seat& row = roster_.players.at(seat).row;
    match_.recorder().credit(row.name());
    match_.tell(row.second_role() ? &Game::arrive_as_second : &Game::arrive, seat, now);
}

void Room::forget_second(Instant now) {
    const auto old = std::ranges::find_if(
        roster_.players, [](const auto& entry) { return entry.second.row.second_role(); });
    if (old == roster_.players.end()) return;
    match_.tell(&Game::leave, old->first, now);
    roster_.players.erase(old);
}

void Room::depart(Viewer& viewer, Departure how, Instant now) {
    let_out(viewer, how, now);
    after_event(now);
}

void Room::let_out(Viewer& viewer, Departure how, Instant now) {
    broadcast_.remove(viewer);
    viewer.room_ = nullptr;
    const Seat taken = std::exchange(viewer.seat_, Seat::none);
    if (taken == Seat::none) {
        std::erase_if(roster_.spectators,
                      [&](const Spectator& each) { return each.viewer == &viewer; });
        return;
    }
    Player& player = roster_.players.at(taken);
    player.viewer = nullptr;
    if (taken == paused_by_) paused_by_ = Seat::none;
    // In a lasting game a member's seat is theirs for good, or the game could end without them. A
    // visitor's is theirs only while they stay.
    const bool for_good = mode().lasting && under_way();
    if (for_good ? !player.member : how != Departure::dropped) return withdraw(taken, now);
    if (!for_good) player.held_until = now + seat_hold;
    match_.tell(&Game::step_away, taken, now);
    spdlog::info("room {}: {} is away", in_quotes(label_.name), in_quotes(player.row.name()));
}

void Room::withdraw(Seat seat, Instant now) {
    Player& player = roster_.players.at(seat);
    spdlog::info("room {}: {} left", in_quotes(label_.name), in_quotes(player.row.name()));
    player.withdrawn = true;
    player.held_until.reset();
    player.row.clear_ready();
    player.row.clear_vote();
    if (seat == lead_.seat()) lead_.give(Seat::none);
    match_.tell(waiting_ ? &Game::leave : &Game::withdraw, seat, now);
    if (!under_way()) roster_.players.erase(seat);
}

void Room::disown(Seat seat, Instant now) {
    Player& player = roster_.players.at(seat);
    player.member = false;
    player.token_digest.clear();
    if (!player.withdrawn) withdraw(seat, now);
    after_event(now);
}

void Room::expire_seats(Instant now) {
    for (auto next = roster_.players.begin(); next != roster_.players.end();) {
        auto& [seat, player] = *next++;
        if (player.held_until.value_or(Instant::max()) > now) continue;
        player.held_until.reset();
        if (!lasts() || !player.member) withdraw(seat, now);
        after_event(now);
    }
}

void Room::evacuate(const Refusal& refusal) {
    for (Viewer* viewer : broadcast_.viewers()) {
        viewer->room_ = nullptr;
        viewer->seat_ = Seat::none;
        viewer->dismiss(refusal);
    }
}

}  // namespace hollowgate::room
