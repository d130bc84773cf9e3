// The shipped catalogue comes first, then the files that the world includes, its own kinds, its
// grids, and last its gates, which may lead to any of those grids.
#include "server/modes/designborne/world_file.hpp"

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "server/game/map_names.hpp"
#include "server/game/map_pictures.hpp"
#include "server/modes/designborne/catalogue_file.hpp"
#include "server/modes/designborne/depths_file.hpp"
#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/grid_file.hpp"
#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/winnable.hpp"

namespace hollowgate::designborne {
namespace {

constexpr std::string_view catalogue_path = "designborne/data/catalogue.toml";  ///< Among the maps.
constexpr std::size_t most_regions = 64;                                        ///< In one world.
constexpr std::size_t most_cells = std::size_t{max_map_width} * max_map_height;  ///< In one world.

constexpr std::size_t most_picture_bytes = std::size_t{4}
                                           << 20;  ///< In one world, as they are sent.

/// Builds a world from its file.
struct WorldReader {
    const MapFile& file;             ///< What is read.
    Diagnostics& diagnostics;        ///< Where faults go.
    World world{plain_catalogue()};  ///< So far.
    Fields::Names ids;               ///< What the file calls each region.
    bool too_large = false;          ///< Whether check_size() has refused it.
    std::size_t picture_bytes = 0;   ///< So far.

    /// The picture at `path` beside the world; see ReadPicture.
    Result<std::string> picture(const std::string& path) {
        Diagnostics found;
        std::string bytes = read_picture(file.beside, path, {}, found);
        if (bytes.empty())
            return fail("The {}.", (found.ok() ? found.warnings() : found.errors()).back().message);
        picture_bytes += bytes.size();
        if (picture_bytes > most_picture_bytes)
            return fail("A world's pictures come to at most 4 MiB. Make them smaller.");
        return bytes;
    }

    /// Adds the kinds in `fields`.
    void add_kinds(Fields& fields) {
        read_kinds(fields, world.catalogue, std::bind_front(&WorldReader::picture, this));
    }

    /// Adds the kinds in the file at `path` of `folder`, or says why it cannot be read.
    tl::expected<void, ReadError> include(const Folder& folder, std::string_view path) {
        return folder.read_text(path).map([&](const std::string& text) {
            read_toml(text, folder.path_of(path), diagnostics,
                      [&](Fields& top) { add_kinds(top); });
        });
    }

    /// Reads the shipped catalogue.
    void read_catalogue() {
        if (const auto read = include(file.shipped, catalogue_path); !read) {
            diagnostics.error({.file = file.shipped.path_of(catalogue_path)},
                              "cannot be read: " + read.error().reason);
        }
    }

    /// Reads the files that `top` includes, from beside the world or else from the shipped ones.
    void read_includes(Fields& top) {
        constexpr std::size_t most_includes = 16;
        const std::vector<std::string> paths = top.texts("include");
        if (paths.size() > most_includes)
            return top.error("include", fmt::format("include may list at most {}.", most_includes));
        for (const std::string& path : paths) {
            const auto read = include(file.beside, path);
            if (read || include(file.shipped, "designborne/" + path)) continue;
            top.error("include", fmt::format("The file {} cannot be read: {}.", in_quotes(path),
                                             read.error().reason));
        }
    }

    /// Reads the file as one grid, whose gates all lead out.
    void read_bare_grid() {
        std::optional<Region> region =
            read_grid(file.text, {}, world.catalogue, legend_of(world.catalogue), diagnostics);
        if (!region) return;
        region->name = printable(file.name.substr(0, file.name.rfind('.')));
        region->ground.for_each_cell([&](Cell cell) {
            if (region->ground[cell] == Ground::gate) world.gates.push_back({{0, cell}});
        });
        world.regions.push_back(std::move(*region));
    }

    /// Adds the region `id` that `map` describes, but not yet its gates.
    void read_region(std::string_view id, Fields& map) {
        const KindReader reader{map, world.catalogue};
        ids.push_back(id);
        Region& region = world.regions.emplace_back();
        const std::string path = map.text("grid");
        const Legend legend = read_legend(map, world.catalogue);
        if (world.regions.size() > most_regions) {
            map.error("", fmt::format("A world has at most {} maps.", most_regions));
        } else if (too_large) {
            // That was reported with the grid that made it so.
        } else if (const FileBytes text = file.beside.read_text(path, rows_alone)) {
            region = read_grid(*text, {.file = file.beside.path_of(path)}, world.catalogue, legend,
                               diagnostics)
                         .value_or(Region{});
            check_size();
        } else if (!path.empty()) {
            map.error("grid", fmt::format("The grid {} cannot be read: {}.", in_quotes(path),
                                          text.error().reason));
        }
        region.name = map.has("name") ? map.text("name") : printable(id);
        region.advice = map.has("advice") ? map.text("advice") : "";
        region.look = reader.option("look", *pb::designborne::Region::Look_descriptor(), 0);
        region.has_weather = map.flag("weather");
        region.raises =
            reader.kind("graveyards", "enemy", world.catalogue.enemies).value_or(region.raises);
        map.has("gates");
    }

    /// Whether one of the gates so far stands at `spot`.
    bool has_gate(Spot spot) const {
        return std::ranges::count(world.gates, spot, &Gate::spot) > 0;
    }

    /// Reads into `gate` where `fields` say that it leads.
    void read_arrival(Fields& fields, Gate& gate) const {
        const std::size_t errors = diagnostics.errors().size();
        gate.arrival = {fields.choice("to", "map", ids), fields.cell("arrive")};
        const GroundKind& ground = world.catalogue[world.ground(*gate.arrival)];
        if (errors == diagnostics.errors().size() &&
            (ground.solid || ground.deadly || ground.code == Ground::gate)) {
            fields.error("arrive",
                         "Nobody can arrive there: it is a wall, the Void, a gate or off the map.");
        }
    }

    /// Adds the gate of the region numbered `region` that `fields` describe.
    void read_gate(std::int32_t region, Fields& fields) {
        Gate gate{.spot = {region, {-1, -1}},
                  .open = fields.flag("open"),
                  .guardian = KindReader{fields, world.catalogue}.kind("after", "enemy",
                                                                       world.catalogue.enemies)};
        gate.appears = gate.guardian && !fields.has("at");
        if (!gate.appears) {
            gate.spot.cell = fields.cell("at");
            if (world.ground(gate.spot) != Ground::gate) {
                fields.error("at",
                             "The grid has no '=' there. Cells are [column, row], from zero.");
            } else if (has_gate(gate.spot)) {
                fields.error("at", "That gate is listed twice.");
            }
        }
        if (fields.has("name")) gate.name = fields.text("name");
        if (!fields.flag("exit")) read_arrival(fields, gate);
        world.gates.push_back(gate);
    }

    /// Adds the gates of the region `id` that `map` lists, which must be all in its grid.
    void read_gates(std::string_view id, Fields& map) {
        const auto region = static_cast<std::int32_t>(std::ranges::find(ids, id) - ids.begin());
        for (const char* key :
             {"name", "grid", "graveyards", "legend", "advice", "look", "weather"})
            map.has(key);
        map.list("gates", [&](Fields& gate) { read_gate(region, gate); });
        const Grid<Ground>& ground = world.regions[region].ground;
        ground.for_each_cell([&](Cell cell) {
            if (ground[cell] == Ground::gate && !has_gate({region, cell}))
                map.error("gates",
                          fmt::format("The gate at [{}, {}] leads nowhere: add it to gates.",
                                      cell.x, cell.y));
        });
    }

    /// The sky that `fields` describe.
    Sky read_sky(Fields& fields) const {
        Sky sky{fields.text("name"), KindReader{fields, world.catalogue}.option(
                                         "look", *pb::designborne::Sky::Look_descriptor(), 0)};
        fields.list("enemies", [&](Fields& entry) {
            const KindReader part{entry, world.catalogue};
            sky.influences.push_back(
                {entry.choice("enemy", "enemy", ids_of(world.catalogue.enemies)),
                 part.number_or("raise", 0, 1000, 100), part.number_or("damage", 1, 1000, 100),
                 part.number_or("heals", 0, most_damage, 0)});
        });
        return sky;
    }

    /// Reads what `top` says of the dark, death, rest and the weather.
    void read_customs(Fields& top) {
        const KindReader reader{top, world.catalogue};
        world.light = reader.number_or("light", 2, 9, 0);
        world.traits = reader.traits();
        if (top.has("death"))
            world.death = Death{top.choice("death", "death", {"final", "dream", "fallen"})};
        top.table("rest", [&](Fields& rest) {
            world.rest = {rest.percent("heals"), rest.percent("refreshes"), rest.percent("scars")};
        });
        top.table("weather", [&](Fields& fields) {
            Weather& weather = world.weather;
            weather.turns = fields.number("turns", 1, 1000);
            weather.master =
                KindReader{fields, world.catalogue}.kind("while", "enemy", world.catalogue.enemies);
            fields.list("skies", [&](Fields& sky) { weather.skies.push_back(read_sky(sky)); });
        });
    }

    /// Reads `top`, the whole of a world's file.
    void read_maps(Fields& top) {
        world.card = {.title = top.has("title") ? top.text("title") : "",
                      .about = top.has("about") ? top.text("about") : "",
                      .order = top.has("order") ? top.number("order", 1, 1000) : 0};
        read_includes(top);
        add_kinds(top);
        read_customs(top);
        world.depths = read_depths(top, file, world.catalogue, diagnostics);
        if (!world.depths.empty()) {
            if (top.has("maps")) top.error("maps", "Give either maps or depths, not both.");
            if (world.death == Death::dream) top.error("death", "A descent cannot be a dream.");
            return;
        }
        top.sections("maps", std::bind_front(&WorldReader::read_region, this));
        if (ids.empty()) return top.error("maps", "A world needs a [maps.NAME] table with a grid.");
        if (ids.size() > 1 || top.has("start"))
            world.start.region = top.choice("start", "map", ids);
        if (diagnostics.ok()) top.sections("maps", std::bind_front(&WorldReader::read_gates, this));
    }

    /// Finds the cell at which players wake.
    void find_start() {
        const Region& region = world.regions[world.start.region];
        const std::optional<Cell> start = region.start ? region.start : likeliest_start(region);
        if (!start) return diagnostics.error({}, "There is no '@', floor or dirt to start on.");
        world.start.cell = *start;
        if (!region.start)
            diagnostics.warn({}, fmt::format("There is no '@', so players start at [{}, {}].",
                                             start->x, start->y));
    }

    /// Refuses a world that is too large to serve.
    void check_size() {
        std::size_t cells = 0;
        std::size_t enemies = 0;
        std::size_t items = 0;
        for (const Region& region : world.regions) {
            cells += region.ground.values().size();
            enemies += region.enemies.size();
            items += region.items.size() + region.folk.size();
        }
        if (cells > most_cells || std::max({enemies, items, world.gates.size()}) > most_things) {
            too_large = true;
            diagnostics.error(
                {}, fmt::format(
                        "A world has at most {} cells, and {} each of gates, enemies and items.",
                        most_cells, most_things));
        }
    }
};

/// Gives `report` the size of the starting region of `world`, and the counts of all its ground.
void add_facts(const World& world, MapReport& report) {
    const auto count = [&](Ground ground) {
        std::int64_t total = 0;
        for (const Region& region : world.regions)
            total += std::ranges::count(region.ground.values(), ground);
        return total;
    };
    const Grid<Ground>& first = world.regions[world.start.region].ground;
    report.facts = {{"width", first.width()},
                    {"height", first.height()},
                    {"walls", count(Ground::wall)},
                    {"floors", count(Ground::floor)},
                    {"puddles", count(Ground::puddle)},
                    {"voids", count(Ground::the_void)},
                    {"graveyards", count(Ground::graveyard)},
                    {"gates", count(Ground::gate)},
                    {"maps", std::ssize(world.regions)}};
}

/// Tells `report` whether `world` can be won. One with no gate is endless on purpose.
void judge(const World& world, MapReport& report) {
    const Result<> winnable = check_winnable(world);
    if (winnable) return;
    report.unwinnable = winnable.error();
    if (!world.gates.empty())
        report.diagnostics.warn({}, fmt::format("It cannot be won: {}.", winnable.error()));
}

/// Whether the TOML `line` opens a table, or gives a key, that only a world has.
bool has_world_key(std::string_view line) {
    const std::string text = lower_case(line);
    const std::size_t first = std::min(text.find_first_not_of(" \t[\"'"), text.size());
    const std::size_t end = text.find_first_of(".]=\"'", first);
    const std::string_view key = trimmed(std::string_view(text).substr(first, end - first));
    return end != std::string::npos &&
           std::ranges::count(
               std::array{"maps", "start", "enemies", "items", "skills", "depths", "include"},
               key) > 0;
}

}  // namespace

bool looks_like_world(const MapFile& file) {
    if (!is_toml(file.name)) return looks_like_grid(file.text);
    return std::ranges::any_of(split_lines(file.text), has_world_key);
}

std::string without_comments(std::string_view text) {
    return std::ranges::any_of(split_lines(text), has_world_key) ? without_toml_comments(text)
                                                                 : rows_alone(text);
}

std::optional<World> read_world(const MapFile& file, MapReport& report) {
    Diagnostics& diagnostics = report.diagnostics;
    WorldReader reader{file, diagnostics};
    reader.read_catalogue();
    if (!diagnostics.ok()) return std::nullopt;
    if (is_toml(file.name)) {
        read_toml(file.text, "", diagnostics, [&](Fields& top) { reader.read_maps(top); });
    } else {
        reader.read_bare_grid();
    }
    if (diagnostics.ok() && !reader.world.depths.empty()) {
        std::int64_t levels = 0;
        for (const Depth& depth : reader.world.depths) levels += std::ssize(depth.levels);
        report.facts = {{"levels", levels}};
        return std::move(reader.world);
    }
    if (diagnostics.ok()) reader.check_size();
    if (diagnostics.ok()) reader.find_start();
    if (!diagnostics.ok()) return std::nullopt;
    add_facts(reader.world, report);
    judge(reader.world, report);
    reader.world.content = describe_world(reader.world);
    return std::move(reader.world);
}

}  // namespace hollowgate::designborne
