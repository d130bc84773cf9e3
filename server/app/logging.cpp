// Every message is made printable here, so no caller can forget to, and none can break a line.
#include "server/app/logging.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "common/core/names.hpp"

namespace hollowgate::app {
namespace {

/// The part of a line's pattern that stands for the message.
class SafeMessage final : public spdlog::custom_flag_formatter {
public:
    /// One that writes a JSON string if `json`, and else plain text.
    explicit SafeMessage(bool json) : json_(json) {}

    void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
                spdlog::memory_buf_t& line) override {
        std::string text = printable({message.payload.data(), message.payload.size()});
        if (json_) text = nlohmann::json(text).dump();
        line.append(text.data(), text.data() + text.size());
    }

    std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<SafeMessage>(json_);
    }

private:
    bool json_;  ///< See the constructor.
};

}  // namespace

void start_logging(const std::string& level, const std::string& format) {
    const bool json = format == "json";
    auto formatter = std::make_unique<spdlog::pattern_formatter>();
    formatter->add_flag<SafeMessage>('*', json).set_pattern(
        json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%e%z","level":"%l","message":%*})"
             : "%Y-%m-%d %H:%M:%S.%e %l %*");
    spdlog::set_default_logger(spdlog::stderr_logger_mt("server"));
    spdlog::set_formatter(std::move(formatter));
    spdlog::set_level(spdlog::level::from_str(level));
}

}  // namespace hollowgate::app
