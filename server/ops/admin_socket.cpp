// A command is all that a client writes before it shuts its side; the answer, all that follows.
#include "server/ops/admin_socket.hpp"

#include <asio/read.hpp>
#include <asio/write.hpp>

#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/platform/local_socket.hpp"
#include "common/wire/admin_path.hpp"
#include "server/net/listeners.hpp"

namespace hollowgate::ops {
namespace {

using Local = asio::generic::stream_protocol;

/// `lines` as an encoded AdminReply.
std::string encode_reply(const Result<Lines>& lines) {
    pb::AdminReply reply;
    reply.set_ok(lines.has_value());
    for (const std::string& line : lines ? *lines : std::vector{lines.error()})
        reply.add_lines(printable(line));
    return reply.SerializeAsString();
}

}  // namespace

AdminSocket::AdminSocket(asio::io_context& io, net::ServerState& state,
                         const std::filesystem::path& folder, SlowCommands slow,
                         ServiceCommands service)
    : slow_(std::move(slow)),
      service_(std::move(service)),
      path_(folder / wire::admin_socket_name),
      acceptor_(io) {
    std::filesystem::remove(path_);  // Left by a crash; the folder's lock shows that it is dead.
    auto listener = listen_locally(path_);
    if (!listener) throw std::system_error(listener.error(), "Cannot listen on " + path_.string());
    password_ = listener->password;
    acceptor_.assign(Local(listener->family, 0), listener->socket.release());
    net::keep_accepting(acceptor_, [this, &state](Local::socket socket) {
        const auto talk =
            std::make_shared<std::pair<Local::socket, std::string>>(std::move(socket), "");
        const Reply reply = [talk](const Result<Lines>& lines) {
            talk->second = encode_reply(lines);
            asio::async_write(talk->first, asio::buffer(talk->second),
                              [talk](std::error_code, std::size_t) {});
        };
        asio::async_read(talk->first, asio::dynamic_buffer(talk->second, wire::max_client_message),
                         [this, &state, talk, reply](std::error_code, std::size_t) {
                             obey(state, talk->second, reply);
                         });
    });
}

void AdminSocket::obey(net::ServerState& state, std::string_view question,
                       const Reply& reply) const {
    if (!same_secret(question.substr(0, password_.size()), password_)) return;
    pb::AdminRequest request;
    parse_message(question.substr(password_.size()), request);
    const Lines words(request.words().begin(), request.words().end());
    if (!words.empty() && service_.contains(words[0]))
        return service_.at(words[0])(std::span(words).subspan(1), reply);
    administer(state, slow_, words, Clock::now(), reply);
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace hollowgate::ops
