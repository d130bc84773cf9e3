// `cmake --install`, and the installed programs at work in a prefix that was moved afterwards.
#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace hollowgate::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;

TEST(Install, AMovedPrefixHasItsOwnMapsAndManualPagesAndHostsAGame) {
    const Scratch scratch;
    const fs::path build = fs::path(program("hollowgate-server")).parent_path().parent_path();
    const Finished installed = run({"cmake", "--install", build, "--component", "server",
                                    "--prefix", scratch.path() + "/old"});
    ASSERT_EQ(installed.status, 0) << installed.errors;
    const fs::path prefix = scratch.path() + "/my games";
    fs::rename(scratch.path() + "/old", prefix);

    const fs::path maps = prefix / "share/hollowgate/maps";
    EXPECT_EQ(run({"diff", "--recursive", source_root() / "maps", maps}).status, 0);
    ASSERT_FALSE(fs::is_symlink(maps));
    fs::copy(maps / "labyrinth/first-light.txt", maps / "labyrinth/only-here.txt");
    Process server({prefix / "bin/hollowgate-server", "--listen", "127.0.0.1", "--port", "0"});
    const std::string line = server.first_line();
    const Finished bot =
        run({prefix / "bin/hollowgate-cli", "bot", line.substr(line.rfind(' ') + 1), "--map",
             "only-here", "--seconds", "3"});
    EXPECT_EQ(bot.status, 0) << bot.errors;

    EXPECT_THAT(run({"zcat", prefix / "share/man/man6/hollowgate-server.6.gz"}).output,
                AllOf(HasSubstr("hollowgate\\-server \\- hosts games"),
                      HasSubstr(".SH \"GENERATE LABYRINTH\""),
                      HasSubstr(".TP\n\\fB\\-\\-width INT=60\\fR\nIn cells\n")));
}

}  // namespace
}  // namespace hollowgate::testing
