// A level is a grid of plots, each with one room somewhere in it. Passages run only in the rock
// between rooms: along a random spanning tree of the plots, and a few more that make loops. The
// stairs are in the room that is the most passages from the start.
#include "server/modes/designborne/generator.hpp"

#include "common/core/text.hpp"
#include "server/game/random.hpp"
#include "server/modes/designborne/behaviours/list.hpp"

namespace hollowgate::designborne {
namespace {

constexpr Cell plot_size = largest_room + Cell{3, 3};  ///< Leaves room for two doors and a bend.
constexpr std::int32_t largest_party = 8;              ///< That a level has enemies for.

/// Whether one can walk over `ground` of `catalogue` at no risk, now and later.
bool is_safe(const Catalogue& catalogue, Ground ground) {
    return !catalogue[ground].solid && !catalogue[ground].harmful() && ground != Ground::gate;
}

/// The safe cells of `room` of `catalogue` along its side that faces `way`.
std::vector<Cell> side_of(const Region& room, const Catalogue& catalogue, Cell way) {
    std::vector<Cell> cells;
    room.ground.for_each_cell([&](Cell cell) {
        if (!room.ground.contains(cell + way) && is_safe(catalogue, room.ground[cell]))
            cells.push_back(cell);
    });
    return cells;
}

/// A room as it stands in a level.
struct Plot {
    const Region* room;       ///< As it was drawn.
    Cell corner;              ///< Where its north-west cell is.
    Cell mirror;              ///< -1 for each axis on which it is mirrored, and else 1.
    std::int32_t depth = -1;  ///< How many passages from the start, once it is joined.
    std::vector<Cell> free;   ///< Its safe cells that nothing was put on.

    /// Where `cell` of the drawing is in the level.
    Cell place(Cell cell) const {
        const Cell last = room->size() - Cell{1, 1};
        return corner + Cell{mirror.x < 0 ? last.x - cell.x : cell.x,
                             mirror.y < 0 ? last.y - cell.y : cell.y};
    }
};

/// Builds one level.
struct LevelBuilder {
    const Catalogue& catalogue;  ///< Its kinds.
    const Depth& depth;          ///< Its rooms and finds.
    const LevelPlan& plan;       ///< Its size and enemies.
    Random& random;              ///< Decides the rest.
    Region level;                ///< So far.
    Grid<Plot> plots;            ///< Its rooms.
    Cell first;                  ///< The plot with the start.
    Cell last;                   ///< The plot with the stairs.

    /// One of `things`, which must not be empty, picked evenly.
    const auto& any_of(const auto& things) {
        return things[random.below(static_cast<std::int32_t>(things.size()))];
    }

    /// One of the kinds of `table`, which must not be empty, picked by weight.
    Kind draw_from(const std::vector<Weighted>& table) {
        std::int32_t roll = 0;
        for (const Weighted& entry : table) roll += entry.weight;
        roll = random.below(roll);
        return std::ranges::find_if(table, [&](auto entry) { return (roll -= entry.weight) < 0; })
            ->kind;
    }

    /// Plans the passages: a spanning tree from the first plot, and some loops. Each is a plot and
    /// the way to its neighbour.
    std::vector<std::pair<Cell, Cell>> plan_passages() {
        constexpr Percent loops = 30;
        std::vector<std::pair<Cell, Cell>> passages;
        std::vector<std::pair<Cell, Cell>> open{{first, {}}};
        while (!open.empty()) {
            const auto next = open.begin() + random.below(static_cast<std::int32_t>(open.size()));
            const auto [from, way] = *next;
            open.erase(next);
            Plot& plot = plots[from + way];
            const bool is_new = plot.depth < 0;
            if (way != Cell{} && (is_new || random.chance(loops))) passages.emplace_back(from, way);
            if (!is_new) continue;
            plot.depth = plots[from].depth + 1;
            if (plot.depth > plots[last].depth) last = from + way;
            for (const Cell onward : four_ways) {
                const Cell beyond = from + way + onward;
                if (plots.contains(beyond) && plots[beyond].depth < 0)
                    open.emplace_back(from + way, onward);
            }
        }
        return passages;
    }

    /// Puts `room` somewhere in the plot at `at`, either way round, with what it is drawn with.
    void stamp(Cell at, const Region& room) {
        Plot& plot = plots[at];
        const Cell slack = largest_room - room.size();
        plot.room = &room;
        plot.corner.x = (at.x * plot_size.x) + 1 + random.between(0, slack.x);
        plot.corner.y = (at.y * plot_size.y) + 1 + random.between(0, slack.y);
        plot.mirror.x = random.chance(50) ? -1 : 1;
        plot.mirror.y = random.chance(50) ? -1 : 1;
        room.ground.for_each_cell([&](Cell cell) {
            level.ground[plot.place(cell)] = room.ground[cell];
            if (is_safe(catalogue, room.ground[cell])) plot.free.push_back(plot.place(cell));
        });
        for (const Cell cell : room.spawners) level.spawners.push_back(plot.place(cell));
        const auto copy = [&](std::vector<Placed> Region::* list) {
            for (const Placed& thing : room.*list) {
                (level.*list).push_back({thing.kind, plot.place(thing.cell)});
                std::erase(plot.free, plot.place(thing.cell));
            }
        };
        copy(&Region::items);
        if (at != first) copy(&Region::enemies);
    }

    /// Makes a door in the side of `plot` that faces `way`, and returns its cell.
    Cell open_door(const Plot& plot, Cell way) {
        const Cell drawn_way{way.x * plot.mirror.x, way.y * plot.mirror.y};
        const std::vector<Cell> side = side_of(*plot.room, catalogue, drawn_way);
        const Cell door = plot.place(any_of(side)) + way;
        level.ground[door] = depth.door;
        return door;
    }

    /// Digs the passage from the plot at `from` to its neighbour along `way`. It bends in the one
    /// line between the two plots that no room or door can touch.
    void dig(Cell from, Cell way) {
        if (way.x + way.y < 0) {
            from = from + way;
            way = Cell{} - way;
        }
        Cell cell = open_door(plots[from], way);
        const Cell end = open_door(plots[from + way], Cell{} - way);
        const auto dig_to = [&](Cell goal) {
            while (cell != goal) {
                cell = cell +
                       Cell{std::clamp(goal.x - cell.x, -1, 1), std::clamp(goal.y - cell.y, -1, 1)};
                if (level.ground[cell] == Ground::wall) level.ground[cell] = Ground::dirt;
            }
        };
        const Cell line{((from.x + 1) * plot_size.x) - 1, ((from.y + 1) * plot_size.y) - 1};
        dig_to(way.x != 0 ? Cell{line.x, cell.y} : Cell{cell.x, line.y});
        dig_to(way.x != 0 ? Cell{line.x, end.y} : Cell{end.x, line.y});
        dig_to(end);
    }

    /// Takes a free cell of `plot`, of `ground` if it has such a one; nothing if it is full.
    std::optional<Cell> take_cell(Plot& plot, Ground ground = Ground::dirt) {
        std::vector<Cell> cells = plot.free;
        std::erase_if(cells, [&](Cell cell) { return level.ground[cell] != ground; });
        if (plot.free.empty()) return std::nullopt;
        const Cell cell = any_of(cells.empty() ? plot.free : cells);
        std::erase(plot.free, cell);
        return cell;
    }

    /// Puts a band of the plan's enemies into `plot`, for parties of `party` or more.
    void add_band(Plot& plot, std::int32_t party) {
        const Kind kind = draw_from(plan.enemies);
        const EnemyKind& enemy = catalogue.enemies[kind];
        const auto* ambush = first_of<behaviour::Ambush>(enemy.behaviours);
        const Ground ground =
            ambush != nullptr ? catalogue.grounds[ambush->ground].code : Ground::dirt;
        for (std::int32_t left = enemy.band; left > 0; --left) {
            const std::optional<Cell> cell = take_cell(plot, ground);
            if (cell && !catalogue[level.ground[*cell]].shelter)
                level.enemies.push_back({kind, *cell, party});
        }
    }

    /// Lays one of `table` in `plot`, for parties of `party` or more.
    void add_find(Plot& plot, const std::vector<Weighted>& table, std::int32_t party) {
        if (table.empty()) return;
        const Kind kind = draw_from(table);
        if (const std::optional<Cell> cell = take_cell(plot))
            level.items.push_back({kind, *cell, party});
    }

    /// Deals out enemies and finds to the rooms in turn, but not to the start or a lair. Each
    /// player after the first adds half as many again, and a band to keep a boss company.
    void fill(bool has_lair) {
        std::vector<Cell> rooms;
        plots.for_each_cell([&](Cell at) {
            if (at != first && !(has_lair && at == last))
                rooms.insert(rooms.begin() + random.between(0, static_cast<int>(rooms.size())), at);
        });
        if (rooms.empty()) return;
        std::size_t dealt = 0;
        const auto next = [&]() -> Plot& { return plots[rooms[dealt++ % rooms.size()]]; };
        for (std::int32_t party = 1; party <= largest_party; ++party) {
            const auto share = [&](std::int32_t count) {
                return party == 1 ? count : (count + 1) / 2;
            };
            const std::int32_t needs = party == 1 ? 0 : party;
            for (std::int32_t left = share(plan.supplies); left > 0; --left)
                add_find(next(), depth.supplies, needs);
            for (std::int32_t left = share(plan.gear); left > 0; --left)
                add_find(next(), depth.gear, needs);
            for (std::int32_t left = plan.enemies.empty() ? 0 : share(plan.bands); left > 0; --left)
                add_band(next(), needs);
            if (has_lair && party > 1 && !plan.enemies.empty()) add_band(plots[last], needs);
        }
    }

    /// Builds the level, round `lair` if that is not null, and returns the cell of its stairs.
    Cell build(const Region* lair) {
        level.ground = {(plan.rooms.x * plot_size.x) - 1, (plan.rooms.y * plot_size.y) - 1,
                        Ground::wall};
        plots = {plan.rooms.x, plan.rooms.y};
        first.x = random.below(plan.rooms.x);
        first.y = random.below(plan.rooms.y);
        last = first;
        const auto passages = plan_passages();
        std::vector<const Region*> unused;
        plots.for_each_cell([&](Cell at) {
            if (lair != nullptr && at == last) return stamp(at, *lair);
            if (unused.empty()) {
                for (const Region& room : depth.rooms) unused.push_back(&room);
            }
            const Region* room = any_of(unused);
            std::erase(unused, room);
            stamp(at, *room);
        });
        for (const auto& [from, way] : passages) dig(from, way);
        level.start = take_cell(plots[first]);
        if (lair == nullptr) level.ground[*take_cell(plots[last])] = Ground::gate;
        fill(lair != nullptr);
        const auto cells = level.ground.values();
        const auto index =
            static_cast<std::int32_t>(std::ranges::find(cells, Ground::gate) - cells.begin());
        return {index % level.ground.width(), index / level.ground.width()};
    }
};

}  // namespace

Result<> check_room(const Region& room, const Catalogue& catalogue) {
    if (room.size().x > largest_room.x || room.size().y > largest_room.y)
        return fail("A room has at most {} columns and {} rows.", largest_room.x, largest_room.y);
    for (const Cell way : four_ways) {
        if (side_of(room, catalogue, way).empty())
            return fail("Each side of a room needs a cell that is safe to walk on, for a door.");
    }
    const auto open = [&](Cell cell) { return is_safe(catalogue, room.ground[cell]); };
    const quest::Flood walk =
        quest::flood(room.size(), {side_of(room, catalogue, {1, 0})[0]}, open);
    std::int64_t spare = -std::ssize(room.enemies) - std::ssize(room.items);
    Result<> result;
    room.ground.for_each_cell([&](Cell cell) {
        const auto reached = [&](Cell way) { return walk.reached(cell + way); };
        spare += open(cell) ? 1 : 0;
        if ((open(cell) && !walk.reached(cell)) ||
            (room.ground[cell] == Ground::gate && std::ranges::none_of(eight_ways, reached)))
            result =
                fail("The cell [{}, {}] of this room cannot be reached safely.", cell.x, cell.y);
    });
    return spare < 2 ? fail("A room needs two empty cells that are safe to walk on.") : result;
}

World generate_world(const World& plan, std::uint64_t seed) {
    // Levels take their numbers from another stream than the match's chances.
    Random random(~seed);
    World world{.catalogue = plan.catalogue,
                .descent = true,
                .light = plan.light,
                .death = plan.death,
                .rest = plan.rest,
                .traits = plan.traits};
    for (const Depth& depth : plan.depths) {
        for (const LevelPlan& level : depth.levels) {
            const Region* lair =
                depth.lair && &level == &depth.levels.back() ? &*depth.lair : nullptr;
            const auto index = static_cast<std::int32_t>(world.regions.size());
            LevelBuilder builder{world.catalogue,
                                 depth,
                                 level,
                                 random,
                                 {.name = fmt::format("{}, level {}", depth.name, index + 1),
                                  .advice = depth.advice,
                                  .look = depth.look,
                                  .raises = world.catalogue.graveyards}};
            Gate stairs{
                .spot = {index, builder.build(lair)}, .name = "stairs", .open = lair == nullptr};
            if (lair != nullptr) stairs.guardian = lair->enemies.front().kind;
            Spot& entrance = index == 0 ? world.start : world.gates.back().arrival.emplace();
            entrance = {index, *builder.level.start};
            world.gates.push_back(std::move(stairs));
            world.regions.push_back(std::move(builder.level));
        }
    }
    if (plan.depths.back().lair) world.gates.back().name = "Hollow Gate";
    return world;
}

std::string print_region(const World& world, const Region& region) {
    const Catalogue& catalogue = world.catalogue;
    Grid<char32_t> glyphs(region.size().x, region.size().y);
    glyphs.for_each_cell(
        [&](Cell cell) { glyphs[cell] = catalogue[region.ground[cell]].guise.glyph; });
    const auto put = [&](const std::vector<Placed>& things, const auto& kinds) {
        for (const Placed& thing : things) {
            if (thing.party <= 1) glyphs[thing.cell] = kinds[thing.kind].guise.glyph;
        }
    };
    put(region.items, catalogue.items);
    put(region.enemies, catalogue.enemies);
    if (region.start) glyphs[*region.start] = player_glyph;
    std::u32string text;
    glyphs.for_each_cell([&](Cell cell) {
        text += glyphs[cell];
        if (cell.x == glyphs.width() - 1) text += U'\n';
    });
    return to_utf8(text);
}

}  // namespace hollowgate::designborne
