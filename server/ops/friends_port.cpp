// The password is set before anyone is accepted, and lifted only once it has closed. It holds on
// the server's first port too, as a tunnel's connections look like the machine's own.
#include "server/ops/friends_port.hpp"

#include "common/core/crypto.hpp"
#include "common/core/release.hpp"
#include "common/platform/sockets.hpp"
#include "server/net/client.hpp"
#include "server/net/connection.hpp"
#include "server/net/listeners.hpp"

namespace hollowgate::ops {
namespace {

/// Sockets on `io` that listen on `port` of `ip`.
Result<std::list<asio::ip::tcp::acceptor>> listen_on(asio::io_context& io, const std::string& ip,
                                                     std::uint16_t port) {
    auto bound = net::bind_listeners(io, ip, port);
    if (!bound) return bound;
    for (auto& listener : *bound) {
        std::error_code error;
        listener.listen(asio::socket_base::max_listen_connections, error);
        if (error) return fail("Cannot listen for friends: {}.", cause_of(error));
    }
    return bound;
}

}  // namespace

FriendsPort::FriendsPort(asio::io_context& io, net::EventLoop& loop, const net::TlsContext& tls,
                         bool is_private)
    : io_(io),
      loop_(loop),
      tls_(tls),
      is_private_(is_private),
      policy_(loop.state().access.policy()),
      renewal_(io),
      router_(io) {}

FriendsPort::~FriendsPort() {
    router_.finish();
}

void FriendsPort::obey(std::span<const std::string> words, const Reply& reply) {
    const std::string verb = words.empty() ? "" : words[0];
    if (verb == "open" && words.size() <= 2) return reply(open(words.size() == 2 ? words[1] : ""));
    if (words.size() != 1 || (verb != "router" && verb != "close"))
        return reply(fail("Say `friends open [IP]`, `friends router` or `friends close`."));
    if (listeners_.empty()) return reply(fail("No port is open for friends."));
    if (verb == "router") return ask_router(reply);
    close();
    reply(Lines{"closed"});
}

void FriendsPort::reload(access::Policy policy) {
    policy_ = policy;
    if (policy.password.empty()) policy.password = secret_;
    loop_.state().access.reload(policy);
}

Result<Lines> FriendsPort::open(const std::string& ip) {
    constexpr std::size_t secret_bytes = 12;
    if (!is_private_) return fail("Others can reach this server already, on its own port.");
    if (!listeners_.empty()) return fail("Port {} is open for friends already.", port());
    // The usual port, if it is free: a router's rule names it, and friends' identities rest on it.
    auto bound = listen_on(io_, ip, default_port);
    if (!bound) bound = listen_on(io_, ip, 0);
    if (!bound) return tl::unexpected(bound.error());
    secret_ = hex(random_bytes(secret_bytes));
    reload(policy_);
    listeners_ = std::move(*bound);
    for (auto& listener : listeners_)
        net::keep_accepting(listener, std::bind_front(&FriendsPort::admit, this));
    spdlog::info("port {} is open for friends", port());
    return Lines{fmt::format("port {}", port()), "key " + tls_.fingerprint(),
                 "secret " + loop_.state().access.policy().password};
}

void FriendsPort::admit(asio::ip::tcp::socket socket) {
    const net::ServerState& state = loop_.state();
    std::erase_if(admitted_, [&](std::int64_t id) { return !state.clients.contains(id); });
    const std::int64_t before = state.last_id;
    net::serve_client(loop_, tls_, std::move(socket));
    if (state.last_id != before) admitted_.insert(state.last_id);
}

void FriendsPort::ask_router(const Reply& reply) {
    if (listeners_.front().local_endpoint().address().is_loopback())
        return reply(fail("The port for friends is on the loopback, which no router can reach."));
    const auto answer = std::make_shared<Result<Lines>>();
    const auto work = [this, answer, inner = port()] {
        mapping_.reset();
        *answer = PortMapping::open(inner).map([&](std::unique_ptr<PortMapping>&& opened) {
            mapping_ = std::move(opened);
            return Lines{"address " + mapping_->address()};
        });
    };
    router_.offload()(work, [answer, reply](Instant) { reply(*answer); });
    renew_later();
}

void FriendsPort::renew_later() {
    renewal_.expires_after(PortMapping::lease / 3);
    renewal_.async_wait([this](std::error_code cancelled) {
        if (cancelled) return;
        const auto work = [this] {
            const Result<> renewed = mapping_ ? mapping_->renew() : Result<>();
            if (!renewed) spdlog::error("{}", renewed.error());
        };
        router_.offload()(work, [](Instant) {});
        renew_later();
    });
}

void FriendsPort::close() {
    if (listeners_.empty()) return;
    for (auto& listener : listeners_) listener.close();
    closed_.splice(closed_.end(), listeners_);
    renewal_.cancel();
    router_.offload()([this] { mapping_.reset(); }, [](Instant) {});
    const auto& clients = loop_.state().clients;
    for (const std::int64_t id : std::exchange(admitted_, {})) {
        if (const auto client = clients.find(id); client != clients.end())
            client->second->dismiss({pb::Refusal::OTHER, "The host has stopped hosting."});
    }
    secret_.clear();
    reload(policy_);
    spdlog::info("the port for friends is closed");
}

}  // namespace hollowgate::ops
