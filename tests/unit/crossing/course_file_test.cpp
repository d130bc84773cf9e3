// Reading courses: what each key and glyph comes to, and the place that is named for each fault.
#include <gmock/gmock.h>

#include "common/modes/crossing/content.hpp"
#include "tests/support/course_runs.hpp"
#include "tests/unit/crossing/sample_course.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using marsh::middle_of;

/// All that `check` says of the course in the file `text`.
std::vector<std::string> faults_in_course(const std::string& text) {
    MapReport report;
    const bool read = course_in(text, report).has_value();
    EXPECT_EQ(read, report.diagnostics.ok());
    return report.diagnostics.lines("x");
}

/// A course with one of everything.
const std::vector<std::string> every_glyph{"#################",  //
                                           "#S.o.C.>>>.1.+..#",  //
                                           "#..O.C.>x>.1.M.L#",  //
                                           "#.,,.C.<<<.1.+.X#",  //
                                           "#################"};

TEST(CourseFile, EachKeyAndGlyphIsRead) {
    MapReport report;
    const std::string keys =
        "title = 'Tarn'\nspeed = 120\n[gates.1]\nopen = 1.5\nshut = 2\nopens_at = 1";
    const marsh::Course course = course_in(course_text(every_glyph, keys), report).value().course;
    EXPECT_EQ(course.title, "Tarn");
    EXPECT_EQ(course.speed, 4 * marsh::pixel);
    EXPECT_EQ(course.medals, (marsh::Medals{8'500ms, 6s, 4s}));
    EXPECT_EQ(std::pair(course.start, course.goal),
              std::pair(middle_of({1, 1}), middle_of({15, 2})));
    EXPECT_EQ(course.tile({2, 3}), marsh::Tile::mud);
    EXPECT_EQ(course.tile({8, 2}), marsh::Tile::east) << "A maw lies on the ground round it.";
    EXPECT_EQ(course.checkpoints.at(0).middle(), middle_of({5, 2}));
    const marsh::Gate& gate = course.gates.at(0);
    EXPECT_EQ(std::tuple(gate.open, gate.shut, gate.opens_at), std::tuple(1'500ms, 2s, 1s));
    using Fact = std::pair<std::string, std::int64_t>;
    EXPECT_THAT(report.facts, ::testing::IsSupersetOf({Fact{"stones", 2}, Fact{"maws", 3}}));
}

TEST(CourseFile, EachFaultIsNamedAtItsLineAndColumn) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {course_text({"S..", ".?L"}), "x:4:2: error: '?' is no glyph"},
        {course_text({"S..", "é.L"}), "x:4:1: error: 'é' is no glyph"},
        {course_text({"..L"}), "x:3:1: error: The grid has no start"},
        {course_text({"S.."}), "x:3:1: error: The grid has no lantern"},
        {course_text({"S.L", "..S"}), "x:4:3: error: This is a second start"},
        {course_text({".S#L"}), "x:3:2: error: No way leads from the start"},
        {course_text({"S.o.L", "...o."}), "x:3:1: error: No way leads from the start"},
        {course_text({"Sx..L", "....."}), "x:3:1: error: A maw comes too near to the start"},
        {course_text({"S.C.L", "..C..", "....."}),
         "x:4:3: error: This checkpoint ends in open water"},
        {course_text({"S.7.L"}), "x:3:3: error: This gate has no times. Add [gates.7]"},
        {course_text({"S...+..L", "...+M+.."}), "x:4:5: error: This path forks"},
        {course_text({"S...M..L"}), "x:3:5: error: This path has one cell"},
        {course_text({"S..++..L"}), "x:3:4: warning: This path has no maw"},
        {course_text({"S" + std::string(200, '.') + "L"}), "x:3:201: error: A course has at most"},
        {course_text({"S.1.L"}, "[gates.1]\nopen = 0\nshut = 1"), "x:6:8: error: open must be"},
        {course_text({"S.L"}, "[gates.a]\nopen = 1\nshut = 1"), "x:5:1: error: A gate is named by"},
        {course_text({"S.L"}, "sped = 100"), "x:5:1: error: 'sped' means nothing here"},
        {course_text({"S.L"}, "speed = 9"), "x:5:9: error: speed must be"},
        {"grid = 'S.L'\nmedals = { gold = 9, silver = 6, bronze = 8 }",
         "x:2:19: error: The time for gold"},
        {"[gates.1]\nopen = 1\ngrid = 'S.L'", "x:3:1: error: grid must come before the first"},
        {"grid = 'S.L'", "x:1:1: error: medals is missing"},
        {"medals = { gold = 1, silver = 2, bronze = 3 }\ngrid = 4", "x:2:8: error: grid must be"}};
    for (const auto& [text, fault] : cases)
        EXPECT_THAT(faults_in_course(text), ::testing::ElementsAre(::testing::StartsWith(fault)))
            << text;
}

TEST(CourseFile, AMawGoesToAndFroOnALineAndRoundARing) {
    const marsh::Field field = drawn_field(
        {"S....+M+....L", ".............", "...M+....W+..", "...++....++.."}, "maw_speed = 96");
    const auto after = [&](std::size_t patrol, int cells) {
        return marsh::cell_at(field.patrols()[patrol].at(Ticks(15 * cells)));
    };
    EXPECT_EQ((std::array{after(0, 1), after(0, 3), after(0, 4)}),
              (std::array{Cell{7, 0}, Cell{5, 0}, Cell{6, 0}}));
    EXPECT_EQ((std::array{after(1, 1), after(1, 2)}), (std::array{Cell{4, 2}, Cell{4, 3}}))
        << "clockwise";
    EXPECT_EQ(after(2, 1), (Cell{9, 3})) << "anticlockwise";
}

TEST(CourseFile, CheckpointsAreInTheOrderOfTheWayAndNotOfTheRows) {
    const marsh::Field field = drawn_field({"L..C...", "######.", "S...C.."});
    EXPECT_EQ(std::pair(field.checkpoint(1), field.checkpoint(2)),
              std::pair(middle_of({4, 2}), middle_of({3, 0})));
}

TEST(CourseFile, ItsContentComesBackWhole) {
    const marsh::Field field = drawn_field(every_glyph, "gates.1 = { open = 1, shut = 2 }");
    const marsh::Field sent = marsh::field_of(content_of(field)).value();
    EXPECT_EQ(content_of(sent), content_of(field));
    EXPECT_EQ(sent.course()->tiles, field.course()->tiles);
    EXPECT_EQ(sent.patrols()[0].at(Ticks(50)), field.patrols()[0].at(Ticks(50)));
}

TEST(CourseFile, ContentWithAnyByteChangedIsRefusedOrCanBeFlown) {
    const std::string sound =
        content_of(drawn_field(every_glyph, "gates.1 = { open = 1, shut = 2 }"));
    int refused = 0;
    for (std::size_t i = 0; i < 3 * sound.size(); ++i) {
        std::string bytes = sound;
        bytes[i / 3] = std::array{'\x00', '\x7f', '\xff'}.at(i % 3);
        const Result<marsh::Field> field = marsh::field_of(bytes);
        refused += field ? 0 : 1;
        if (!field) continue;
        const Ticks patience(12);
        EXPECT_LE(fly_across(*field, bots::flight_skill_of(bots::Skill::novice), 1, patience).tick,
                  patience);
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace hollowgate::testing
