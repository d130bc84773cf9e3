// The system's socket calls, thinly wrapped.
#include "tests/support/raw_socket.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>

namespace hollowgate::testing {
namespace {

/// The address of `port` on the loopback.
sockaddr_in loopback(std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/// `result`, unless it tells of a failed call.
int checked(int result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

}  // namespace

RawSocket::RawSocket(int descriptor) : descriptor_(checked(descriptor)) {
    const int on = 1;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

RawSocket RawSocket::connect_to(std::uint16_t port) {
    RawSocket made(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address = loopback(port);
    checked(
        connect(made.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address));
    return made;
}

RawSocket RawSocket::listen_anywhere() {
    RawSocket made(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address = loopback(0);
    checked(bind(made.descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address));
    checked(listen(made.descriptor(), 16));
    return made;
}

std::uint16_t RawSocket::port() const {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    checked(getsockname(descriptor(), reinterpret_cast<sockaddr*>(&address), &size));
    return ntohs(address.sin_port);
}

void RawSocket::reset_on_close() const {
    const linger none{.l_onoff = 1, .l_linger = 0};
    setsockopt(descriptor(), SOL_SOCKET, SO_LINGER, &none, sizeof none);
}

bool RawSocket::readable() const {
    pollfd watched{descriptor(), POLLIN, 0};
    return poll(&watched, 1, 0) > 0;
}

RawSocket RawSocket::accept() const {
    return RawSocket(::accept(descriptor(), nullptr, nullptr));
}

bool RawSocket::send(std::string_view bytes) const {
    return ::send(descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

bool RawSocket::receive(std::string& bytes) const {
    std::array<char, 65536> buffer{};
    const ssize_t size = recv(descriptor(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size > 0) bytes.append(buffer.data(), static_cast<std::size_t>(size));
    return size > 0 || (size < 0 && errno == EAGAIN);
}

}  // namespace hollowgate::testing
