// Resolves, connects, and then keeps one read and at most one write pending.
#include "client/session/link.hpp"

#include <array>

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
#include <asio/write.hpp>

#include "common/wire/fingerprint.hpp"

namespace hollowgate::session {

using asio::ip::tcp;

/// A network's state.
struct Network::Loop {
    std::optional<asio::ssl::context> tls;  ///< Made for the first link that needs it.
    asio::io_context io;                    ///< The event loop.
};

Network::Network() : loop_(std::make_unique<Loop>()) {}

Network::~Network() = default;

void Network::run(Time patience) {
    const auto keep_running = asio::make_work_guard(loop_->io);
    loop_->io.restart();
    if (patience > Time{}) loop_->io.run_one_for(patience);
    loop_->io.poll();
}

/// A link's state.
struct Link::Socket : std::enable_shared_from_this<Socket> {
    /// A closed socket on `network`, for `target`, with `rules`.
    Socket(Network::Loop& network, Address target, Security rules)
        : loop(network),
          address(std::move(target)),
          security(std::move(rules)),
          resolver(loop.io),
          stream(loop.io) {}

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
            [self = shared_from_this()](std::error_code error, const tcp::endpoint& reached) {
                if (error) {
                    return self->end(
                        fmt::format("Cannot reach a server at {}: {}. Check the address, and that "
                                    "the server is running.",
                                    self->address.text(), error.message()));
                }
                self->stream.set_option(tcp::no_delay(true), error);
                if (self->security.always_tls || !reached.address().is_loopback())
                    return self->shake_hands();
                self->begin();
            });
    }

    /// Starts TLS, and begins only if the server's certificate is trusted.
    void shake_hands() {
        if (!loop.tls)
            SSL_CTX_set_min_proto_version(
                loop.tls.emplace(asio::ssl::context::tls_client).native_handle(), TLS1_2_VERSION);
        tls.emplace(stream, *loop.tls)
            .async_handshake(
                asio::ssl::stream_base::client, [self = shared_from_this()](std::error_code error) {
                    const X509* certificate = SSL_get0_peer_certificate(self->tls->native_handle());
                    if (error || certificate == nullptr || self->failure) {
                        return self->end(
                            fmt::format("What answers at {} does not speak Hollowgate's TLS.",
                                        self->address.text()));
                    }
                    const Result<> trusted =
                        self->security.trust(wire::fingerprint_of(*certificate));
                    self->distrusted = !trusted;
                    return trusted ? self->begin() : self->end(trusted.error());
                });
    }

    /// Lets the bytes flow.
    void begin() {
        connected = true;
        read();
        write();
    }

    /// Calls `use` with the stream that carries the protocol.
    void with_stream(auto use) { tls ? use(*tls) : use(stream); }

    /// Keeps reading, unless that is under way or too much waits to be taken.
    void read() {
        constexpr std::size_t most_waiting = std::size_t{1} << 20;
        if (!connected || reading || received.size() > most_waiting) return;
        reading = true;
        with_stream([&](auto& from) {
            from.async_read_some(asio::buffer(incoming),
                                 std::bind_front(&Socket::on_read, shared_from_this()));
        });
    }

    /// Keeps the `size` bytes that were read and reads on, unless there was an `error`.
    void on_read(std::error_code error, std::size_t size) {
        if (error) return end(fmt::format("The connection to {} was lost.", address.text()));
        reading = false;
        received.append(incoming.data(), size);
        read();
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
        with_stream([&](auto& to) {
            asio::async_write(to, asio::buffer(writing),
                              std::bind_front(&Socket::on_written, shared_from_this()));
        });
    }

    /// Writes on, unless there was an `error`.
    void on_written(std::error_code error, std::size_t /*size*/) {
        writing.clear();
        if (!error) write();
    }

    /// Closes the socket for `reason`, unless it has failed already.
    void end(std::string reason) {
        std::error_code ignored;
        if (!failure) failure = std::move(reason);
        connected = false;
        stream.close(ignored);
    }

    Network::Loop& loop;                                 ///< What it runs on.
    Address address;                                     ///< Where to.
    Security security;                                   ///< How.
    tcp::resolver resolver;                              ///< Looks the host up.
    tcp::socket stream;                                  ///< The connection.
    std::optional<asio::ssl::stream<tcp::socket&>> tls;  ///< Over that, unless it is plain.
    bool distrusted = false;                             ///< See Link::distrusted().
    bool connected = false;                              ///< Whether it is open.
    bool reading = false;                                ///< Whether a read is pending.
    bool finishing = false;                              ///< Whether nothing more will be queued.
    std::array<char, 16384> incoming{};                  ///< What is being read.
    std::string received;                                ///< What was read and not yet taken.
    std::string writing;                                 ///< What is being written.
    std::string queued;                                  ///< What waits for that.
    std::optional<std::string> failure;                  ///< Why it ended.
};

Link::Link(Network& network, const Address& address, Security security)
    : socket_(std::make_shared<Socket>(*network.loop_, address, std::move(security))) {
    socket_->resolve();
}

Link::~Link() {
    socket_->end({});
}

void Link::send(std::string_view bytes) {
    constexpr std::size_t most_queued = std::size_t{1} << 20;
    if (socket_->queued.size() > most_queued)
        return socket_->end(fmt::format("The server at {} does not read what it is sent.",
                                        socket_->address.text()));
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

bool Link::distrusted() const {
    return socket_->distrusted;
}

const std::optional<std::string>& Link::failure() const {
    return socket_->failure;
}

}  // namespace hollowgate::session
