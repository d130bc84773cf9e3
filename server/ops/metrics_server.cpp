// cpp-httplib answers from the latest copy of the figures, so no request reaches the game thread.
#include "server/ops/metrics_server.hpp"

#include <mutex>
#include <thread>

#include <httplib.h>

#include "common/platform/sockets.hpp"

namespace hollowgate::ops {
namespace {

/// The server.
class HttpMetrics final : public MetricsServer {
public:
    /// One that does not listen yet.
    HttpMetrics() {
        http_.new_task_queue = [] { return new httplib::ThreadPool(2); };
        // The default would let two servers share the port.
        http_.set_socket_options(
            [](socket_t socket) { reserve_port_for(static_cast<Descriptor::Number>(socket)); });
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

    void publish(const net::Metrics& metrics) override {
        const std::scoped_lock lock(mutex_);
        latest_ = metrics;
        published_at_ = Clock::now();
    }

private:
    httplib::Server http_;  ///< Does the talking.
    int port_ = 0;          ///< Where.
    std::mutex mutex_;      ///< Guards the next two.
    net::Metrics latest_;   ///< What is served.
    Instant published_at_;  ///< When that came.
    std::jthread thread_;   ///< Accepts.
};

}  // namespace

Result<std::unique_ptr<MetricsServer>> MetricsServer::start(const std::string& ip, int port) {
    auto server = std::make_unique<HttpMetrics>();
    if (server->listen(ip, port)) return server;
    return fail(
        "Cannot serve metrics on port {} of {}. Choose another with --metrics-port or "
        "--metrics-listen.",
        port, ip);
}

}  // namespace hollowgate::ops
