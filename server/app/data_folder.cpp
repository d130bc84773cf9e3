// The lock is the kernel's, so it ends with the process however that ends.
#include "server/app/data_folder.hpp"

#include <cerrno>

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/wire/admin_path.hpp"

namespace hollowgate::app {
namespace {

namespace fs = std::filesystem;

/// The name of the user whom this process runs as.
std::string user_name() {
    const passwd* user = getpwuid(geteuid());
    return user != nullptr ? user->pw_name : std::to_string(geteuid());
}

}  // namespace

DataFolder::~DataFolder() {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove_all(temporary_, ignored);
}

Result<fs::path> DataFolder::claim(const std::string& wanted, int port) {
    umask(S_IRWXG | S_IRWXO);  // Nothing that a server writes is for other users.
    fs::path path = wanted.empty() ? wire::default_data_folder(port) : fs::path(wanted);
    if (wanted.empty() && port == 0) {
        std::string pattern = fs::temp_directory_path() / "hollowgate-server-XXXXXX";
        if (mkdtemp(pattern.data()) != nullptr) temporary_ = pattern;
        path = pattern;
    }
    std::error_code error;
    fs::create_directories(path, error);
    if (!error && access(path.c_str(), W_OK) != 0) error = {errno, std::generic_category()};
    auto lock = error ? tl::unexpected(error) : FileLock::take(path / "lock");
    if (lock) {
        lock_.emplace(std::move(*lock));
        return path;
    }
    if (lock.error() == std::errc::operation_would_block) {
        return fail(
            "Another server is using the data folder {}. Stop it, or choose another folder with "
            "--data.",
            path.string());
    }
    return fail(
        "The user {} cannot write to the data folder {}: {}. Change its owner, or choose another "
        "with --data.",
        user_name(), path.string(), lock.error().message());
}

}  // namespace hollowgate::app
