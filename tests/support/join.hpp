// A greeting and a request to join a room, each written in one line.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/core/release.hpp"
#include "common/wire/framing.hpp"
#include "proto/session.pb.h"

namespace hollowgate::testing {

/// A hello of `protocol` from `release`, packed as a `Message`.
template <class Message>
std::string hello(std::uint32_t protocol = protocol_version, const char* release = "0.1.0") {
    Message message;
    message.mutable_hello()->set_protocol(protocol);
    message.mutable_hello()->set_release(release);
    return *wire::pack(message);
}

/// The join options; see pb::Join.
struct JoinAs {
    std::string role;                              ///< As --as.
    std::string room;                              ///< As --room.
    std::string map;                               ///< As --map.
    std::optional<std::uint64_t> seed;             ///< As --seed.
    std::map<std::string, std::string> settings;   ///< As --set.
    std::string name;                              ///< As --name.
    bool create = false;                           ///< As from a menu.
    std::string token;                             ///< To take a seat back.
    std::string password;                          ///< The room's.
    bool wait = false;                             ///< A new room waits to be started.
    std::optional<std::uint32_t> spectator_delay;  ///< As --spectator-delay.
    bool bot = false;                              ///< Says that it is one.
    std::int64_t game = 0;                         ///< A saved game to go on with.
    std::string identity;  ///< Who asks, in a simulated server; empty for nobody known.
    std::string address = "127.0.0.1";  ///< From where, likewise.
};

/// A room that never ends, with plenty going on.
inline const JoinAs endless{.role = "hunter",
                            .room = "r",
                            .map = "the-cellars",
                            .settings = {{"take_time", "600"}, {"guard_damage", "0"}}};

/// The request with `options`.
inline pb::Join join_as(const JoinAs& options) {
    pb::Join join;
    join.set_role(options.role);
    join.set_room(options.room);
    join.set_map(options.map);
    if (options.seed) join.set_seed(*options.seed);
    join.mutable_settings()->insert(options.settings.begin(), options.settings.end());
    join.set_name(options.name);
    join.set_create(options.create);
    join.set_token(options.token);
    join.set_password(options.password);
    join.set_wait(options.wait);
    if (options.spectator_delay) join.set_spectator_delay(*options.spectator_delay);
    join.set_game(options.game);
    join.set_bot(options.bot);
    return join;
}

}  // namespace hollowgate::testing
