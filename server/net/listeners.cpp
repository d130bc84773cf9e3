// Binding, with a plain message for each way that it fails.
#include "server/net/listeners.hpp"

#include <asio/ip/v6_only.hpp>

#include "common/core/names.hpp"
#include "common/platform/sockets.hpp"

namespace hollowgate::net {
namespace {

using asio::ip::tcp;
using Listeners = std::list<tcp::acceptor>;

/// Why `endpoint` cannot be listened on, given `error`, and what to do about it.
std::string explain(const tcp::endpoint& endpoint, std::error_code error) {
    std::string cause = cause_of(error) + ".";
    if (error == asio::error::address_in_use) {
        cause = "the port is in use. Stop the other server, or choose another port with --port.";
    } else if (error == asio::error::access_denied) {
        cause = "this user may not use that port. Choose one above 1023 with --port.";
    } else if (is_foreign_address(error)) {
        cause = "this machine does not have that address. Choose another with --listen.";
    }
    return fmt::format("Cannot listen on {}: {}", describe(endpoint), cause);
}

/// Adds a socket on `io` that is bound to `endpoint` to `listeners`. Unless it is `needed`, only a
/// port that is in use is a failure.
Result<> bind_one(asio::io_context& io, const tcp::endpoint& endpoint, bool needed,
                  Listeners& listeners) {
    try {
        tcp::acceptor acceptor(io, endpoint.protocol());
        reserve_port_for(acceptor.native_handle());
        if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
        acceptor.bind(endpoint);
        listeners.push_back(std::move(acceptor));
    } catch (const std::system_error& error) {
        if (needed || error.code() == asio::error::address_in_use)
            return tl::unexpected(explain(endpoint, error.code()));
    }
    return {};
}

/// Adds the sockets on `io` for `port` of `ip` to `listeners`.
Result<> bind_all(asio::io_context& io, std::string_view ip, std::uint16_t port,
                  Listeners& listeners) {
    using V4 = asio::ip::address_v4;
    using V6 = asio::ip::address_v6;
    if (ip.empty()) {
        return bind_one(io, {V6::any(), port}, false, listeners).and_then([&] {
            return listeners.empty() ? bind_one(io, {V4::any(), port}, true, listeners)
                                     : Result<>();
        });
    }
    if (ip == "localhost") {
        return bind_one(io, {V4::loopback(), port}, true, listeners).and_then([&] {
            return bind_one(io, {V6::loopback(), listeners.front().local_endpoint().port()}, false,
                            listeners);
        });
    }
    if (ip.starts_with('[') && ip.ends_with(']')) ip = ip.substr(1, ip.size() - 2);
    std::error_code error;
    const asio::ip::address address = asio::ip::make_address(ip, error);
    if (error) return fail("{} is not an IP address, such as 0.0.0.0 or ::1.", in_quotes(ip));
    return bind_one(io, {address, port}, true, listeners);
}

}  // namespace

std::string describe(const tcp::endpoint& endpoint) {
    const std::string ip = endpoint.address().to_string();
    return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + ip + "]" : ip, endpoint.port());
}

Result<Listeners> bind_listeners(asio::io_context& io, const std::string& ip, std::uint16_t port) {
    Listeners listeners;
    return bind_all(io, ip, port, listeners).map([&] { return std::move(listeners); });
}

}  // namespace hollowgate::net
