// Reads maps and rules files from the disk. A folder of maps is read with its subfolders that are
// named after a mode, and no deeper.
#include "server/app/map_files.hpp"

#include <algorithm>

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "common/core/toml_file.hpp"
#include "common/platform/disk_folder.hpp"
#include "common/platform/files.hpp"
#include "server/app/modes.hpp"
#include "server/game/map_names.hpp"

namespace hollowgate::app {
namespace {

namespace fs = std::filesystem;

/// Whether `path` has the name of a map, rather than of a picture, a note or a rules file.
bool named_like_map(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return (extension == ".txt" || extension == ".toml" || extension == ".map") &&
           !is_rules_file(path) && !path.filename().string().starts_with('.');
}

/// The decoded text of the file at `path`, or nothing after an error in `diagnostics`.
std::optional<std::string> text_of(const fs::path& path, Diagnostics& diagnostics) {
    const FileBytes text = read_file(path, max_text_size).and_then(map_text);
    if (text) return *text;
    diagnostics.error({}, "cannot be read: " + text.error().reason);
    return std::nullopt;
}

/// Adds the map at `path` to `catalog`, in place of any of its name. An error is its first fault.
Result<> add_map(Catalog& catalog, const fs::path& path, const fs::path& shipped) {
    const auto [mode, report, map] = read_map_file(path, "", shipped);
    const std::vector<std::string> lines = report.diagnostics.lines(path.string());
    if (!report.map) return fail("{}", lines.front());
    if (!lines.empty()) {
        spdlog::warn("{}{}", lines.front(),
                     lines.size() > 1 ? " (and more: see `hollowgate-server check`)" : "");
    }
    for (Offer& offer : catalog) {
        if (offer.mode.name == mode &&
            !offer.maps.insert_or_assign(printable(path.stem().string()), map).second) {
            spdlog::info("{} replaces the map of the same name", printable(path.string()));
        }
    }
    return {};
}

/// The same, but a fault goes to `skipped`.
void add_or_skip(Catalog& catalog, const fs::path& path, const fs::path& shipped, Faults& skipped) {
    if (const Result<> added = add_map(catalog, path, shipped); !added)
        skipped.push_back(added.error());
}

/// Adds the maps that are directly in `folder` to `catalog`, and the faults of others to `skipped`.
Result<> add_folder(Catalog& catalog, const fs::path& folder, const fs::path& shipped,
                    Faults& skipped) {
    std::error_code error;
    std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
    if (error)
        return fail("Cannot read the maps in {}: {}.", printable(folder.string()), error.message());
    std::ranges::sort(paths);
    for (const fs::path& path : paths) {
        if (named_like_map(path)) add_or_skip(catalog, path, shipped, skipped);
    }
    return {};
}

/// The same for the map or the folder of maps at `path`.
Result<> add_maps(Catalog& catalog, const fs::path& path, const fs::path& shipped,
                  Faults& skipped) {
    std::error_code ignored;  // What cannot be looked at is reported by add_folder.
    if (fs::is_regular_file(path, ignored)) {
        add_or_skip(catalog, path, shipped, skipped);
        return {};
    }
    Result<> added = add_folder(catalog, path, shipped, skipped);
    for (const Offer& offer : catalog) {
        const Result<fs::path> subfolder = find_file(path, offer.mode.name);
        if (!subfolder) {
            skipped.push_back(fmt::format("the {} maps in {}: {}", offer.mode.name,
                                          printable(path.string()), subfolder.error()));
        } else if (added && fs::is_directory(*subfolder, ignored)) {
            added = add_folder(catalog, *subfolder, shipped, skipped);
        }
    }
    return added;
}

}  // namespace

fs::path shipped_maps() {
    return resource_folder() / "maps";
}

bool is_rules_file(const fs::path& path) {
    return lower_case(path.filename().string()) == rules_file_name;
}

Reading read_map_file(const fs::path& path, std::string_view mode, const fs::path& shipped) {
    Reading unread{.mode = mode};
    const std::optional<std::string> text = text_of(path, unread.report.diagnostics);
    if (!text) return unread;
    const DiskFolder beside = DiskFolder::beside(path);
    const DiskFolder shipped_folder(shipped);
    const MapFile file{path.filename().string(), *text, beside, shipped_folder};
    for (const Mode& each : all_modes()) {
        if (each.read_map != nullptr &&
            (mode.empty() ? each.recognises(file) : each.name == mode)) {
            Reading reading{.mode = each.name};
            reading.report = read_and_record(each, file, reading.map);
            return reading;
        }
    }
    // A fault in its TOML may be why no mode knows it, and is the more useful thing to say.
    if (is_toml(file.name) && !parse_toml(file.text, "", unread.report.diagnostics)) return unread;
    unread.report.diagnostics.error(
        {}, mode.empty() ? "this is not a map: it has no maze, grid, [maps.NAME] or [[chapters]]"
                         : fmt::format("this is not a map: no mode called {} has map files",
                                       in_quotes(mode)));
    return unread;
}

Reading read_rules_of(const fs::path& path, std::string_view mode) {
    Reading reading;
    Diagnostics& diagnostics = reading.report.diagnostics;
    const std::optional<std::string> text = text_of(path, diagnostics);
    if (!text) return reading;
    const std::string folder =
        lower_case(fs::absolute(path).lexically_normal().parent_path().filename().string());
    for (const Mode& each : all_modes()) {
        if (each.name != (mode.empty() ? folder : mode)) continue;
        reading.mode = each.name;
        read_rules_file(*text, each.settings, diagnostics);
        return reading;
    }
    diagnostics.error({},
                      "whose rules are these? Keep the file in its mode's folder, or give --mode");
    return reading;
}

Result<Defaults> read_defaults(const Mode& mode, const fs::path& shipped) {
    const std::string name = fmt::format("{}/{}", mode.name, rules_file_name);
    const fs::path path = find_file(shipped, name).value_or(shipped / name);
    const FileBytes text = read_file(path, max_text_size).and_then(map_text);
    if (!text) return fail("Cannot read {}: {}.", path.string(), text.error().reason);
    Diagnostics diagnostics;
    const auto defaults = read_rules_file(*text, mode.settings, diagnostics);
    if (!defaults) return fail("{}", fmt::join(diagnostics.lines(path.string()), "\n"));
    return *defaults;
}

Result<Catalog> load_catalog(const fs::path& shipped, const std::vector<std::string>& more) {
    Catalog catalog;
    for (const Mode& mode : all_modes()) {
        const Result<Defaults> defaults = read_defaults(mode, shipped);
        if (!defaults) return tl::unexpected(defaults.error());
        catalog.push_back({mode, *defaults});
        if (mode.built_in_map) catalog.back().maps[defaults->map] = built_in_map_of(mode);
    }
    Faults skipped;
    Result<> added = add_maps(catalog, shipped, shipped, skipped);
    for (const std::string& path : more) {
        if (added) added = add_maps(catalog, path, shipped, skipped);
    }
    for (const std::string& fault : skipped) spdlog::error("skipped {}", fault);
    if (!added) return tl::unexpected(added.error());
    for (const Offer& offer : catalog) {
        if (!offer.maps.contains(offer.defaults.map)) {
            spdlog::error("the default {} map, {}, is missing", offer.mode.name,
                          in_quotes(offer.defaults.map));
        }
    }
    return catalog;
}

Result<Faults> offer_maps(Catalog& catalog, const std::string& path) {
    std::error_code ignored;  // What cannot be looked at is reported by add_map.
    Faults skipped;
    const Result<> added = fs::is_directory(path, ignored)
                               ? add_maps(catalog, path, shipped_maps(), skipped)
                               : add_map(catalog, path, shipped_maps());
    return added.map([&] { return skipped; });
}

}  // namespace hollowgate::app
