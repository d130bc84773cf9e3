// What the targets share: a small catalog, and short real matches to make seeds of.
#pragma once

#include "client/cli/roles.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::fuzz {

/// The shipped modes and maps, with fields small enough to make thousands of.
const Catalog& catalog();

/// A simulated server in which two bots have played `role` in the room "r" for a moment.
struct Sample {
    /// Plays it, recording it within `replay_bytes`.
    explicit Sample(const cli::BotRole& role, std::int64_t replay_bytes = 0);

    testing::SimulatedServer server;    ///< The lobby.
    std::string heard;                  ///< All that the first bot was sent.
    std::vector<std::string> commands;  ///< All that it answered.
};

/// Calls `take` with each whole message in `stream`, up to the first that is not.
void for_each_message(std::string_view stream, const std::function<void(std::string_view)>& take);

}  // namespace hollowgate::fuzz
