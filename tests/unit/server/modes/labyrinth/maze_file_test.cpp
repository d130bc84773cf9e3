// The maze format.
#include "server/modes/labyrinth/maze_file.hpp"

#include <gmock/gmock.h>

#include "common/core/folder.hpp"
#include "proto/labyrinth.pb.h"
#include "server/modes/labyrinth/generator.hpp"
#include "tests/support/memory_folder.hpp"
#include "tests/support/pictures.hpp"

namespace hollowgate::labyrinth {
namespace {

using motion::Block;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

/// What became of a maze's file.
struct Read {
    /// Reads `bytes`, with `files` beside it.
    explicit Read(std::string_view bytes, std::map<std::string, std::string> files = {}) {
        const testing::MemoryFolder folder(std::move(files));
        maze = read_maze({"m.txt", map_text(bytes).value_or(""), folder, folder}, report);
        if (maze) std::ignore = content.ParseFromString(*maze->content);
    }

    /// Its errors and warnings.
    std::vector<std::string> lines() const { return report.diagnostics.lines("m"); }

    /// The fact `name`.
    std::int64_t fact(const std::string& name) const {
        return std::map(report.facts.begin(), report.facts.end()).at(name);
    }

    /// What fills the cell (`x`, `y`).
    Block at(int x, int y) const { return maze.value().terrain.at({x, y}); }

    MapReport report;                ///< What was said of it.
    std::optional<Maze> maze;        ///< The maze, unless it was refused.
    pb::labyrinth::Content content;  ///< What clients would get.
};

/// An open maze of `width` by `height` cells with `guards` in it.
std::string hall(int width, int height, int guards = 0) {
    const std::string edge = "+" + std::string(width - 2, '-') + "+\n";
    std::string inside = "CT" + std::string(guards, 'G');
    inside.resize(static_cast<std::size_t>(width - 2) * (height - 2), ' ');
    std::string text = edge;
    for (int row = 0; row < height - 2; ++row)
        text += "|" + inside.substr(static_cast<std::size_t>(row) * (width - 2), width - 2) + "|\n";
    return text + edge;
}

TEST(MazeFile, IsReadFromTextWithAStartATreasureBoxesAndPosters) {
    const Read read(
        "# remark\na  portrait.gif  # a picture\n+-----a-----+\n| C   X   G +----+\n|       H      "
        "T |\n+----------------+\n",
        {{"portrait.gif", testing::picture_fixture("interlaced.gif")}});
    EXPECT_THAT(read.lines(), IsEmpty());
    EXPECT_THAT(read.maze.value().starts, ElementsAre(Cell{2, 1})) << "column is x, row is y";
    EXPECT_THAT(read.maze->treasures, ElementsAre(Cell{15, 2}));
    EXPECT_THAT(read.maze->health_boxes, ElementsAre(Cell{8, 2}));
    EXPECT_EQ(read.maze->posts.at(0).cell, (Cell{10, 1}));
    EXPECT_EQ(read.at(6, 1), Block::box);
    EXPECT_EQ(read.at(6, 0), Block::wall);
    EXPECT_EQ(read.fact("route"), 14);
    EXPECT_EQ(decode_picture(read.content.pictures(read.content.posters(0).picture()))->width, 16);
}

TEST(MazeFile, KeepsLeadingSpacesPadsShortRowsAndDropsCommentLines) {
    const Read read(
        "\n  +--+\n  |C +-+ # remark\n   # only a remark\n+-+    |\n|T     |\n+------+\n\n\n");
    EXPECT_THAT(read.lines(), IsEmpty());
    EXPECT_EQ(read.content.height(), 5);
    EXPECT_EQ(read.fact("route"), 4);
}

TEST(MazeFile, IsTheSameMazeHoweverItWasSaved) {
    const Read clean("+----+\n|C  T|\n+-- -+\n");
    for (const char* saved :
         {"+----+\r\n|C  T|\r\n+-- -+", "\uFEFF+----+   \n|C\u00A0\u00A0T|\t\n+-- -+ \n \n",
          "+----+\r|C\xA0 T|\t# \xE9\r+-- -+\r"}) {
        EXPECT_EQ(*Read(saved).maze.value().content, *clean.maze.value().content) << saved;
        EXPECT_EQ(Read(saved).lines(), clean.lines());
    }
}

TEST(MazeFile, ALetterInOrAtTheEndOfAWallIsAPoster) {
    const Read read("a p.gif\n+-aa---+\n|CT a  a\n|   |  |\n|a --a |\n+------+\n",
                    {{"p.gif", testing::picture_fixture("interlaced.gif")}});
    EXPECT_EQ(read.content.posters_size(), 5);
    EXPECT_EQ(read.content.pictures_size(), 1);
    EXPECT_THAT(
        read.lines(),
        ElementsAre(
            "m:5:2: warning: 'a' is not in a wall, where a poster must be; it is read as floor"));
}

TEST(MazeFile, OnlyADeclaredXInAWallIsAPoster) {
    const std::string grid = "+-x--+\n|x CT|\n+----+\n";
    EXPECT_EQ(Read(grid).fact("boxes"), 2);
    EXPECT_EQ(Read("x p.gif\n" + grid).fact("boxes"), 1);
    EXPECT_EQ(Read("x p.gif\n" + grid).content.posters_size(), 1);
}

TEST(MazeFile, AnythingElseIsWallIfItInterruptsAWallAndElseFloor) {
    const Read read("+-é@--+\n|CM T |\n7     |\n+-----+\n");
    EXPECT_THAT(read.lines(),
                ElementsAre("m:1:3: warning: 'é' means nothing in a maze; it is read as wall",
                            StartsWith("m:1:4: "),
                            "m:2:3: warning: 'M' means nothing in a maze; it is read as floor",
                            "m:3:1: warning: '7' has no twin to teleport to; it is read as wall"));
    EXPECT_EQ(read.at(2, 0), Block::wall);
    EXPECT_EQ(read.at(2, 1), Block::floor);
}

TEST(MazeFile, IsClosedEvenWhereItsOuterWallHasAGap) {
    const Read read("+---+\n|C  |\n|   \n|  T+------+\n+----------+\n");
    EXPECT_THAT(read.lines(), ElementsAre(StartsWith("m:3:5: warning: the outer wall has a gap")));
    EXPECT_EQ(read.at(4, 2), Block::floor);
    EXPECT_EQ(read.at(5, 2), Block::wall);
}

TEST(MazeFile, WarnsOfAWalledInGuardAndOfAStartThatLeadsNowhere) {
    const Read read("+------+\n|CT|G C|\n+------+\n");
    EXPECT_THAT(read.lines(), ElementsAre(StartsWith("m:2:7: warning: there is no route"),
                                          StartsWith("m:2:5: warning: this guard is walled in")));
    EXPECT_EQ(read.maze.value().starts.size(), 1U);
}

TEST(MazeFile, APosterThatCannotBeShownIsAWarningAndAPlaceholder) {
    const Read read(
        "a gone.jpg\nb text.gif\nc\tmy cat.GIF\ta remark\n+-abcd-+\n|CT    |\n+------+\n",
        {{"text.gif", "hello"},
         {"textures/my cat.GIF", testing::picture_fixture("interlaced.gif")}});
    EXPECT_THAT(
        read.lines(),
        ElementsAre("m:1:3: warning: picture 'gone.jpg' shows a placeholder: there is no such file",
                    HasSubstr("not a JPEG, GIF or PNG"),
                    StartsWith("m:4:6: warning: poster 'd' is not declared")));
    EXPECT_THAT(read.content.pictures(), ElementsAre("", "", StartsWith("\x89PNG"), ""));
}

TEST(MazeFile, IsRefusedWithLineColumnAndCause) {
    EXPECT_THAT(Read("+-+\n|T|\n+-+\n").lines(),
                ElementsAre(StartsWith("m: error: there is no start")));
    EXPECT_THAT(Read("+-+\n|C|\n+-+\n").lines(),
                ElementsAre(StartsWith("m: error: there is no treasure")));
    EXPECT_THAT(Read("#\n+----+\n| CXT|\n+----+\n").lines(),
                ElementsAre(StartsWith("m:3:3: error: there is no route")));
    EXPECT_THAT(Read("+----+\n|Cé\tT|\n+----+\n").lines(),
                ElementsAre(StartsWith("m:2:4: error: a tab")));
    EXPECT_THAT(Read("# C T\n").lines(), ElementsAre(StartsWith("m: error: there is no grid")));
}

TEST(MazeFile, EachLimitHoldsJustUnderAndRefusesJustOver) {
    EXPECT_TRUE(Read(hall(1024, 2048, 4096)).maze);
    EXPECT_THAT(Read(hall(1025, 3)).lines(),
                ElementsAre("m:1:1025: error: a maze may be at most 1024 cells wide"));
    EXPECT_THAT(Read(hall(4, 2049)).lines(),
                ElementsAre("m:2049:1: error: a maze may be at most 2048 rows high"));
    EXPECT_THAT(Read(hall(100, 100, 4097)).lines(),
                ElementsAre(HasSubstr("error: a maze may have at most 4096 guards")));

    EXPECT_THAT(
        Read("a p.gif\n+-a+\n|CT|\n+--+\n", {{"p.gif", testing::gif_claiming(9000, 9000)}}).lines(),
        ElementsAre(StartsWith("m:1:3: error: picture 'p.gif' is too large: it is 9000 by 9000")));
}

TEST(MazeFile, AFileFullOfFaultsGetsOnlyAHundredWarnings) {
    std::string text = hall(100, 100);
    std::ranges::replace(text, ' ', '?');
    EXPECT_EQ(Read(text).lines().size(), 101U);
}

TEST(Generator, MakesMazesOfTheSizeAskedWithoutAWarning) {
    for (const auto& [width, height] :
         {std::pair{9, 9}, {9, 200}, {200, 9}, {10, 11}, {23, 17}, {92, 62}}) {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Read read(generate_maze(width, height, seed));
            ASSERT_THAT(read.lines(), IsEmpty()) << generate_maze(width, height, seed);
            ASSERT_EQ(read.content.width(), width);
            ASSERT_EQ(read.content.height(), height);
            ASSERT_GE(read.fact("guards"), 1);
        }
    }
    EXPECT_THAT(Read(generate_maze(1024, 2048, 1)).lines(), IsEmpty());
    EXPECT_EQ(generate_maze(40, 30, 1), generate_maze(40, 30, 1));
    EXPECT_NE(generate_maze(40, 30, 1), generate_maze(40, 30, 2));
}

TEST(Generator, MazesHaveRoomsCorridorsLoopsAndCover) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Read read(generate_maze(60, 40, seed));
        const Grid<std::uint8_t> floor =
            motion::reachable(read.maze.value().terrain, read.maze->starts);
        const auto open = [&](Cell from, int width, int height) {
            bool all = true;
            Grid<char>(width, height).for_each_cell([&](Cell step) {
                all = all && floor.at_or(from + step, 0) == 1;
            });
            return all ? 1 : 0;
        };
        int rooms = 0;
        int corridors = 0;
        int holes = 1;  // By Euler's formula: each is something that can be walked round.
        floor.for_each_cell([&](Cell cell) {
            rooms += open(cell, 4, 4);
            corridors +=
                open(cell, 4, 2) - std::max(open(cell, 4, 3), open(cell - Cell{0, 1}, 4, 3));
            holes += open(cell, 2, 1) + open(cell, 1, 2) - open(cell, 1, 1) - open(cell, 2, 2);
        });
        EXPECT_GT(rooms, 10) << seed;
        EXPECT_GT(corridors, 10) << seed;
        EXPECT_GT(read.fact("boxes"), 10) << seed;
        EXPECT_GT(holes, read.fact("boxes")) << seed;
    }
}

}  // namespace
}  // namespace hollowgate::labyrinth
