// Reading real files, within a folder and within a limit.
#include "common/platform/files.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "common/platform/disk_folder.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

TEST(DiskFolder, NeverReadsAPathThatLeadsOut) {
    const Scratch scratch;
    const std::string secret = scratch.write("secret", "no");
    scratch.write("maps-private/secret", "no");
    scratch.write("maps/textures/a.gif", "yes");
    const std::string maps = scratch.path() + "/maps";

    const DiskFolder folder(maps);
    for (const std::string name : {"../secret", "../maps-private/secret", secret.c_str(),
                                   "textures/../../secret", "..\\SECRET"}) {
        ASSERT_FALSE(folder.read(name, 100)) << name;
        EXPECT_THAT(folder.read(name, 100).error().reason, HasSubstr("leads out")) << name;
    }
    EXPECT_EQ(folder.read("textures/a.gif", 100).value(), "yes");
}

TEST(DiskFolder, NeverLooksForAPathOnAnotherMachine) {
    for (const char* name : {R"(\\localhost\share\a.gif)", "//localhost/share/a.gif",
                             R"(/\localhost\share\a.gif)", R"(\??\UNC\localhost\share\a.gif)"}) {
        ASSERT_FALSE(find_file(".", name)) << name;
        EXPECT_THAT(find_file(".", name).error(), HasSubstr("leads out"));
    }
}

TEST(DiskFolder, FindsANameAsAnotherSystemWouldWriteIt) {
    const Scratch scratch;
    scratch.write("Art/E\u0301te\u0301.gif", "summer");
    const DiskFolder folder(scratch.path());
    EXPECT_EQ(folder.read("art\\été.GIF", 100).value(), "summer");
    EXPECT_EQ(folder.read("art/ete.gif", 100).error().kind, ReadError::Kind::missing);
}

TEST(ReadFile, RefusesWhatIsTooLargeOrNoFileWithoutReadingIt) {
    const Scratch scratch;
    const std::string file = scratch.write("five", "12345");
    EXPECT_EQ(read_file(file, 5).value(), "12345");
    EXPECT_EQ(read_file(file, 4).error().kind, ReadError::Kind::too_large);
    EXPECT_EQ(read_file(file + "x", 5).error().kind, ReadError::Kind::missing);
    EXPECT_THAT(read_file(scratch.path(), 5).error().reason, HasSubstr("folder"));
}

TEST(ReadFile, GivesOneWholeVersionOfAFileThatIsReplacedMeanwhile) {
    const Scratch scratch;
    const std::array<std::string, 2> versions{"short", "a much longer text"};
    const std::string file = scratch.write("settings", versions[0]);
    std::atomic<bool> writing = true;
    const std::jthread writer([&] {
        for (std::size_t i = 0; i < 2000; ++i)
            EXPECT_TRUE(write_private_file(file, versions[i % 2]));
        writing = false;
    });
    while (writing)
        ASSERT_THAT(read_file(file, 100).value_or("unread"), ::testing::AnyOfArray(versions));
}

}  // namespace
}  // namespace hollowgate::testing
