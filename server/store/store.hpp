// The shelf in SQLite. A thread of its own does the writing, so the game never waits for a disk.
#pragma once

#include <filesystem>

#include "server/store/shelf.hpp"

namespace hollowgate::store {

/// The name of the store's file in the data folder.
constexpr std::string_view store_file_name = "store.sqlite";

/// Opens the store in `folder`, whose recordings may take `replay_bytes`; see open_database.
/// Destroying it writes all that still waits.
Result<std::unique_ptr<Shelf>> open_store(const std::filesystem::path& folder,
                                          std::int64_t replay_bytes = std::int64_t{1} << 30);

}  // namespace hollowgate::store
