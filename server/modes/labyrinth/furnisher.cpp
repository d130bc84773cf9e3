// Divides the plots into up to four zones by their distance from the start. Every gap between two
// zones gets a locked door, and what opens it lies in the zone before. Each zone brings a spell and
// more kinds of guard.
#include "server/modes/labyrinth/furnisher.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "common/modes/labyrinth/terrain.hpp"

namespace hollowgate::labyrinth {
namespace {

constexpr int most_barriers = 3;                   ///< In a generated maze.
constexpr std::string_view lock_glyphs = "KJU";    ///< For the doors out of each zone.
constexpr std::string_view key_glyphs = "kju";     ///< For what opens them.
constexpr std::string_view scroll_glyphs = "flr";  ///< For each zone's spell.

/// The guards of each zone.
constexpr std::array<std::string_view, most_barriers + 1> garrisons{"Gh", "GhS", "GhSEN", "GhSENB"};

/// Furnishes one layout.
class Furnisher {
public:
    /// One for `layout`, as `furnishing` and `random` decide.
    Furnisher(Layout& layout, const Furnishing& furnishing, Random& random)
        : cells_(layout.cells),
          plots_(layout.plots),
          random_(random),
          furnishing_(furnishing),
          treasure_plot_(layout.treasure_plot),
          depths_(plots_.width(), plots_.height(), -1) {
        measure_depths();
        farthest_ = std::max(depths_[layout.treasure_plot], 1);
        locks_ = std::min(most_barriers, farthest_ - 1);
    }

    /// Adds everything.
    void furnish() {
        for (const bool locked : {true, false}) {
            plots_.for_each_cell([&](Cell at) {
                for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) close_gaps(at, way, locked);
            });
        }
        for (int zone = 0; zone < locks_; ++zone) {
            cells_[plots_[any_plot_in(zone)].hub + Cell{1, 0}] = key_glyphs[zone];
            cells_[plots_[any_plot_in(zone)].hub + Cell{0, 1}] = scroll_glyphs[zone];
        }
        for (int zone = locks_; zone >= 0 && zone > locks_ - furnishing_.hearths; --zone)
            put('F', plots_[any_plot_in(zone)].hub + Cell{1, 1});
        if (furnishing_.castellan) put('L', plots_[treasure_plot_].hub + Cell{0, 1});
        const int tier = std::clamp(furnishing_.tier, 0, most_barriers);
        plots_.for_each_cell([&](Cell at) {
            if (at != Cell{}) furnish_room(plots_[at].room, zone_of(at) + tier);
        });
    }

private:
    /// The open cells in the line between the plot `at` and the next towards `way`, east or south.
    std::vector<Cell> gaps(Cell at, Cell way) const {
        std::vector<Cell> open;
        if (!plots_.contains(at) || !plots_.contains(at + way)) return open;
        const Area whole = plots_[at].whole;
        for (Cell cell = whole.most + way; cell.x >= whole.least.x && cell.y >= whole.least.y;
             cell = cell - Cell{way.y, way.x}) {
            if (cells_[cell] != rock) open.push_back(cell);
        }
        return open;
    }

    /// Counts the plots between the first and each other.
    void measure_depths() {
        std::vector<Cell> queue{Cell{}};
        depths_[{}] = 0;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const Cell way : four_ways) {
                const Cell next = queue[i] + way;
                if (gaps(std::min(queue[i], next), {std::abs(way.x), std::abs(way.y)}).empty() ||
                    depths_[next] >= 0)
                    continue;
                depths_[next] = depths_[queue[i]] + 1;
                queue.push_back(next);
            }
        }
    }

    /// The zone of the plot `at`. Those of neighbours that are joined differ by one at most.
    int zone_of(Cell at) const { return std::min(locks_, depths_[at] * (locks_ + 1) / farthest_); }

    /// A random plot of `zone`.
    Cell any_plot_in(int zone) {
        std::vector<Cell> found;
        plots_.for_each_cell([&](Cell at) {
            if (zone_of(at) == zone) found.push_back(at);
        });
        return found[random_.below(static_cast<int>(found.size()))];
    }

    /// Narrows each gap between the plot `at` and the next towards `way` to a door: if `locked`
    /// where they are of two zones, and else now and then where they are not.
    void close_gaps(Cell at, Cell way, bool locked) {
        const std::vector<Cell> open = gaps(at, way);
        if (open.empty() || locked != (zone_of(at) != zone_of(at + way))) return;
        if (!locked && (!random_.chance(30) || !afford(static_cast<int>(open.size())))) return;
        const char plain = random_.chance(15) ? '%' : 'D';
        const char door = locked ? lock_glyphs[std::min(zone_of(at), zone_of(at + way))] : plain;
        if (locked) --things_left_;
        for (const Cell cell : open) {
            cells_[cell] = cell == open.front() ? door : rock;
            for (const Cell beside : {cell + way, cell - way}) {
                if (cells_[beside] == 'X') cells_[beside] = ' ';
            }
        }
    }

    /// Takes `count` from the things that may still be added, if there are that many.
    bool afford(int count) {
        if (things_left_ < count) return false;
        things_left_ -= count;
        return true;
    }

    /// Puts `glyph` at `cell`, unless the start or the treasure is there.
    void put(char glyph, Cell cell) {
        if (cells_[cell] != 'C' && cells_[cell] != 'T' && afford(1)) cells_[cell] = glyph;
    }

    /// Puts `glyph` in `room` where there is floor all round, so that it closes no way, if a few
    /// tries find such a place.
    void place(char glyph, Area room) {
        for (int attempt = 0; attempt < 6; ++attempt) {
            const std::int32_t x = random_.between(room.least.x, room.most.x);
            const Cell cell{x, random_.between(room.least.y, room.most.y)};
            bool free = true;
            for (int around = 0; around < 9; ++around)
                free = free && cells_[cell + Cell{(around % 3) - 1, (around / 3) - 1}] == ' ';
            if (!free) continue;
            if (afford(1)) cells_[cell] = glyph;
            return;
        }
    }

    /// Gives `room`, which is in `zone`, guards, hazards and supplies.
    void furnish_room(Area room, int zone) {
        const std::string_view garrison = garrisons.at(std::min(zone, most_barriers));
        for (int guards = random_.between(0, 1 + (zone / 2)); guards > 0; --guards)
            place(garrison[random_.below(static_cast<int>(garrison.size()))], room);
        for (const auto& [glyph, percent] :
             {std::pair{'O', 35}, {'~', 25}, {'^', 20}, {'*', 25}, {'v', 8}}) {
            if (random_.chance(percent)) place(glyph, room);
        }
        if (zone == 0 || !random_.chance(15)) return;
        for (const char glyph : {'_', ':', ':', ':'}) place(glyph, room);
    }

    Grid<char>& cells_;             ///< What is furnished.
    const Grid<Plot>& plots_;       ///< Its lattice.
    Random& random_;                ///< Decides everything.
    const Furnishing& furnishing_;  ///< What is asked for.
    Cell treasure_plot_;            ///< Which has the treasure.
    Grid<int> depths_;              ///< For each plot, how many lie between it and the start.
    int farthest_ = 1;              ///< The treasure's depth.
    int locks_ = 0;                 ///< How many there are.
    /// How many more guards and things may be added. The rest is kept for keys and scrolls.
    int things_left_ = static_cast<int>(motion::most_things) - (2 * most_barriers);
};

}  // namespace

std::string furnish_layout(Layout& layout, const Furnishing& furnishing, Random& random) {
    const std::map<char, std::string_view> kinds{
        {'h', "hound"},       {'S', "shield-bearer"}, {'E', "sentinel"},     {'N', "herald"},
        {'B', "bone-caller"}, {'D', "door"},          {'%', "secret-wall"},  {'k', "brass-key"},
        {'K', "brass-door"},  {'j', "jade-key"},      {'J', "jade-door"},    {'u', "sun-lever"},
        {'U', "sun-gate"},    {'f', "frost-scroll"},  {'l', "lance-scroll"}, {'r', "mirror-scroll"},
        {'*', "mana"},        {'v', "vial"},          {'O', "keg"},          {'~', "pit"},
        {'^', "fire-trap"},   {'_', "plate"},         {':', "plate-trap"},   {'F', "hearth"},
        {'L', "castellan"}};
    Furnisher(layout, furnishing, random).furnish();
    const std::string any_look =
        std::array{"keep", "crypt", "cistern", "hollow"}.at(random.below(4));
    std::string lines =
        fmt::format("look = {}\n", furnishing.look.empty() ? any_look : furnishing.look);
    for (const auto& [glyph, kind] : kinds) lines += fmt::format("{} = {}\n", glyph, kind);
    return lines;
}

}  // namespace hollowgate::labyrinth
