// The steps of files.cpp that each system does in its own way.
#pragma once

#include "common/platform/files.hpp"

namespace hollowgate {

/// A file that is open for reading.
struct OpenFile {
    Descriptor descriptor;  ///< The file.
    std::size_t size;       ///< How many bytes it had when it was opened.
};

/// Opens the file at `path` without waiting for anything, and without keeping others from it.
tl::expected<OpenFile, std::error_code> open_to_read(const std::filesystem::path& path);

/// Writes `bytes` to a private draft beside `path`, and renames that to `path`. If it is to be
/// `durable`, the draft is flushed to the disk first.
std::error_code replace_file(const std::filesystem::path& path, std::string_view bytes,
                             bool durable);

/// The file at `path`, made if need be and locked. If it is held, this may `wait`.
tl::expected<Descriptor, std::error_code> open_locked(const std::filesystem::path& path, bool wait);

}  // namespace hollowgate
