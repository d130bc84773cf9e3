// The store's file: its tables, its format version, and what is done with a file that is older,
// newer or damaged.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "common/core/result.hpp"

namespace SQLite {
class Database;
}

namespace hollowgate::store {

/// The SQL that makes each format version of the one before, from version 1 on. A released step
/// is never changed; a new version adds one.
std::span<const char* const> migrations();

/// Opens the store at `path` for writing, after making it or bringing it up to the last of `steps`.
/// A newer one is refused untouched. A damaged one is renamed and logged, and a new one is made.
Result<std::unique_ptr<SQLite::Database>> open_database(
    const std::filesystem::path& path, std::span<const char* const> steps = migrations());

}  // namespace hollowgate::store
