// Reads what all pilgrimages' files have. chapter.hpp and road_file.hpp read the rest.
#include "server/modes/pilgrimage/route.hpp"

#include <algorithm>

#include "common/core/text.hpp"
#include "server/game/map_names.hpp"
#include "server/modes/pilgrimage/road_file.hpp"

namespace hollowgate::pilgrimage {
namespace {

/// The chapters that `top`, the whole of `file`, lists. They are of `parts`.
std::vector<Chapter> read_chapters(Fields& top, const MapFile& file, std::span<const Part> parts,
                                   Diagnostics& diagnostics) {
    ChapterReader reader(file.shipped, parts, diagnostics);
    std::vector<Chapter> chapters;
    top.list("chapters", [&](Fields& fields) {
        if (chapters.size() < most_chapters)
            return chapters.push_back(reader.read(fields, file.beside));
        fields.each([](std::string_view, std::string_view) { return Result<>(); });
        fields.error("", fmt::format("A pilgrimage has at most {} chapters.", most_chapters));
    });
    if (chapters.empty())
        top.error("chapters", "A pilgrimage needs at least one [[chapters]] table.");
    return chapters;
}

}  // namespace

bool lists_chapters(const MapFile& file) {
    constexpr std::array keys{"chapter", "ending",  "act",      "uses",
                              "places.", "perils.", "rewards.", "relics."};
    return is_toml(file.name) &&
           std::ranges::any_of(split_lines(file.text), [&](std::string_view line) {
               const std::string text = lower_case(
                   line.substr(std::min(line.find_first_not_of(" \t[\"'"), line.size())));
               return std::ranges::any_of(keys,
                                          [&](const char* key) { return text.starts_with(key); });
           });
}

std::optional<Route> read_route(const MapFile& file, std::span<const Part> parts,
                                MapReport& report) {
    Route route{
        .ending = {"The end of the road", {"The last gate closes behind you, and you are free."}}};
    read_toml(file.text, "", report.diagnostics, [&](Fields& top) {
        if (!top.has("chapters") && is_road(top)) {
            route.road = read_road(top, file, parts, report.diagnostics);
        } else {
            route.chapters = read_chapters(top, file, parts, report.diagnostics);
        }
        top.table("ending",
                  [&](Fields& page) { route.ending = {page.text("title"), page.prose("story")}; });
        if (top.has("title")) route.card.title = top.text("title");
        if (top.has("about")) route.card.about = top.text("about");
        if (top.has("order")) route.card.order = top.number("order", 1, 999);
    });
    if (!report.diagnostics.ok()) return std::nullopt;
    report.facts = {{"chapters", route.length()}};
    if (route.road) {
        report.facts.emplace_back("places", std::ssize(route.road->sites));
        report.facts.emplace_back("relics", std::ssize(route.road->relics));
    }
    return route;
}

}  // namespace hollowgate::pilgrimage
