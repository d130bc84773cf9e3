// The disk: reading within limits, writing whole, locking, and where things are kept.
#pragma once

#include <filesystem>

#include "common/core/folder.hpp"
#include "common/platform/descriptor.hpp"

namespace hollowgate {

/// The bytes of the regular file at `path`, if there are at most `limit`.
FileBytes read_file(const std::filesystem::path& path, std::size_t limit);

/// What a write must survive once it has returned.
enum class Survives {
    power_cut,  ///< The file and its folder are flushed to the disk, which takes milliseconds.
    crash,      ///< Only the end of this process.
};

/// Replaces the file at `path` with one of `bytes` that only its owner can read, and makes its
/// folder if need be. What it `survives` leaves the old file or the new one, never a part.
Result<> write_private_file(const std::filesystem::path& path, std::string_view bytes,
                            Survives survives = Survives::power_cut);

/// The absolute path of what is at `path`, with every link followed. It sets `error` if there is
/// nothing.
std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error);

/// The same, or `path` itself if there is nothing. A write there does not replace a link.
std::filesystem::path link_target(const std::filesystem::path& path);

/// Flushes the file or folder at `path` to the disk, as after writing or renaming by other means.
std::error_code flush_to_disk(const std::filesystem::path& path);

/// Makes the folder at `path` if need be, and returns why this user cannot write in it, if so.
std::error_code make_writable_folder(const std::filesystem::path& path);

/// A new private folder among the temporary files, whose name starts with `prefix`.
Result<std::filesystem::path> make_temporary_folder(std::string_view prefix);

/// Keeps other users out of all files and folders that this process makes from now on.
void keep_new_files_private();

/// This user's home folder.
std::filesystem::path user_home();

/// The folder where this user's Hollowgate programs keep things.
std::filesystem::path user_data_folder();

/// The same for their settings.
std::filesystem::path user_config_folder();

/// An exclusive claim on a file, which ends with this object or with the process.
class FileLock {
public:
    /// The lock on `path`, which is made if need be; std::errc::operation_would_block if it is
    /// held.
    static tl::expected<FileLock, std::error_code> take(const std::filesystem::path& path);

    /// The same, but it waits while the lock is held.
    static tl::expected<FileLock, std::error_code> wait_for(const std::filesystem::path& path);

private:
    /// The lock that `file` has.
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;  ///< Holds the lock for as long as it is open.
};

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// The path of Hollowgate's program `name`, which lies beside this one.
std::filesystem::path program_path(std::string_view name);

/// The folder that holds the maps/ and any fonts/ that came with the programs.
std::filesystem::path resource_folder();

}  // namespace hollowgate
