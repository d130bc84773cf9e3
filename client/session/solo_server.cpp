// Finds a free data folder and starts the server on it. The server picks a free port, and says
// which on its standard output.
#include "client/session/solo_server.hpp"

#include <set>
#include <thread>

#include <google/protobuf/util/json_util.h>

#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/platform/files.hpp"
#include "common/platform/local_socket.hpp"
#include "common/wire/admin_path.hpp"
#include "proto/store.pb.h"

namespace hollowgate::session {
namespace {

namespace fs = std::filesystem;

/// Why no server can use the data folder `folder` now, if so. The folder is made if need be.
std::error_code obstacle_in(const fs::path& folder) {
    if (const std::error_code error = make_writable_folder(folder)) return error;
    const auto lock = FileLock::take(folder / "lock");
    return lock ? std::error_code() : lock.error();
}

/// Starts a server on the data folder `folder`, unless that is empty, with `map_path` likewise.
SoloServer::Started launch(const fs::path& folder, const std::string& map_path) {
    constexpr std::string_view announcement = "listening on ";
    const std::string program = program_path("hollowgate-server").string();
    std::vector<std::string> command{program, "--listen",    "127.0.0.1", "--port",
                                     "0",     "--log-level", "error"};
    if (!folder.empty()) command.insert(command.end(), {"--data", folder.string()});
    if (!map_path.empty()) command.insert(command.end(), {"--maps", map_path});
    Result<ChildProcess> process = ChildProcess::start(command, {}, ChildProcess::Output::read);
    if (!process) return fail("{} Build or install the game again.", process.error());
    const std::string line = process->read_line();
    if (!line.starts_with(announcement)) {
        return fail("The server {} did not start. Run the game in a terminal to see why.", program);
    }
    return parse_address(line.substr(announcement.size())).map([&](const Address& address) {
        return std::make_shared<SoloServer>(std::move(*process), address, folder);
    });
}

/// What the server on the data folder `folder` answers to the admin command `words`.
Result<Lines> answer_from(const fs::path& folder, const Lines& words) {
    if (folder.empty())
        return fail("That needs a data folder, and {} cannot be written.",
                    user_data_folder().string());
    pb::AdminRequest request;
    for (const std::string& word : words) request.add_words(printable(word));
    const auto answer =
        ask_local_socket(folder / wire::admin_socket_name, request.SerializeAsString());
    pb::AdminReply reply;
    if (!answer || !parse_message(*answer, reply) || reply.lines().empty())
        return fail("Your game's server did not answer in time. Try again.");
    if (!reply.ok()) return fail("{}", reply.lines(0));
    return Lines(reply.lines().begin(), reply.lines().end());
}

}  // namespace

SoloServer::Started SoloServer::start(const fs::path& profile, const std::string& map_path) {
    for (int number = 1;; ++number) {
        const fs::path folder = profile / (number == 1 ? "solo" : fmt::format("solo-{}", number));
        if (obstacle_in(folder)) {
            std::error_code ignored;
            if (fs::exists(folder, ignored)) continue;
            return launch({}, map_path);
        }
        Started started = launch(folder, map_path);
        // Another window may have taken the folder in between.
        if (started || !obstacle_in(folder)) return started;
    }
}

std::vector<SoloServer::Started> SoloServer::start_others(const fs::path& profile) const {
    std::set<fs::path> folders;
    std::error_code ignored;
    for (const fs::directory_entry& each : fs::directory_iterator(profile, ignored)) {
        const std::string name = each.path().filename().string();
        const bool numbered =
            name.starts_with("solo-") && name.find_first_not_of("0123456789", 5) == name.npos;
        if ((name == "solo" || numbered) && each.path() != folder_) folders.insert(each.path());
    }
    std::vector<Started> servers;
    for (const fs::path& folder : folders) {
        const std::error_code obstacle = obstacle_in(folder);
        if (!obstacle) {
            servers.push_back(launch(folder, ""));
        } else if (obstacle == std::errc::operation_would_block) {
            servers.emplace_back(
                fail("Another window is open. Its games are listed here once it is closed."));
        } else {
            servers.emplace_back(
                fail("The games in {} cannot be opened: {}.", folder.string(), obstacle.message()));
        }
    }
    return servers;
}

std::future<Result<Lines>> SoloServer::ask(const Lines& words) const {
    std::packaged_task<Result<Lines>()> task(std::bind_front(answer_from, folder_, words));
    std::future<Result<Lines>> answer = task.get_future();
    std::thread(std::move(task)).detach();
    return answer;
}

Result<pb::Lobby> shipped_catalog() {
    const std::string program = program_path("hollowgate-server").string();
    const Result<ChildProcess> process =
        ChildProcess::start({program, "maps", "--json"}, {}, ChildProcess::Output::read);
    if (!process) return fail("{} Build or install the game again.", process.error());
    pb::Lobby catalog;
    for (std::string line; !(line = process->read_line()).empty();) {
        if (!google::protobuf::util::JsonStringToMessage(line, catalog.add_modes()).ok())
            return fail("{} is of another release. Build or install the game again.", program);
    }
    if (catalog.modes().empty())
        return fail("{} lists no maps. Run the game in a terminal to see why.", program);
    return catalog;
}

}  // namespace hollowgate::session
