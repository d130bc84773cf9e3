// File reading that checks kind and size first, so that a pipe or a huge file cannot stall it.
#include "common/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace hollowgate {
namespace {

namespace fs = std::filesystem;

/// A failed read of `kind`, for `reason`.
FileBytes unread(ReadError::Kind kind, std::string reason) {
    return tl::unexpected(ReadError{kind, std::move(reason)});
}

/// Hollowgate's folder in the one that `variable` names, or else in `usual` of the user's home.
fs::path xdg_folder(const char* variable, const char* usual) {
    const char* given = std::getenv(variable);
    return (given != nullptr && *given == '/' ? given : user_home() / usual) / "hollowgate";
}

}  // namespace

FileBytes read_file(const fs::path& path, std::size_t limit) {
    using enum ReadError::Kind;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) return unread(missing, "there is no such file");
    if (error) return unread(unreadable, error.message());
    if (fs::is_directory(status)) return unread(unreadable, "it is a folder, not a file");
    if (!fs::is_regular_file(status)) return unread(unreadable, "it is not a regular file");

    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return unread(unreadable, error.message());
    if (size > limit) {
        return unread(too_large,
                      fmt::format("it has {} bytes, and the limit is {} MiB", size, limit >> 20));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        return unread(unreadable, std::generic_category().message(errno));
    }
    return bytes;
}

Result<> write_private_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;  // A folder that cannot be made fails the next step too.
    fs::create_directories(path.parent_path(), ignored);
    std::string draft = path.string() + ".XXXXXX";
    const int file = mkostemp(draft.data(), O_CLOEXEC);
    const bool written = file >= 0 &&
                         write(file, bytes.data(), bytes.size()) == std::ssize(bytes) &&
                         rename(draft.c_str(), path.c_str()) == 0;
    const std::error_code error(errno, std::generic_category());
    if (file >= 0) close(file);
    if (written) return {};
    fs::remove(draft, ignored);
    return fail("Cannot write {}: {}.", path.string(), error.message());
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

tl::expected<FileLock, std::error_code> FileLock::take(const fs::path& path) {
    FileLock lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (lock.descriptor_ >= 0 && flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) return lock;
    return tl::unexpected(std::error_code(errno, std::generic_category()));
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

fs::path program_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path();
}

FileBytes DiskFolder::read(std::string_view name, std::size_t limit) const {
    std::error_code error;
    const fs::path root = fs::canonical(root_.empty() ? "." : root_, error);
    const fs::path file = error ? fs::path() : fs::weakly_canonical(root / name, error);
    if (error) return unread(ReadError::Kind::unreadable, error.message());
    if (std::ranges::mismatch(root, file).in1 != root.end()) {
        return unread(ReadError::Kind::unreadable, "it leads out of the map's folder");
    }
    // Past a part that does not exist, ".." is resolved on paper and links are not followed.
    if (!fs::exists(root / name, error)) {
        return unread(ReadError::Kind::missing, "there is no such file");
    }
    return read_file(file, limit);
}

}  // namespace hollowgate
