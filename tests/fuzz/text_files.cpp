// Fuzz targets for maps, pictures and configs. A map that is accepted is also played for a moment.
#include <fmt/format.h>

#include "common/core/text.hpp"
#include "common/pictures/tga.hpp"
#include "common/platform/disk_folder.hpp"
#include "server/app/config.hpp"
#include "server/app/map_files.hpp"
#include "server/modes/labyrinth/md2.hpp"
#include "server/replay/game_rows.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/course_runs.hpp"
#include "tests/support/designborne.hpp"
#include "tests/support/md2.hpp"
#include "tests/support/memory_folder.hpp"
#include "tests/support/pictures.hpp"

namespace hollowgate::fuzz {
namespace {

/// Parts the files of an input that has several.
constexpr std::string_view next_file = "\n%%\n";

/// The shipped file `name`.
std::string shipped(const std::string& name) {
    return testing::contents_of(app::shipped_maps() / name);
}

/// Has the mode `mode_name` read `file`, and plays the map if there is one. Says whether there was.
bool read_and_play(std::string_view mode_name, const MapFile& file) {
    const Offer& offer = *offer_of(catalog(), mode_name);
    offer.mode.recognises(file);
    const MapReport report = offer.mode.read_map(file);
    report.diagnostics.lines(file.name);
    if (!report.map) return false;
    const std::unique_ptr<Game> game = report.map->start({offer.defaults.settings, 1, true});
    for (const Seat seat : {Seat{1}, Seat{2}}) game->arrive(seat, {});
    replay::GameRows rows;
    for (int step = 0; step < 3; ++step) {
        if (const std::optional<Time> due = game->due()) game->step(*due);
        wire::Snapshot snapshot;
        rows.write(*game, game->due().value_or(Time{}), snapshot);
    }
    return true;
}

/// Reads `bytes` as a maze, beside a picture.
bool run_maze(std::string_view bytes) {
    static const testing::MemoryFolder folder(
        {{"textures/moon.gif", shipped("labyrinth/textures/moon.gif")},
         {"labyrinth/data/kinds.toml", shipped("labyrinth/data/kinds.toml")}});
    return read_and_play("labyrinth", {"x.txt", map_text(bytes).value_or(""), folder, folder});
}

/// The files that a world's seed has after its own, in their order. The rest are the shipped ones.
constexpr std::array world_parts{
    "data/catalogue.toml", "grids/village.txt", "grids/burial-ground.txt", "forest/kinds.toml",
    "forest/folk.toml",    "deep/enemies.toml", "deep/items.toml",         "deep/ossuary.txt"};

/// Reads `bytes` as a grid; or as a world, followed by its world_parts.
bool run_world(std::string_view bytes) {
    static const DiskFolder maps(app::shipped_maps());
    const std::size_t end = bytes.find(next_file);
    const std::string text = map_text(bytes.substr(0, end)).value_or("");
    if (end == std::string_view::npos)
        return read_and_play("designborne", {"x.txt", text, maps, maps});
    static const testing::Files others = testing::shipped_world();
    testing::Files files = others;
    for (const std::string name : world_parts) {
        bytes.remove_prefix(std::min(
            bytes.size(), std::min(bytes.size(), bytes.find(next_file)) + next_file.size()));
        files[name] = files["designborne/" + name] = bytes.substr(0, bytes.find(next_file));
    }
    const testing::MemoryFolder folder(files);
    return read_and_play("designborne", {"x.toml", text, folder, folder});
}

/// Reads `bytes` as a course. If it is one, a client must accept it too, and a bot flies on it.
bool run_course(std::string_view bytes) {
    static const testing::MemoryFolder folder;
    const MapFile file{"x.toml", map_text(bytes).value_or(""), folder, folder};
    if (!read_and_play("crossing", file)) return false;
    const Offer& offer = *offer_of(catalog(), "crossing");
    const Setup setup{.settings = offer.defaults.settings, .carry = {.party = {{"guards", 2}}}};
    const marsh::Field field =
        marsh::field_of(*offer.mode.read_map(file).map->start(setup)->content()).value();
    testing::fly_across(field, bots::flight_skill_of(bots::Skill::fair), 1, Ticks(40));
    return true;
}

/// Reads `bytes` as a list of chapters.
bool run_chapters(std::string_view bytes) {
    static const DiskFolder beside(app::shipped_maps() / "pilgrimage");
    static const DiskFolder maps(app::shipped_maps());
    return read_and_play("pilgrimage", {"x.toml", map_text(bytes).value_or(""), beside, maps});
}

/// Reads `bytes` as a picture from a server, and if it is one, as an author's.
bool run_picture(std::string_view bytes) {
    return decode_picture(bytes) &&
           decode_picture(clean_picture(bytes).value().file).value().width > 0;
}

/// Reads `bytes` as a guard's model, and as its skin.
bool run_model(std::string_view bytes) {
    const bool is_skin = tga_as_png(bytes).has_value();
    return labyrinth::read_md2(bytes) || is_skin;
}

/// Reads `bytes` as a config, and as each mode's rules.
bool run_config(std::string_view bytes) {
    static const testing::Scratch folder;
    const Result<app::Config> config =
        app::load_config(folder.write("x.toml", bytes), [](const char*) { return nullptr; }, {});
    bool accepted = config && !app::print_config(*config).empty();
    for (const Offer& offer : catalog()) {
        Diagnostics diagnostics;
        accepted =
            read_rules_file(map_text(bytes).value_or(""), offer.mode.settings, diagnostics) ||
            accepted;
    }
    return accepted;
}

}  // namespace

Target mazes() {
    return {"mazes", run_maze, []() -> Seeds {
                return {shipped("labyrinth/first-light.txt"),
                        shipped("labyrinth/the-folded-keep.txt"),
                        shipped("labyrinth/halls/9-the-hollow-throne.txt")};
            }};
}

Target worlds() {
    return {"worlds", run_world, []() -> Seeds {
                Seeds seeds{shipped("designborne/grids/village.txt")};
                for (const char* world : {"abandoned-village", "the-forest-watcher", "the-deep"}) {
                    std::string& seed =
                        seeds.emplace_back(shipped(fmt::format("designborne/{}.toml", world)));
                    for (const std::string name : world_parts)
                        (seed += next_file) += shipped("designborne/" + name);
                }
                return seeds;
            }};
}

Target courses() {
    return {"courses", run_course, []() -> Seeds {
                return {shipped("crossing/the-rounds.toml"),
                        shipped("crossing/the-last-lantern.toml"),
                        "medals = { gold = 4, silver = 5.5, bronze = 6 }\ngates.1 = { open = 1, "
                        "shut = 1 }\n"
                        "grid = '''\nS.1,>.+M.C.o\n..1x^.W+.C.L\n'''\n"};
            }};
}

Target chapters() {
    return {"chapters", run_chapters, []() -> Seeds {
                const std::string& name = offer_of(catalog(), "pilgrimage")->defaults.map;
                const std::string stock = shipped("pilgrimage/road/relics.toml") +
                                          shipped("pilgrimage/road/fortunes.toml");
                const std::string road =
                    "acts = [{ title = 'A', story = 'B', stages = [{ places = ['a'] }] }]\n"
                    "[places.a]\ntitle = 'A'\nabout = 'B'\ntold = 'C'\nstory = 'D'\n"
                    "mode = 'crossing'\nperils = ['gale']\n";
                return {shipped("pilgrimage/" + name + ".toml"), road + stock};
            }};
}

Target pictures() {
    return {"pictures", run_picture, []() -> Seeds {
                Seeds all;
                for (const char* name : {"turned.jpg", "cmyk.jpg", "interlaced.gif", "grey16.png"})
                    all.push_back(testing::picture_fixture(name));
                return all;
            }};
}

Target models() {
    return {"models", run_model,
            []() -> Seeds { return {testing::pyramid_md2(), testing::green_tga()}; }};
}

Target configs() {
    return {"configs", run_config, []() -> Seeds {
                return {app::print_config({}) + "[crossing]\nmax_obstacles = 5\n",
                        shipped("labyrinth/rules.toml"), shipped("crossing/rules.toml")};
            }};
}

}  // namespace hollowgate::fuzz
