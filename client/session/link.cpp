// Connects, shakes hands, and then keeps one read and at most one write pending.
#include "client/session/link.hpp"

#include <array>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
#include <asio/write.hpp>

#include "client/session/dialler.hpp"
#include "common/platform/sockets.hpp"
#include "common/wire/fingerprint.hpp"

namespace hollowgate::session {

using asio::ip::tcp;

namespace {

/// Whether `host` is an IP address rather than a name.
bool is_ip_address(const std::string& host) {
    std::error_code error;
    asio::ip::make_address(host, error);
    return !error;
}

/// Whether the system's authorities vouch for the certificate of the peer of `tls` as `host`'s.
bool is_vouched_for(const SSL& tls, const std::string& host) {
    const std::unique_ptr<X509_STORE, decltype(&X509_STORE_free)> authorities(X509_STORE_new(),
                                                                              X509_STORE_free);
    const std::unique_ptr<X509_STORE_CTX, decltype(&X509_STORE_CTX_free)> check(
        X509_STORE_CTX_new(), X509_STORE_CTX_free);
    if (!authorities || !check || !add_system_authorities(*authorities) ||
        X509_STORE_CTX_init(check.get(), authorities.get(), SSL_get0_peer_certificate(&tls),
                            SSL_get_peer_cert_chain(&tls)) != 1 ||
        X509_STORE_CTX_set_default(check.get(), "ssl_server") != 1)
        return false;
    X509_VERIFY_PARAM* wanted = X509_STORE_CTX_get0_param(check.get());
    // To OpenSSL, a name with a leading dot would stand for any name under it.
    const int named = is_ip_address(host) ? X509_VERIFY_PARAM_set1_ip_asc(wanted, host.c_str())
                                          : X509_VERIFY_PARAM_set1_host(wanted, host.c_str(), 0);
    return named == 1 && !host.starts_with('.') && X509_verify_cert(check.get()) == 1;
}

}  // namespace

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
    /// A closed socket on `network`, for `target`, that will start with `first_bytes`.
    Socket(Network::Loop& network, Address target, Opening first_bytes)
        : loop(network),
          address(std::move(target)),
          opening(std::move(first_bytes)),
          stream(loop.io) {}

    /// Connects, with TLS where `encryption` asks for it.
    void dial(Encryption encryption) {
        const auto started = std::make_shared<Dialler>(loop.io, address);
        dialler = started;
        started->start([self = shared_from_this(), encryption](Result<tcp::socket> reached) {
            if (!reached) return self->end(reached.error());
            self->stream = std::move(*reached);
            std::error_code error;
            self->stream.set_option(tcp::no_delay(true), error);
            const bool loopback = self->stream.remote_endpoint(error).address().is_loopback();
            if (encryption == Encryption::always || !loopback) return self->shake_hands();
            self->begin(std::nullopt);
        });
    }

    /// Starts TLS.
    void shake_hands() {
        if (!loop.tls)
            SSL_CTX_set_min_proto_version(
                loop.tls.emplace(asio::ssl::context::tls_client).native_handle(), TLS1_2_VERSION);
        tls.emplace(stream, *loop.tls)
            .async_handshake(asio::ssl::stream_base::client,
                             std::bind_front(&Socket::on_handshake, shared_from_this()));
    }

    /// Begins with the server's certificate, unless the handshake had an `error`.
    void on_handshake(std::error_code error) {
        const X509* shown = SSL_get0_peer_certificate(tls->native_handle());
        if (error || shown == nullptr || failure)
            return end(
                fmt::format("What answers at {} does not speak Hollowgate's TLS.", address.text()));
        begin(Certificate{wire::fingerprint_of(*shown),
                          [this] { return is_vouched_for(*tls->native_handle(), address.host); }});
    }

    /// Lets the bytes flow, if a server with `certificate` is trusted.
    void begin(const std::optional<Certificate>& certificate) {
        const Result<std::string> first = opening(certificate);
        distrusted = !first;
        if (!first) return end(first.error());
        queued.insert(0, *first);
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
        if (const auto pending = dialler.lock()) pending->cancel();
    }

    Network::Loop& loop;                                 ///< What it runs on.
    Address address;                                     ///< Where to.
    Opening opening;                                     ///< Gives the first bytes.
    std::weak_ptr<Dialler> dialler;                      ///< While it connects.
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

Link::Link(Network& network, const Address& address, Encryption encryption, Opening opening)
    : socket_(std::make_shared<Socket>(*network.loop_, address, std::move(opening))) {
    socket_->dial(encryption);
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
