// Opens the listening sockets, accepts on them, and says goodbye to everyone on a signal.
#include "server/net/server.hpp"

#include <csignal>
#include <list>

#include <asio/ip/v6_only.hpp>
#include <asio/signal_set.hpp>
#include <spdlog/spdlog.h>

#include "common/core/names.hpp"
#include "server/net/connection.hpp"

namespace hollowgate::net {
namespace {

using asio::ip::tcp;

/// A listening socket that hands its connections to a hub.
class Listener {
public:
    /// A listener on `io` for `hub`, not yet open.
    Listener(asio::io_context& io, Hub& hub) : hub_(hub), acceptor_(io), pause_(io) {}

    /// Starts accepting at `endpoint`, or returns why it cannot.
    std::error_code open(const tcp::endpoint& endpoint) {
        try {
            acceptor_.open(endpoint.protocol());
            acceptor_.set_option(tcp::acceptor::reuse_address(true));
            if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
            acceptor_.bind(endpoint);
            acceptor_.listen();
        } catch (const std::system_error& error) {
            return error.code();
        }
        accept();
        return {};
    }

    /// Where it listens.
    tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

    /// Accepts no more.
    void close() { acceptor_.close(); }

private:
    /// Accepts connections until the socket is closed.
    void accept() {
        acceptor_.async_accept([this](std::error_code error, tcp::socket socket) {
            if (!acceptor_.is_open()) return;
            if (!error) {
                serve(hub_, std::move(socket));
                return accept();
            }
            // Out of descriptors, trying again at once would only spin.
            spdlog::warn("cannot accept a connection: {}", error.message());
            pause_.expires_after(std::chrono::seconds(1));
            pause_.async_wait([this](std::error_code) { accept(); });
        });
    }

    Hub& hub_;                  ///< Takes the connections.
    tcp::acceptor acceptor_;    ///< The socket.
    asio::steady_timer pause_;  ///< Waits after a failure.
};

/// Why `endpoint` cannot be listened on, given `error`, and what to do about it.
std::string explain(const tcp::endpoint& endpoint, std::error_code error) {
    std::string cause = error.message() + ".";
    if (error == asio::error::address_in_use) {
        cause = "the port is in use. Stop the other server, or choose another port with --port.";
    } else if (error == asio::error::access_denied) {
        cause = "this user may not use that port. Choose one above 1023 with --port.";
    } else if (error.value() == EADDRNOTAVAIL) {
        cause = "this machine does not have that address. Choose another with --listen.";
    }
    return fmt::format("Cannot listen on {}: {}", describe(endpoint), cause);
}

/// Opens the `listeners` that `where` asks for, on `io` for `hub`. A machine without IPv6 gets
/// by with IPv4, unless an address was named.
Result<> listen(const Listen& where, asio::io_context& io, Hub& hub,
                std::list<Listener>& listeners) {
    const auto open = [&](const asio::ip::address& ip, std::uint16_t port,
                          bool needed) -> Result<> {
        const std::error_code error = listeners.emplace_back(io, hub).open({ip, port});
        if (!error) return {};
        listeners.pop_back();
        if (!needed && error != asio::error::address_in_use) return {};
        return tl::unexpected(explain({ip, port}, error));
    };
    using V4 = asio::ip::address_v4;
    using V6 = asio::ip::address_v6;
    if (where.ip.empty()) {
        return open(V6::any(), where.port, false).and_then([&] {
            return listeners.empty() ? open(V4::any(), where.port, true) : Result<>();
        });
    }
    if (where.ip == "localhost") {
        return open(V4::loopback(), where.port, true).and_then([&] {
            return open(V6::loopback(), listeners.front().endpoint().port(), false);
        });
    }
    std::error_code error;
    const bool bracketed = where.ip.starts_with('[') && where.ip.ends_with(']');
    const auto ip = asio::ip::make_address(
        bracketed ? where.ip.substr(1, where.ip.size() - 2) : where.ip, error);
    if (error) return fail("{} is not an IP address, such as 0.0.0.0 or ::1.", in_quotes(where.ip));
    return open(ip, where.port, true);
}

}  // namespace

Result<> run_server(const Listen& where, room::Catalog catalog,
                    const std::function<void(const std::string&)>& on_listening) {
    asio::io_context io;
    Hub hub(io, std::move(catalog));
    std::list<Listener> listeners;
    if (Result<> listening = listen(where, io, hub, listeners); !listening) return listening;

    asio::signal_set signals(io, SIGINT, SIGTERM);
    signals.async_wait([&](std::error_code, int) { io.stop(); });
    on_listening(describe(listeners.front().endpoint()));
    io.run();

    spdlog::info("stopping");
    for (Listener& listener : listeners) listener.close();
    for (room::Viewer* viewer : hub.viewers()) {
        viewer->dismiss({pb::Refusal::STOPPING, "The server was stopped."});
    }
    io.restart();
    while (!hub.viewers().empty()) io.run_one();
    return {};
}

}  // namespace hollowgate::net
