// Paths that a user wrote: whether one is on another machine, and where it leads from a folder.
#pragma once

#include <filesystem>
#include <string_view>

namespace hollowgate {

/// Whether `path` opens with two slashes of either kind, as \\nas\maps does. On Windows that names
/// another machine.
inline bool is_network_path(std::string_view path) {
    return path.size() >= 2 && path.find_first_not_of("/\\") >= 2;
}

/// Where `path` leads from `folder`. That is `folder / path`, but for a network path, which MinGW's
/// library would take for one on the drive of `folder`.
inline std::filesystem::path path_from(const std::filesystem::path& folder,
                                       const std::filesystem::path& path) {
    return is_network_path(path.string()) ? path : folder / path;
}

}  // namespace hollowgate
