// Resolves, connects, and then keeps one read and at most one write pending.
#include "client/session/link.hpp"

#include <array>

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>

namespace hollowgate::session {

using asio::ip::tcp;

Network::Network() : io_(std::make_unique<asio::io_context>()) {}

Network::~Network() = default;

void Network::run(Time patience) {
    const auto keep_running = asio::make_work_guard(*io_);
    io_->restart();
    if (patience > Time{}) io_->run_one_for(patience);
    io_->poll();
}

/// A link's state.
struct Link::Socket : std::enable_shared_from_this<Socket> {
    /// A closed socket on `io`, for `target`.
    Socket(asio::io_context& io, Address target)
        : address(std::move(target)), resolver(io), stream(io) {}

    /// Looks the host up, and connects.
    void resolve() {
        resolver.async_resolve(
            address.host, std::to_string(address.port), tcp::resolver::numeric_service,
            [self = shared_from_this()](std::error_code error,
                                        const tcp::resolver::results_type& found) {
                if (error) {
                    self->end(fmt::format(
                        "Cannot find the host '{}'. Check its spelling, and your network.",
                        self->address.host));
                }
                if (!self->failure) self->connect(found);
            });
    }

    /// Connects to the first of `endpoints` that answers.
    void connect(const tcp::resolver::results_type& endpoints) {
        asio::async_connect(
            stream, endpoints,
            [self = shared_from_this()](std::error_code error, const tcp::endpoint&) {
                if (error) {
                    return self->end(
                        fmt::format("Cannot reach a server at {}: {}. Check the address, and that "
                                    "the server is running.",
                                    self->address.text(), error.message()));
                }
                self->stream.set_option(tcp::no_delay(true), error);
                self->connected = true;
                self->read();
                self->write();
            });
    }

    /// Keeps reading, unless that is under way or too much waits to be taken.
    void read() {
        constexpr std::size_t most_waiting = std::size_t{1} << 20;
        if (!connected || reading || received.size() > most_waiting) return;
        reading = true;
        stream.async_read_some(
            asio::buffer(incoming),
            [self = shared_from_this()](std::error_code error, std::size_t size) {
                if (error)
                    return self->end(
                        fmt::format("The connection to {} was lost.", self->address.text()));
                self->reading = false;
                self->received.append(self->incoming.data(), size);
                self->read();
            });
    }

    /// Writes what is queued, unless a write is under way. A failure is left for read() to find,
    /// after the server's last words.
    void write() {
        if (!connected || !writing.empty()) return;
        writing.swap(queued);
        if (writing.empty()) {
            std::error_code ignored;
            if (finishing) stream.shutdown(tcp::socket::shutdown_send, ignored);
            return;
        }
        asio::async_write(stream, asio::buffer(writing),
                          [self = shared_from_this()](std::error_code error, std::size_t) {
                              self->writing.clear();
                              if (!error) self->write();
                          });
    }

    /// Closes the socket for `reason`, unless it has failed already.
    void end(std::string reason) {
        std::error_code ignored;
        if (!failure) failure = std::move(reason);
        connected = false;
        stream.close(ignored);
    }

    Address address;                     ///< Where to.
    tcp::resolver resolver;              ///< Looks the host up.
    tcp::socket stream;                  ///< The connection.
    bool connected = false;              ///< Whether it is open.
    bool reading = false;                ///< Whether a read is pending.
    bool finishing = false;              ///< Whether nothing more will be queued.
    std::array<char, 16384> incoming{};  ///< What is being read.
    std::string received;                ///< What was read and not yet taken.
    std::string writing;                 ///< What is being written.
    std::string queued;                  ///< What waits for that.
    std::optional<std::string> failure;  ///< Why it ended.
};

Link::Link(Network& network, const Address& address)
    : socket_(std::make_shared<Socket>(*network.io_, address)) {
    socket_->resolve();
}

Link::~Link() {
    socket_->end({});
}

void Link::send(std::string_view bytes) {
    socket_->queued += bytes;
    socket_->write();
}

void Link::finish() {
    socket_->finishing = true;
    socket_->write();
}

std::string Link::take() {
    std::string bytes = std::exchange(socket_->received, {});
    socket_->read();
    return bytes;
}

const std::optional<std::string>& Link::failure() const {
    return socket_->failure;
}

}  // namespace hollowgate::session
