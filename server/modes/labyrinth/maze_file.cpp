// Gathers a drawing's cells by meaning, checks routes, and encodes the content for clients.
#include "server/modes/labyrinth/maze_file.hpp"

#include <algorithm>

#include "common/core/text.hpp"
#include "proto/labyrinth.pb.h"
#include "server/game/map_names.hpp"
#include "server/modes/labyrinth/guard_models.hpp"
#include "server/modes/labyrinth/locks.hpp"
#include "server/modes/labyrinth/posters.hpp"
#include "server/modes/labyrinth/walls.hpp"

namespace hollowgate::labyrinth {
namespace {

/// A maze's text with what each glyph means, and where to report what is wrong with it.
struct Source {
    const Drawing& drawing;         ///< The glyphs and their places.
    const Legend& legend;           ///< What the maze defines.
    const Grid<Meaning>& meanings;  ///< What they stand for.
    Diagnostics& diagnostics;       ///< Takes the errors and warnings.

    /// The cells that mean `meaning`, in reading order.
    std::vector<Cell> all(Meaning meaning) const {
        std::vector<Cell> cells;
        meanings.for_each_cell([&](Cell cell) {
            if (meanings[cell] == meaning) cells.push_back(cell);
        });
        return cells;
    }

    /// The posts of its guards, in reading order.
    std::vector<Post> posts() const {
        std::vector<Post> found;
        meanings.for_each_cell([&](Cell cell) {
            if (meanings[cell] == Meaning::guard) found.push_back({cell});
            if (meanings[cell] != Meaning::declared) return;
            const KindName kind = legend.glyphs.at(static_cast<char>(drawing.glyphs[cell]));
            if (kind.is_guard) found.push_back({.cell = cell, .kind = kind.index});
        });
        return found;
    }
};

/// The terrain of `source`, with each teleporter leading to the next of its digit.
motion::Terrain terrain_of(const Source& source) {
    motion::Terrain terrain{.blocks = {source.meanings.width(), source.meanings.height()}};
    terrain.blocks.for_each_cell(
        [&](Cell cell) { terrain.blocks[cell] = block_of(source.meanings[cell]); });
    std::map<char32_t, std::vector<Cell>> rings;
    for (const Cell cell : source.all(Meaning::teleporter)) {
        rings[source.drawing.glyphs[cell]].push_back(cell);
    }
    for (const auto& [digit, ring] : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            terrain.teleporters[ring[i]] = ring[(i + 1) % ring.size()];
        }
    }
    return terrain;
}

/// Drops the starts of `maze` that lead to no treasure through `open`, which is its terrain with
/// every door open, and returns the shortest route of the rest.
std::optional<std::int32_t> check_routes(const Source& source, const motion::Terrain& open,
                                         Maze& maze) {
    if (maze.starts.empty())
        source.diagnostics.error({}, "there is no start: put a 'C' in the maze");
    if (maze.treasures.empty()) {
        source.diagnostics.error({}, "there is no treasure: put a 'T' in the maze");
    }
    if (maze.starts.empty() || maze.treasures.empty()) return std::nullopt;

    const std::vector<std::int32_t> steps = motion::distances(open, maze.starts, maze.treasures);
    const std::int32_t shortest = std::ranges::min(steps);
    if (shortest == motion::no_route) {
        source.diagnostics.error(source.drawing.place_of(maze.starts.front()),
                                 "there is no route from this start to a treasure: open a wall or "
                                 "move a box");
        return std::nullopt;
    }
    const std::vector<Cell> starts = std::exchange(maze.starts, {});
    for (std::size_t i = 0; i < starts.size(); ++i) {
        if (steps[i] != motion::no_route) {
            maze.starts.push_back(starts[i]);
        } else {
            source.diagnostics.warn(
                source.drawing.place_of(starts[i]),
                "there is no route from this start to a treasure, so it is not used");
        }
    }
    return shortest;
}

/// Warns once of each gap in the outer wall that a hunter who can stand in `reached` could find.
void warn_of_gaps(const Source& source, const Grid<std::uint8_t>& reached) {
    const auto at_gap = [&](Cell cell) {
        // Few cells have the outside beside them, so that is asked first.
        return std::ranges::any_of(four_ways,
                                   [&](Cell way) {
                                       return source.meanings.at_or(cell + way, Meaning::outside) ==
                                              Meaning::outside;
                                   }) &&
               reached.at_or(cell, 0) != 0;
    };
    reached.for_each_cell([&](Cell cell) {
        if (at_gap(cell) && !at_gap(cell - Cell{1, 0}) && !at_gap(cell - Cell{0, 1})) {
            source.diagnostics.warn(source.drawing.place_of(cell),
                                    "the outer wall has a gap here; nobody can leave through it");
        }
    });
}

/// Notes which guards of `maze` are in `reached`. Each that is not gets a warning, unless only a
/// pit of `open` lies between, over which it can fight.
void check_posts(const Source& source, motion::Terrain open, const Grid<std::uint8_t>& reached,
                 Maze& maze) {
    for (const Cell cell : maze.hazards) open.blocks[cell] = motion::Block::floor;
    const Grid<std::uint8_t> across =
        maze.hazards.empty() ? reached : motion::reachable(open, maze.starts);
    for (Post& post : maze.posts) {
        post.reachable = reached[post.cell] != 0;
        if (across[post.cell] == 0) {
            source.diagnostics.warn(source.drawing.place_of(post.cell),
                                    "this guard is walled in: no hunter can reach it");
        }
    }
}

/// Reports each hearth of `maze` that is not in `reached`, and so would seal the treasure for ever.
void check_hearths(const Source& source, const Grid<std::uint8_t>& reached, const Maze& maze) {
    for (const std::size_t index : maze.hearths) {
        const Cell cell = maze.things[index].cell;
        if (reached[cell] != 0) continue;
        source.diagnostics.error(source.drawing.place_of(cell),
                                 "no hunter can reach this hearth, so the treasure would stay "
                                 "sealed: open a way to it");
    }
}

/// `maze` as clients get it, with the posters' pictures and the models of `source` read from
/// `folder`.
Content content_of(const Source& source, const Maze& maze, const Folder& folder) {
    const auto put = [](Cell cell, pb::labyrinth::Cell* message) {
        message->set_x(cell.x);
        message->set_y(cell.y);
    };
    pb::labyrinth::Content content;
    const auto blocks = maze.terrain.blocks.values();
    content.set_width(maze.terrain.blocks.width());
    content.set_height(maze.terrain.blocks.height());
    content.set_cells(blocks.data(), blocks.size());
    for (const Cell cell : maze.treasures) put(cell, content.add_treasures());
    for (const auto& [from, to] : maze.terrain.teleporters) {
        auto& teleporter = *content.add_teleporters();
        put(from, teleporter.mutable_from());
        put(to, teleporter.mutable_to());
        teleporter.set_digit(source.drawing.glyphs[from] - '0');
    }
    std::map<char32_t, int> pictures;
    for (const Cell cell : source.all(Meaning::poster)) {
        const auto [picture, is_new] =
            pictures.try_emplace(source.drawing.glyphs[cell], content.pictures_size());
        if (is_new)
            content.add_pictures(read_poster(source.drawing, cell, folder, source.diagnostics));
        auto& poster = *content.add_posters();
        put(cell, poster.mutable_cell());
        poster.set_picture(picture->second);
    }
    describe_legend(maze, source.legend, content);
    add_guard_models(source.legend, folder, content, source.diagnostics);
    return std::make_shared<const std::string>(content.SerializeAsString());
}

}  // namespace

bool looks_like_maze(const MapFile& file) {
    return !is_toml(file.name) &&
           std::ranges::any_of(split_lines(file.text), [](std::string_view line) {
               return line.find_first_of("CT|") < line.find('#');
           });
}

std::optional<Maze> read_maze(const MapFile& file, MapReport& report) {
    const auto drawing = read_drawing(file.text, report.diagnostics);
    if (!drawing) return std::nullopt;
    const Legend legend = read_legend(*drawing, file.shipped, report.diagnostics);
    // Without its kinds, each glyph that it declares would be reported too.
    if (!report.diagnostics.ok()) return std::nullopt;
    const Grid<Meaning> meanings = interpret(*drawing, legend.declared(), report.diagnostics);
    const Source source{*drawing, legend, meanings, report.diagnostics};

    Maze maze{.terrain = terrain_of(source),
              .starts = source.all(Meaning::start),
              .treasures = source.all(Meaning::treasure),
              .posts = source.posts(),
              .health_boxes = source.all(Meaning::health_box)};
    furnish(maze, *drawing, legend, report.diagnostics);
    report.facts = {{"starts", std::ssize(maze.starts)},
                    {"treasures", std::ssize(maze.treasures)},
                    {"guards", std::ssize(maze.posts)},
                    {"boxes", std::ranges::count(meanings.values(), Meaning::box)}};
    if (maze.posts.size() > max_guards) {
        report.diagnostics.error(drawing->place_of(maze.posts[max_guards].cell),
                                 fmt::format("a maze may have at most {} guards", max_guards));
    }
    if (!maze.plain) report.facts.emplace_back("things", std::ssize(maze.things));
    const motion::Terrain open = unlocked(maze, ~0);
    const auto route = check_routes(source, open, maze);
    if (!route) return std::nullopt;
    report.facts.emplace_back("route", *route);

    const Grid<std::uint8_t> reached = motion::reachable(open, maze.starts);
    warn_of_gaps(source, reached);
    check_posts(source, open, reached, maze);
    check_locks(maze, *drawing, legend, report.diagnostics);
    check_hearths(source, reached, maze);
    measure_plates(maze, *drawing, report.diagnostics);
    maze.terrain.chests = motion::solid_chests(maze.terrain, maze.treasures);
    maze.content = content_of(source, maze, file.beside);
    for (std::size_t i = 0; i < maze.things.size(); ++i) {
        if (maze.can_bar(i)) maze.terrain.blocks[maze.things[i].cell] = motion::Block::floor;
    }
    maze.horizons = horizons_of(maze.terrain);
    maze.to_treasure = motion::Routes(maze.terrain, maze.treasures, motion::Walker::guard);
    return report.diagnostics.ok() ? std::optional(std::move(maze)) : std::nullopt;
}

}  // namespace hollowgate::labyrinth
