// The game thread counts in plain integers; prometheus-cpp words a copy of them when asked.
#include "server/net/metrics.hpp"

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

}  // namespace hollowgate::net
