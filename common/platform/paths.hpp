// Joining a path that a user wrote to the folder that it starts from.
#pragma once

#include <filesystem>

namespace hollowgate {

/// Where `path` leads from `folder`. That is `folder / path`, but for a path on another machine,
/// such as \\nas\maps, which MinGW's library would take for one on the drive of `folder`.
inline std::filesystem::path path_from(const std::filesystem::path& folder,
                                       const std::filesystem::path& path) {
    const std::string text = path.string();
    return text.starts_with("//") || text.starts_with(R"(\\)") ? path : folder / path;
}

}  // namespace hollowgate
