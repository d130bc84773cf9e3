// TOML from anyone: its limits, its comments, and the advice on its usual slips.
#include "common/core/toml_file.hpp"

#include <gmock/gmock.h>

#include "tests/support/property.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

/// The first error in the TOML `text`; empty if there is none.
std::string toml_error(const std::string& text) {
    Diagnostics diagnostics;
    return parse_toml(text, "", diagnostics) ? "" : diagnostics.lines("t").at(0);
}

/// A key of `parts` parts, each `part`.
std::string dotted(int parts, const std::string& part = "a") {
    std::string key = part;
    while (--parts > 0) key += "." + part;
    return key;
}

TEST(Toml, IsRefusedPastItsLimitsHoweverTheDepthIsWritten) {
    EXPECT_EQ(toml_error(dotted(16) + " = 1.5"), "");
    EXPECT_EQ(toml_error("\n" + dotted(17) + " = 1"), "t:2:32: error: a key has at most 16 parts");
    for (const std::string& key :
         {dotted(50'000), dotted(50'000, " '#' "), dotted(50'000, R"("\"")")}) {
        for (const std::string& text : {key + " = 1", "[" + key + "]", "[[" + key + "]]",
                                        "x = {" + key + " = 1}", "x = '''a''''\n" + key + " = 1"})
            EXPECT_THAT(toml_error(text), HasSubstr("at most 16 parts"));
    }
    EXPECT_THAT(toml_error("a = " + std::string(50'000, '[')), HasSubstr("at most 16 deep"));
    EXPECT_THAT(toml_error("a = [" + std::string(70'000, ',')), HasSubstr("at most 65536 keys"));
    EXPECT_EQ(toml_error("a = '" + dotted(99) + "' # " + dotted(99)), "");
}

TEST(Toml, LosesItsCommentsAndNothingElse) {
    EXPECT_EQ(without_toml_comments("# it's\na = \"#\\\"#\"  # \"\nb = '''\n# x'''' #\n"),
              "\na = \"#\\\"#\"\nb = '''\n# x''''\n");
    const std::vector<std::string> pieces{"\"", "'",  "\"\"\"", "'''", "#",
                                          "\\", "\n", "x",      " ",   ","};
    int valid = 0;
    EXPECT_TRUE(holds(
        [&] {
            std::string text = "a = [";
            for (int count = any_from(1, 7); count > 0; --count) text += pieces[any_from(0, 9)];
            text += "\n] # note\n";
            toml::table whole;
            try {
                whole = toml::parse(text);
            } catch (const toml::parse_error&) {
                return;
            }
            ++valid;
            const std::string bare = without_toml_comments(text);
            RC_ASSERT(bare.find("note") == std::string::npos);
            const bool same = toml::parse(bare) == whole;
            RC_ASSERT(same);
        },
        5000));
    EXPECT_GT(valid, 500);
}

TEST(Toml, AsksForStraightQuotesWhereTheyAreCurlyOrMissing) {
    for (const char* text :
         {"password = “secret”", "a = ‘b’", "a = \"b”", "a = „b“", "a = [“b”]", "name = Friday",
          "name = tuesday", "a = 2nd floor", "a = ~/maps", "a = [b, c]", "listen = 0.0.0.0"})
        EXPECT_THAT(toml_error(text), HasSubstr("straight quotes")) << text;
    EXPECT_THAT(toml_error("a = 1\na = 2"), Not(HasSubstr("quotes")));
    EXPECT_THAT(toml_error(R"(a = "C:\maps")"), HasSubstr("'single quotes'"));
    EXPECT_THAT(toml_error(R"(a = "C:\Users")"), HasSubstr("'single quotes'"));
    EXPECT_EQ(toml_error("a = \"Ann’s “inn”\""), "");
}

}  // namespace
}  // namespace hollowgate::testing
