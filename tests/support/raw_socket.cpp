// The system's socket calls, thinly wrapped.
#include "tests/support/raw_socket.hpp"

#include <array>
#include <system_error>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#endif

namespace hollowgate::testing {
namespace {

#ifdef _WIN32
constexpr auto poll = WSAPoll;   ///< Winsock's name for it.
constexpr int MSG_NOSIGNAL = 0;  ///< Winsock raises none.
#endif

/// Sets the `option` of `level` to `value` on `socket`.
void set_option(Descriptor::Number socket, int level, int option, const auto& value) {
    setsockopt(socket, level, option, reinterpret_cast<const char*>(&value), sizeof value);
}

/// The address of `port` on the loopback.
sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

/// `result`, unless it tells of a failed call.
Descriptor::Number checked(Descriptor::Number result) {
    if (result < 0) throw std::system_error(last_system_error());
    return result;
}

}  // namespace

RawSocket::RawSocket(Descriptor::Number descriptor) : descriptor_(checked(descriptor)) {
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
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
    set_option(descriptor(), SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
}

bool RawSocket::readable() const {
    pollfd watched{static_cast<decltype(pollfd::fd)>(descriptor()), POLLIN, 0};
    return poll(&watched, 1, 0) > 0;
}

RawSocket RawSocket::accept() const {
    return RawSocket(::accept(descriptor(), nullptr, nullptr));
}

bool RawSocket::send(std::string_view bytes) const {
    return ::send(descriptor(), bytes.data(), static_cast<int>(bytes.size()), MSG_NOSIGNAL) ==
           std::ssize(bytes);
}

bool RawSocket::receive(std::string& bytes) const {
    if (!readable()) return true;
    std::array<char, 65536> buffer{};
    const ssize_t size = recv(descriptor(), buffer.data(), buffer.size(), 0);
    if (size > 0) bytes.append(buffer.data(), static_cast<std::size_t>(size));
    return size > 0;
}

}  // namespace hollowgate::testing
