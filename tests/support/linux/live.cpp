// A client does nothing between two pumps, so a test decides when it reads.
#include "tests/support/live.hpp"

namespace hollowgate::testing {

LiveClient::LiveClient(const session::Address& address, const pb::Join& join,
                       bots::MakeBot make_bot, std::chrono::seconds patience,
                       session::Credentials credentials)
    : session(network, address, patience, std::move(credentials)) {
    if (make_bot != nullptr) pilot.emplace(make_bot);
    session.join(join);
}

void LiveClient::pump() {
    using session::Event;
    network.run();
    while (const auto event = session.poll(Clock::now())) {
        if (event == Event::refused || event == Event::ended) refusals.push_back(session.refusal());
        if (event == Event::chat) chat.push_back(session.chat());
        if (event != Event::frame) continue;
        history.insert_or_assign(session.replica().snapshot().step, session.replica().snapshot());
        if (on_frame) on_frame();
        if (!pilot) continue;
        if (const auto command = pilot->respond(session.replica(), session.seat()).value())
            session.command(*command);
    }
    network.run();
}

bool pump_until(const std::vector<LiveClient*>& clients, const std::function<bool()>& condition) {
    return eventually([&] {
        for (LiveClient* client : clients) client->pump();
        return condition();
    });
}

bool pump_frames(LiveClient& client, std::size_t frames) {
    const std::size_t wanted = client.history.size() + frames;
    return pump_until({&client}, [&] { return client.history.size() >= wanted; });
}

}  // namespace hollowgate::testing
