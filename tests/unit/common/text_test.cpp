// Text as people save it, type it and abuse it.
#include "common/core/text.hpp"

#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "tests/support/property.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::string_literals;

/// `text` as UTF-16, with the high byte first if `big`.
std::string utf16(std::u16string_view text, bool big) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

/// `text`, `count` times over.
std::string repeated(const std::string& text, int count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

TEST(EveryTextFile, ReadsTheSameHoweverItWasSaved) {
    for (const std::string& saved :
         {"a é…\n b\n"s, "a é…\r\n b\r\n"s, "a é…\r b\r"s, "a é…\r\r\n b\r\r\n"s, "a é…\n b"s,
          "\uFEFFa é…\n b\n"s, "a\u00A0é…\n\u202Fb\n"s, "a é… \t\n b\u00A0\n"s, "a é…\n b\n\x1A"s,
          "a \xE9\x85\r\n\xA0"s + "b", utf16(u"\uFEFFa é…\r\n b\r\n", false),
          utf16(u"\uFEFFa é…\n b\n", true), utf16(u"a é…\n b", false), utf16(u"a é…\n b", true)}) {
        EXPECT_EQ(decode_text(saved), "a é…\n b\n") << ::testing::PrintToString(saved);
    }
}

TEST(EveryTextFile, KeepsCharactersBeyondSixteenBits) {
    EXPECT_EQ(decode_text(utf16(u"\uFEFF# 🔥", false)), "# 🔥\n");
}

TEST(EveryTextFile, BecomesValidUtf8WhateverItHeld) {
    EXPECT_TRUE(holds([](const std::string& bytes) {
        for (const std::string& start : {""s, "\xFF\xFE"s}) {
            const std::string text = decode_text(start + bytes);
            RC_ASSERT(to_utf8(to_utf32(text)) == text);
        }
    }));
}

TEST(Names, LoseControlCharactersAndExtraSpaces) {
    EXPECT_EQ(clean_name("  Ann\x1B[2J \t\n Lee\x7F ", "?"), "Ann[2J Lee");
    EXPECT_EQ(clean_name("a\xE2\x80\xAE"
                         "b\xC2\x9B"
                         "c\xFF",
                         "?"),
              "abc");
    EXPECT_EQ(clean_name("\u200D\u200B \x01", "Player"), "Player");
    EXPECT_EQ(clean_name("Зоя 李", "?"), "Зоя 李");
}

TEST(Names, AreCutOnlyBetweenCharacters) {
    const std::string family = "👨\u200D👩\u200D👧";
    EXPECT_EQ(clean_name(repeated("é", 40), "?"), repeated("é", 24));
    EXPECT_EQ(clean_name(repeated("🇫🇷", 40), "?"), repeated("🇫🇷", 24));
    EXPECT_EQ(clean_name(repeated(family, 40), "?"), repeated(family, 19));
    EXPECT_EQ(clean_name("ab" + repeated("\u0336", 5000), "?"), "a");
}

TEST(Names, ThatLookAlikeAreAlike) {
    EXPECT_EQ(clean_name("Ze\u0301", "?"), clean_name("Z\u00E9", "?"));
}

TEST(Names, AreMadeUniqueWithinTheirLength) {
    const auto taken = [](const std::string& name) { return !name.ends_with(" 3"); };
    EXPECT_EQ(unique_name("Ann", taken), "Ann 3");
    EXPECT_EQ(unique_name(repeated("é", 24), taken), repeated("é", 22) + " 3");
}

TEST(Names, AreCleanWhateverTheyWereMadeOf) {
    EXPECT_TRUE(holds(
        [](const std::string& bytes) {
            const std::string name = clean_name(bytes, "Player");
            RC_ASSERT(!name.empty());
            RC_ASSERT(printable(name) == name);
            RC_ASSERT(clean_name(name, "") == name);
        },
        2000));
}

TEST(Printable, TextCannotForgeALineOrSteerATerminal) {
    EXPECT_EQ(in_quotes("a\nb\x1B[0m\xFF"), "'a\uFFFDb\uFFFD[0m\uFFFD'");
    EXPECT_EQ(in_quotes(repeated("x", 1000)), "'" + repeated("x", 60) + "…'");
}

TEST(Numbers, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_whole(" 1,000 "), 1000);
    EXPECT_EQ(parse_whole("100 000"), 100'000);
    EXPECT_EQ(parse_whole("-7"), -7);
    EXPECT_GT(parse_whole("99999999999999999999999"), 1'000'000'000'000);
    EXPECT_EQ(parse_thousandths("0.35"), 350);
    EXPECT_EQ(parse_thousandths(".5"), 500);
    EXPECT_EQ(parse_thousandths("1.9996"), 2000);
    EXPECT_EQ(format_thousandths(350), "0.35");
    EXPECT_EQ(format_thousandths(10'000), "10");
}

TEST(Numbers, ThatAreAmbiguousAreNotGuessedAt) {
    for (const char* text :
         {"", "-", "1,5", "1.5", "10,00", ",100", "1e3", "0x10", "ten", "1234,567"}) {
        EXPECT_EQ(parse_whole(text), std::nullopt) << text;
    }
    for (const char* text : {"", ".", "1,5", "1.2.3", "nan", "inf"})
        EXPECT_EQ(parse_thousandths(text), std::nullopt) << text;
}

TEST(Numbers, AreWordedForPeople) {
    EXPECT_EQ(counted(1, "guard"), "1 guard");
    EXPECT_EQ(counted(0, "guard"), "0 guards");
    EXPECT_EQ(minutes_and_seconds(std::chrono::milliseconds(65'999)), "1:05");
    EXPECT_EQ(grouped(1'002'030), "1,002,030");
    EXPECT_EQ(dashed_date(20'260'105), "2026-01-05");
}

}  // namespace
}  // namespace hollowgate::testing
