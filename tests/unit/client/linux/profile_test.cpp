// A client's files among what only Linux has: permission bits, links, and a fork that is killed.
#include <csignal>

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "client/session/authenticator.hpp"
#include "client/session/progress.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/waiting.hpp"

namespace hollowgate::testing {
namespace {

/// The Hello of the player whose profile is in `folder`, for a server that is new to them.
Result<pb::Hello> first_hello(const Scratch& folder) {
    const session::Certificate certificate{"SHA256:" + std::string(64, 'a'), [] { return false; }};
    return session::Authenticator({"attic.example", 27373}, {session::Profile(folder.path())})
        .greet(certificate);
}

TEST(Identity, ComesFromASecretThatOnlyItsOwnerMayRead) {
    const Scratch folder;
    ASSERT_TRUE(first_hello(folder));
    EXPECT_EQ(std::filesystem::status(folder.path() + "/secret").permissions(),
              std::filesystem::perms(0600));
}

TEST(KnownServers, ALinkThatLeadsNowhereTrustsNobodyNewAndIsLeftAsItIs) {
    const Scratch folder;
    const std::string link = folder.path() + "/known_servers";
    std::filesystem::create_symlink("unmounted/known_servers", link);
    EXPECT_THAT(first_hello(folder).error(), ::testing::HasSubstr("leads nowhere"));
    EXPECT_TRUE(std::filesystem::is_symlink(link));
}

TEST(Progress, AWindowThatIsKilledWhileItWritesLeavesAWholeFile) {
    const Scratch folder;
    const std::string file = folder.path() + "/progress.toml";
    const session::PastMatch win{
        .mode = "crossing", .map = "mire", .won = true, .score = "40 s", .cost = 40};
    ASSERT_TRUE(session::Progress(folder.path()).note(win));
    for (std::int64_t round = 1; round <= 8; ++round) {
        const std::string before = contents_of(file);
        const pid_t window = fork();
        ASSERT_GE(window, 0);
        if (window == 0) {
            session::Progress own(folder.path());
            while (own.note(win)) continue;
            _exit(1);
        }
        const bool wrote = eventually([&] { return contents_of(file) != before; });
        kill(window, SIGKILL);
        waitpid(window, nullptr, 0);
        ASSERT_TRUE(wrote);
        session::Progress left(folder.path());
        ASSERT_TRUE(left.load());
        EXPECT_GT(left.best("crossing", "mire")->wins, round);
    }
}

}  // namespace
}  // namespace hollowgate::testing
