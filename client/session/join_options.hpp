// The options for entering a room, which are the same in every client. It is all inline, like
// command_line.hpp, and only the files with a main() include it.
#pragma once

#include "client/session/invitation.hpp"
#include "common/core/command_line.hpp"
#include "common/core/release.hpp"
#include "common/core/text.hpp"
#include "common/platform/process.hpp"
#include "proto/session.pb.h"

namespace hollowgate::session {

/// Adds the argument ADDRESS to `command`, to fill `address`, and returns it. An invitation also
/// gives `join` its room, unless --room names another.
inline CLI::Option* add_address(CLI::App& command, std::optional<Address>& address,
                                pb::Join& join) {
    const auto take = [&command, &address, &join](const std::string& text) {
        const Result<Invitation> parsed = parse_destination(text);
        if (!parsed) throw CLI::ValidationError(parsed.error());
        address = parsed->server;
        const CLI::Option* room = command.get_option_no_throw("--room");
        if (parsed->room.empty() || (room != nullptr && room->count() > 0)) return;
        join.set_room(parsed->room);
        join.set_password(parsed->room_secret);
        join.set_open_only(true);
    };
    return command.add_option_function<std::string>(
        "ADDRESS", take, "The server: host, host:port, [IPv6]:port or a hollowgate:// invitation");
}

/// Does as run_program() with `name`, `about`, `define`, `argc` and `argv`. First it blanks any
/// invitation where the system shows the command line, as other users can read that.
inline int run_client(const char* name, const char* about, void (*define)(CLI::App&, Job&),
                      int argc, char** argv) noexcept {
    prepare_process();
    std::vector<std::string> words(argv, argv + argc);
    std::vector<char*> copies;
    for (std::size_t i = 0; i < words.size(); ++i) {
        copies.push_back(words[i].data());
        if (i > 0 && looks_like_invitation(words[i])) std::fill_n(argv[i], words[i].size(), '*');
    }
    return run_program(name, about, define, argc, copies.data());
}

/// Adds the option `flag`, described as `about`, to `command`, to fill `text`, and returns it.
inline CLI::Option* add_text(CLI::App& command, const char* flag, std::string* text,
                             const char* about) {
    return command.add_option(flag, *text, about)->type_name(upper_case(flag + 2));
}

/// Gives `join` the password in HOLLOWGATE_ROOM_PASSWORD. It has no flag, as a command line is
/// public.
inline void take_room_password(pb::Join& join) {
    if (const char* password = std::getenv("HOLLOWGATE_ROOM_PASSWORD")) join.set_password(password);
}

/// Adds --playlist to `command`, to fill `join`.
inline void add_playlist(CLI::App& command, pb::Join& join) {
    const auto take = [&join](const std::vector<std::string>& entries) {
        for (const std::string& each : entries) {
            const std::string entry = printable(trimmed(each));
            const std::size_t slash = entry.find('/');
            if (slash == std::string::npos || slash == 0 || slash + 1 == entry.size()) {
                throw CLI::ValidationError(
                    "--playlist takes MODE/MAP, such as crossing/marsh, not " + in_quotes(entry));
            }
            join.add_playlist(entry);
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--playlist", take,
                                                       "What a new room plays, in turn")
        ->type_name("MODE/MAP,...")
        ->delimiter(',')
        ->allow_extra_args(false);
}

/// Adds --as, --name, --room, --map, --playlist, --seed, --spectator-delay and --set to `command`,
/// to fill `join`.
inline void add_join_options(CLI::App& command, pb::Join& join) {
    take_room_password(join);
    add_text(command, "--as", join.mutable_role(), "The role to play, such as hunter, or spectator")
        ->type_name("ROLE");
    add_text(command, "--name", join.mutable_name(), "Your name");
    add_text(command, "--room", join.mutable_room(),
             "The room to enter or make (default: any that fits)");
    add_text(command, "--map", join.mutable_map(), "The map of a new room");
    add_playlist(command, join);
    command
        .add_option_function<std::uint64_t>(
            "--seed", [&join](std::uint64_t seed) { join.set_seed(seed); },
            "The seed of a new room")
        ->type_name("N")
        ->check(any_seed());
    command
        .add_option_function<std::uint32_t>(
            "--spectator-delay", [&join](std::uint32_t delay) { join.set_spectator_delay(delay); },
            "How many seconds late a new room's spectators see it")
        ->type_name("S")
        ->check(whole_number(0, max_spectator_delay.count()));
    const auto take = [&join](const std::vector<std::string>& settings) {
        for (const std::string& each : settings) {
            const std::size_t equals = each.find('=');
            if (equals == std::string::npos)
                throw CLI::ValidationError("--set takes KEY=VALUE, not " + in_quotes(each));
            (*join.mutable_settings())[printable(each.substr(0, equals))] =
                printable(each.substr(equals + 1));
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--set", take,
                                                       "A setting of a new room; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

}  // namespace hollowgate::session
