// hollowgate-cli's command line. Each subcommand's work is in a file of its own in client/cli.
#include "client/cli/commands.hpp"
#include "client/cli/main/host_options.hpp"
#include "client/session/join_options.hpp"

namespace hollowgate::cli {
namespace {

/// Adds every subcommand to `program`, each of which sets `job`.
void define(CLI::App& program, Job& job) {
    const auto options = std::make_shared<Options>();
    const auto add = [&](const char* name, const char* about,
                         Result<> (*run)(const Options&)) -> CLI::App& {
        CLI::App& command = add_job(program, name, about, job, [=] { return run(*options); });
        session::add_address(command, options->address, options->join)->required();
        return command;
    };
    const auto add_seconds = [&](CLI::App& command) {
        command.add_option("--seconds", options->seconds, "Stop after this long")
            ->type_name("S")
            ->check(CLI::Range(0.0, 1e9).description(""));
    };
    program.require_subcommand(1);
    add_host_tools(program, job);

    CLI::App& rooms = add("rooms", "List a server's rooms", list_rooms);
    rooms.add_flag("--json", options->json, "Print a JSON object for each room");

    add("games", "List your unfinished games on a server", list_games)
        .add_flag("--json", options->json, "Print a JSON object for each game");

    const CLI::Validator game_number = whole_number(1, std::numeric_limits<std::int64_t>::max());
    add("delete-game", "Delete one of your games, or give up your place in it", delete_game)
        .add_option("GAME", options->game, "Its number, as `games` gives it")
        ->required()
        ->check(game_number);

    add("trust", "Accept a server's changed key", trust)
        .add_option("FINGERPRINT", options->fingerprint, "As its host confirms it: SHA256:...")
        ->required();

    CLI::App& records = add("records", "List a server's best results", list_records);
    session::add_text(records, "--mode", &options->mode, "Only those of this mode");
    session::add_text(records, "--map", options->join.mutable_map(), "Only those on this map");
    records.add_flag("--json", options->json, "Print a JSON object for each record");

    add("recordings", "List a server's recordings, newest first", list_recordings)
        .add_flag("--json", options->json, "Print a JSON object for each recording");

    CLI::App& get = add("fetch", "Save one of a server's recordings as a file", fetch);
    get.add_option("NAME", options->recording, "As `recordings` gives it")->required();
    get.add_option("-o,--output", options->file, "The file (default: NAME.hgr)")->type_name("FILE");

    CLI::App& show = add_job(program, "replay", "Print a recording's frames, as `watch` did", job,
                             [=] { return replay(*options); });
    show.add_option("FILE", options->file, "The recording")->required();
    show.add_flag("--json", options->json, "Print a JSON object for each frame");

    CLI::App& spectate =
        add("watch", "Spectate, and print the whole state after each frame", watch);
    session::add_text(spectate, "--room", options->join.mutable_room(),
                      "The room (default: the busiest)");
    session::add_text(spectate, "--name", options->join.mutable_name(), "Your name");
    session::take_room_password(options->join);
    add_seconds(spectate);
    spectate.add_flag("--json", options->json, "Print a JSON object for each frame");

    CLI::App& bot = add("bot", "Let bots play until their match ends", run_bots);
    session::add_join_options(bot, options->join);
    bot.add_option("--count", options->count, "How many bots")
        ->type_name("N")
        ->check(whole_number(1, 10'000));
    const std::map<std::string, bots::Skill> skills{
        {"novice", bots::Skill::novice}, {"fair", bots::Skill::fair}, {"best", bots::Skill::best}};
    bot.add_option_function<std::string>(
           "--skill", [=](const std::string& name) { options->skill = skills.at(name); },
           "How well they play (default: best)")
        ->type_name("LEVEL")
        ->check(CLI::IsMember(skills));
    add_seconds(bot);
    bot.add_flag("--repeat", options->repeat, "Play match after match");
    bot.add_flag("--json", options->json, "Print a JSON object for each bot");

    CLI::App& console = add("play", "Play Designborne on the console", play);
    session::add_join_options(console, options->join);
    console.add_option("--game", options->game, "Go on with this game, as `games` numbers it")
        ->type_name("N")
        ->check(game_number)
        ->excludes("--room");
}

}  // namespace
}  // namespace hollowgate::cli

int main(int argc, char** argv) {
    return hollowgate::session::run_client("hollowgate-cli",
                                           "A client of Hollowgate without a window.",
                                           hollowgate::cli::define, argc, argv);
}
