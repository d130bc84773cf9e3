// The game thread leaves its latest news; a round every two seconds brings the sidecar up to date.
// Whatever fails is tried again in the next round.
#include "server/net/agones.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <set>
#include <thread>

#include <httplib.h>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "common/core/numbers.hpp"

namespace hollowgate::net {
namespace {

using namespace std::chrono_literals;

constexpr const char* counter_path = "/v1beta1/counters/rooms";  ///< The fleet declares it.

/// The number `key` of the JSON `object`, if it has one. The sidecar writes them as strings.
std::optional<std::int64_t> number_in(const nlohmann::json& object, const char* key) {
    if (!object.is_object()) return std::nullopt;
    const nlohmann::json value = object.value(key, nlohmann::json("0"));
    return value.is_string() ? parse_whole(value.get<std::string>()) : std::nullopt;
}

/// The sidecar's REST interface.
class Sidecar {
public:
    /// The one on `port` of localhost.
    explicit Sidecar(int port) : http_("localhost", port) {
        http_.set_connection_timeout(1);
        http_.set_read_timeout(1);
        http_.set_write_timeout(1);
    }

    /// The answer to `method` on `path` with `body`, unless that fails. The first failure in a row
    /// is logged.
    std::optional<std::string> call(const std::string& method, const std::string& path,
                                    const std::string& body = "{}") {
        httplib::Request request;
        request.method = method;
        request.path = path;
        request.body = body;
        request.set_header("Content-Type", "application/json");
        const httplib::Result answer = http_.send(request);
        const std::string name = fmt::format("{} {}", method, path);
        if (answer && answer->status == 200) {
            failing_.erase(name);
            return answer->body;
        }
        if (failing_.insert(name).second) {
            spdlog::warn("Agones: {} got {}", name,
                         answer ? fmt::format("{} {:.200}", answer->status, answer->body)
                                : "no answer from the sidecar");
        }
        return std::nullopt;
    }

private:
    httplib::Client http_;           ///< Does the talking.
    std::set<std::string> failing_;  ///< The calls that failed when last made.
};

/// The thread that talks to the sidecar.
class Reporter final : public Agones {
public:
    /// Starts it as `options` say.
    explicit Reporter(const AgonesOptions& options)
        : sidecar_(options.port),
          ledger_(std::chrono::seconds(options.join_seconds)),
          thread_([this](const std::stop_token& stop) { run(stop); }) {}

    void publish(RoomTally rooms, bool draining) override {
        const std::scoped_lock lock(mutex_);
        news_ = {rooms, draining, true};
    }

private:
    /// What the game thread last said.
    struct News {
        RoomTally rooms;        ///< So far.
        bool draining = false;  ///< Whether it takes no new rooms.
        bool fresh = false;     ///< Whether it was said since the last round.
    };

    /// Makes rounds until `stop`, and then says that the server is done.
    void run(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            const Instant began = Clock::now();
            report(take_news());
            std::unique_lock lock(mutex_);
            alarm_.wait_until(lock, stop, began + (ready_ ? 2000ms : 250ms), [] { return false; });
        }
        for (int tries = 0; tries < 3 && !sidecar_.call("POST", "/shutdown"); ++tries)
            std::this_thread::sleep_for(200ms);
    }

    /// The latest news, which is not fresh after this.
    News take_news() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(news_, {news_.rooms, news_.draining});
    }

    /// Tells the sidecar what follows from `news`.
    void report(const News& news) {
        if (!ready_ && !news.draining) {
            ready_ = sidecar_.call("POST", "/ready").has_value();
            if (ready_) spdlog::info("Agones: ready");
        }
        if (news.fresh) sidecar_.call("POST", "/health");
        if (news.draining && !labelled_) {
            labelled_ =
                sidecar_.call("PUT", "/metadata/label", R"({"key":"draining","value":"true"})")
                    .has_value();
        }
        correct_counter(news.rooms);
    }

    /// Brings the counter into line with `rooms`. It goes by steps and is never set, as that would
    /// undo an allocation that is made meanwhile.
    void correct_counter(RoomTally rooms) {
        const auto counter = nlohmann::json::parse(
            sidecar_.call("GET", counter_path, "").value_or(""), nullptr, false);
        const std::optional<std::int64_t> read = number_in(counter, "count");
        const std::optional<std::int64_t> capacity = number_in(counter, "capacity");
        if (!read || !capacity) return;
        const std::int64_t wanted = std::min(ledger_.settle(*read, rooms, Clock::now()), *capacity);
        const int step = wanted < *read ? -1 : 1;
        for (std::int64_t count = *read; count != wanted; count += step) {
            if (!sidecar_.call("PATCH", counter_path, fmt::format(R"({{"countDiff":"{}"}})", step)))
                return;
            ledger_.note_own(step);
        }
        // Agones neither updates nor scales down an allocated server, so an empty one is handed
        // back.
        if (*read > 0 && wanted == 0) ready_ = false;
    }

    Sidecar sidecar_;                    ///< Whom it tells.
    RoomLedger ledger_;                  ///< Says what the counter should read.
    bool ready_ = false;                 ///< Whether the sidecar has heard that the server is free.
    bool labelled_ = false;              ///< Whether it has heard of the drain.
    std::mutex mutex_;                   ///< Guards the next.
    News news_;                          ///< From the game thread.
    std::condition_variable_any alarm_;  ///< Cuts the wait between rounds short, on a stop.
    std::jthread thread_;                ///< Last, as it uses all the others.
};

}  // namespace

std::unique_ptr<Agones> Agones::start(const AgonesOptions& options) {
    return std::make_unique<Reporter>(options);
}

}  // namespace hollowgate::net
