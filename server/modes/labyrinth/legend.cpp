// Looks each definition of a maze up among the kinds, and places what the grid has of them.
#include "server/modes/labyrinth/legend.hpp"

#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/core/text.hpp"
#include "common/modes/labyrinth/model.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate::labyrinth {
namespace {

/// Gives the kind of guard called `name` in `legend` the model `file`, or says why it cannot.
Result<> define_model(Legend& legend, const std::string& name, const Declaration& file) {
    std::map<std::string, std::int32_t> guards{{"guard", 0}};
    for (const auto& [each, kind] : legend.kinds.names) {
        if (kind.is_guard) guards[each] = kind.index;
    }
    if (!guards.contains(name))
        return fail("there is no guard {}. {}", in_quotes(name), suggest(name, guards));
    if (legend.models.size() == motion::most_models - 1)
        return fail("a maze may name {} models.", motion::most_models - 1);
    legend.models[guards[name]] = file;
    return {};
}

/// Adds `definition` to `legend`, or says why it cannot.
Result<> define(Legend& legend, const Definition& definition) {
    const auto& [name, value, place] = definition;
    if (name.starts_with("model "))
        return define_model(legend,
                            std::string(trimmed(std::string_view(name).substr(name.find(' ')))),
                            {value, place});
    if (name == "par" || name == "warden") {
        const std::int64_t seconds = parse_whole(value).value_or(0);
        if (!in_range(seconds, 1, 86'400)) return fail("{} must be from 1 to 86400 seconds.", name);
        if (name == "warden" && !legend.kinds.rules.powers)
            return fail("{} has no [warden] table.", kinds_path);
        (name == "par" ? legend.par : legend.clock) = std::chrono::seconds(seconds);
    } else if (name == "look") {
        const auto look = legend.kinds.looks.find(value);
        if (look == legend.kinds.looks.end())
            return fail("there is no look {}. {}", in_quotes(value),
                        suggest(value, legend.kinds.looks));
        legend.look = look->second;
    } else {
        if (std::string_view("+-|CTGXH0123456789?").find(name[0]) != std::string_view::npos)
            return fail("{} has a meaning already; choose another glyph.", in_quotes(name));
        const auto kind = legend.kinds.names.find(value);
        if (kind == legend.kinds.names.end())
            return fail("there is no guard or thing {}. {}", in_quotes(value),
                        suggest(value, legend.kinds.names));
        if (!legend.glyphs.emplace(name[0], kind->second).second)
            return fail("{} is defined above.", in_quotes(name));
    }
    return {};
}

/// What fills the cell of a thing of `kind`.
motion::Block block_of(const ThingKind& kind) {
    if (std::holds_alternative<Pit>(kind)) return motion::Block::pit;
    return std::holds_alternative<Door>(kind) || std::holds_alternative<Keg>(kind)
               ? motion::Block::fixture
               : motion::Block::floor;
}

/// Fills `shown` with what the Warden of `maze` can buy.
void describe_powers(const Maze& maze, pb::labyrinth::Powers& shown) {
    const Powers& powers = maze.powers();
    for (const auto [kind, cost, count] : powers.recruits) {
        pb::labyrinth::Powers::Recruit& recruit = *shown.add_recruits();
        recruit.set_kind(kind);
        recruit.set_cost(cost);
        recruit.set_count(count);
    }
    shown.set_bar_cost(powers.bar_cost);
    shown.set_snare_cost(powers.snare_cost);
    shown.set_most_guards(powers.most_guards);
    shown.set_most_snares(powers.most_snares);
    for (const Cell cell : maze.starts) {
        pb::labyrinth::Cell& start = *shown.add_starts();
        start.set_x(cell.x);
        start.set_y(cell.y);
    }
}

}  // namespace

std::string Legend::declared() const {
    std::string all;
    for (const auto& [glyph, kind] : glyphs) all += glyph;
    return all;
}

Legend read_legend(const Drawing& drawing, const Folder& shipped, Diagnostics& diagnostics) {
    Legend legend;
    if (drawing.definitions.empty()) return legend;
    const std::string path = shipped.path_of(kinds_path);
    if (const FileBytes text = shipped.read_text(kinds_path)) {
        legend.kinds = read_kinds(*text, path, diagnostics);
    } else {
        diagnostics.warn({.file = path}, "cannot be read: " + text.error().reason);
    }
    if (!diagnostics.ok()) return {};
    for (const Definition& definition : drawing.definitions) {
        if (const Result<> defined = define(legend, definition); !defined)
            diagnostics.warn(definition.place, "this line is ignored: " + defined.error());
    }
    return legend;
}

void furnish(Maze& maze, const Drawing& drawing, const Legend& legend, Diagnostics& diagnostics) {
    maze.par = legend.par;
    maze.clock = legend.clock;
    maze.plain = legend.glyphs.empty() && !maze.has_warden();
    if (maze.plain) return;
    maze.kinds = legend.kinds.rules;
    drawing.glyphs.for_each_cell([&](Cell cell) {
        const auto found = legend.glyphs.find(static_cast<char>(drawing.glyphs[cell]));
        if (found == legend.glyphs.end() || found->second.is_guard) return;
        if (maze.things.size() == motion::most_things)
            diagnostics.error(
                drawing.place_of(cell),
                fmt::format("a maze may have at most {} things", motion::most_things));
        maze.things.push_back({cell, found->second.index});
        const ThingKind& kind = maze.kinds.things[found->second.index];
        maze.terrain.blocks[cell] = block_of(kind);
        if (std::holds_alternative<Pit>(kind) || std::holds_alternative<Trap>(kind) ||
            std::holds_alternative<Plate>(kind))
            maze.hazards.insert(cell);
        if (std::holds_alternative<Hearth>(kind)) maze.hearths.push_back(maze.things.size() - 1);
    });
}

void describe_legend(const Maze& maze, const Legend& legend, pb::labyrinth::Content& content) {
    if (legend.look) *content.mutable_look() = *legend.look;
    content.set_par(static_cast<std::int32_t>(legend.par.count()));
    if (!maze.plain) *content.mutable_kinds() = legend.kinds.shown;
    if (maze.has_warden()) describe_powers(maze, *content.mutable_powers());
    for (const auto& [cell, kind, steps] : maze.things) {
        pb::labyrinth::Thing& thing = *content.add_things();
        thing.mutable_cell()->set_x(cell.x);
        thing.mutable_cell()->set_y(cell.y);
        thing.set_kind(kind);
    }
}

}  // namespace hollowgate::labyrinth
