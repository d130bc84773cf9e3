// The game thread counts in plain integers; prometheus-cpp words a copy of them when asked.
#include "server/net/metrics.hpp"

#include <mutex>
#include <thread>

#include <httplib.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace hollowgate::net {
namespace {

using Sample = prometheus::ClientMetric;

/// A gauge's or a counter's sample of `value`.
Sample sample_of(std::int64_t value) {
    Sample sample;
    sample.counter.value = sample.gauge.value = static_cast<double>(value);
    return sample;
}

/// The histogram of the step times in `metrics`.
Sample step_times_of(const Metrics& metrics) {
    const auto seconds = [](Time time) { return std::chrono::duration<double>(time).count(); };
    Sample sample;
    sample.histogram.sample_count = static_cast<std::uint64_t>(metrics.steps);
    sample.histogram.sample_sum = seconds(metrics.step_time);
    for (std::size_t i = 0; i < Metrics::step_bounds.size(); ++i) {
        sample.histogram.bucket.push_back({static_cast<std::uint64_t>(metrics.within[i]),
                                           seconds(Time(Metrics::step_bounds[i]))});
    }
    return sample;
}

/// The server.
class HttpMetrics final : public MetricsServer {
public:
    /// One that does not listen yet.
    HttpMetrics() {
        http_.new_task_queue = [] { return new httplib::ThreadPool(2); };
        http_.set_socket_options([](int socket) {
            const int on = 1;  // The default would also let two servers share the port.
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
        });
        http_.set_keep_alive_max_count(1)
            .set_keep_alive_timeout(1)
            .set_read_timeout(1)
            .set_write_timeout(1)
            .set_payload_max_length(0);
        http_.Get("/metrics", [this](const httplib::Request&, httplib::Response& response) {
            const std::scoped_lock lock(mutex_);
            response.set_content(latest_.text(), "text/plain; version=0.0.4");
        });
        http_.Get("/healthz", [this](const httplib::Request&, httplib::Response& response) {
            const std::scoped_lock lock(mutex_);
            const bool alive = Clock::now() < published_at_ + std::chrono::seconds(5);
            response.status = alive ? 200 : 503;
            response.set_content(alive ? "ok\n" : "the game loop is stuck\n", "text/plain");
        });
    }

    ~HttpMetrics() override { http_.stop(); }

    /// Starts to answer on `port` of `ip`, and says whether it could.
    bool listen(const std::string& ip, int port) {
        port_ = port == 0 ? http_.bind_to_any_port(ip) : port;
        if (port_ < 0 || (port != 0 && !http_.bind_to_port(ip, port))) return false;
        thread_ = std::jthread([this] { http_.listen_after_bind(); });
        while (!http_.is_running())
            std::this_thread::yield();  // Until then, stop() would be missed.
        return true;
    }

    int port() const override { return port_; }

    void publish(const Metrics& metrics) override {
        const std::scoped_lock lock(mutex_);
        latest_ = metrics;
        published_at_ = Clock::now();
    }

private:
    httplib::Server http_;  ///< Does the talking.
    int port_ = 0;          ///< Where.
    std::mutex mutex_;      ///< Guards the next two.
    Metrics latest_;        ///< What is served.
    Instant published_at_;  ///< When that came.
    std::jthread thread_;   ///< Accepts.
};

}  // namespace

void Metrics::count_step(Time late, Time took) {
    ++steps;
    late_steps += late > std::chrono::milliseconds(5) ? 1 : 0;
    step_time += took;
    for (std::size_t i = 0; i < step_bounds.size(); ++i)
        within[i] += took.count() <= step_bounds[i] ? 1 : 0;
}

std::string Metrics::text() const {
    using enum prometheus::MetricType;
    std::vector<prometheus::MetricFamily> families;
    const auto add = [&](const std::string& name, prometheus::MetricType type, const char* help,
                         std::vector<Sample> samples) {
        families.push_back({"hollowgate_" + name, help, type, std::move(samples)});
    };
    add("rooms", Gauge, "Open rooms.", {sample_of(rooms)});
    add("players", Gauge, "Connected players.", {sample_of(players)});
    add("spectators", Gauge, "Connected spectators.", {sample_of(spectators)});
    add("connections", Gauge, "Open connections.", {sample_of(connections)});
    add("draining", Gauge, "1 while the server is closing down.", {sample_of(draining ? 1 : 0)});
    add("received_bytes_total", Counter, "Bytes from clients.", {sample_of(bytes_in)});
    add("sent_bytes_total", Counter, "Bytes to clients.", {sample_of(bytes_out)});
    add("late_steps_total", Counter, "Steps that began over 5 ms late.", {sample_of(late_steps)});
    add("step_seconds", Histogram, "The time to step a room and send its frame.",
        {step_times_of(*this)});
    add("refusals_total", Counter, "Requests and connections that were refused.", {});
    for (const auto& [cause, count] : refusals)
        families.back().metric.emplace_back(sample_of(count)).label = {{"cause", cause}};
    return prometheus::TextSerializer().Serialize(families);
}

Result<std::unique_ptr<MetricsServer>> MetricsServer::start(const std::string& ip, int port) {
    auto server = std::make_unique<HttpMetrics>();
    if (server->listen(ip, port)) return server;
    return fail(
        "Cannot serve metrics on port {} of {}. Choose another with --metrics-port or "
        "--metrics-listen.",
        port, ip);
}

}  // namespace hollowgate::net
