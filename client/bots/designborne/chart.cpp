// Decodes the content, and encodes commands.
#include "client/bots/designborne/chart.hpp"

namespace hollowgate::bots::designborne {

Result<db::Content> read_content(const session::Replica& replica) {
    db::Content content;
    if (content.ParseFromString(replica.content()) && !content.regions().empty()) return content;
    return fail("The server sent a world that makes no sense.");
}

Grid<char> ground_of(const db::Region& region) {
    const std::size_t width = region.rows().empty() ? 0 : region.rows(0).size();
    Grid<char> ground(static_cast<std::int32_t>(std::min<std::size_t>(width, max_map_width)),
                      std::min(region.rows_size(), max_map_height), '#');
    ground.for_each_cell([&](Cell cell) {
        const std::string& row = region.rows(cell.y);
        if (cell.x < std::ssize(row)) ground[cell] = row[cell.x];
    });
    return ground;
}

std::string command_for(const db::State& state, const db::Option& option) {
    db::Command command;
    command.set_turn(state.quest().turn());
    command.set_verb(option.verb());
    command.set_item(option.item());
    command.set_x(option.x());
    command.set_y(option.y());
    return command.SerializeAsString();
}

}  // namespace hollowgate::bots::designborne
