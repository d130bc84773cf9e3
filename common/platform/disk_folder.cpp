// Matches a name against the disk a part at a time, and checks that the result stays inside.
#include "common/platform/disk_folder.hpp"

#include <algorithm>

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "common/platform/files.hpp"
#include "common/platform/paths.hpp"

namespace hollowgate {
namespace {

namespace fs = std::filesystem;

constexpr const char* leads_out = "it leads out of the map's folder; copy it there instead";

/// Whether there is anything at `path`, be it a link to nothing.
bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// The entry of `folder` that `part`, a name without slashes, stands for.
Result<fs::path> find_entry(const fs::path& folder, const fs::path& part) {
    if (is_taken(folder / part)) return folder / part;
    const std::string wanted = caseless(part.string());
    std::vector<std::string> matches;
    std::error_code error;  // A folder that cannot be listed has no match.
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (caseless(name) == wanted) matches.push_back(name);
    }
    if (matches.size() < 2) return folder / (matches.empty() ? part : fs::path(matches.front()));
    std::ranges::sort(matches);
    return fail("both {} and {} match that name; write it exactly", in_quotes(matches[0]),
                in_quotes(matches[1]));
}

/// The bytes of the file `name` in `folder`, if it lies within that and has at most `limit`.
FileBytes read_within(const fs::path& folder, std::string_view name, std::size_t limit) {
    const auto refused = [](std::string reason) {
        return tl::unexpected(ReadError{ReadError::Kind::unreadable, std::move(reason)});
    };
    std::error_code error;
    const fs::path root = real_path(folder.empty() ? "." : folder, error);
    if (error) return refused(error.message());
    const Result<fs::path> found = find_file(root, name);
    if (!found) return refused(found.error());
    const bool exists = fs::exists(*found, error);
    const fs::path file = exists ? real_path(*found, error) : found->lexically_normal();
    if (error) return refused(error.message());
    if (std::ranges::mismatch(root, file).in1 != root.end()) return refused(leads_out);
    if (!exists)
        return tl::unexpected(ReadError{ReadError::Kind::missing, "there is no such file"});
    return read_file(file, limit);
}

}  // namespace

Result<fs::path> find_file(const fs::path& folder, std::string_view name) {
    // Windows would call another machine, and log in there, just to see whether such a path exists.
    // One backslash can begin such a path too, as in \??\UNC\nas.
    if (is_network_path(name) || name.starts_with('\\')) return fail("{}", leads_out);
    if (is_taken(folder / name)) return folder / name;
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    Result<fs::path> found = folder;
    for (const fs::path& part : fs::path(slashed)) {
        if (found) found = find_entry(*found, part);
    }
    return found;
}

DiskFolder DiskFolder::beside(const fs::path& file) {
    DiskFolder folder(file.parent_path());
    std::error_code error;
    if (fs::is_symlink(file, error)) {
        const fs::path target = real_path(file, error);
        if (!error) folder.roots_.push_back(target.parent_path());
    }
    return folder;
}

FileBytes DiskFolder::read(std::string_view name, std::size_t limit) const {
    FileBytes bytes = read_within(roots_.front(), name, limit);
    if (bytes || roots_.size() == 1) return bytes;
    FileBytes behind_link = read_within(roots_.back(), name, limit);
    const bool absent = !behind_link && behind_link.error().kind == ReadError::Kind::missing;
    return absent ? std::move(bytes) : std::move(behind_link);
}

std::string DiskFolder::path_of(std::string_view name) const {
    for (const fs::path& root : roots_) {
        const Result<fs::path> found = find_file(root.empty() ? "." : root, name);
        if (found && is_taken(*found))
            return (root.empty() ? found->lexically_normal() : *found).string();
    }
    return (roots_.front() / name).string();
}

}  // namespace hollowgate
