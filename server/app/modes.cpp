// Lists the modes, and makes the Pilgrimage of the others. A new mode is added to single_modes()
// and to server/CMakeLists.txt, and can then be a chapter too.
#include "server/app/modes.hpp"

#include "server/app/map_files.hpp"
#include "server/game/relic_effects.hpp"
#include "server/modes/crossing/crossing.hpp"
#include "server/modes/crossing/rules.hpp"
#include "server/modes/designborne/designborne.hpp"
#include "server/modes/designborne/traits.hpp"
#include "server/modes/labyrinth/generator.hpp"
#include "server/modes/labyrinth/labyrinth.hpp"
#include "server/modes/pilgrimage/pilgrimage.hpp"

namespace hollowgate::app {
namespace {

/// The modes that are not made of others.
std::vector<Mode> single_modes() {
    return {labyrinth::mode(), designborne::mode(), crossing::mode()};
}

/// The file of the maze after `blueprint` that `seed` decides.
std::string generate_chapter_maze(const pilgrimage::Blueprint& blueprint, std::uint64_t seed) {
    const auto [width, height] = blueprint.size;
    if (!blueprint.furnished) return labyrinth::generate_maze(width, height, seed);
    return labyrinth::generate_furnished_maze(width, height, seed,
                                              {blueprint.look, blueprint.tier, blueprint.hearths});
}

/// `mode` as the Pilgrimage sees it.
pilgrimage::Part part_of(const Mode& mode) {
    pilgrimage::Part part{
        .mode = mode,
        .fallback = read_defaults(mode, shipped_maps()).value_or(Defaults{}).settings};
    const auto reads = [&](std::span<const Ware> wares, bool shared = false) {
        for (const Ware& ware : wares) part.effects.push_back({ware, shared});
    };
    if (mode.name == labyrinth::mode().name) {
        part.generator = {.make = generate_chapter_maze,
                          .least_side = labyrinth::least_generated_side,
                          .top_tier = 3,
                          .most_hearths = 4};
        part.spends = {carried_mana.name};
        reads(maze_effect::all);
        reads(std::array{carried_vials, carried_mana});
    } else if (mode.name == designborne::mode().name) {
        part.spends = {"item.", "boon."};
        for (const designborne::TraitSpec& trait : designborne::trait_specs)
            part.effects.push_back({{trait.key, trait.least, trait.most, 0}});
        reads(std::array{carried_vials});
    } else if (mode.name == crossing::mode().name) {
        reads(marsh_effect::own);
        reads(marsh_effect::shared, true);
        reads(std::array{crossing::course_lives}, true);
    }
    return part;
}

/// Reads `file` as a pilgrimage whose chapters are of the single modes.
MapReport read_pilgrimage(const MapFile& file) {
    std::vector<pilgrimage::Part> parts;
    for (const Mode& mode : single_modes()) parts.push_back(part_of(mode));
    return pilgrimage::read_map(file, parts);
}

}  // namespace

std::vector<Mode> all_modes() {
    std::vector<Mode> modes = single_modes();
    modes.push_back(pilgrimage::mode(modes, read_pilgrimage));
    return modes;
}

}  // namespace hollowgate::app
