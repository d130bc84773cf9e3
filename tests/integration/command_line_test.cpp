// The programs' command lines, outputs and exit statuses, which scripts rely on.
#include <gmock/gmock.h>

#include "common/core/release.hpp"
#include "tests/support/host.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// Runs hollowgate-server with `arguments`.
Finished server_with(const Words& arguments) {
    return run(Words{program("hollowgate-server")} + arguments);
}

TEST(CommandLine, EveryProgramHasHelpAndAVersionAndRefusesWrongUsage) {
    for (const std::string name : {"hollowgate-server", "hollowgate-cli"}) {
        EXPECT_THAT(run({program(name), "--help"}).output, HasSubstr("Usage"));
        EXPECT_EQ(run({program(name), "--version"}).output,
                  name + " " + this_release().name + "\n");
        EXPECT_EQ(run({program(name), "--nonsense"}).status, 2);
    }
    for (const Words& wrong : {Words{"--port", "65536"},
                               {"--port", "-1"},
                               {"check"},
                               {"generate"},
                               {"generate", "labyrinth", "--width", "8"},
                               {"generate", "labyrinth", "--seed", "-1"}}) {
        EXPECT_EQ(server_with(wrong).status, 2) << wrong.back();
    }
    for (const Words& wrong : {Words{"rooms", "host:port"},
                               {"bot", "localhost", "--set", "speed"},
                               {"bot", "localhost", "--count", "0"}}) {
        EXPECT_EQ(run(Words{program("hollowgate-cli")} + wrong).status, 2) << wrong.back();
    }
}

TEST(CommandLine, UnexpectedWordsAreListedInTheirOrderAndAsText) {
    EXPECT_THAT(server_with({"--first", "--second"}).errors, HasSubstr("--first --second"));
    const Finished client =
        run({program("hollowgate-cli"), "rooms", "localhost", "a", "b", "\x1B[2J"});
    EXPECT_THAT(client.errors, AllOf(HasSubstr(": a b "), Not(HasSubstr("\x1B"))));
}

TEST(CommandLine, ATakenPortGetsAPlainMessage) {
    const RawSocket squatter = RawSocket::listen_anywhere();
    const Finished server =
        server_with({"--listen", "127.0.0.1", "--port", std::to_string(squatter.port())});
    EXPECT_EQ(server.status, 1);
    EXPECT_EQ(server.output, "");
    EXPECT_THAT(server.errors, AllOf(HasSubstr(std::to_string(squatter.port())),
                                     HasSubstr("in use"), HasSubstr("--port")));
}

TEST(CommandLine, AnUnreachableServerGetsAPlainMessage) {
    const std::string address = "127.0.0.1:" + std::to_string(RawSocket::listen_anywhere().port());
    for (const char* subcommand : {"rooms", "watch", "bot"}) {
        const Finished client = run({program("hollowgate-cli"), subcommand, address});
        EXPECT_EQ(client.status, 1);
        EXPECT_EQ(client.output, "");
        EXPECT_THAT(client.errors,
                    StartsWith("hollowgate-cli: Cannot reach a server at " + address));
    }
}

TEST(CommandLine, ABadMapIsLoggedAndSkippedAndAMissingFolderIsAnError) {
    Host server(Files{{"bad.txt", "+---+\n|C|T|\n+---+\n"},
                      {"good.txt", "+--+\n|CT|\n+--+\n"},
                      {"notes.md", "C"}});
    EXPECT_THAT(server.process().errors(),
                AllOf(HasSubstr("bad.txt:2:2: error: there is no route"), Not(HasSubstr("notes"))));
    EXPECT_EQ(run(server.cli("bot") + Words{"--map", "good", "--set", "take_time=0"}).status, 0);
    const Finished refused = run(server.cli("bot") + Words{"--map", "bad"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("no labyrinth map 'bad'"));

    const Finished lost = server_with(
        {"--listen", "127.0.0.1", "--port", "0", "--maps", source_root() / "no such folder"});
    EXPECT_EQ(lost.status, 1);
    EXPECT_THAT(lost.errors, HasSubstr("Cannot read the maps in"));
}

TEST(Check, TakesARulesFileAsThatOfItsFoldersMode) {
    const Scratch folder;
    const std::string rules = contents_of(source_root() / "maps/crossing/rules.toml");
    const Finished good = server_with({"check", folder.write("crossing/rules.toml", rules)});
    EXPECT_EQ(good.status, 0);
    EXPECT_THAT(good.output, HasSubstr("ok, crossing"));
    const Finished bad =
        server_with({"check", folder.write("crossing/rules.toml", "sped = 1\n" + rules)});
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.output, AllOf(HasSubstr("rules.toml:1:"), HasSubstr("sped")));

    const std::string stray = folder.write("rules.toml", rules);
    EXPECT_THAT(server_with({"check", stray}).output, HasSubstr("give --mode"));
    EXPECT_EQ(server_with({"check", "--mode", "crossing", stray}).status, 0);
}

TEST(Check, ReportsFactsAsJson) {
    const Scratch folder;
    const std::string file = folder.write("m.txt", "+-----+\n|C?G T|\n|X    |\n+-----+\n");
    const Finished check = server_with({"check", "--json", file});
    EXPECT_EQ(check.status, 0);
    Json expected = Json::parse(
        R"({"mode":"labyrinth","ok":true,"errors":[],"starts":1,"treasures":1,"guards":1,"boxes":1,"route":4,
        "warnings":[{"line":2,"column":3,"message":"'?' means nothing in a maze; it is read as floor"}]})");
    expected["file"] = file;
    EXPECT_EQ(Json::parse(check.output), expected);
}

TEST(Check, ReportsEveryFileAndFailsIfAnyHasAnError) {
    const Scratch folder;
    const std::string tab = folder.write("tab.txt", "+---+\n|C\tT|\n+---+\n");
    const std::string huge = folder.write("huge.txt", std::string((8 << 20) + 1, 'C'));
    const Finished check = server_with(
        {"check", tab, huge, tab + "x", source_root() / "maps/labyrinth/first-light.txt"});
    EXPECT_EQ(check.status, 1);
    EXPECT_THAT(check.output,
                AllOf(StartsWith(tab + ":2:3: error: a tab"), HasSubstr("the limit is 8 MiB"),
                      HasSubstr("there is no such file"), HasSubstr("first-light.txt: ok")));
}

TEST(Check, FindsNothingWrongWithTheShippedMazesOrAGeneratedOne) {
    const Scratch folder;
    Words files{folder.write("made.txt", server_with({"generate", "labyrinth", "--width", "92",
                                                      "--height", "62", "--seed", "3"})
                                             .output)};
    for (const auto& entry :
         std::filesystem::directory_iterator(source_root() / "maps/labyrinth")) {
        if (entry.path().extension() == ".txt") files.push_back(entry.path());
    }
    ASSERT_EQ(files.size(), 8U);
    for (const std::string& file : files)
        EXPECT_THAT(server_with({"check", file}).output,
                    StartsWith(file + ": ok, labyrinth, 0 warnings"));
}

}  // namespace
}  // namespace hollowgate::testing
