// Generates mazes. The rectangle is cut into a lattice of plots. Each holds a room or a crossing of
// corridors; a random spanning tree joins neighbours, and some further links make loops. The hunter
// starts in the first plot, and the treasure lies in the plot farthest from it.
#include "server/modes/labyrinth/generator.hpp"

#include <algorithm>
#include <array>

#include "common/modes/labyrinth/routes.hpp"
#include "server/game/random.hpp"
#include "server/modes/labyrinth/furnisher.hpp"
#include "server/modes/labyrinth/maze.hpp"

namespace hollowgate::labyrinth {
namespace {

/// A maze in the making.
class Digger {
public:
    /// Solid rock of `width` by `height` cells, to be dug as `seed` decides.
    Digger(std::int32_t width, std::int32_t height, std::uint64_t seed)
        : cells_(width, height, rock),
          plots_(std::max(2, width / 11), std::max(2, height / 9)),
          random_(seed) {}

    /// Digs and furnishes the maze, and returns it.
    Layout dig() && {
        plots_.for_each_cell([&](Cell at) { dig_plot(at); });
        join_all();
        add_loops();
        const Cell last = place_start_and_treasure();
        plots_.for_each_cell([&](Cell at) { furnish(at, at == last); });
        return {std::move(cells_), std::move(plots_), last};
    }

private:
    /// Makes floor of `area`.
    void clear(Area area) {
        for (std::int32_t y = area.least.y; y <= area.most.y; ++y) {
            for (std::int32_t x = area.least.x; x <= area.most.x; ++x) cells_[{x, y}] = ' ';
        }
    }

    /// A random cell of `area`.
    Cell anywhere_in(Area area) {
        const std::int32_t x = random_.between(area.least.x, area.most.x);
        return {x, random_.between(area.least.y, area.most.y)};
    }

    /// Digs the plot `at`. Those on the rim reach the outer wall, so the maze fills its size.
    void dig_plot(Cell at) {
        const auto corner = [&](Cell of) {
            return Cell{of.x * (cells_.width() - 1) / plots_.width(),
                        of.y * (cells_.height() - 1) / plots_.height()};
        };
        const Area whole{corner(at) + Cell{1, 1}, corner(at + Cell{1, 1}) - Cell{1, 1}};
        const Cell slack{(whole.most.x - whole.least.x) / 4, (whole.most.y - whole.least.y) / 4};
        const bool in_corner = at == Cell{} || at == Cell{plots_.width() - 1, plots_.height() - 1};

        Plot& plot = plots_[at];
        plot.whole = plot.room = whole;
        if (!in_corner) {
            plot.room.least = whole.least + anywhere_in({{}, slack});
            plot.room.most = whole.most - anywhere_in({{}, slack});
        }
        plot.hub = anywhere_in({plot.room.least, plot.room.most - Cell{1, 1}});
        if (!in_corner && random_.chance(25)) plot.room = {plot.hub, plot.hub + Cell{1, 1}};
        clear(plot.room);
    }

    /// Digs a corridor two cells wide, with one bend, between the hubs of the plots `a` and `b`.
    void join(Cell a, Cell b) {
        const Cell bend{plots_[b].hub.x, plots_[a].hub.y};
        for (const Cell end : {plots_[a].hub, plots_[b].hub}) {
            clear({std::min(end, bend), std::max(end, bend) + Cell{1, 1}});
        }
    }

    /// Joins every plot to the first, by a random depth-first walk.
    void join_all() {
        std::vector<Cell> trail{Cell{}};
        while (!trail.empty()) {
            const Cell at = trail.back();
            plots_[at].joined = true;
            std::vector<Cell> open;
            for (const Cell way : four_ways) {
                if (plots_.contains(at + way) && !plots_[at + way].joined) open.push_back(at + way);
            }
            if (open.empty()) {
                trail.pop_back();
            } else {
                trail.push_back(open[random_.below(static_cast<int>(open.size()))]);
                join(at, trail.back());
            }
        }
    }

    /// Joins some more neighbours, and always all four round the middle, so there is a loop.
    void add_loops() {
        const Cell middle{(plots_.width() - 1) / 2, (plots_.height() - 1) / 2};
        plots_.for_each_cell([&](Cell at) {
            for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
                const bool in_ring = at == middle || at == middle + Cell{way.y, way.x};
                if (plots_.contains(at + way) && (in_ring || random_.chance(20)))
                    join(at, at + way);
            }
        });
    }

    /// Puts the start in the first plot and the treasure in the farthest room, which it returns.
    Cell place_start_and_treasure() {
        motion::Terrain terrain{.blocks = {cells_.width(), cells_.height()}};
        cells_.for_each_cell([&](Cell cell) {
            if (cells_[cell] == rock) terrain.blocks[cell] = motion::Block::wall;
        });
        const Cell start = plots_[{}].room.least;
        const motion::Routes routes(terrain, std::array{start}, motion::Walker::guard);
        const auto walk = [&](Cell at) { return routes.steps_from(plots_[at].room.most); };
        Cell last{};
        plots_.for_each_cell([&](Cell at) {
            if (plots_[at].room.size() > 4 && walk(at) > walk(last)) last = at;
        });
        cells_[start] = 'C';
        cells_[plots_[last].room.most] = 'T';
        return last;
    }

    /// Puts `glyph` somewhere free in `area`, if a few tries find a place. A box needs floor all
    /// round it, so it can never close a way.
    void scatter(char glyph, Area area) {
        for (int attempt = 0; attempt < 8; ++attempt) {
            const Cell cell = anywhere_in(area);
            bool free = true;
            const std::int32_t margin = glyph == 'X' ? 1 : 0;
            for (std::int32_t y = -margin; y <= margin; ++y) {
                for (std::int32_t x = -margin; x <= margin; ++x) {
                    free = free && cells_[cell + Cell{x, y}] == ' ';
                }
            }
            if (free) {
                cells_[cell] = glyph;
                return;
            }
        }
    }

    /// Gives the plot `at` cover, guards and health. One that `has_treasure` is always guarded.
    void furnish(Cell at, bool has_treasure) {
        const Area room = plots_[at].room;
        for (std::int32_t boxes = (room.size() + 15) / 24; boxes > 0; --boxes) scatter('X', room);
        if (at == Cell{}) return;
        const auto plots = std::ssize(plots_.values());
        const auto percent = std::min<std::int64_t>(40, std::int64_t{max_guards} * 80 / plots);
        if (has_treasure || random_.chance(static_cast<int>(percent))) scatter('G', room);
        if (random_.chance(15)) scatter('H', room);
    }

    Grid<char> cells_;  ///< Rock, or a glyph of the maze format.
    Grid<Plot> plots_;  ///< The lattice.
    Random random_;     ///< Decides everything.
};

/// The glyph for the cell `cell` of `cells`. Rock is drawn only where it faces the maze or the
/// rim; within it lie closed pockets that nobody can enter.
char glyph_at(const Grid<char>& cells, Cell cell) {
    const auto drawn = [&](Cell at) {
        if (cells.at_or(at, ' ') != rock) return false;
        for (std::int32_t y = -1; y <= 1; ++y) {
            for (std::int32_t x = -1; x <= 1; ++x) {
                if (cells.at_or(at + Cell{x, y}, ' ') != rock) return true;
            }
        }
        return false;
    };
    if (!drawn(cell)) return cells[cell] == rock ? ' ' : cells[cell];
    if (drawn(cell + Cell{1, 0}) && drawn(cell - Cell{1, 0})) return '-';
    return drawn(cell + Cell{0, 1}) && drawn(cell - Cell{0, 1}) ? '|' : '+';
}

/// `cells` as the grid of a maze's file.
std::string grid_of(const Grid<char>& cells) {
    std::string text;
    cells.for_each_cell([&](Cell cell) {
        text += glyph_at(cells, cell);
        if (cell.x == cells.width() - 1) text += '\n';
    });
    return text;
}

}  // namespace

std::string generate_maze(std::int32_t width, std::int32_t height, std::uint64_t seed) {
    return grid_of(Digger(width, height, seed).dig().cells);
}

std::string generate_furnished_maze(std::int32_t width, std::int32_t height, std::uint64_t seed,
                                    const Furnishing& furnishing) {
    Layout layout = Digger(width, height, seed).dig();
    Random random(~seed);
    const std::string legend = furnish_layout(layout, furnishing, random);
    return legend + grid_of(layout.cells);
}

}  // namespace hollowgate::labyrinth
