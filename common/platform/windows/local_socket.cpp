// A TCP socket on the loopback, which also works under Wine. Its private file holds its port and a
// password, without which it answers nobody.
#include "common/platform/local_socket.hpp"

#include <array>
#include <memory>
#include <sstream>

#include "common/core/crypto.hpp"
#include "common/platform/system_files.hpp"
#include "common/platform/windows/win32.hpp"

namespace hollowgate {
namespace {

/// A TCP socket, which is closed with this object.
struct Socket {
    /// Opens it.
    Socket() {
        WSADATA ignored;
        WSAStartup(MAKEWORD(2, 2), &ignored);
        number = WSASocketW(AF_INET, SOCK_STREAM, IPPROTO_TCP, nullptr, 0,
                            WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    }

    /// Closes it.
    ~Socket() { closesocket(number); }

    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    SOCKET number;  ///< For Winsock's calls.
};

/// The address of `port` on the loopback.
sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

}  // namespace

tl::expected<LocalListener, std::error_code> listen_locally(const std::filesystem::path& path) {
    Socket socket;
    sockaddr_in address = loopback(0);
    int size = sizeof address;
    if (bind(socket.number, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
        listen(socket.number, SOMAXCONN) != 0 ||
        getsockname(socket.number, reinterpret_cast<sockaddr*>(&address), &size) != 0)
        return tl::unexpected(last_system_error());
    const std::string password = hex(random_bytes(16));
    const std::string text = fmt::format("{} {}\n", ntohs(address.sin_port), password);
    if (const std::error_code error = replace_file(path, text, false)) return tl::unexpected(error);
    const SOCKET number = std::exchange(socket.number, INVALID_SOCKET);
    return LocalListener{Descriptor(static_cast<Descriptor::Number>(number)), AF_INET, password};
}

tl::expected<std::string, std::error_code> ask_local_socket(const std::filesystem::path& path,
                                                            std::string_view question) {
    std::array<char, 4096> buffer{};
    const auto known =
        open_to_read(path).and_then([&](OpenFile&& file) { return file.descriptor.read(buffer); });
    if (!known) return tl::unexpected(known.error());
    std::uint16_t port = 0;
    std::string message;
    std::istringstream(std::string(buffer.data(), *known)) >> port >> message;
    message += question;

    const Socket link;
    const DWORD patience = 30'000;
    setsockopt(link.number, SOL_SOCKET, SO_RCVTIMEO, reinterpret_cast<const char*>(&patience),
               sizeof patience);
    const sockaddr_in address = loopback(port);
    if (connect(link.number, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        send(link.number, message.data(), static_cast<int>(message.size()), 0) < 0 ||
        shutdown(link.number, SD_SEND) != 0)
        return tl::unexpected(last_system_error());
    for (std::string answer;;) {
        const int size = recv(link.number, buffer.data(), buffer.size(), 0);
        if (size < 0) return tl::unexpected(last_system_error());
        if (size == 0) return answer;
        answer.append(buffer.data(), static_cast<std::size_t>(size));
    }
}

}  // namespace hollowgate
