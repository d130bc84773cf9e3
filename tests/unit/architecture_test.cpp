// Reads every #include of the source, and holds it against the arrows in docs/architecture.md.
#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "common/core/text.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

namespace fs = std::filesystem;

/// The folders that each folder may use directly. "*" stands for one mode.
const std::map<std::string, std::vector<std::string>> arrows{
    {"common/core", {}},
    {"common/pictures", {"common/core"}},
    {"common/platform", {"common/core"}},
    {"common/wire", {"common/platform"}},
    {"common/modes/*", {"common/core"}},
    {"server/game", {"common/pictures"}},
    {"server/modes/*", {"server/game", "common/modes/*"}},
    {"server/access", {"common/core"}},
    {"server/store", {"server/access", "common/wire"}},
    {"server/catalog", {"server/game", "common/wire"}},
    {"server/replay", {"server/catalog"}},
    {"server/room", {"server/replay"}},
    {"server/lobby", {"server/room", "server/store"}},
    {"server/net", {"server/lobby"}},
    {"server/ops", {"server/net"}},
    {"server/app", {"server/ops", "server/modes/*"}},
    {"client/session", {"common/wire"}},
    {"client/bots", {"client/session"}},
    {"client/bots/*", {"client/bots", "common/modes/*"}},
    {"client/cli", {"client/bots/*"}},
    {"client/ui", {"common/platform", "common/pictures"}},
    {"client/audio", {"common/platform"}},
    {"client/render", {"common/core"}},
    {"client/scenes", {"client/ui", "client/audio", "client/session"}},
    {"client/scenes/*", {"client/scenes", "client/render", "common/modes/*"}},
    {"client/screens", {"client/scenes"}},
    {"client/app", {"client/screens", "client/scenes/*"}},
};

/// The layer of the file at `path`, and the mode that it belongs to, if any.
std::pair<std::string, std::string> layer_of(const fs::path& path) {
    std::vector<std::string> parts;
    for (const fs::path& part : path) parts.push_back(part.string());
    const std::string top = parts[0] + "/" + parts[1];
    if (parts.size() > 3 && arrows.contains(top + "/*")) return {top + "/*", parts[2]};
    return {top, ""};
}

/// Whether arrows lead from the layer `from` to the layer `to`.
bool leads(const std::string& from, const std::string& to) {
    return from == to ||
           std::ranges::any_of(arrows.at(from), [&](const auto& next) { return leads(next, to); });
}

/// Whether `header` belongs to one operating system, or to a family of them.
bool is_system_header(std::string_view header) {
    const std::set<std::string_view> folders{"sys", "net", "netinet", "arpa", "linux", "X11"};
    const std::set<std::string_view> files{
        "csignal", "signal.h", "unistd.h", "fcntl.h",   "poll.h",     "termios.h", "ifaddrs.h",
        "netdb.h", "pwd.h",    "grp.h",    "sched.h",   "spawn.h",    "pthread.h", "dirent.h",
        "dlfcn.h", "malloc.h", "syslog.h", "windows.h", "winsock2.h", "io.h"};
    return files.contains(header) || folders.contains(header.substr(0, header.find('/')));
}

/// Whether a file of `layer` may include the library header `header`.
bool may_use_library(const std::string& layer, std::string_view header) {
    const bool is_rules =
        leads("server/modes/*", layer) && layer != "common/core" && layer != "common/pictures";
    const bool has_window = leads("client/app", layer) && !leads("client/cli", layer);
    if (is_system_header(header)) return layer == "common/platform";
    if (header.starts_with("SFML/")) return has_window;
    if (header.starts_with("asio"))
        return layer == "server/net" || layer == "server/ops" || layer == "client/session";
    const std::set<std::string_view> impure{"fstream",       "filesystem",   "iostream",
                                            "cstdio",        "random",       "thread",
                                            "unordered_map", "unordered_set"};
    return !is_rules || !(header.starts_with("spdlog/") || impure.contains(header));
}

/// Whether `file` may have `line`.
bool allowed(const fs::path& file, std::string_view line) {
    if (!line.starts_with("#include ")) return true;
    const auto [layer, mode] = layer_of(file);
    const std::string_view header = line.substr(10, line.find_first_of("\">", 10) - 10);
    if (line[9] == '<') return may_use_library(layer, header);
    if (header.starts_with("proto/")) {
        const bool any_mode = header == "proto/frame.pb.h" || header == "proto/session.pb.h" ||
                              header == "proto/store.pb.h" || header == "proto/replay.pb.h";
        const bool knows_modes = layer == "client/cli" || layer.ends_with("/app");
        return any_mode || knows_modes || header == "proto/" + mode + ".pb.h";
    }
    const auto [its_layer, its_mode] = layer_of(header);
    return leads(layer, its_layer) && (mode.empty() || its_mode.empty() || mode == its_mode);
}

TEST(Architecture, EveryIncludeFollowsAnArrow) {
    int files = 0;
    for (const char* side : {"common", "server", "client"}) {
        for (const auto& entry : fs::recursive_directory_iterator(source_root() / side)) {
            if (!entry.path().extension().string().ends_with("pp")) continue;
            const fs::path file = entry.path().lexically_relative(source_root());
            const std::string text = contents_of(entry.path());
            for (const std::string_view line : split_lines(text))
                EXPECT_TRUE(allowed(file, line)) << file << ": " << line;
            ++files;
        }
    }
    EXPECT_GT(files, 100);
}

TEST(Architecture, AnArrowThatIsNotDrawnIsCaught) {
    EXPECT_FALSE(allowed("server/room/room.cpp", R"(#include "server/modes/labyrinth/hunt.hpp")"));
    EXPECT_FALSE(allowed("server/room/room.cpp", R"(#include "proto/labyrinth.pb.h")"));
    EXPECT_FALSE(allowed("client/app/main.cpp", R"(#include "server/game/game.hpp")"));
    EXPECT_FALSE(allowed("server/modes/a/x.cpp", R"(#include "server/modes/b/y.hpp")"));
    EXPECT_FALSE(allowed("server/modes/a/x.cpp", "#include <spdlog/spdlog.h>"));
    EXPECT_FALSE(allowed("client/bots/a/x.cpp", "#include <SFML/System.hpp>"));
}

TEST(Architecture, ASystemHeaderIsCaughtOutsideThePlatformFolder) {
    EXPECT_FALSE(allowed("client/app/x.cpp", "#include <sys/wait.h>"));
    EXPECT_FALSE(allowed("common/wire/x.cpp", "#include <unistd.h>"));
    EXPECT_TRUE(allowed("common/platform/x.cpp", "#include <unistd.h>"));
}

}  // namespace
}  // namespace hollowgate::testing
