// Reading among what only Linux has: links, pipes, and names that differ in case alone.
#include "common/platform/files.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "common/platform/disk_folder.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

TEST(DiskFolder, NeverReadsALinkThatLeadsOut) {
    const Scratch scratch;
    const std::string secret = scratch.write("secret", "no");
    scratch.write("maps/textures/a.gif", "yes");
    const std::string maps = scratch.path() + "/maps";
    std::filesystem::create_symlink(secret, maps + "/link");
    std::filesystem::create_symlink(scratch.path(), maps + "/up");
    std::filesystem::create_symlink("textures/a.gif", maps + "/near");

    const DiskFolder folder(maps);
    for (const std::string name : {"link", "up/secret", "LINK"}) {
        ASSERT_FALSE(folder.read(name, 100)) << name;
        EXPECT_THAT(folder.read(name, 100).error().reason, HasSubstr("leads out")) << name;
    }
    EXPECT_FALSE(folder.read("nowhere/../link", 100));
    EXPECT_EQ(folder.read("near", 100).value(), "yes");
}

TEST(DiskFolder, PrefersAnExactNameAndNeverGuessesBetweenTwoOthers) {
    const Scratch scratch;
    scratch.write("Art/a.gif", "small");
    scratch.write("Art/A.GIF", "capital");
    const DiskFolder folder(scratch.path());
    EXPECT_EQ(folder.read("art/a.gif", 100).value(), "small");
    EXPECT_EQ(folder.read("ART\\A.GIF", 100).value(), "capital");
    EXPECT_THAT(folder.read("Art/A.gif", 100).error().reason, HasSubstr("'A.GIF' and 'a.gif'"));
    EXPECT_EQ(folder.path_of("art\\a.gif"), scratch.path() + "/Art/a.gif");
}

TEST(ReadFile, RefusesAPipeWithoutWaitingForIt) {
    const Scratch scratch;
    const std::string pipe = scratch.path() + "/pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    EXPECT_THAT(read_file(pipe, 5).error().reason, HasSubstr("not a regular file"));
}

TEST(ReadFile, ReadsAFileThatIsLongerThanItsStatedSizeWithinTheLimit) {
    // As does one that grows while it is read.
    const std::string file = "/proc/self/limits";
    ASSERT_EQ(std::filesystem::file_size(file), 0U);
    EXPECT_THAT(read_file(file, 1 << 20).value(), HasSubstr("Max open files"));
    EXPECT_EQ(read_file(file, 100).error().kind, ReadError::Kind::too_large);
}

}  // namespace
}  // namespace hollowgate::testing
