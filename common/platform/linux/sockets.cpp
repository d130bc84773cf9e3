// Network interfaces, ports and authorities on Linux.
#include "common/platform/sockets.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <openssl/x509_vfy.h>
#include <sys/socket.h>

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

void reserve_port_for(int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

bool is_foreign_address(std::error_code error) {
    return error.value() == EADDRNOTAVAIL;
}

bool add_system_authorities(X509_STORE& store) {
    return X509_STORE_set_default_paths(&store) == 1;
}

}  // namespace hollowgate
