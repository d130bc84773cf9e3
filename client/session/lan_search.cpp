// The system's own socket calls, as Asio cannot list a machine's networks.
#include "client/session/lan_search.hpp"

#include <algorithm>
#include <array>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "common/wire/framing.hpp"
#include "proto/session.pb.h"

namespace hollowgate::session {
namespace {

/// The broadcast address of each IPv4 network that this machine is on.
std::vector<in_addr> broadcast_addresses() {
    std::vector<in_addr> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return addresses;
    const auto bits = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_BROADCAST) != 0) {
            addresses.push_back({bits(each->ifa_addr) | ~bits(each->ifa_netmask)});
        }
    }
    freeifaddrs(first);
    return addresses;
}

}  // namespace

LanSearch::LanSearch() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    const int on = 1;
    setsockopt(socket_.number(), SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
    pb::Search search;
    search.mutable_padding()->resize(500);  // The longest name in the longest characters fits.
    const std::string question = std::string(wire::magic) + search.SerializeAsString();
    for (const in_addr network : broadcast_addresses()) {
        const sockaddr_in to{
            .sin_family = AF_INET, .sin_port = htons(default_port), .sin_addr = network};
        sendto(socket_.number(), question.data(), question.size(), 0,
               reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
}

const std::vector<Nearby>& LanSearch::found() {
    constexpr std::size_t most_servers = 64;
    std::array<char, 512> datagram{};
    for (std::size_t read = 0; read < most_servers && found_.size() < most_servers; ++read) {
        sockaddr_in from{};
        socklen_t from_size = sizeof from;
        const ssize_t size = recvfrom(socket_.number(), datagram.data(), datagram.size(), 0,
                                      reinterpret_cast<sockaddr*>(&from), &from_size);
        if (size < 0) break;
        const std::string_view bytes(datagram.data(), static_cast<std::size_t>(size));
        pb::Found answer;
        if (!bytes.starts_with(wire::magic) ||
            !parse_message(bytes.substr(wire::magic.size()), answer))
            continue;
        const Address address{inet_ntoa(from.sin_addr), static_cast<std::uint16_t>(answer.port())};
        if (std::ranges::none_of(found_, [&](const Nearby& each) {
                return each.address.text() == address.text();
            })) {
            found_.push_back({address, clean_name(answer.name(), "Hollowgate"), answer.players(),
                              answer.locked()});
        }
    }
    return found_;
}

}  // namespace hollowgate::session
