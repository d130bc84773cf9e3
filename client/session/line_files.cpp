// Tells a missing file from an unreadable one, so that the latter is never replaced.
#include "client/session/line_files.hpp"

#include "common/core/text.hpp"
#include "common/platform/files.hpp"

namespace hollowgate::session {

Result<std::optional<Lines>> read_lines(const std::filesystem::path& path) {
    const FileBytes bytes = read_file(path, max_text_size);
    if (!bytes) {
        std::error_code ignored;
        const bool missing = bytes.error().kind == ReadError::Kind::missing;
        if (missing && !std::filesystem::is_symlink(path, ignored)) return std::nullopt;
        return fail("Cannot read {}: {}.", path.string(),
                    missing ? "it is a link that leads nowhere" : bytes.error().reason);
    }
    const std::string text = decode_text(*bytes);
    Lines lines;
    for (const std::string_view line : split_lines(text)) lines.emplace_back(trimmed(line));
    return lines;
}

Result<> write_lines(const std::filesystem::path& path, const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + "\n";
    return write_private_file(link_target(path), text);
}

std::string move_aside(const std::filesystem::path& path) {
    std::filesystem::path aside = path.string() + ".damaged";
    std::error_code error;
    for (int copy = 2; std::filesystem::exists(aside, error); ++copy)
        aside = fmt::format("{}.damaged-{}", path.string(), copy);
    std::filesystem::rename(path, aside, error);
    return error ? fmt::format("It cannot be moved aside: {}.", error.message())
                 : fmt::format("It is kept beside it as {}.", aside.filename().string());
}

void warn_if_failed(const Result<>& result) {
    if (!result) fmt::print(stderr, "{}\n", result.error());
}

}  // namespace hollowgate::session
