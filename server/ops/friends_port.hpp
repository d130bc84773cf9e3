// Lets friends into a server that only its own machine could reach, as a window's solo server is,
// without interrupting a match: a second port, a password that is made up for the occasion, and a
// way through the router. docs/friends.md has the commands.
#pragma once

#include <list>
#include <set>

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "server/net/event_loop.hpp"
#include "server/net/tls.hpp"
#include "server/net/worker.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/port_mapping.hpp"

namespace hollowgate::ops {

/// The port for friends, which is closed at first.
class FriendsPort {
public:
    /// One on `io` for the server of `loop`, which shows `tls`. It opens only if that `is_private`.
    FriendsPort(asio::io_context& io, net::EventLoop& loop, const net::TlsContext& tls,
                bool is_private);

    /// Waits until the router has closed its port.
    ~FriendsPort();

    /// Does what `words` say, "open" with an optional IP address, "router" or "close", and then
    /// calls `reply`.
    void obey(std::span<const std::string> words, const Reply& reply);

    /// Gives the server the host's `policy`. While the port is open, the secret stands in for a
    /// missing password.
    void reload(access::Policy policy);

    /// Closes the port here and on the router, if it is open, and sends away those who came by it.
    void close();

private:
    /// Listens on `ip`, or on all addresses if that is empty. It returns the port, the key's
    /// fingerprint and the password, a line each.
    Result<Lines> open(const std::string& ip);

    /// Serves `socket`, which came in by this port.
    void admit(asio::ip::tcp::socket socket);

    /// Asks the router to pass the port on, and gives `reply` the address that it then has.
    void ask_router(const Reply& reply);

    /// Keeps renewing the router's lease.
    void renew_later();

    /// The open port's number.
    std::uint16_t port() const { return listeners_.front().local_endpoint().port(); }

    asio::io_context& io_;                          ///< Runs its sockets.
    net::EventLoop& loop_;                          ///< Serves those who come.
    const net::TlsContext& tls_;                    ///< The server's certificate.
    bool is_private_;                               ///< See the constructor.
    std::list<asio::ip::tcp::acceptor> listeners_;  ///< Empty while it is closed.
    std::list<asio::ip::tcp::acceptor> closed_;     ///< Old ones, which a handler may yet refer to.
    access::Policy policy_;                         ///< As the host set it.
    std::string secret_;                            ///< Made up at each opening.
    std::set<std::int64_t> admitted_;               ///< The ids of those who came in.
    asio::steady_timer renewal_;                    ///< Until the next lease is asked for.
    std::unique_ptr<PortMapping> mapping_;          ///< Only `router_` touches it.
    net::Worker router_;                            ///< The thread that talks to the router.
};

}  // namespace hollowgate::ops
