// The command lines of host_tools.hpp. It is all inline, like command_line.hpp, so that CLI11 is
// compiled once.
#pragma once

#include "client/cli/host_tools.hpp"
#include "common/core/command_line.hpp"
#include "common/wire/admin_path.hpp"

namespace hollowgate::cli {

/// Adds `admin` and `search` to `program`, each of which sets `job`.
inline void add_host_tools(CLI::App& program, Job& job) {
    /// What they are asked.
    struct Given {
        std::string data = wire::default_data_folder(default_port).string();  ///< The server's.
        std::vector<std::string> words;                                       ///< The command.
        bool json = false;  ///< Print an object a line.
    };
    const auto given = std::make_shared<Given>();
    CLI::App& admin = add_job(program, "admin", "Give a command to a server on this machine", job,
                              [given] { return administer(given->data, given->words); });
    admin.add_option("--data", given->data, "The server's data folder")
        ->type_name("DIR")
        ->envname("HOLLOWGATE_DATA");
    admin
        .add_option("COMMAND", given->words,
                    "status, players, kick WHO [REASON], ban WHO|IP [for:TIME] [REASON], "
                    "unban NAME|IP, bans, mute WHO|IP [for:TIME] [REASON], unmute NAME|IP, mutes, "
                    "promote WHO, demote NAME, moderators, close ROOM [REASON], "
                    "games, delete NUMBER, say TEXT, backup FOLDER, offer PATH, "
                    "friends open|router|close, reload or drain")
        ->required();

    CLI::App& search = add_job(program, "search", "List the servers on the local network", job,
                               [given] { return search_lan(given->json); });
    search.add_flag("--json", given->json, "Print a JSON object for each");
}

}  // namespace hollowgate::cli
