// A host's config: its three sources, its faults, and its printed form.
#include <gmock/gmock.h>
#include <google/protobuf/message_lite.h>  // First, or clang-tidy mistakes it for GoogleTest's.

#include "common/core/text.hpp"
#include "common/platform/files.hpp"
#include "common/platform/process.hpp"
#include "server/app/config.hpp"
#include "server/net/origin.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// A config file in a folder of its own.
class Config : public ::testing::Test {
public:
    /// The config of the file `text`, the `variables` and the `flags`.
    Result<app::Config> load(std::string_view text,
                             const std::map<std::string, std::string>& variables = {},
                             const app::Flags& flags = {}) const {
        const auto environment = [&](const char* name) {
            return variables.contains(name) ? variables.at(name).c_str() : nullptr;
        };
        return app::load_config(folder.write("c.toml", text), environment, flags);
    }

    /// Where `path` leads from the file's folder, as this system writes it.
    std::string in_folder(std::string_view path) const {
        return (std::filesystem::path(folder.path()) / path).string();
    }

    Scratch folder;  ///< Holds the file.
};

TEST_F(Config, FlagsBeatVariablesWhichBeatTheFile) {
    const app::Config config =
        load("port = 1\nmax_rooms = 1\nname = 'File'\nlan = true\n",
             {{"HOLLOWGATE_PORT", "2"},
              {"HOLLOWGATE_MAX_ROOMS", "2"},
              {"HOLLOWGATE_LAN", "off"},
              {"HOLLOWGATE_MAPS", fmt::format("a{}b", path_list_separator())}},
             {{"port", {"3"}}})
            .value();
    EXPECT_EQ(config.server.port, 3);
    EXPECT_EQ(config.server.limits.rooms, 2);
    EXPECT_EQ(config.server.name, "File");
    EXPECT_FALSE(config.server.lan);
    EXPECT_THAT(config.maps, ElementsAre("a", "b"));
}

TEST_F(Config, ReadsTheSameHoweverItWasSavedWithPathsRelativeToItself) {
    const app::Config config =
        load("\uFEFFname\u00A0= \"Caf\u00E9\" \r\ndata = 'saves'\r\nmaps = ['/m', 'n']").value();
    EXPECT_EQ(config.server.name, "Café");
    EXPECT_EQ(config.data, in_folder("saves"));
    EXPECT_THAT(config.maps, ElementsAre(in_folder("/m"), in_folder("n")));
}

TEST_F(Config, APathOnAnotherMachineStaysOneAndOneThatTomlHasMangledIsRefused) {
    EXPECT_EQ(load("data = '//localhost/games'")->data, "//localhost/games");
    EXPECT_THAT(load(R"(data = "C:\temp\new")").error(),
                AllOf(HasSubstr("c.toml:1:1"), HasSubstr("'single quotes'")));
}

TEST_F(Config, APathMayStartAtTheHomeFolder) {
    const std::string home = user_home().string();
    const app::Config config = load("data = '~/saves'\nmaps = ['~', '$HOME/m', 'a/~']").value();
    EXPECT_EQ(config.data, home + "/saves");
    EXPECT_THAT(config.maps, ElementsAre(home, home + "/m", in_folder("a/~")));
    EXPECT_EQ(load("", {{"HOLLOWGATE_DATA", "~/a"}})->data, home + "/a");
    EXPECT_EQ(load("", {}, {{"data", {"~/b"}}})->data, home + "/b");
    EXPECT_THAT(load("data = '~ann/saves'").error(),
                HasSubstr("the folder that '~ann' stands for"));
}

TEST_F(Config, KeepsItsTextsAsTheyAreWritten) {
    EXPECT_EQ(load("# \xE9\nname = 'Café\u3000#1'")->server.name, "Café\u3000#1");
}

TEST_F(Config, EachFaultHasItsLineAndAnUnknownKeyTheNearestRealOne) {
    EXPECT_THAT(
        load("port = 70000\n\nmax_room = 3\nhunter_health = 5\n[labyrinth]\nguard_helth = 1\n")
            .error(),
        AllOf(HasSubstr("c.toml:1:1: error: port must be a whole number from 0 to 65535"),
              HasSubstr("c.toml:3:1: error: There is no key 'max_room'. Did you mean 'max_rooms'?"),
              HasSubstr("c.toml:4:1: error: hunter_health belongs in a section [labyrinth]"),
              HasSubstr("c.toml:6:1: error: There is no setting 'guard_helth'. Did you mean "
                        "'guard_health'?")));
    EXPECT_THAT(load("[labyrinth]\nport = 1\n").error(),
                HasSubstr("c.toml:2:1: error: port belongs above the first section"));
    EXPECT_THAT(load("", {{"HOLLOWGATE_METRICS", "perhaps"}}).error(),
                HasSubstr("HOLLOWGATE_METRICS: metrics must be true or false"));
}

TEST_F(Config, NoMessageAndNoPrintedConfigHoldsThePassword) {
    for (const char* text : {"password = swordfish", "password = 'swordfish", "password = 123456",
                             "pasword = 'swordfish'"}) {
        EXPECT_THAT(load(text).error(), AllOf(Not(HasSubstr("fish")), Not(HasSubstr("123456"))))
            << text;
    }
    EXPECT_THAT(app::print_config(load("password = 'swordfish'").value()),
                AllOf(HasSubstr("password is set"), Not(HasSubstr("fish"))));
}

/// The config `printed`, without the lines that say where each value came from.
std::string without_sources(const std::string& printed) {
    std::string text;
    for (const std::string_view line : split_lines(printed)) {
        if (!line.starts_with("# Source: ")) text.append(line) += '\n';
    }
    return text;
}

TEST_F(Config, APrintedOneReadsBackTheSame) {
    const std::string printed = app::print_config(
        load(
            "name = 'a \"b\" \\'\nmaps = ['/m']\nmetrics = true\n[labyrinth]\nhunter_speed = 2.5\n")
            .value());
    EXPECT_EQ(without_sources(app::print_config(load(printed).value())), without_sources(printed));
}

TEST_F(Config, TheShippedOneHasTheDefaultsAndTheManualListsEveryKey) {
    EXPECT_EQ(contents_of(source_root() / "deploy/hollowgate.toml"),
              without_sources(app::print_config({})));
    const std::string manual = contents_of(source_root() / "docs/hosting.md");
    app::Config defaults;
    for (const app::ConfigKey& key : app::keys_of(defaults))
        EXPECT_THAT(manual, HasSubstr("| `" + std::string(key.name) + "` |"));
}

TEST(Origin, IsAnIPv4AddressOrAnIPv6Household) {
    EXPECT_EQ(net::parse_origin("::ffff:192.0.2.7"), "192.0.2.7");
    EXPECT_EQ(net::parse_origin("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::/64");
    EXPECT_EQ(net::parse_origin("2001:db8:1:2::/64"), "2001:db8:1:2::/64");
    EXPECT_EQ(net::parse_origin("::1"), "::1");
    EXPECT_FALSE(net::parse_origin("Ann"));
}

}  // namespace
}  // namespace hollowgate::testing
