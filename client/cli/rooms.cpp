// hollowgate-cli rooms: one question, one answer.
#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/cli/stop.hpp"
#include "client/session/session.hpp"

namespace hollowgate::cli {

Result<> list_rooms(const Options& options) {
    session::Network network;
    session::Session session(network, *options.address, {}, session::Identity::of_user());
    session.list_rooms();
    std::optional<session::Event> event;
    while (!(event = session.poll(Clock::now())) || event == session::Event::chat)
        network.run(Stop::patience);
    if (event != session::Event::lobby) return fail("{}", session.refusal().reason());

    std::vector<Record> records;
    for (const pb::RoomSummary& room : session.lobby().rooms()) {
        records.push_back({{"room", room.room()},
                           {"mode", room.mode()},
                           {"map", room.map()},
                           {"players", room.players()},
                           {"spectators", room.spectators()}});
    }
    if (records.empty() && !options.json) fmt::print(stderr, "No rooms are open.\n");
    print_records(records, options.json);
    return {};
}

}  // namespace hollowgate::cli
