// hollowgate-server's command line. Each subcommand's work is in a file of its own in server/app.
#include <CLI/CLI.hpp>

#include "common/core/command_line.hpp"
#include "common/core/grid.hpp"
#include "common/modes/crossing/field.hpp"
#include "common/platform/process.hpp"
#include "server/app/check.hpp"
#include "server/app/list_maps.hpp"
#include "server/app/main/serve_options.hpp"
#include "server/app/modes.hpp"
#include "server/app/print_field.hpp"
#include "server/app/print_level.hpp"
#include "server/app/verify.hpp"
#include "server/modes/labyrinth/generator.hpp"

namespace hollowgate::app {
namespace {

/// Adds `check` to `program`, which when given becomes its `job`.
void add_check(CLI::App& program, Job& job) {
    const auto options = std::make_shared<CheckOptions>();
    std::vector<std::string> modes;
    modes.reserve(all_modes().size());
    for (const Mode& mode : all_modes()) modes.emplace_back(mode.name);
    CLI::App& check =
        add_job(program, "check", "Check maps, and report on each", job, [options]() -> Result<> {
            if (check_maps(*options)) return {};
            return fail("A map has errors.");
        });
    check.add_option("FILE", options->files, "The maps, or a mode's rules.toml")->required();
    check.add_option("--mode", options->mode, "Their mode (default: told from the content)")
        ->check(CLI::IsMember(modes));
    check.add_flag("--json", options->json, "Print a JSON object for each");
}

/// Adds `verify` to `program`, which when given becomes its `job`.
void add_verify(CLI::App& program, Job& job) {
    const auto file = std::make_shared<std::string>();
    add_job(program, "verify", "Simulate a recording again, and check that it is true", job,
            [file] { return verify_file(*file); })
        .add_option("FILE", *file, "The recording")
        ->required();
}

/// Adds `maps` to `program`, which when given becomes its `job`.
void add_list_maps(CLI::App& program, Job& job) {
    const auto json = std::make_shared<bool>();
    add_job(program, "maps", "List the shipped maps", job, [json] {
        return list_maps(*json);
    }).add_flag("--json", *json, "Print a JSON object for each mode, with its maps' cards");
}

/// Adds `labyrinth` to the subcommand `generate`, which when given becomes the `job`.
void add_generate_labyrinth(CLI::App& generate, Job& job) {
    /// What to generate.
    struct Options {
        std::int32_t width = 60;   ///< In cells.
        std::int32_t height = 40;  ///< In cells.
        std::uint64_t seed = 1;    ///< Decides the maze.
        bool furnished = false;    ///< Whether it has locks, spells and the like.
    };
    const auto options = std::make_shared<Options>();
    CLI::App& maze = add_job(generate, "labyrinth", "Print a maze file", job, [options] {
        const auto [width, height, seed, furnished] = *options;
        fmt::print("{}", furnished ? labyrinth::generate_furnished_maze(
                                         width, height, seed, {.hearths = 1, .castellan = true})
                                   : labyrinth::generate_maze(width, height, seed));
        return Result<>();
    });
    maze.add_flag("--furnished", options->furnished, "With locks, spells, hazards and more guards");
    maze.add_option("--width", options->width, "In cells")
        ->check(whole_number(labyrinth::least_generated_side, max_map_width))
        ->capture_default_str();
    maze.add_option("--height", options->height, "In cells")
        ->check(whole_number(labyrinth::least_generated_side, max_map_height))
        ->capture_default_str();
    maze.add_option("--seed", options->seed, "The same seed gives the same maze")
        ->check(any_seed())
        ->capture_default_str();
}

/// Adds `crossing` to the subcommand `generate`, which when given becomes the `job`.
void add_generate_crossing(CLI::App& generate, Job& job) {
    const auto options = std::make_shared<FieldOptions>();
    CLI::App& field =
        add_job(generate, "crossing", "Print the field that a room gets", job, [options] {
            print_field(*options);
            return Result<>();
        });
    field.add_option("--obstacles", options->obstacles, "How many")
        ->check(whole_number(0, marsh::most_obstacles))
        ->capture_default_str();
    field.add_option("--seed", options->seed, "The same seed gives the same field")
        ->check(any_seed())
        ->capture_default_str();
    field.add_flag("--json", options->json, "Print a JSON object");
}

/// Adds `designborne` to the subcommand `generate`, which when given becomes the `job`.
void add_generate_designborne(CLI::App& generate, Job& job) {
    const auto options = std::make_shared<LevelOptions>();
    CLI::App& level = add_job(generate, "designborne", "Print a level of a descent", job,
                              [options] { return print_level(*options); });
    level.add_option("--level", options->level, "Which, from 1")->capture_default_str();
    level.add_option("--seed", options->seed, "The same seed gives the same levels")
        ->check(any_seed())
        ->capture_default_str();
    level.add_option("--world", options->world, "A world's file (default: the-deep)")
        ->type_name("FILE");
}

/// Adds every option and subcommand to `program`, each of which sets `job`.
void define(CLI::App& program, Job& job) {
    add_serve(program, job);
    add_check(program, job);
    add_verify(program, job);
    add_list_maps(program, job);
    CLI::App& generate = *program.add_subcommand("generate", "Make a map")->require_subcommand(1);
    add_generate_labyrinth(generate, job);
    add_generate_crossing(generate, job);
    add_generate_designborne(generate, job);
}

}  // namespace
}  // namespace hollowgate::app

int main(int argc, char** argv) {
    hollowgate::prepare_process();
    return hollowgate::run_program("hollowgate-server", "Hosts games of Hollowgate.",
                                   hollowgate::app::define, argc, argv);
}
