// hollowgate-cli admin and search: each asks one question and prints the answer.
#include "client/cli/host_tools.hpp"

#include <thread>

#include "client/cli/output.hpp"
#include "client/session/lan_search.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/platform/local_socket.hpp"
#include "common/platform/paths.hpp"
#include "common/platform/sockets.hpp"
#include "common/wire/admin_path.hpp"

namespace hollowgate::cli {

Result<> administer(const std::filesystem::path& data, const std::vector<std::string>& words) {
    pb::AdminRequest request;
    for (const std::string& word : words) request.add_words(printable(word));
    // The server has another working folder.
    if (words.size() == 2 && words[0] == "backup" && !words[1].empty())
        request.set_words(1,
                          printable(path_from(std::filesystem::current_path(), words[1]).string()));
    const auto answer =
        ask_local_socket(data / wire::admin_socket_name, request.SerializeAsString());
    if (!answer && answer.error() == std::errc::permission_denied) {
        return fail("Only the user who runs the server may use the data folder {}.", data.string());
    }
    pb::AdminReply reply;
    if (!answer || !parse_message(*answer, reply) || (!reply.ok() && reply.lines().empty())) {
        return fail(
            "No server answers in the data folder {}. Start it, or name its folder with --data. "
            "That of a server on another port ends in -PORT.",
            data.string());
    }
    if (!reply.ok()) return fail("{}", reply.lines(0));
    for (const std::string& line : reply.lines()) fmt::print("{}\n", line);
    return {};
}

Result<> search_lan(bool json) {
    session::LanSearch search;
    std::this_thread::sleep_for(std::chrono::seconds(1));
    std::vector<Record> records;
    for (const session::Nearby& server : search.found()) {
        records.push_back({{"address", server.address.text()},
                           {"name", server.name},
                           {"players", server.players}});
    }
    if (records.empty() && !json) fmt::print(stderr, "No server answered.\n");
    print_records(records, json);
    return {};
}

}  // namespace hollowgate::cli
