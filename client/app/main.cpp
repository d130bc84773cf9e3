// hollowgate's command line.
#include "client/app/game_loop.hpp"
#include "client/session/join_options.hpp"
#include "common/platform/display/display.hpp"

namespace hollowgate::app {
namespace {

/// Adds the options to `program`, and makes playing its `job`.
void define(CLI::App& program, Job& job) {
    const auto launch = std::make_shared<Launch>();
    session::add_address(program, launch->address, launch->join);
    session::add_join_options(program, launch->join);
    program.add_option("--replay", launch->replay, "Play the recording in this file")
        ->type_name("FILE")
        ->excludes("ADDRESS", "--as");
    program.add_option("--size", launch->size, "The window's size in pixels (default: 1280x720)")
        ->type_name("WxH")
        ->delimiter('x')
        ->check(whole_number(320, 8192));
    program.add_flag("--report-fps", launch->report_fps, "Print the frame rate each second");
    program.footer(
        "With no address you play solo, and --map may be a file's path.\n"
        "With an invitation, --as or --playlist you go straight into the game; without, to the "
        "menu.");
    job = [launch] {
        try {
            return play(*launch).or_else(show_failure);
        } catch (const std::exception& error) {
            show_failure(error.what());
            throw;
        }
    };
}

}  // namespace
}  // namespace hollowgate::app

int main(int argc, char** argv) {
    return hollowgate::session::run_client("hollowgate", "Plays Hollowgate in a window.",
                                           hollowgate::app::define, argc, argv);
}
