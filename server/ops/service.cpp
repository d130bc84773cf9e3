// Starting up, a pulse each second, reloading, and stopping.
#include "server/ops/service.hpp"

#include <algorithm>

#include <asio/signal_set.hpp>

#include "common/core/names.hpp"
#include "common/platform/memory.hpp"
#include "common/platform/signals.hpp"
#include "server/net/certificate.hpp"
#include "server/net/client.hpp"
#include "server/net/connection.hpp"
#include "server/net/listeners.hpp"
#include "server/net/worker.hpp"
#include "server/ops/admin_socket.hpp"
#include "server/ops/backup.hpp"
#include "server/ops/beacon.hpp"
#include "server/ops/friends_port.hpp"
#include "server/ops/metrics_server.hpp"

namespace hollowgate::ops {
namespace {

namespace fs = std::filesystem;
using Listeners = std::list<asio::ip::tcp::acceptor>;

/// The maps that a lobby offers.
struct Offering {
    lobby::Lobby& lobby;                     ///< That lobby.
    std::shared_ptr<const Catalog> catalog;  ///< What it has now.

    /// Offers `next` instead.
    void replace(std::shared_ptr<const Catalog> next) {
        catalog = std::move(next);
        lobby.offer(catalog);
    }
};

/// The certificate in `options`, or else the one in the folder `data`, which is made if need be.
Result<net::TlsContext> load_certificate(const Options& options, const fs::path& data) {
    if (!options.tls_certificate.empty()) {
        return net::TlsContext::load(options.tls_certificate, options.tls_key.empty()
                                                                  ? options.tls_certificate
                                                                  : options.tls_key);
    }
    const fs::path own = data / "tls.pem";
    return (fs::exists(own) ? Result<>() : net::make_certificate(own)).and_then([&] {
        return net::TlsContext::load(own, own).map_error([&](const std::string& error) {
            return fmt::format(
                "{} Put back a copy of that file, or delete it to have a new one made. With a new "
                "one, each player is warned once that the server's key has changed.",
                fs::is_empty(own) ? fmt::format("The certificate {} is empty.", own.string())
                                  : error);
        });
    });
}

/// Shows the certificate `next` from now on, as `tls`.
void use_certificate(net::TlsContext& tls, net::TlsContext next) {
    tls = std::move(next);
    spdlog::info("the certificate's fingerprint is {}", tls.fingerprint());
}

/// What reloads through `surroundings` and from the folder `data` on the thread `worker`. If all is
/// well, it gives `offering` its new maps, `friends` the new policy, and `tls` its new certificate.
auto make_reload(const Surroundings& surroundings, const fs::path& data, const Offload& worker,
                 Offering& offering, FriendsPort& friends, net::TlsContext& tls) {
    return [&, worker](const Reply& reply) {
        const auto read = std::make_shared<std::pair<Result<Reloaded>, Result<net::TlsContext>>>();
        const auto work = [&, read] {
            try {
                read->first = surroundings.reload();
                if (read->first) read->second = load_certificate(read->first->options, data);
            } catch (const std::exception& error) {
                read->first = fail("Cannot reload: {}.", error.what());
            }
        };
        worker(work, [&, read, reply](Instant) {
            auto& [next, certificate] = *read;
            if (!next || !certificate)
                return reply(tl::unexpected(next ? certificate.error() : next.error()));
            Lines lines;
            for (const Offer& offer : next->catalog)
                lines.push_back(fmt::format("{} maps {}", offer.mode.name, offer.maps.size()));
            offering.replace(std::make_shared<Catalog>(std::move(next->catalog)));
            friends.reload(next->options.policy);
            use_certificate(tls, std::move(*certificate));
            reply(lines);
        });
    };
}

/// A line with the mode and the name of each map of `next` that was not read for `before`.
Lines maps_added(const Catalog& before, const Catalog& next) {
    Lines lines;
    for (const Offer& offer : next) {
        const auto& old = offer_of(before, offer.mode.name)->maps;
        for (const auto& [name, map] : offer.maps) {
            if (!old.contains(name) || old.at(name).card != map.card)
                lines.push_back(fmt::format("{} {}", offer.mode.name, name));
        }
    }
    return lines;
}

/// What reads further maps through `surroundings` on the thread `worker`, and adds them to
/// `offering`.
auto make_offer(const Surroundings& surroundings, const Offload& worker, Offering& offering) {
    return [&, worker](std::span<const std::string> words, const Reply& reply) {
        if (words.size() != 1) return reply(fail("Say which: one file or folder follows `offer`."));
        const std::shared_ptr<const Catalog> before = offering.catalog;
        const auto next = std::make_shared<Catalog>(*before);
        const auto added = std::make_shared<Result<Lines>>();
        const auto work = [&surroundings, next, added, path = words[0]] {
            try {
                *added = surroundings.add_maps(*next, path);
            } catch (const std::exception& error) {
                *added = fail("Cannot read {}: {}.", path, error.what());
            }
        };
        worker(work, [&offering, before, next, added, reply](Instant) {
            if (!*added) return reply(tl::unexpected(added->error()));
            if (offering.catalog != before)
                return reply(fail("The maps have just changed. Try again."));
            Lines lines = maps_added(*before, *next);
            if (lines.empty()) return reply(fail("There is no map there that can be played."));
            for (const std::string& fault : **added) lines.push_back("skipped " + fault);
            offering.replace(next);
            reply(lines);
        });
    };
}

/// Whether someone in `lobby` is playing a match that has begun and not ended.
bool in_play(lobby::Lobby& lobby) {
    return lobby.rooms().find_if([](const room::Room& room) {
        return room.roster().connected() > 0 && room.under_way();
    }) != nullptr;
}

/// Stops `io` on one of `signals`. A server `in_fleet` will not be back to go on with its matches,
/// so there SIGTERM drains `lobby` instead.
void await_signal(asio::io_context& io, asio::signal_set& signals, lobby::Lobby& lobby,
                  bool in_fleet) {
    signals.async_wait([&, in_fleet](std::error_code, int number) {
        if (!in_fleet || number != terminate_signal) return io.stop();
        spdlog::info("draining");
        lobby.drain();
        await_signal(io, signals, lobby, in_fleet);
    });
}

/// Gives memory back once a rush of connections is over. A TLS handshake takes about 30 KiB more
/// than the connection keeps, and after a restart everyone's is under way at once.
class RushWatch {
public:
    /// Notes, once a second, that there have been `connections` in all by `now`.
    void note(std::int64_t connections, Instant now) {
        if (connections - std::exchange(connections_, connections) >= rush) over_at_ = now + calm;
        if (now < over_at_) return;
        over_at_ = Instant::max();
        release_free_memory();
    }

private:
    static constexpr std::int64_t rush = 32;        ///< Connections in a second.
    static constexpr std::chrono::seconds calm{5};  ///< For their handshakes to end.

    std::int64_t connections_ = 0;      ///< A second ago.
    Instant over_at_ = Instant::max();  ///< When the present rush is over, if there is one.
};

/// Runs `loop` until its `io` is stopped or a drain ends. Each second it reports to `metrics` and
/// `agones`, where there are such. The latter cuts a drain off after `grace`.
void run_until_stopped(asio::io_context& io, net::EventLoop& loop, MetricsServer* metrics,
                       Agones* agones, std::chrono::seconds grace) {
    lobby::Lobby& lobby = loop.state().lobby;
    Instant deadline = Instant::max();
    RushWatch rushes;
    while (!io.stopped() && (!lobby.draining() || in_play(lobby))) {
        const Instant now = Clock::now();
        if (agones != nullptr && lobby.draining()) deadline = std::min(deadline, now + grace);
        if (now >= deadline) return;

        if (metrics != nullptr) metrics->publish(loop.state().measure());
        if (agones != nullptr)
            agones->publish({lobby.rooms().opened(), lobby.rooms().closed()}, lobby.draining());
        rushes.note(loop.state().last_id, now);
        loop.run_for(std::chrono::seconds(1));
    }
}

/// Saves the rooms of `state` as they are, closes `listeners`, and runs `io` until every client has
/// been told. Those of a server `in_fleet` are promised nothing.
void stop(asio::io_context& io, net::ServerState& state, Listeners& listeners, bool in_fleet) {
    spdlog::info("stopping");
    state.lobby.rooms().freeze();
    state.store.advance(Instant::max());
    for (auto& listener : listeners) listener.close();
    const char* farewell = in_fleet ? "The server was shut down."
                                    : "The server was stopped. Your game goes on when it is back.";
    for (const auto& [id, client] : state.clients)
        client->dismiss({pb::Refusal::STOPPING, farewell});
    while (!state.clients.empty()) {
        io.restart();  // A signal may stop it again.
        io.run_one();
    }
}

/// Serves `state` on `listeners` of `io` as `options` say among `surroundings`, until it is stopped
/// by one of `signals` or a drain. It has the folder `data`, and the maps of `offering`.
Result<> serve(asio::io_context& io, asio::signal_set& signals, Listeners& listeners,
               net::ServerState& state, const Options& options, const Surroundings& surroundings,
               const fs::path& data, Offering& offering) {
    Result<net::TlsContext> certificate = load_certificate(options, data);
    if (!certificate) return tl::unexpected(certificate.error());
    net::TlsContext tls;
    use_certificate(tls, std::move(*certificate));
    const auto metrics = options.metrics
                             ? MetricsServer::start(options.metrics_listen, options.metrics_port)
                             : nullptr;
    if (!metrics) return tl::unexpected(metrics.error());
    if (*metrics) spdlog::info("metrics are on port {}", (*metrics)->port());

    net::Worker worker(io);
    const auto back_up = [&](const std::string& target, const Reply& reply) {
        back_up_folder(state.store, data, target, worker.offload(), reply);
    };
    const asio::ip::tcp::endpoint endpoint = listeners.front().local_endpoint();
    net::EventLoop loop(io, state, options.batch_reads);
    FriendsPort friends(io, loop, tls, endpoint.address().is_loopback());
    const AdminSocket admin(
        io, state, data,
        {make_reload(surroundings, data, worker.offload(), offering, friends, tls), back_up},
        {{"friends", std::bind_front(&FriendsPort::obey, &friends)},
         {"offer", make_offer(surroundings, worker.offload(), offering)}});
    std::optional<Beacon> beacon;
    if (options.lan && !endpoint.address().is_loopback())
        beacon.emplace(io, state, clean_name(options.name, "Hollowgate"), endpoint.port());
    for (auto& listener : listeners) {
        listener.listen();
        net::keep_accepting(listener, [&](asio::ip::tcp::socket socket) {
            net::serve_client(loop, tls, std::move(socket));
        });
    }
    surroundings.on_listening(net::describe(endpoint));
    const bool in_fleet = options.agones.port != 0;
    const std::unique_ptr<Agones> agones = in_fleet ? Agones::start(options.agones) : nullptr;
    await_signal(io, signals, state.lobby, in_fleet);
    run_until_stopped(io, loop, metrics->get(), agones.get(),
                      std::chrono::seconds(options.agones.grace_seconds));
    friends.close();  // It will not open again by itself, so friends must not wait for that.
    stop(io, state, listeners, in_fleet);
    return {};
}

}  // namespace

Result<> run_server(const Options& options, const Surroundings& surroundings) {
    asio::io_context io(ASIO_CONCURRENCY_HINT_UNSAFE_IO);  // Other threads only post to it.
    asio::signal_set signals(io);
    for (const int signal : server_stop_signals()) signals.add(signal);
    Result<Listeners> listeners =
        net::bind_listeners(io, options.listen, static_cast<std::uint16_t>(options.port));
    if (!listeners) return tl::unexpected(listeners.error());
    Result<Catalog> catalog = surroundings.load_maps();
    if (!catalog) return tl::unexpected(catalog.error());
    const Result<fs::path> data = surroundings.claim_data();
    if (!data) return tl::unexpected(data.error());

    Result<std::unique_ptr<store::Store>> store;  // Before the disk's thread, to outlive it.
    net::Worker disk(io);
    net::Worker chores(io);
    net::Worker passwords(io);
    store = store::Store::open(
        *data, {.replay_bytes = std::int64_t{options.replay_megabytes} << 20}, disk.offload());
    if (!store) return tl::unexpected(store.error());
    access::AccessControl access(options.policy);
    auto offered = std::make_shared<const Catalog>(std::move(*catalog));
    lobby::Lobby lobby(
        {offered, options.limits, **store, access, chores.offload(), passwords.offload()},
        Clock::now());
    net::ServerState state{**store, access, lobby};
    Offering offering{lobby, std::move(offered)};
    return serve(io, signals, *listeners, state, options, surroundings, *data, offering)
        .and_then([&] {
            disk.finish();
            return (*store)->close();
        });
}

}  // namespace hollowgate::ops
