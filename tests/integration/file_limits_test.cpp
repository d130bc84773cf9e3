// The limits on maps and recordings, each just under and just over. The programs that read them
// have a cap on their memory.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/core/folder.hpp"
#include "common/wire/blocks.hpp"
#include "common/wire/framing.hpp"
#include "tests/support/large_maps.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/process.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

/// `text`, `count` times over.
std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    all.reserve(text.size() * count);
    for (std::size_t i = 0; i < count; ++i) all += text;
    return all;
}

/// Files in a folder, and what the programs say of them.
class LimitOfAFile : public ::testing::Test {
public:
    /// Expects `check` to accept the file `name` as `make(most)` writes it, and to refuse that of
    /// `make(most + 1)` with `complaint`.
    void expect_limit(const char* name, std::size_t most,
                      const std::function<std::string(std::size_t)>& make,
                      const char* complaint) const {
        const auto check = [&](std::size_t count) {
            return run(capped() + Words{program("hollowgate-server"), "check",
                                        folder.write(name, make(count))});
        };
        const Finished under = check(most);
        EXPECT_EQ(under.status, 0) << complaint << ": " << under.output << under.errors;
        const Finished over = check(most + 1);
        EXPECT_EQ(over.status, 1) << complaint;
        EXPECT_THAT(over.output, HasSubstr(complaint));
    }

    /// Why the console client cannot play the recording of `size` bytes that starts with `blocks`.
    std::string replay_error(const std::string& blocks, std::size_t size = 0) const {
        const std::string path =
            folder.write("x.hgr", std::string(wire::recording_header) + blocks);
        if (size > 0) std::filesystem::resize_file(path, size);
        return run(capped() + Words{program("hollowgate-cli"), "replay", path}).errors;
    }

    const Scratch folder;  ///< Holds the files.
};

/// A block that says that it unpacks to `size` bytes, and holds `kib` KiB.
std::string block_claiming(std::size_t size, std::size_t kib = 0) {
    std::string block("\x28\xB5\x2F\xFD\x80\x00", 6);
    for (int byte = 0; byte < 4; ++byte) block += static_cast<char>(size >> (8 * byte));
    block += repeated(std::string("\x00\x20\x00", 3) + std::string(1024, 'x'), kib);
    return block.append("\x01\x00\x00", 3);
}

TEST_F(LimitOfAFile, AMazeIs1024By2048With4096GuardsIn8MiB) {
    expect_limit("m.txt", 1024, [](auto n) { return hall_of(n, 2048, 4096); }, "1024 cells wide");
    expect_limit("m.txt", 2048, [](auto n) { return hall_of(4, n); }, "2048 rows high");
    expect_limit("m.txt", 4096, [](auto n) { return hall_of(100, 50, n); }, "4096 guards");
    const auto padded = [](std::size_t size) {
        const std::string maze = "\n" + hall_of(4, 3);
        return std::string(size - maze.size(), '#') + maze;
    };
    expect_limit("m.txt", max_text_size, padded, "the limit is 8 MiB");
}

TEST_F(LimitOfAFile, AGridIs1024By2048With4096EachOfGatesEnemiesAndItems) {
    expect_limit("g.txt", 1024, [](auto n) { return grid_of(n, 2048); }, "1024 columns");
    expect_limit("g.txt", 2048, [](auto n) { return grid_of(1, n); }, "2048 rows");
    for (const char glyph : {'=', 't', 'a'})
        expect_limit(
            "g.txt", 4096, [&](auto n) { return grid_of(100, 50, glyph, n); }, "4096 each");
}

TEST_F(LimitOfAFile, AWorldIs64MapsOf2097152CellsInAll) {
    const auto world = [](std::size_t maps) {
        std::string text = "start = 'm0'\n";
        for (std::size_t map = 0; map < maps; ++map)
            text += fmt::format("[maps.m{}]\ngrid = '{}.txt'\n", map, map == 0 ? "first" : "rest");
        return text;
    };
    folder.write("first.txt", grid_of(1, 1));
    folder.write("rest.txt", grid_of(1, 1));
    expect_limit("w.toml", 64, world, "at most 64 maps");
    folder.write("first.txt", grid_of(1024, 2047));
    const auto filled = [&](std::size_t rest) {
        folder.write("rest.txt", grid_of(1, rest));
        return world(2);
    };
    expect_limit("w.toml", 1024, filled, "at most 2097152 cells");
}

TEST_F(LimitOfAFile, APilgrimageIsSixChaptersOf900CharactersInSixParagraphs) {
    const auto chapter = [](const std::string& story) {
        return "[[chapters]]\ntitle = 'A'\nmode = 'crossing'\nstory = \"" + story + "\"\n";
    };
    expect_limit(
        "p.toml", 9, [&](auto n) { return repeated(chapter("B"), n); }, "at most 9 chapters");
    expect_limit(
        "p.toml", 900, [&](auto n) { return chapter(repeated("é", n)); }, "1 to 900 characters");
    expect_limit(
        "p.toml", 6, [&](auto n) { return chapter(repeated(R"(B\n\n)", n)); }, "6 paragraphs");
}

TEST_F(LimitOfAFile, ARecordingIs256MiBThatUnpackTo2GiBInBlocksOf272MiB) {
    EXPECT_THAT(replay_error("", wire::max_recording), HasSubstr("before its first frame"));
    EXPECT_THAT(replay_error("", wire::max_recording + 1), HasSubstr("the limit is 256 MiB"));
    EXPECT_THAT(replay_error(block_claiming(wire::max_block, 4096)), HasSubstr("its checksum"));
    EXPECT_THAT(replay_error(block_claiming(wire::max_block + 1, 4096)),
                HasSubstr("limit of 272 MiB"));
    const std::string two_gib = repeated(block_claiming(std::size_t{32} << 20), 64);
    EXPECT_THAT(replay_error(two_gib), HasSubstr("its checksum"));
    EXPECT_THAT(replay_error(two_gib + block_claiming(1)), HasSubstr("limit of 2 GiB"));
}

TEST_F(LimitOfAFile, ASmallRecordingCannotFillTheMemory) {
    constexpr std::size_t mib = 1 << 20;
    EXPECT_THAT(replay_error(block_claiming(33 * mib)), HasSubstr("its limit of 32 MiB"));
    const auto with_field = [](char tag, std::string_view value) {
        std::string block(1, tag);
        wire::append(value, block);
        return wire::pack_block(block);
    };
    // Thirty million calls, and fifteen million marks.
    for (const std::string& bomb : {with_field('\x22', std::string(30 * mib, '\0')),
                                    wire::pack_block(repeated({'\x5A', '\0'}, 15 * mib))}) {
        EXPECT_LT(bomb.size(), 8192U);
        EXPECT_THAT(replay_error(bomb), HasSubstr("cannot be decoded"));
    }
}

TEST_F(LimitOfAFile, ASmallWorldThatNamesOneLargeGridOftenCannotFillTheMemory) {
    folder.write("g.txt", grid_of(1024, 2048, 't', 2'000'000));
    std::string world = "start = 'm0'\n";
    for (int map = 0; map < 64; ++map) world += fmt::format("[maps.m{}]\ngrid = 'g.txt'\n", map);
    const Finished check =
        run(capped() + Words{program("hollowgate-server"), "check", folder.write("w.toml", world)});
    EXPECT_EQ(check.status, 1);
    EXPECT_THAT(check.output, HasSubstr("4096"));
}

TEST_F(LimitOfAFile, APictureIs128MiB) {
    const std::string picture = folder.write("a.jpg", picture_fixture("turned.jpg"));
    const auto padded = [&](std::size_t size) {
        std::filesystem::resize_file(picture, size);
        return "a a.jpg\n+-a+\n|CT|\n+--+\n";
    };
    expect_limit("m.txt", max_picture_file, padded, "the limit is 128 MiB");
}

}  // namespace
}  // namespace hollowgate::testing
