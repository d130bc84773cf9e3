// miniupnpc's calls, with a sentence for each way that they fail.
#include "server/ops/port_mapping.hpp"

#include <algorithm>
#include <array>

#include <asio/ip/address_v4.hpp>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <spdlog/spdlog.h>

namespace hollowgate::ops {
namespace {

constexpr int upnp_not_authorised = 606;  ///< The router's owner forbids that mapping.
constexpr int upnp_conflict = 718;        ///< The port is taken.
constexpr int upnp_only_permanent = 725;  ///< The router has no leases.

/// Whether `text` is an IPv4 address that the internet can reach.
bool is_public_address(const char* text) {
    // As an address and its prefix's length: unset, private, a provider's, loopback, link-local.
    constexpr std::array<std::pair<std::uint32_t, int>, 7> hidden{{{0x00000000, 8},
                                                                   {0x0A000000, 8},
                                                                   {0xAC100000, 12},
                                                                   {0xC0A80000, 16},
                                                                   {0x64400000, 10},
                                                                   {0x7F000000, 8},
                                                                   {0xA9FE0000, 16}}};
    std::error_code error;
    const std::uint32_t address = asio::ip::make_address_v4(text, error).to_uint();
    return !error && std::ranges::none_of(hidden, [&](const auto& network) {
        return (address ^ network.first) >> (32 - network.second) == 0;
    });
}

/// What the UPnP error `code` means.
std::string upnp_error(int code) {
    const char* name = strupnperror(code);
    return name != nullptr ? fmt::format("UPnP error {}, {}", code, name)
                           : fmt::format("UPnP error {}", code);
}

}  // namespace

/// The router of this machine's network.
struct PortMapping::Router {
    Router() = default;
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() { FreeUPNPUrls(&urls); }

    /// Looks for it, and fills the rest.
    Result<> find() {
        constexpr int patience_ms = 2000;
        constexpr int hops = 2;
        const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
            upnpDiscover(patience_ms, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, hops, nullptr),
            freeUPNPDevlist);
        if (!choose_among(devices.get()))
            return fail("No router answered. Yours may have UPnP switched off.");
        UPNP_GetExternalIPAddress(urls.controlURL, service.first.servicetype, address.data());
        if (is_public_address(address.data())) return {};
        return fail(
            "The router has no public address: it is offline, or behind another router or your "
            "provider's. Opening its port would not help.");
    }

    /// Takes the router among `devices`, whether it is online or not. False if there is none.
    bool choose_among(UPNPDev* devices) {
        const int size = static_cast<int>(own_address.size());
#if MINIUPNPC_API_VERSION >= 18
        constexpr int not_a_router = 4;
        const int found =
            UPNP_GetValidIGD(devices, &urls, &service, own_address.data(), size, nullptr, 0);
#else
        constexpr int not_a_router = 3;
        const int found = UPNP_GetValidIGD(devices, &urls, &service, own_address.data(), size);
#endif
        return found > 0 && found < not_a_router;
    }

    /// Asks it to pass its port `outer` on to `inner`, and returns UPnP's code, which is 0 if it
    /// does.
    int add(int outer, int inner) const {
        const auto ask = [&](std::chrono::seconds time) {
            return UPNP_AddPortMapping(urls.controlURL, service.first.servicetype,
                                       std::to_string(outer).c_str(), std::to_string(inner).c_str(),
                                       own_address.data(), "Hollowgate", "TCP", nullptr,
                                       std::to_string(time.count()).c_str());
        };
        const int code = ask(lease);
        return code == upnp_only_permanent ? ask({}) : code;
    }

    UPNPUrls urls{};                     ///< Where it takes requests.
    IGDdatas service{};                  ///< Which of its services maps ports.
    std::array<char, 64> own_address{};  ///< This machine's, on the router's network.
    std::array<char, 64> address{};      ///< The router's, on the internet.
};

Result<std::unique_ptr<PortMapping>> PortMapping::open(std::uint16_t port) {
    constexpr int attempts = 4;  // Another machine in the house may be hosting too.
    auto router = std::make_unique<Router>();
    if (const Result<> found = router->find(); !found) return tl::unexpected(found.error());
    for (int outer = port; outer < std::min(port + attempts, 65536); ++outer) {
        const int code = router->add(outer, port);
        if (code == UPNPCOMMAND_SUCCESS)
            return std::unique_ptr<PortMapping>(new PortMapping(std::move(router), outer, port));
        if (code != upnp_conflict && code != upnp_not_authorised)
            return fail("The router failed to open a port ({}).", upnp_error(code));
    }
    return fail("The router refused to open a port. Its settings may not let this computer ask.");
}

PortMapping::PortMapping(std::unique_ptr<Router> router, int outer, int inner)
    : router_(std::move(router)), outer_(outer), inner_(inner) {}

PortMapping::~PortMapping() {
    const int code =
        UPNP_DeletePortMapping(router_->urls.controlURL, router_->service.first.servicetype,
                               std::to_string(outer_).c_str(), "TCP", nullptr);
    if (code != UPNPCOMMAND_SUCCESS)
        spdlog::error("the router did not close its port {}: {}", outer_, upnp_error(code));
}

Result<> PortMapping::renew() const {
    const int code = router_->add(outer_, inner_);
    if (code == UPNPCOMMAND_SUCCESS) return {};
    return fail("the router will not keep its port {} open: {}", outer_, upnp_error(code));
}

std::string PortMapping::address() const {
    return fmt::format("{}:{}", router_->address.data(), outer_);
}

}  // namespace hollowgate::ops
