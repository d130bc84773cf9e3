// What a hunter bot knows when it answers one frame, and how it and the Warden's read a maze.
#pragma once

#include "client/bots/bot.hpp"
#include "common/modes/labyrinth/known_maze.hpp"

namespace hollowgate::bots {

/// All that its parts decide by.
struct Situation {
    const motion::KnownMaze& maze;      ///< As the frames have left it.
    const pb::labyrinth::State& state;  ///< The newest.
    const pb::labyrinth::Hunter& self;  ///< Its own row there.
    Vec here;                           ///< Where it will be when its next input is applied.
    Skill skill;                        ///< How well it plays.
};

/// How far the hunter, guard or fireball `row` moves each tick, within what the rules allow.
Vec velocity_of(const auto& row) {
    constexpr Length most = 4 * motion::cell_size;
    return {std::clamp(row.x_rate(), -most, most), std::clamp(row.y_rate(), -most, most)};
}

/// Makes a `MazeBot` of the maze in `replica`, its treasures, `seat` and `skill`; see MakeBot.
template <class MazeBot>
Result<std::unique_ptr<Bot>> make_in_maze(const session::Replica& replica, Seat seat, Skill skill) {
    pb::labyrinth::Content content;
    if (!parse_message(replica.content(), content))
        return fail("The server sent a maze that cannot be read.");
    Result<motion::KnownMaze> maze = motion::KnownMaze::read(content);
    if (!maze) return tl::unexpected(maze.error());
    std::vector<Cell> treasures;
    for (const auto& cell : content.treasures()) {
        if (!maze->terrain().solid({cell.x(), cell.y()})) treasures.push_back({cell.x(), cell.y()});
    }
    return std::make_unique<MazeBot>(std::move(*maze), std::move(treasures), seat, skill);
}

}  // namespace hollowgate::bots
