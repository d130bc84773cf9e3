// Files and folders on Linux, where a user's are kept by the XDG convention.
#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/platform/system_files.hpp"

namespace hollowgate {
namespace {

namespace fs = std::filesystem;

/// Writes all of `bytes` to `file`, and says whether that worked.
bool write_all(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file.number(), bytes.data(), bytes.size());
        if (written < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

/// Hollowgate's folder in the one that `variable` names, or else in `usual` of the user's home.
fs::path xdg_folder(const char* variable, const char* usual) {
    const char* given = std::getenv(variable);
    return (given != nullptr && *given == '/' ? given : user_home() / usual) / "hollowgate";
}

}  // namespace

tl::expected<OpenFile, std::error_code> open_to_read(const fs::path& path) {
    Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct stat facts{};
    if (!file || fstat(file.number(), &facts) != 0) return tl::unexpected(last_system_error());
    return OpenFile{std::move(file), static_cast<std::size_t>(facts.st_size)};
}

std::error_code replace_file(const fs::path& path, std::string_view bytes, bool durable) {
    std::string draft = path.string() + ".XXXXXX";
    const Descriptor file(mkostemp(draft.data(), O_CLOEXEC));
    if (file && write_all(file, bytes) && (!durable || fsync(file.number()) == 0) &&
        rename(draft.c_str(), path.c_str()) == 0)
        return {};
    const std::error_code error = last_system_error();
    if (file) unlink(draft.c_str());
    return error;
}

tl::expected<Descriptor, std::error_code> open_locked(const fs::path& path, bool wait) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (file && flock(file.number(), wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0) return file;
    return tl::unexpected(last_system_error());
}

fs::path real_path(const fs::path& path, std::error_code& error) {
    return fs::canonical(path, error);
}

std::error_code flush_to_disk(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    // Some file systems cannot flush a folder, and say so with EINVAL.
    if (file && (fsync(file.number()) == 0 || errno == EINVAL)) return {};
    return last_system_error();
}

std::error_code make_writable_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    return !error && access(path.c_str(), W_OK | X_OK) != 0 ? last_system_error() : error;
}

Result<fs::path> make_temporary_folder(std::string_view prefix) {
    std::error_code error;
    std::string pattern = fs::temp_directory_path(error) / fmt::format("{}XXXXXX", prefix);
    if (!error && mkdtemp(pattern.data()) != nullptr) return pattern;
    return fail("Cannot make a temporary folder: {}.",
                (error ? error : last_system_error()).message());
}

void keep_new_files_private() {
    umask(S_IRWXG | S_IRWXO);
}

fs::path user_home() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : ".";
}

fs::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

fs::path program_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path();
}

fs::path program_path(std::string_view name) {
    return program_folder() / name;
}

fs::path resource_folder() {
    return program_folder().parent_path() / "share/hollowgate";
}

}  // namespace hollowgate
