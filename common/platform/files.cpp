// A read checks kind and size first, so that a pipe or a huge file cannot stall it. A write goes to
// a draft, which is then renamed.
#include "common/platform/files.hpp"

#include "common/platform/system_files.hpp"

namespace hollowgate {
namespace {

namespace fs = std::filesystem;

/// A failed read of `kind`, for `reason`.
FileBytes unread(ReadError::Kind kind, std::string reason) {
    return tl::unexpected(ReadError{kind, std::move(reason)});
}

/// The rest of `file`, if that is at most `limit` bytes. It may be growing.
FileBytes read_to_end(const OpenFile& file, std::size_t limit) {
    std::string bytes(file.size + 1, '\0');
    for (std::size_t filled = 0; filled <= limit;) {
        if (filled == bytes.size()) bytes.resize(filled + 65536);
        const auto got = file.descriptor.read(std::span(bytes).subspan(filled));
        if (!got) return unread(ReadError::Kind::unreadable, got.error().message());
        if (*got == 0) {
            bytes.resize(filled);
            return bytes;
        }
        filled += *got;
    }
    return unread(ReadError::Kind::too_large,
                  fmt::format("it grows past the limit of {} MiB", limit >> 20));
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

    // The name may lead to another file by now, so all else is asked of the open one.
    const auto file = open_to_read(path);
    if (!file) return unread(unreadable, file.error().message());
    if (file->size > limit) {
        return unread(too_large, fmt::format("it has {} bytes, and the limit is {} MiB", file->size,
                                             limit >> 20));
    }
    return read_to_end(*file, limit);
}

Result<> write_private_file(const fs::path& path, std::string_view bytes, Survives survives) {
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const bool durable = survives == Survives::power_cut;
    std::error_code error = make_writable_folder(folder);
    if (!error) error = replace_file(path, bytes, durable);
    if (!error && durable) error = flush_to_disk(folder);
    if (error) return fail("Cannot write {}: {}.", path.string(), error.message());
    return {};
}

fs::path link_target(const fs::path& path) {
    std::error_code error;
    const fs::path target = real_path(path, error);
    return error ? path : target;
}

tl::expected<FileLock, std::error_code> FileLock::take(const fs::path& path) {
    return open_locked(path, false).map([](Descriptor&& file) {
        return FileLock(std::move(file));
    });
}

tl::expected<FileLock, std::error_code> FileLock::wait_for(const fs::path& path) {
    return open_locked(path, true).map([](Descriptor&& file) { return FileLock(std::move(file)); });
}

}  // namespace hollowgate
