// Network interfaces and Unix sockets on Linux. A socket's address holds only 107 bytes, so its
// folder is named by an open descriptor.
#include "common/platform/sockets.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace hollowgate {
namespace {

/// The name of the interface that the default route uses; empty if there is none.
std::string default_interface() {
    std::ifstream routes("/proc/net/route");
    for (std::string name, destination, rest;
         routes >> name >> destination && std::getline(routes, rest);) {
        if (destination == "00000000") return name;
    }
    return "";
}

}  // namespace

std::vector<std::uint32_t> broadcast_addresses() {
    std::vector<std::uint32_t> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return addresses;
    const auto bits = [](const sockaddr* address) {
        return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
    };
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_BROADCAST) != 0) {
            addresses.push_back(bits(each->ifa_addr) | ~bits(each->ifa_netmask));
        }
    }
    freeifaddrs(first);
    return addresses;
}

std::vector<OwnAddress> own_addresses() {
    std::vector<OwnAddress> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        std::array<char, INET_ADDRSTRLEN> ip{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr,
                  ip.data(), ip.size());
        addresses.push_back({ip.data(), each->ifa_name});
    }
    freeifaddrs(first);
    const std::string usual = default_interface();
    std::ranges::stable_sort(addresses, {},
                             [&](const OwnAddress& each) { return each.device != usual; });
    return addresses;
}

LocalSocketPath::LocalSocketPath(const std::filesystem::path& path)
    : folder_(open(path.parent_path().c_str(), O_PATH | O_CLOEXEC)), name_(path.filename()) {}

std::string LocalSocketPath::text() const {
    return fmt::format("/proc/self/fd/{}/{}", folder_.number(), name_);
}

tl::expected<std::string, std::error_code> ask_local_socket(const std::filesystem::path& path,
                                                            std::string_view question) {
    const auto failure = [] { return tl::unexpected(last_system_error()); };
    if (access(path.parent_path().c_str(), X_OK) != 0) return failure();
    const Descriptor link(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const LocalSocketPath short_path(path);
    sockaddr_un address{.sun_family = AF_UNIX};
    short_path.text().copy(address.sun_path, sizeof address.sun_path - 1);
    const timeval patience{.tv_sec = 30};
    setsockopt(link.number(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (connect(link.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        send(link.number(), question.data(), question.size(), MSG_NOSIGNAL) < 0 ||
        shutdown(link.number(), SHUT_WR) != 0) {
        return failure();
    }
    std::string answer;
    for (std::array<char, 4096> buffer{};;) {
        const ssize_t size = read(link.number(), buffer.data(), buffer.size());
        if (size < 0) return failure();
        if (size == 0) return answer;
        answer.append(buffer.data(), static_cast<std::size_t>(size));
    }
}

}  // namespace hollowgate
