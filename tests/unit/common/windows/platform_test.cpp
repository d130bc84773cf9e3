// What the platform does differently on Windows.
#include <gmock/gmock.h>

#include "common/platform/child_process.hpp"
#include "common/platform/disk_folder.hpp"
#include "common/platform/files.hpp"
#include "common/platform/local_socket.hpp"
#include "common/wire/admin_path.hpp"
#include "proto/store.pb.h"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

TEST(LocalSocket, AnswersNobodyWithoutItsPassword) {
    const Scratch data;
    auto server = ChildProcess::start({program("hollowgate-server"), "--port", "0", "--listen",
                                       "127.0.0.1", "--data", data.path()},
                                      {}, ChildProcess::Output::read);
    ASSERT_NE(server.value().read_line(), "");
    const std::string socket = data.path() + "/" + wire::admin_socket_name;
    const std::string known = contents_of(socket);
    const std::string port = known.substr(0, known.find(' '));
    pb::AdminRequest request;
    request.add_words("rooms");
    const auto answer = [&](const std::string& file) {
        return ask_local_socket(file, request.SerializeAsString()).value_or("");
    };
    EXPECT_NE(answer(socket), "");
    EXPECT_EQ(answer(data.write("none", port)), "");
    EXPECT_EQ(answer(data.write("guess", port + " " + std::string(32, '0'))), "");
    server->stop();
}

TEST(DiskFolder, ReadsNoDeviceAndNoOtherDrive) {
    const Scratch scratch;
    const DiskFolder folder(scratch.path());
    for (const char* name : {"NUL", "CON", R"(C:\windows\win.ini)", R"(\windows\win.ini)"})
        EXPECT_FALSE(folder.read(name, 1 << 20)) << name;
}

TEST(UserFolders, AreInAppData) {
    set_variable("LOCALAPPDATA", R"(C:\Users\Zo\Local)");
    set_variable("APPDATA", R"(C:\Users\Zo\Roaming)");
    EXPECT_EQ(user_data_folder(), R"(C:\Users\Zo\Local\Hollowgate)");
    EXPECT_EQ(user_config_folder(), R"(C:\Users\Zo\Roaming\Hollowgate)");
}

}  // namespace
}  // namespace hollowgate::testing
