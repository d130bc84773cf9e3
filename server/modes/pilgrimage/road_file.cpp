// The files that a road uses are read first and in order, so a name is known before it is needed.
#include "server/modes/pilgrimage/road_file.hpp"

#include <algorithm>

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate::pilgrimage {
namespace {

constexpr std::size_t most_stages = 12;  ///< On a road. Its map has a column for each.
constexpr std::size_t most_rows = 64;    ///< Of relics, of places, of perils and of rewards.
constexpr std::size_t most_used = 8;     ///< Files that a road uses.

/// The number from `least` to `most` under `key` of `fields`, or `usual` if there is none.
std::int32_t number_or(Fields& fields, std::string_view key, std::int32_t least, std::int32_t most,
                       std::int32_t usual = 0) {
    return fields.has(key) ? fields.number(key, least, most) : usual;
}

/// The amount of each effect of `part` that `fields` have.
Belongings effects_in(Fields& fields, const Part& part) {
    Belongings effects;
    for (const Effect& effect : part.effects) {
        const Ware& ware = effect.ware;
        if (fields.has(ware.name))
            effects.insert(ware(fields.number(ware.name, ware.least, ware.most)));
    }
    return effects;
}

/// The text of `fields`, with each {NAME} replaced by the size of that one of `amounts`.
std::string text_with(Fields& fields, const Belongings& amounts) {
    std::string text = fields.text("text");
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        const auto amount = amounts.find(text.substr(open + 1, close - open - 1));
        if (close == std::string::npos || amount == amounts.end()) {
            fields.error("text", "Each { } in text must hold the name of a number in this table.");
            break;
        }
        text.replace(open, close - open + 1, std::to_string(std::abs(amount->second)));
    }
    return text;
}

/// The positions among `rows`, each a `noun`, of those that the list under `key` of `fields` names.
std::vector<Index> named_in(Fields& fields, std::string_view key, std::string_view noun,
                            const auto& rows) {
    const Fields::Names ids = ids_of(rows);
    std::vector<Index> named;
    for (const std::string& name : fields.texts(key)) {
        const auto index = static_cast<Index>(std::ranges::find(ids, name) - ids.begin());
        if (index == std::ssize(ids)) {
            fields.error(key, fmt::format("There is no {} {}. {}", noun, in_quotes(name),
                                          suggest(name, ids)));
        } else if (std::ranges::count(named, index) > 0) {
            fields.error(key, fmt::format("{} is named twice.", in_quotes(name)));
        } else {
            named.push_back(index);
        }
    }
    return named;
}

/// Adds to `rows` what `read` makes of each table [`key`.NAME] of `top`.
void read_rows(Fields& top, std::string_view key, auto& rows, const auto& read) {
    top.sections(key, [&](std::string_view name, Fields& fields) {
        const std::string id = printable(name);
        const bool taken = std::ranges::count(ids_of(rows), id) > 0;
        if (taken || rows.size() == most_rows) {
            fields.each([](std::string_view, std::string_view) { return Result<>(); });
            return fields.error(
                "", taken ? fmt::format("There is already a [{}.{}] in another file.", key, id)
                          : fmt::format("A road has at most {} {}.", most_rows, key));
        }
        rows.push_back(read(fields));
        rows.back().id = id;
    });
}

/// The reward that `fields` describe.
Reward read_reward(Fields& fields) {
    Reward reward{.title = fields.text("title"),
                  .danger = fields.number("danger", 0, top_danger),
                  .embers = number_or(fields, "embers", 0, 9),
                  .relics = number_or(fields, "relics", 1, 3, 1),
                  .great = fields.flag("great"),
                  .health = number_or(fields, "health", 0, 100),
                  .vials = number_or(fields, "vials", 0, carried_vials.most),
                  .mana = number_or(fields, "mana", 0, carried_mana.most)};
    reward.text = text_with(fields, {{"embers", reward.embers},
                                     {"relics", reward.relics},
                                     {"health", reward.health},
                                     {"vials", reward.vials},
                                     {"mana", reward.mana}});
    return reward;
}

/// The figure that `fields` name.
pb::pilgrimage::Relic::Figure read_figure(Fields& fields) {
    using Row = pb::pilgrimage::Relic;
    std::vector<std::string> names;
    for (int figure = 0; figure <= Row::Figure_MAX; ++figure)
        names.push_back(lower_case(Row::Figure_Name(figure)));
    return static_cast<Row::Figure>(
        fields.choice("figure", "figure", {names.begin(), names.end()}));
}

/// Builds a road from its files.
struct RoadReader {
    const MapFile& file;                                       ///< The road's own.
    std::span<const Part> parts;                               ///< What its places may be.
    Diagnostics& diagnostics;                                  ///< Where faults go.
    ChapterReader chapters{file.shipped, parts, diagnostics};  ///< Reads those places.
    Road road;                                                 ///< So far.

    /// The effects in the table of each mode in `fields`, and their text if they are `worded`.
    Powers read_powers(Fields& fields, bool worded) const {
        Powers powers;
        for (const Part& part : parts) {
            fields.table(part.mode.name, [&](Fields& table) {
                Power& power = powers[part.mode.name];
                power.effects = effects_in(table, part);
                if (worded) power.text = text_with(table, power.effects);
            });
        }
        return powers;
    }

    /// The relic that `fields` describe.
    Relic read_relic(Fields& fields) const {
        Relic relic{.title = fields.text("title"),
                    .figure = read_figure(fields),
                    .great = fields.flag("great"),
                    .powers = read_powers(fields, true)};
        if (relic.powers.size() < 2)
            fields.error("", "A relic needs a table of effects for each of two modes or more.");
        for (const auto& [mode, power] : relic.powers) {
            if (power.effects.empty()) fields.error(mode, "This table names no effect.");
        }
        return relic;
    }

    /// The peril that `fields` describe.
    Peril read_peril(Fields& fields) const {
        Peril peril{.title = fields.text("title")};
        const Part* part = chapters.part_in(fields);
        for (const std::string_view key : {"text", "effects", "settings"}) fields.has(key);
        if (part == nullptr) return peril;
        peril.mode = part->mode.name;
        fields.table("effects",
                     [&](Fields& table) { peril.power.effects = effects_in(table, *part); });
        fields.table("settings", [&](Fields& table) {
            table.each([&](std::string_view key, std::string_view value) {
                peril.settings.emplace(key, value);
                return Settings().set(part->mode.settings, key, value);
            });
        });
        peril.power.text = text_with(fields, peril.power.effects);
        return peril;
    }

    /// The site that `fields` describe, in a file that lies in `beside`.
    Site read_site(Fields& fields, const Folder& beside) {
        Site site{.chapter = chapters.read(fields, beside),
                  .about = fields.text("about"),
                  .told = fields.text("told"),
                  .danger = number_or(fields, "danger", 0, top_danger),
                  .perils = named_in(fields, "perils", "peril", road.perils)};
        const Part& part = site.chapter.part;
        if (fields.has("effects") && !part.mode.name.empty())
            fields.table("effects", [&](Fields& table) { site.effects = effects_in(table, part); });
        for (const Index index : site.perils) {
            const Peril& peril = road.perils[index];
            if (peril.mode != part.mode.name && !peril.mode.empty() && !part.mode.name.empty()) {
                fields.error("perils",
                             fmt::format("{} is a peril of {}, not of {}.", in_quotes(peril.id),
                                         peril.mode, part.mode.name));
            }
        }
        return site;
    }

    /// Adds all that `top`, the whole of a file in `beside`, has for ways to be made of.
    void read_stock(Fields& top, const Folder& beside) {
        read_rows(top, "relics", road.relics, [&](Fields& row) { return read_relic(row); });
        read_rows(top, "rewards", road.rewards, read_reward);
        read_rows(top, "perils", road.perils, [&](Fields& row) { return read_peril(row); });
        read_rows(top, "places", road.sites, [&](Fields& row) { return read_site(row, beside); });
    }

    /// Adds the stock of the file at `path` in `folder`, unless that cannot be read.
    tl::expected<void, ReadError> use(const Folder& folder, const std::string& path) {
        return folder.read_text(path).map([&](const std::string& text) {
            read_toml(text, folder.path_of(path), diagnostics,
                      [&](Fields& top) { read_stock(top, Subfolder(folder, folder_in(path))); });
        });
    }

    /// Adds the stock of each file that `top` uses: one beside its own, or else a shipped one.
    void read_used(Fields& top) {
        const std::vector<std::string> paths = top.texts("uses");
        if (paths.size() > most_used)
            return top.error("uses", fmt::format("A road uses at most {} files.", most_used));
        for (const std::string& path : paths) {
            auto used = use(file.beside, path);
            if (!used && used.error().kind == ReadError::Kind::missing)
                used = use(file.shipped, "pilgrimage/" + path);
            if (used) continue;
            top.error("uses", fmt::format("The file {} cannot be read: {}.", in_quotes(path),
                                          used.error().reason));
        }
    }

    /// Adds the act that `fields` describe.
    void read_act(Fields& fields) {
        const auto act = static_cast<Index>(road.acts.size());
        road.acts.push_back({fields.text("title"), {fields.text("story")}});
        fields.list("stages", [&](Fields& stage) {
            if (road.stages.size() == most_stages)
                stage.error("", fmt::format("A road has at most {} stages.", most_stages));
            const std::size_t errors = diagnostics.errors().size();
            road.stages.push_back({act, named_in(stage, "places", "place", road.sites)});
            if (road.stages.back().sites.empty() && diagnostics.errors().size() == errors)
                stage.error("places", "A stage needs at least one name in places.");
        });
        if (road.stages.empty() || road.stages.back().act != act)
            fields.error("stages", "An act needs at least one table in stages.");
    }

    /// Reads `top`, the whole of the road's file.
    void read_all(Fields& top) {
        read_used(top);
        const bool stocked = diagnostics.ok();
        read_stock(top, file.beside);
        road.embers = number_or(top, "embers", 1, 9, road.embers);
        for (const std::string_view level : difficulty_setting().choices) {
            top.table(level, [&](Fields& table) {
                road.handicaps.emplace(level, read_powers(table, false));
            });
        }
        if (!stocked) return;  // A file that failed would make every name in it a second fault.
        road.gifts = named_in(top, "gifts", "relic", road.relics);
        top.list("acts", [&](Fields& act) { read_act(act); });
        if (road.acts.empty()) {
            top.error("acts",
                      "A road needs at least one [[acts]] table. If a road uses this file, check "
                      "that road.");
        }
    }
};

}  // namespace

bool is_road(Fields& top) {
    return std::ranges::any_of(std::array{"acts", "uses", "places", "perils", "rewards", "relics"},
                               [&](const char* key) { return top.has(key); });
}

Road read_road(Fields& top, const MapFile& file, std::span<const Part> parts,
               Diagnostics& diagnostics) {
    RoadReader reader{file, parts, diagnostics};
    reader.read_all(top);
    return std::move(reader.road);
}

}  // namespace hollowgate::pilgrimage
