// A hunt in a maze that a test draws, with the shipped rules.
#pragma once

#include "common/platform/disk_folder.hpp"
#include "server/app/map_files.hpp"
#include "server/modes/labyrinth/hunters.hpp"
#include "server/modes/labyrinth/labyrinth.hpp"
#include "server/modes/labyrinth/maze_file.hpp"
#include "tests/support/memory_folder.hpp"

namespace hollowgate::labyrinth {

/// Settings to override, as text by key.
using Overrides = std::map<std::string, std::string>;

/// The maze in the file `text`, or nothing; `report` gets what `check` would say.
inline std::optional<Maze> try_text_maze(const std::string& text, MapReport& report) {
    const testing::MemoryFolder beside;
    const DiskFolder shipped(app::shipped_maps());
    return read_maze({"test.txt", text, beside, shipped}, report);
}

/// The maze in the sound file `text`.
inline Maze read_text_maze(const std::string& text) {
    MapReport report;
    return try_text_maze(text, report).value();
}

/// The grid whose inside is `rows`, which must be equally long, with a wall put round them.
inline std::string walled(const std::vector<std::string>& rows) {
    const std::string edge = "+" + std::string(rows[0].size(), '-') + "+\n";
    std::string text = edge;
    for (const std::string& row : rows) text += "|" + row + "|\n";
    return text + edge;
}

/// The plain maze inside `rows`.
inline Maze maze_from(const std::vector<std::string>& rows) {
    return read_text_maze(walled(rows));
}

/// The maze inside `rows`, with the glyphs of the shipped halls and `more` lines above them.
inline Maze furnished(const std::vector<std::string>& rows, const std::string& more = "") {
    return read_text_maze(
        more +
        "h = hound\nS = shield-bearer\nE = sentinel\nN = herald\nB = bone-caller\nL = castellan\n"
        "D = door\n% = secret-wall\nk = brass-key\nK = brass-door\nu = sun-lever\nU = sun-gate\n"
        "f = frost-scroll\nl = lance-scroll\nr = mirror-scroll\n* = mana\nv = vial\n"
        "O = keg\n~ = pit\n^ = fire-trap\n_ = plate\n: = plate-trap\n"
        "p = star-plate\nP = star-gate\nF = hearth\nW = great-hearth\n" +
        walled(rows));
}

/// The shipped settings with `overrides`. Unless those say otherwise, hunters are never safe.
inline Settings settings_with(Overrides overrides) {
    overrides.emplace("safe_time", "0");
    Settings settings = app::read_defaults(mode(), app::shipped_maps()).value().settings;
    for (const auto& [key, value] : overrides) {
        if (!settings.set(setting_specs(), key, value)) throw std::invalid_argument(key);
    }
    return settings;
}

/// A hunt, and the controls of its hunters.
struct Arena {
    /// A hunt inside `rows` with `overrides` and `seed`. It has a hunter for each start.
    explicit Arena(const std::vector<std::string>& rows, Overrides overrides = {},
                   std::uint64_t seed = 1)
        : Arena(maze_from(rows), std::move(overrides), seed) {}

    /// The same in `where`.
    template <std::same_as<Maze> Where>
    explicit Arena(Where where, Overrides overrides = {}, std::uint64_t seed = 1)
        : maze(std::move(where)),
          hunt(begin_hunt(maze, rules_of(settings_with(std::move(overrides))), seed)) {
        for (int seat = 1; seat <= std::ssize(maze.starts); ++seat) enter_maze(hunt, Seat{seat});
    }

    /// The hunter at `seat`.
    Hunter& hunter(int seat = 1) { return hunt.hunters.at(Seat{seat}); }

    /// The guard at `index`, in reading order.
    Guard& guard(std::size_t index = 0) { return hunt.guards.at(index); }

    /// Plays `time` with the first hunter holding `input`.
    void play(Time time, motion::Input input = {}) {
        for (Ticks left = std::chrono::round<Ticks>(time); left > Ticks{}; --left) {
            input.number = hunter().inputs.applied + 1;
            hunter().inputs.waiting = {input};
            play_tick(hunt);
        }
    }

    /// Plays `time` with no input from anyone.
    void wait(Time time) {
        for (Ticks left = std::chrono::round<Ticks>(time); left > Ticks{}; --left) play_tick(hunt);
    }

    /// Plays one tick with the first hunter holding `input`.
    void tick(const motion::Input& input = {}) { play(std::chrono::ceil<Time>(Ticks(1)), input); }

    Maze maze;  ///< Where.
    Hunt hunt;  ///< What happens there.
};

/// Guards that do not walk.
inline const Overrides rooted{{"guard_patrol_speed", "0"}, {"guard_chase_speed", "0"}};

constexpr motion::Input walk_east{.forward = 1};  ///< A hunter's input.
constexpr motion::Input fire_east{.fire = true};  ///< Likewise.

}  // namespace hollowgate::labyrinth
