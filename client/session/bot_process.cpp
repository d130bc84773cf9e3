// Starts a bot's process. Passwords travel in its environment, as a command line is public.
#include "client/session/bot_process.hpp"

#include "client/session/invitation.hpp"
#include "common/platform/files.hpp"

namespace hollowgate::session {

Result<ChildProcess> send_bot(const Address& address, const std::string& password,
                              const pb::Join& join, std::string_view skill) {
    const Invitation without_secrets{{address.host, address.port, address.key}};
    return ChildProcess::start(
               {program_path("hollowgate-cli").string(), "bot",
                address.key.empty() ? address.text() : without_secrets.text(),
                "--as=" + join.role(), "--room=" + join.room(), "--name=" + join.name(),
                fmt::format("--skill={}", skill), "--repeat"},
               {"HOLLOWGATE_PASSWORD=" + (address.secret.empty() ? password : address.secret),
                "HOLLOWGATE_ROOM_PASSWORD=" + join.password()},
               ChildProcess::Output::discarded)
        .map_error([](const std::string& why) {
            return why + " Bots need that program. Build or install the game again.";
        });
}

}  // namespace hollowgate::session
