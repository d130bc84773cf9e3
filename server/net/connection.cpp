// A connection reads into its Guest and writes from its Outbox. It lives for as long as a read,
// a write or its timer is pending, and leaves the lobby only from such a handler, never from
// inside a call that the lobby made.
#include "server/net/connection.hpp"

#include <array>

#include <asio/write.hpp>
#include <spdlog/spdlog.h>

#include "server/net/guest.hpp"
#include "server/net/outbox.hpp"

namespace hollowgate::net {
namespace {

using asio::ip::tcp;

/// How long a last word has to get out before the socket closes.
constexpr std::chrono::milliseconds linger{500};

/// A client on a TCP socket.
class Connection final : public room::Viewer, public std::enable_shared_from_this<Connection> {
public:
    /// A connection on `socket` to the rooms of `hub`.
    Connection(Hub& hub, tcp::socket socket)
        : hub_(hub),
          socket_(std::move(socket)),
          timer_(socket_.get_executor()),
          guest_(hub.lobby(), *this) {}

    /// Starts reading, and waiting for the greeting.
    void start() {
        std::error_code ignored;  // A socket that is gone already fails its first read.
        socket_.set_option(tcp::no_delay(true), ignored);
        socket_.set_option(tcp::socket::keep_alive(true), ignored);
        peer_ = describe(socket_.remote_endpoint(ignored));
        hub_.viewers().insert(this);
        timer_.expires_after(greeting_patience);
        timer_.async_wait([self = shared_from_this()](std::error_code cancelled) {
            if (cancelled || self->guest_.greeted()) return;
            self->dismiss({pb::Refusal::TOO_SLOW, "No greeting came in time."});
        });
        read();
    }

    void send(const wire::Packet& packet) override {
        if (closing_) return;
        const bool idle = outbox_.empty();
        if (!outbox_.push(packet)) {
            spdlog::warn("{} is closed: it does not read what it is sent", peer_);
            close_after({});
        } else if (idle) {
            write();
        }
    }

    void dismiss(const room::Refusal& refusal) override {
        if (closing_) return;
        if (refusal.cause != pb::Refusal::STOPPING)
            spdlog::warn("{} is closed: {}", peer_, refusal.reason);
        send(room::packet_of(refusal, true));
        close_after(linger);
    }

private:
    /// Reads the next bytes and acts on them, until the connection is closing.
    void read() {
        socket_.async_read_some(
            asio::buffer(incoming_),
            [self = shared_from_this()](std::error_code error, std::size_t size) {
                if (error) return self->close();
                if (self->closing_) return;
                const auto heard =
                    self->guest_.receive({self->incoming_.data(), size}, Clock::now());
                if (!heard) self->dismiss(heard.error());
                self->hub_.keep_time();
                self->read();
            });
    }

    /// Writes the oldest packet of the outbox, and then the others.
    void write() {
        asio::async_write(socket_, asio::buffer(outbox_.front()),
                          [self = shared_from_this()](std::error_code error, std::size_t) {
                              // After an error the reader still takes what the client said last,
                              // such as that it leaves, and then closes.
                              if (error) return;
                              self->outbox_.pop();
                              if (!self->outbox_.empty()) return self->write();
                              if (self->closing_)
                                  self->socket_.shutdown(tcp::socket::shutdown_send, error);
                          });
    }

    /// Takes no more messages in either direction, and closes after `delay`.
    void close_after(std::chrono::milliseconds delay) {
        closing_ = true;
        timer_.expires_after(delay);
        timer_.async_wait([self = shared_from_this()](std::error_code cancelled) {
            if (!cancelled) self->close();
        });
    }

    /// Closes the socket and leaves the lobby.
    void close() {
        std::error_code ignored;
        closing_ = true;
        socket_.close(ignored);
        timer_.cancel();
        hub_.viewers().erase(this);
        hub_.lobby().depart(*this, room::Departure::dropped, Clock::now());
        hub_.keep_time();
    }

    Hub& hub_;                           ///< Leads to the rooms.
    tcp::socket socket_;                 ///< To the client.
    asio::steady_timer timer_;           ///< For the greeting, and later for closing.
    std::string peer_;                   ///< The client's address, for the log.
    Guest guest_;                        ///< Understands what is read.
    std::array<char, 1024> incoming_{};  ///< What is being read.
    Outbox outbox_;                      ///< Its front is being written.
    bool closing_ = false;               ///< Nothing more is heard or queued.
};

}  // namespace

void serve(Hub& hub, tcp::socket socket) {
    std::make_shared<Connection>(hub, std::move(socket))->start();
}

std::string describe(const tcp::endpoint& endpoint) {
    const std::string ip = endpoint.address().to_string();
    return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + ip + "]" : ip, endpoint.port());
}

}  // namespace hollowgate::net
