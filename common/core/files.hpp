// Reading from the disk, within limits, and finding what is installed with the program.
#pragma once

#include <filesystem>

#include "common/core/folder.hpp"

namespace hollowgate {

/// The bytes of the regular file at `path`, if there are at most `limit`.
FileBytes read_file(const std::filesystem::path& path, std::size_t limit);

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// Lets this process open as many files and sockets as the system allows, rather than the
/// customary thousand.
void allow_many_descriptors();

/// A folder on the disk. Neither a path nor a link leads out of it.
class DiskFolder final : public Folder {
public:
    /// The folder at `root`; the current one if that is empty.
    explicit DiskFolder(std::filesystem::path root) : root_(std::move(root)) {}

    FileBytes read(std::string_view name, std::size_t limit) const override;
    std::string path_of(std::string_view name) const override { return root_ / name; }

private:
    std::filesystem::path root_;  ///< As the user gave it.
};

}  // namespace hollowgate
