// A connection reads into its Guest and writes from its Outbox. It lives for as long as a read,
// a poll, a write or its timer is pending, and leaves the lobby only from such a handler, never
// from inside a call that the lobby made.
#include "server/net/connection.hpp"

#include <array>

#include <asio/ssl.hpp>
#include <asio/write.hpp>
#include <spdlog/spdlog.h>

#include "common/wire/fingerprint.hpp"
#include "server/net/guest.hpp"
#include "server/net/origin.hpp"
#include "server/net/outbox.hpp"

namespace hollowgate::net {
namespace {

using asio::ip::tcp;

/// A client on a TCP socket.
class Connection final : public Guest,
                         public Pollable,
                         public std::enable_shared_from_this<Connection> {
public:
    /// A connection on `socket` from `origin` to `hub`, which may use `tls`.
    Connection(Hub& hub, asio::ssl::context& tls, tcp::socket socket, Origin origin)
        : Guest(hub.house(), std::move(origin), Clock::now()),
          hub_(hub),
          context_(tls),
          socket_(std::move(socket)),
          timer_(socket_.get_executor()) {}

    /// Reads the first bytes, which tell TLS from the plain protocol.
    void start() {
        constexpr char tls_handshake = 0x16;
        std::error_code ignored;  // A socket that is gone already fails its first read.
        socket_.set_option(tcp::no_delay(true), ignored);
        socket_.set_option(tcp::socket::keep_alive(true), ignored);
        socket_.non_blocking(true, ignored);
        socket_.async_read_some(
            asio::buffer(incoming_),
            [self = shared_from_this()](std::error_code error, std::size_t size) {
                if (!error && !self->closing() && self->incoming_[0] == tls_handshake)
                    return self->shake_hands(size);
                self->on_read(error, size);
            });
    }

    void send(const wire::Packet& packet) override {
        if (!writable() || (outbox_.empty() && !tls_ && write_at_once(*packet))) return;
        queue(packet);
    }

    void send_all(room::Pieces pieces) override {
        if (writable()) queue(std::move(pieces));
    }

    void poll(Instant now) override {
        std::error_code left_to_read;  // As is any other error.
        const std::size_t size =
            closing() ? 0 : socket_.read_some(asio::buffer(incoming_), left_to_read);
        take(size, now);
    }

    void read_on(Instant now) override {
        if (!steady_ || !hub_.postpone(*this, shared_from_this(), now)) read();
    }

private:
    void hang_up() override {
        std::error_code ignored;
        if (outbox_.empty()) socket_.shutdown(tcp::socket::shutdown_send, ignored);
        timer_.expires_after(std::chrono::milliseconds(500));
        timer_.async_wait([self = shared_from_this()](std::error_code cancelled) {
            if (!cancelled) self->close();
        });
    }

    /// Calls `use` with the stream that carries the protocol.
    void with_stream(auto use) { tls_ ? use(*tls_) : use(socket_); }

    /// Goes through the TLS handshake whose first `size` bytes were read.
    void shake_hands(std::size_t size) {
        tls_ = std::make_unique<asio::ssl::stream<tcp::socket&>>(socket_, context_);
        tls_->async_handshake(asio::ssl::stream_base::server, asio::buffer(incoming_, size),
                              [self = shared_from_this()](std::error_code error, std::size_t) {
                                  if (error) return self->close();
                                  self->note_tls();
                                  self->read();
                              });
    }

    /// Reads the next bytes.
    void read() {
        with_stream([&](auto& stream) {
            stream.async_read_some(asio::buffer(incoming_),
                                   std::bind_front(&Connection::on_read, shared_from_this()));
        });
    }

    /// Acts on the `size` bytes that were read, or on the `error`, and reads on unless closing.
    void on_read(std::error_code error, std::size_t size) {
        if (error) return close();
        if (closing()) return;
        const Instant now = Clock::now();
        take(size, now);
        read_on(now);
    }

    /// Acts on the `size` bytes that were read at `now`.
    void take(std::size_t size, Instant now) {
        steady_ = !tls_ && size > 0 && size < incoming_.size();
        if (size > 0) receive({incoming_.data(), size}, now);
    }

    /// Whether it is neither closing nor in its handshake.
    bool writable() const { return !closing() && (!tls_ || origin().tls); }

    /// Has `packets` written after what waits, or hangs up if too much does.
    template <class Packets>
    void queue(Packets&& packets) {
        const bool idle = outbox_.empty();
        if (!outbox_.push(std::forward<Packets>(packets))) {
            spdlog::warn("connection {} from {} is closed: it does not read what it is sent", id(),
                         origin().address);
            start_closing();
            hang_up();
        } else if (idle) {
            write();
        }
    }

    /// Writes as much of `bytes` as the kernel takes without waiting, and says whether that was
    /// all. It nearly always is, and that spares a frame the queue and a handler.
    bool write_at_once(const std::string& bytes) {
        std::error_code left_to_write;
        written_ = socket_.write_some(asio::buffer(bytes), left_to_write);
        hub_.house().metrics.bytes_out += static_cast<std::int64_t>(written_);
        if (written_ < bytes.size()) return false;
        written_ = 0;
        return true;
    }

    /// Writes the oldest packet of the outbox.
    void write() {
        with_stream([&](auto& stream) {
            asio::async_write(stream, asio::buffer(outbox_.front()) + std::exchange(written_, 0),
                              std::bind_front(&Connection::on_written, shared_from_this()));
        });
    }

    /// Writes on after `size` bytes went out. After an `error` the reader still takes what the
    /// client said last, such as that it leaves, and then closes.
    void on_written(std::error_code error, std::size_t size) {
        if (error) return;
        hub_.house().metrics.bytes_out += static_cast<std::int64_t>(size);
        outbox_.pop();
        if (!outbox_.empty()) return write();
        if (closing()) socket_.shutdown(tcp::socket::shutdown_send, error);
    }

    /// Closes the socket and leaves the house.
    void close() {
        std::error_code ignored;
        socket_.close(ignored);
        timer_.cancel();
        go(Clock::now());
    }

    Hub& hub_;                     ///< Counts its bytes, and polls it.
    asio::ssl::context& context_;  ///< For TLS, should the client start it.
    tcp::socket socket_;           ///< To the client.
    std::unique_ptr<asio::ssl::stream<tcp::socket&>> tls_;  ///< Over that; null if it is plain.
    asio::steady_timer timer_;                              ///< Gives a last word time to get out.
    bool steady_ = false;  ///< Whether the last read got some plain bytes, and all that there were.
    Outbox outbox_;        ///< Its front is being written.
    std::size_t written_ = 0;            ///< How much of that went out at once.
    std::array<char, 1024> incoming_{};  ///< What is being read.
};

}  // namespace

Result<Serve> make_serve(Hub& hub, const std::filesystem::path& certificate,
                         const std::filesystem::path& key) {
    const auto tls = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
    std::error_code error;
    tls->set_password_callback(
        [](std::size_t, asio::ssl::context::password_purpose) { return std::string(); });
    tls->use_certificate_chain_file(certificate, error);
    if (error)
        return fail("Cannot use {} as a PEM certificate: {}.", certificate.string(),
                    error.message());
    tls->use_private_key_file(key, asio::ssl::context::pem, error);
    if (error || SSL_CTX_check_private_key(tls->native_handle()) != 1) {
        return fail("Cannot use {} as the unencrypted PEM key of {}.", key.string(),
                    certificate.string());
    }
    spdlog::info("the certificate's fingerprint is {}",
                 wire::fingerprint_of(*SSL_CTX_get0_certificate(tls->native_handle())));

    return [&hub, tls](tcp::socket socket) {
        std::error_code gone;
        const auto origin = parse_origin(socket.remote_endpoint(gone).address().to_string());
        if (gone || !origin || !hub.house().door.open(*origin)) return;
        std::make_shared<Connection>(hub, *tls, std::move(socket), *origin)->start();
    };
}

}  // namespace hollowgate::net
