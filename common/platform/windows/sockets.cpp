// Network adapters, ports and authorities on Windows.
#include "common/platform/sockets.hpp"

#include <algorithm>
#include <array>

#include <openssl/x509.h>  // Before wincrypt.h makes macros of some of its names.

#include "common/platform/windows/win32.hpp"

// After windows.h, which they need.
// clang-format off
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <wincrypt.h>
// clang-format on

namespace hollowgate {
namespace {

/// An IPv4 address of an adapter that is up, and is not the loopback.
struct Adapter {
    in_addr address;     ///< Its own.
    unsigned prefix;     ///< How many bits of that name its network.
    std::string name;    ///< Such as "Wi-Fi".
    bool has_gateway;    ///< Whether it leads to other networks.
    std::size_t metric;  ///< Windows prefers the lowest.
};

/// All of those, in the order in which Windows would use them.
std::vector<Adapter> adapters() {
    std::vector<IP_ADAPTER_ADDRESSES> buffer;
    ULONG size = 0;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    while (status == ERROR_BUFFER_OVERFLOW) {
        buffer.resize(size / sizeof buffer[0] + 1);
        status =
            GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, buffer.data(), &size);
    }
    std::vector<Adapter> found;
    if (status != NO_ERROR) return found;
    for (const IP_ADAPTER_ADDRESSES* each = buffer.data(); each != nullptr; each = each->Next) {
        if (each->OperStatus != IfOperStatusUp || each->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            continue;
        for (const auto* own = each->FirstUnicastAddress; own != nullptr; own = own->Next) {
            found.push_back({reinterpret_cast<sockaddr_in*>(own->Address.lpSockaddr)->sin_addr,
                             own->OnLinkPrefixLength, narrow(each->FriendlyName),
                             each->FirstGatewayAddress != nullptr, each->Ipv4Metric});
        }
    }
    std::ranges::stable_sort(
        found, {}, [](const Adapter& each) { return std::pair(!each.has_gateway, each.metric); });
    return found;
}

}  // namespace

std::vector<std::uint32_t> broadcast_addresses() {
    std::vector<std::uint32_t> addresses;
    for (const Adapter& each : adapters()) {
        if (each.prefix < 31) addresses.push_back(ntohl(each.address.s_addr) | ~0U >> each.prefix);
    }
    return addresses;
}

std::vector<OwnAddress> own_addresses() {
    std::vector<OwnAddress> addresses;
    for (const Adapter& each : adapters()) {
        std::array<char, INET_ADDRSTRLEN> ip{};
        inet_ntop(AF_INET, &each.address, ip.data(), ip.size());
        addresses.push_back({ip.data(), each.name});
    }
    return addresses;
}

// Windows does this by default. SO_REUSEADDR would let a second server take the port from the
// first, and SO_EXCLUSIVEADDRUSE would keep a restarted one out while old connections linger.
void reserve_port_for(Descriptor::Number /*socket*/) {}

bool is_foreign_address(std::error_code error) {
    return error.value() == WSAEADDRNOTAVAIL;
}

bool add_system_authorities(X509_STORE& store) {
    const HCERTSTORE roots = CertOpenSystemStoreW(0, L"ROOT");
    if (roots == nullptr) return false;
    for (PCCERT_CONTEXT each = nullptr; (each = CertEnumCertificatesInStore(roots, each));) {
        const unsigned char* bytes = each->pbCertEncoded;
        X509* authority = d2i_X509(nullptr, &bytes, static_cast<long>(each->cbCertEncoded));
        if (authority != nullptr) X509_STORE_add_cert(&store, authority);
        X509_free(authority);
    }
    return CertCloseStore(roots, 0) != 0;
}

}  // namespace hollowgate
