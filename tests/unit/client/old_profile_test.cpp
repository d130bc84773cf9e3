// A client's folder as release 0.1.0 wrote it. Its settings and solo games need a window, and are
// in tests/window/continue_test.cpp.
#include <gmock/gmock.h>

#include "client/session/authenticator.hpp"
#include "client/session/membership.hpp"
#include "tests/support/join.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

TEST(OldProfile, KeepsItsKeysItsRecentServersAndTheSeatThatWasTakenUnderTheLogin) {
    const Scratch folder;
    // File by file, as MinGW's copy() takes any two folders on one drive for the same.
    const std::filesystem::path old = source_root() / "tests/fixtures/client-0.1.0";
    for (const auto& each : std::filesystem::recursive_directory_iterator(old)) {
        if (each.is_regular_file())
            folder.write(each.path().lexically_relative(old).string(), contents_of(each));
    }
    const session::Profile profile(folder.path());
    ASSERT_TRUE(profile.prepare());
    EXPECT_THAT(profile.recent_servers(), ::testing::ElementsAre("127.0.0.1:27391"));

    session::Authenticator server({"127.0.0.1", 27391}, {profile});
    const auto trusts = [&](const std::string& digest) {
        return server.greet(session::Certificate{"SHA256:" + digest, [] { return false; }})
            .has_value();
    };
    EXPECT_FALSE(trusts(std::string(64, 'a')));
    EXPECT_TRUE(trusts("e5c7533d16f68dbf5fff07c3f15f2aebd31768935334702c78519901f0337262"));

    set_variable("USER", "ada");
    session::Membership membership(server.seats());
    membership.want(join_as({.role = "abstracted-one", .room = "den"}));
    EXPECT_EQ(membership.request()->token().size(), 16);
    EXPECT_THAT(server.seats()->lasting_tokens(),
                ::testing::ElementsAre(membership.request()->token()));
}

}  // namespace
}  // namespace hollowgate::testing
