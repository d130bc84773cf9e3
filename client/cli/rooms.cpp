// hollowgate-cli rooms: one question, one answer.
#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/cli/question.hpp"

namespace hollowgate::cli {

Result<> list_rooms(const Options& options) {
    Question question(*options.address);
    question.session.list_rooms();
    if (Result<> answered = question.await(session::Event::lobby); !answered) return answered;

    std::vector<Record> records;
    for (const pb::RoomSummary& room : question.session.lobby().rooms()) {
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
