// docs/example_bot.py against the real server. It shares no code with the game but the .proto
// files, so it shows that docs/protocol.md is enough to play by.
#include <stdexcept>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/host.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The way leads round a wall and a box, through a teleporter, and to a guard.
constexpr std::string_view vault = R"(
+-------+-------+
| C |   |1      |
|   | 1 +---+   |
|   X   | T   G |
|       |       |
+-------+-------+
)";

/// The guard must be shot, but does no harm, so that the bot wins however slowly it is run.
constexpr std::string_view config = R"(
maps = ["vault.txt"]

[labyrinth]
objective = "clear"
guard_damage = 0
take_time = 0.5
)";

/// A Python that can import Protobuf, which the first on the PATH need not be. Throws if none can.
std::string python() {
    for (const char* candidate : {"python3", "/usr/bin/python3"}) {
        if (run({"env", candidate, "-c", "import google.protobuf"}).status == 0) return candidate;
    }
    throw std::runtime_error(
        "Neither python3 nor /usr/bin/python3 can import google.protobuf. Install "
        "python3-protobuf.");
}

/// Runs the example to its end against `host`, on `map`.
Finished run_example(const Host& host, const std::string& map) {
    return run({"env", python(), source_root() / "docs/example_bot.py", "--port",
                std::to_string(host.address().port), "--name", "Pip", "--map", map, "--seed", "7"});
}

TEST(ExampleBot, WinsByTheServersOwnAccountAndLeaves) {
    const Scratch folder;
    folder.write("vault.txt", vault);
    const Host host({"--config", folder.write("server.toml", config)});

    const Finished bot = run_example(host, "vault");
    ASSERT_EQ(bot.status, 0) << bot.errors;
    EXPECT_THAT(bot.output, StartsWith("Won. The treasure was taken"));
    EXPECT_TRUE(host.logs("'Pip' left"));

    std::string records;
    ASSERT_TRUE(eventually([&] {
        records = run(host.cli("records") + Words{"--json"}).output;
        return !records.empty();
    }));
    const auto record = nlohmann::json::parse(records);
    EXPECT_EQ(record.at("map"), "vault");
    EXPECT_EQ(record.at("seed"), "7");
    EXPECT_EQ(record.at("name"), "Pip");
    EXPECT_EQ(record.at("bot"), true);
}

TEST(ExampleBot, FailsWithTheReasonForARefusal) {
    const Finished bot = run_example(Host(), "nowhere");
    EXPECT_EQ(bot.status, 1);
    EXPECT_EQ(bot.output, "");
    EXPECT_THAT(bot.errors, HasSubstr("refuses: This server has no labyrinth map 'nowhere'"));
}

}  // namespace
}  // namespace hollowgate::testing
