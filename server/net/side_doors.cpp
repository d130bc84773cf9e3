// A command is all that a client writes before it shuts its side; the answer, all that follows.
#include "server/net/side_doors.hpp"

#include <asio/read.hpp>
#include <asio/write.hpp>

#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "common/wire/admin_path.hpp"
#include "server/net/listeners.hpp"

namespace hollowgate::net {
namespace {

using Local = asio::local::stream_protocol;

/// The encoded answer of `hub` to the encoded AdminRequest `bytes`, which may `reload` its maps.
std::string answer(Hub& hub, const Reload& reload, const std::string& bytes) {
    pb::AdminRequest request;
    wire::parse(bytes, request);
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

Beacon::Beacon(asio::io_context& io, House& house, std::string name, std::uint16_t port)
    : house_(house), name_(std::move(name)), port_(port), socket_(io, asio::ip::udp::v4()) {
    std::error_code error;
    socket_.set_option(
        asio::socket_base::reuse_address(true));  // Every server here hears a broadcast.
    socket_.non_blocking(true);
    socket_.bind({asio::ip::udp::v4(), default_port}, error);
    if (error) {
        spdlog::warn("a search of the local network will not find this server: {}",
                     error.message());
    } else {
        listen();
    }
}

void Beacon::listen() {
    using namespace std::chrono_literals;
    socket_.async_receive_from(
        asio::buffer(datagram_), asker_, [this](std::error_code error, std::size_t size) {
            if (error == asio::error::operation_aborted) return;
            const std::string_view bytes(datagram_.data(), error ? 0 : size);
            pb::Search search;
            if (bytes.starts_with(wire::magic) &&
                wire::parse(bytes.substr(wire::magic.size()), search) &&
                !search.padding().empty() && answers_.covers(20ms, 1s, Clock::now())) {
                answers_.spend(20ms, Clock::now());
                pb::Found found;
                found.set_name(name_);
                found.set_port(port_);
                found.set_players(static_cast<int>(house_.measure().players));
                found.set_locked(!house_.door.policy().password.empty());
                const std::string reply = std::string(wire::magic) + found.SerializeAsString();
                if (reply.size() <= size) socket_.send_to(asio::buffer(reply), asker_, 0, error);
            }
            listen();
        });
}

}  // namespace hollowgate::net
