// A command is all that a client writes before it shuts its side; the answer, all that follows.
#include "server/net/admin_socket.hpp"

#include <asio/read.hpp>
#include <asio/write.hpp>

#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/wire/admin_path.hpp"
#include "server/net/listeners.hpp"

namespace hollowgate::net {
namespace {

using Local = asio::local::stream_protocol;

/// The encoded answer of `hub` to the encoded AdminRequest `bytes`, which may `reload` its maps.
std::string answer(Hub& hub, const Reload& reload, const std::string& bytes) {
    pb::AdminRequest request;
    parse_message(bytes, request);
    const std::vector<std::string> words(request.words().begin(), request.words().end());
    const auto lines = administer(hub.house(), reload, words, Clock::now());

    pb::AdminReply reply;
    reply.set_ok(lines.has_value());
    for (const std::string& line : lines ? *lines : std::vector{lines.error()})
        reply.add_lines(printable(line));
    return reply.SerializeAsString();
}

}  // namespace

AdminSocket::AdminSocket(asio::io_context& io, Hub& hub, const std::filesystem::path& folder,
                         Reload reload)
    : reload_(std::move(reload)),
      path_(folder / wire::AdminPath::file_name),
      acceptor_(io, Local()) {
    std::filesystem::remove(path_);  // Left by a crash; the folder's lock shows that it is dead.
    acceptor_.bind(wire::AdminPath(folder).text());
    std::filesystem::permissions(
        path_, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    acceptor_.listen();
    keep_accepting(acceptor_, [this, &hub](Local::socket socket) {
        const auto talk =
            std::make_shared<std::pair<Local::socket, std::string>>(std::move(socket), "");
        asio::async_read(talk->first, asio::dynamic_buffer(talk->second, wire::max_client_message),
                         [this, &hub, talk](std::error_code, std::size_t) {
                             talk->second = answer(hub, reload_, talk->second);
                             asio::async_write(talk->first, asio::buffer(talk->second),
                                               [talk](std::error_code, std::size_t) {});
                         });
    });
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace hollowgate::net
