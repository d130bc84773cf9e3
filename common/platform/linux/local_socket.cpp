// A Unix socket. Its address holds only 107 bytes, so its folder is named by an open descriptor.
#include "common/platform/local_socket.hpp"

#include <array>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace hollowgate {
namespace {

/// A new socket on which `use`, which is bind() or connect(), was called with the address `path`.
tl::expected<Descriptor, std::error_code> socket_at(const std::filesystem::path& path, auto use) {
    const Descriptor folder(open(path.parent_path().c_str(), O_PATH | O_CLOEXEC));
    if (!folder) return tl::unexpected(last_system_error());
    sockaddr_un address{.sun_family = AF_UNIX};
    fmt::format("/proc/self/fd/{}/{}", folder.number(), path.filename().string())
        .copy(address.sun_path, sizeof address.sun_path - 1);
    Descriptor made(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const timeval patience{.tv_sec = 30};
    setsockopt(made.number(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (use(made.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        return tl::unexpected(last_system_error());
    return made;
}

}  // namespace

tl::expected<LocalListener, std::error_code> listen_locally(const std::filesystem::path& path) {
    auto bound = socket_at(path, ::bind);
    if (!bound) return tl::unexpected(bound.error());
    if (chmod(path.c_str(), S_IRUSR | S_IWUSR) != 0 || listen(bound->number(), SOMAXCONN) != 0)
        return tl::unexpected(last_system_error());
    return LocalListener{std::move(*bound), AF_UNIX};
}

tl::expected<std::string, std::error_code> ask_local_socket(const std::filesystem::path& path,
                                                            std::string_view question) {
    const auto link = socket_at(path, ::connect);
    if (!link) return tl::unexpected(link.error());
    if (send(link->number(), question.data(), question.size(), MSG_NOSIGNAL) < 0 ||
        shutdown(link->number(), SHUT_WR) != 0)
        return tl::unexpected(last_system_error());
    std::string answer;
    for (std::array<char, 4096> buffer{};;) {
        const auto size = link->read(buffer);
        if (!size) return tl::unexpected(size.error());
        if (*size == 0) return answer;
        answer.append(buffer.data(), *size);
    }
}

}  // namespace hollowgate
