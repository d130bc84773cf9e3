// Text in scripts that join, reorder or run from right to left.
#include <gmock/gmock.h>

#include "client/ui/fonts.hpp"
#include "common/core/graphemes.hpp"

namespace hollowgate::ui {
namespace {

using ::testing::ElementsAre;

/// The numbers of the glyphs of `text` in `fonts`, from left to right.
std::vector<unsigned> glyphs_in(const Fonts& fonts, std::string_view text) {
    std::vector<unsigned> indices;
    for (const PlacedGlyph& each : fonts.shape(text, Face::plain, 20).glyphs)
        indices.push_back(each.index);
    return indices;
}

TEST(Shaping, ArabicLettersJoin) {
    const auto fonts = Fonts::load().value();
    const unsigned alone = glyphs_in(*fonts, "ب").at(0);
    const std::vector<unsigned> joined = glyphs_in(*fonts, "ببب");
    EXPECT_NE(alone, 0U) << "some font has it";
    EXPECT_EQ(std::set(joined.begin(), joined.end()).size(), 3U) << "an end, a middle and a start";
    EXPECT_THAT(joined, ::testing::Not(::testing::Contains(alone)));
}

TEST(Shaping, HebrewRunsFromRightToLeftWithinALine) {
    const auto fonts = Fonts::load().value();
    const auto of = [&](std::string_view letter) { return glyphs_in(*fonts, letter).at(0); };
    EXPECT_THAT(glyphs_in(*fonts, "xאבy"), ElementsAre(of("x"), of("ב"), of("א"), of("y")));
    const std::vector<float> carets = fonts->carets(U"אבג", Face::plain, 20);
    EXPECT_TRUE(std::ranges::is_sorted(carets, std::greater()));
    EXPECT_NEAR(carets.front(), fonts->shape("אבג", Face::plain, 20).width(), 0.1);
}

TEST(Shaping, ADevanagariVowelSignGoesBeforeItsConsonant) {
    const auto fonts = Fonts::load().value();
    const unsigned consonant = glyphs_in(*fonts, "क").at(0);
    EXPECT_NE(consonant, 0U) << "some font has it";
    EXPECT_THAT(glyphs_in(*fonts, "कि"), ElementsAre(::testing::Ne(consonant), consonant));
}

TEST(Shaping, ACharacterIsAllThatAReaderSeesAsOne) {
    EXPECT_THAT(grapheme_boundaries(U"ae\u0301कि🇫🇷"), ElementsAre(0, 1, 3, 5, 7));
    EXPECT_THAT(grapheme_boundaries(U""), ElementsAre(0));
}

}  // namespace
}  // namespace hollowgate::ui
