// Child processes, locks, local sockets and folders, which must be alike on every system.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "common/platform/child_process.hpp"
#include "common/platform/files.hpp"
#include "common/platform/local_socket.hpp"
#include "common/wire/admin_path.hpp"
#include "proto/store.pb.h"
#include "tests/support/paths.hpp"
#include "tests/support/waiting.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::StartsWith;

/// A server on the data folder `data` and `port`, with the environment's `variables`.
ChildProcess child_server(const std::string& data, std::vector<std::string> variables,
                          const std::string& port = "0") {
    return ChildProcess::start({program("hollowgate-server"), "--port", port, "--data", data,
                                "--listen", "127.0.0.1", "--log-level", "error"},
                               std::move(variables), ChildProcess::Output::read)
        .value();
}

TEST(ChildProcess, GetsOnlyTheGamesVariablesThatAreMeantForIt) {
    const Scratch data;
    const std::string unusable = "HOLLOWGATE_AGONES_JOIN_SECONDS";
    EXPECT_EQ(child_server(data.path(), {unusable + "=never"}).read_line(), "");
    set_variable(unusable, "never");
    ChildProcess server = child_server(data.path(), {});
    set_variable(unusable, "");
    EXPECT_THAT(server.read_line(), StartsWith("listening on"));
    server.stop();
}

TEST(ChildProcess, GetsItsArgumentsWhateverIsInThem) {
    for (const std::string name : {"Zoë 世界.txt", R"(a "b" \" c\)", "%PATH% $HOME & ^"}) {
        const auto child =
            ChildProcess::start({program("hollowgate-server"), "check", name, "--json"}, {},
                                ChildProcess::Output::read);
        EXPECT_EQ(nlohmann::json::parse(child.value().read_line()).at("file"), name);
    }
}

TEST(ChildProcess, ItsEndIsSeenAndAMissingProgramIsNamed) {
    auto child = ChildProcess::start({program("hollowgate-server"), "--version"}, {},
                                     ChildProcess::Output::discarded)
                     .value();
    EXPECT_TRUE(eventually([&] { return !child.running(); }));
    EXPECT_THAT(ChildProcess::start({"/no/such"}, {}, ChildProcess::Output::read).error(),
                StartsWith("Cannot start /no/such: "));
}

TEST(ChildProcess, AServerAnswersItsHostKeepsItsPortAndWindsUpWhenStopped) {
    const Scratch scratch;
    const std::filesystem::path data = scratch.path() + "/Zoë's 世界";
    ChildProcess server = child_server(data.string(), {});
    const std::string line = server.read_line();
    ASSERT_THAT(line, StartsWith("listening on 127.0.0.1:"));

    pb::AdminRequest request;
    request.add_words("status");
    pb::AdminReply reply;
    ASSERT_TRUE(reply.ParseFromString(
        ask_local_socket(data / wire::admin_socket_name, request.SerializeAsString()).value()));
    EXPECT_TRUE(reply.ok());
    EXPECT_EQ(FileLock::take(data / "lock").error(), std::errc::operation_would_block);
    EXPECT_EQ(child_server(scratch.path(), {}, line.substr(line.find(':') + 1)).read_line(), "");

    EXPECT_TRUE(server.running());
    server.stop();
    EXPECT_FALSE(server.running());
    EXPECT_FALSE(std::filesystem::exists(data / wire::admin_socket_name)) << "it was killed";
    EXPECT_TRUE(FileLock::take(data / "lock"));
}

TEST(Folders, OneThatCannotBeMadeFailsAWriteWithItsCause) {
    const Scratch folder;
    EXPECT_FALSE(make_writable_folder(folder.path() + "/a/b"));
    const std::string blocked = folder.write("file", "") + "/under";
    EXPECT_EQ(make_writable_folder(blocked), std::errc::not_a_directory);
    EXPECT_EQ(write_private_file(blocked + "/x", "").error(),
              "Cannot write " + blocked + "/x: Not a directory.");
}

}  // namespace
}  // namespace hollowgate::testing
