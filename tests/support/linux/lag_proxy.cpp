// Relays bytes late. What is read waits in a queue until its time and, as on TCP, a late piece
// holds up those behind it.
#include "tests/support/lag_proxy.hpp"

#include <array>
#include <deque>

#include "server/game/random.hpp"

namespace hollowgate::testing {
namespace {

constexpr std::chrono::milliseconds beat{1};  ///< How often the sockets are looked at.

/// One direction of a connection.
struct Lane {
    const RawSocket& from;                                ///< Read.
    const RawSocket& to;                                  ///< Written.
    std::deque<std::pair<Instant, std::string>> waiting;  ///< What was read, and when it is due.

    /// Queues what has arrived for `delay`, and writes what is due. False once all is over.
    bool move(Time delay) {
        std::string bytes;
        const bool open = from.receive(bytes);
        if (!bytes.empty()) waiting.emplace_back(Clock::now() + delay, std::move(bytes));
        for (; !waiting.empty() && waiting.front().first <= Clock::now(); waiting.pop_front())
            to.send(waiting.front().second);
        return open || !waiting.empty();
    }
};

}  // namespace

LagProxy::LagProxy(const session::Address& server, Time round_trip, Time jitter)
    : server_port_(server.port),
      delay_(round_trip / 2),
      jitter_(jitter),
      thread_([this](const std::stop_token& stop) {
          for (; !stop.stop_requested(); std::this_thread::sleep_for(beat)) {
              if (listener_.readable()) relay(listener_.accept(), stop);
          }
      }) {}

void LagProxy::relay(RawSocket client, const std::stop_token& stop) {
    RawSocket server = RawSocket::connect_to(server_port_);
    std::array<Lane, 2> lanes{{{client, server}, {server, client}}};
    Random random(1);
    const auto most = static_cast<std::int32_t>(jitter_.count());
    for (; !stop.stop_requested() && !cut_.exchange(false); std::this_thread::sleep_for(beat)) {
        if (silent_.exchange(false)) {
            silenced_.push_back(std::move(client));
            silenced_.push_back(std::move(server));
            return;
        }
        for (Lane& lane : lanes) {
            if (stalled_ && &lane.from == &client) continue;
            if (!lane.move(delay_ + Time(random.between(-most, most)))) return;
        }
    }
}

}  // namespace hollowgate::testing
