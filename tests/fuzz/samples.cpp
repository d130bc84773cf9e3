// The first bot of a sample is worked by hand, so that both sides of its talk can be kept.
#include "tests/fuzz/samples.hpp"

#include <spdlog/spdlog.h>

namespace hollowgate::fuzz {

using namespace std::chrono_literals;

const Catalog& catalog() {
    static const Catalog small = [] {
        Catalog all = testing::shipped_catalog();
        for (Offer& offer : all)
            std::ignore = offer.defaults.set(offer.mode.settings, "max_obstacles", "100");
        return all;
    }();
    spdlog::set_level(spdlog::level::off);
    return small;
}

Sample::Sample(const cli::BotRole& role, std::int64_t replay_bytes)
    : server(catalog(), {}, replay_bytes) {
    const testing::JoinAs options{.role = std::string(role.role), .room = "r"};
    testing::Visitor& first = server.join(options);
    server.join(options, role.make);
    pb::ServerMessage joined;
    *joined.mutable_joined() = first.joined;
    heard = *wire::pack(joined);

    bots::Pilot pilot(role.make);
    first.reading = false;
    for (int round = 0; round < 2000 && first.frames < 130; ++round) {
        server.run_for(34ms);
        if (first.inbox.empty()) continue;
        for (const wire::Packet& packet : first.inbox) heard += *packet;
        first.reading = true;
        server.say(first, {});
        first.reading = false;
        if (const auto command = pilot.respond(first.replica, first.seat()).value()) {
            pb::ClientMessage message;
            message.set_command(commands.emplace_back(*command));
            server.say(first, message);
        }
    }
}

void for_each_message(std::string_view stream, const std::function<void(std::string_view)>& take) {
    while (const auto message = wire::take_message(stream, stream.size()).value_or(std::nullopt))
        take(*message);
}

}  // namespace hollowgate::fuzz
