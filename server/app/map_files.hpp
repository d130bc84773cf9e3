// Reads maps from the disk: one at a time for `check`, and by the folder for a server.
#pragma once

#include <filesystem>

#include "server/catalog/catalog.hpp"

namespace hollowgate::app {

/// The folder of the maps and rules files that are installed with the program.
std::filesystem::path shipped_maps();

/// Whether `path` is named like a rules file, in any letter case.
bool is_rules_file(const std::filesystem::path& path);

/// What one file turned out to be.
struct Reading {
    std::string_view mode;  ///< The name of the mode that read it; empty if none did.
    MapReport report;       ///< What that mode made of it.
    SourcedMap map;         ///< The map with copies of its files, unless it has errors.
};

/// Reads `path` as a map of the mode named `mode` or, if that is empty, of the mode that
/// recognises it. A mode may draw on the folder `shipped`.
Reading read_map_file(const std::filesystem::path& path, std::string_view mode,
                      const std::filesystem::path& shipped);

/// Reads `path` as the rules file of the mode named `mode` or, if that is empty, of the one that
/// its folder is named after.
Reading read_rules_of(const std::filesystem::path& path, std::string_view mode);

/// The defaults of `mode` from its rules file under `shipped`, or all that is wrong with that.
Result<Defaults> read_defaults(const Mode& mode, const std::filesystem::path& shipped);

/// Every mode with its defaults and its maps, from `shipped` and then from each folder or file in
/// `more`. A bad map is logged and skipped; a bad rules file or a missing folder is an error.
Result<Catalog> load_catalog(const std::filesystem::path& shipped,
                             const std::vector<std::string>& more);

/// The first fault of each file that was skipped.
using Faults = std::vector<std::string>;

/// Adds the map or the folder of maps at `path` to `catalog`. A bad map in a folder is skipped, but
/// one that `path` names is an error.
Result<Faults> offer_maps(Catalog& catalog, const std::string& path);

}  // namespace hollowgate::app
