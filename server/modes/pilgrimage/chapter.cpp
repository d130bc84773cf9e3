// A chapter's rules file and map are read through the folders of the route's own file, so a saved
// run or a recording holds them too.
#include "server/modes/pilgrimage/chapter.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/core/names.hpp"
#include "server/game/map_names.hpp"

namespace hollowgate::pilgrimage {
namespace {

/// What the mode of `part` makes of the map after `blueprint` that `seed` decides, with `shipped`.
MapReport read_generated(const Part& part, const Blueprint& blueprint, std::uint64_t seed,
                         const Folder& shipped) {
    Texts none;
    return part.mode.read_map(
        {"generated.txt", part.generator.make(blueprint, seed), TextFolder(none), shipped});
}

}  // namespace

const Part* ChapterReader::part_in(Fields& fields) const {
    Fields::Names modes;
    for (const Part& part : parts_) modes.push_back(part.mode.name);
    const std::size_t errors = diagnostics_.errors().size();
    const Part& part = parts_[fields.choice("mode", "mode", modes)];
    return diagnostics_.errors().size() > errors ? nullptr : &part;
}

Chapter ChapterReader::read(Fields& fields, const Folder& beside) {
    Chapter chapter{.opening = {fields.text("title"), fields.prose("story")},
                    .setback = {"The way is lost", {"This is not where it has to end."}}};
    if (fields.has("setback")) chapter.setback.story = fields.prose("setback");
    const Part* part = part_in(fields);
    for (const std::string_view key : {"map", "generate", "settings"}) fields.has(key);
    if (part == nullptr) return chapter;

    const Defaults& defaults = defaults_of(*part);
    chapter.part = *part;
    chapter.settings = defaults.settings;
    fields.table("settings", [&](Fields& settings) {
        settings.each([&](std::string_view key, std::string_view value) {
            return chapter.settings.set(part->mode.settings, key, value);
        });
    });
    read_place(fields, beside, defaults.map, chapter);
    return chapter;
}

void ChapterReader::relay(const Diagnostics& found, const std::string& path) {
    const auto placed = [&](Place place) {
        if (place.file.empty()) place.file = path;
        return place;
    };
    for (const auto& [place, message] : found.errors()) diagnostics_.error(placed(place), message);
    for (const auto& [place, message] : found.warnings()) diagnostics_.warn(placed(place), message);
}

const Defaults& ChapterReader::defaults_of(const Part& part) {
    const auto [entry, is_new] = defaults_.try_emplace(part.mode.name);
    if (!is_new) return entry->second;
    const std::string name = fmt::format("{}/{}", part.mode.name, rules_file_name);
    Diagnostics found;
    if (const FileBytes bytes = shipped_.read_text(name)) {
        entry->second =
            read_rules_file(*bytes, part.mode.settings, found, part.fallback).value_or(Defaults{});
    } else {
        found.error({}, "cannot be read: " + bytes.error().reason);
    }
    relay(found, shipped_.path_of(name));
    return entry->second;
}

bool ChapterReader::read_map_at(const Folder& folder, const std::string& path, Chapter& chapter) {
    const Mode& mode = chapter.part.mode;
    const FileBytes bytes = folder.read_text(path, mode.redact);
    if (!bytes && bytes.error().kind == ReadError::Kind::missing) return false;
    MapReport report;
    if (bytes) {
        const Subfolder of_mode(shipped_, fmt::format("{}/", mode.name));
        const Subfolder beside(folder, folder_in(path), &of_mode);
        report = mode.read_map({path.substr(folder_in(path).size()), *bytes, beside, shipped_});
    } else {
        report.diagnostics.error({}, "cannot be read: " + bytes.error().reason);
    }
    if (report.unwinnable) {
        report.diagnostics.error(
            {}, fmt::format("No pilgrim could get past this chapter: {}.", *report.unwinnable));
    }
    relay(report.diagnostics, folder.path_of(path));
    chapter.map = report.map;
    return true;
}

bool ChapterReader::find_map(const std::string& name, const Folder* beside, Chapter& chapter) {
    if (beside != nullptr && read_map_at(*beside, name, chapter)) return true;
    return std::ranges::any_of(std::array{"", ".toml", ".txt"}, [&](const char* extension) {
        return read_map_at(
            shipped_, fmt::format("{}/{}{}", chapter.part.mode.name, name, extension), chapter);
    });
}

void ChapterReader::read_blueprint(Fields& fields, Chapter& chapter) {
    const Generator& generator = chapter.part.generator;
    Blueprint& blueprint = chapter.blueprint;
    blueprint.size = {fields.number("width", generator.least_side, max_map_width),
                      fields.number("height", generator.least_side, max_map_height)};
    if (fields.has("look")) blueprint.look = fields.text("look");
    if (fields.has("tier")) blueprint.tier = fields.number("tier", 0, generator.top_tier);
    if (fields.has("hearths"))
        blueprint.hearths = fields.number("hearths", 0, generator.most_hearths);
    blueprint.furnished = fields.has("look") || fields.has("tier") || fields.has("hearths");
    if (!blueprint.furnished) return;

    // A small sample shows what is wrong with it, and which shipped files it needs.
    Blueprint sample = blueprint;
    sample.size = {generator.least_side, generator.least_side};
    const MapReport report =
        read_generated(chapter.part, sample, 0, TextFolder(chapter.shipped, &shipped_));
    if (!report.map) fields.error("look", report.diagnostics.errors().front().message);
    // A mode forgives a map its unknown look, but here that can only be a slip.
    for (const auto& [place, message] : report.diagnostics.warnings()) {
        if (message.find(in_quotes(blueprint.look)) != std::string::npos)
            fields.error("look", message);
    }
}

void ChapterReader::read_place(Fields& fields, const Folder& beside, const std::string& usual,
                               Chapter& chapter) {
    const Mode& mode = chapter.part.mode;
    const bool named = fields.has("map");
    const std::string name = named ? fields.text("map") : usual;
    if (fields.has("generate")) {
        if (chapter.part.generator.make == nullptr)
            return fields.error("generate",
                                fmt::format("A {} chapter cannot generate a map.", mode.name));
        if (named) return fields.error("generate", "Give either map or generate, not both.");
        fields.table("generate", [&](Fields& blueprint) { read_blueprint(blueprint, chapter); });
    } else if (mode.built_in_map && name == usual) {
        chapter.map = mode.built_in_map;
    } else if (!name.empty() &&
               (mode.read_map == nullptr || !find_map(name, named ? &beside : nullptr, chapter))) {
        fields.error(
            "map",
            fmt::format("There is no file {} beside this one, and no shipped {} map of that name.",
                        in_quotes(name), mode.name));
    }
}

std::shared_ptr<const Map> generate_map(const Chapter& chapter, std::uint64_t seed) {
    Texts shipped = chapter.shipped;
    const MapReport report =
        read_generated(chapter.part, chapter.blueprint, seed, TextFolder(shipped));
    if (!report.map) throw std::logic_error(report.diagnostics.lines("a generated map").front());
    return report.map;
}

}  // namespace hollowgate::pilgrimage
