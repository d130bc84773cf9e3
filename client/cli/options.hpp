// What the subcommands of hollowgate-cli are asked, and how long each may run.
#pragma once

#include <optional>

#include "client/bots/bot.hpp"
#include "client/session/address.hpp"
#include "common/core/time.hpp"
#include "proto/session.pb.h"

namespace hollowgate::cli {

/// The command line. Each subcommand fills and reads the part that it offers.
struct Options {
    std::optional<session::Address> address;  ///< The server.
    pb::Join join;                            ///< The join options.
    std::string mode;                         ///< Whose records to list; empty for all.
    std::string recording;                    ///< Which to fetch.
    std::int64_t game = 0;                    ///< Which to delete, or to go on with; 0 for none.
    std::string fingerprint;                  ///< Of the key to trust.
    std::string file;                         ///< A recording to read, or to write.
    std::optional<double> seconds;            ///< How long to run at most.
    int count = 1;                            ///< How many bots.
    bots::Skill skill = bots::Skill::best;    ///< How well they play.
    bool repeat = false;                      ///< Play match after match.
    bool json = false;                        ///< Print a JSON object a line.

    /// Whether the address is an invitation to a room.
    bool invited() const { return address && !address->key.empty() && !join.room().empty(); }
};

}  // namespace hollowgate::cli
