// What a party on a road carries: its embers and relics, on pages and over a chapter.
#pragma once

#include "client/scenes/pilgrimage/view.hpp"

namespace hollowgate::scenes::pilgrimage {

/// What `relic` does in `mode`, in words; null if it does nothing there.
const std::string* power_of(const pg::Relic& relic, std::string_view mode);

/// Where the relic at `index` of `count` is drawn in `row`.
ui::Rect relic_cell(const ui::Rect& row, std::size_t index, std::size_t count);

/// Draws the embers of `view` on `canvas`, each of `radius`, in a row that ends at `right`.
void draw_embers(ui::Canvas& canvas, ui::Point right, float radius, const View& view);

/// Draws the relics of `content` with `ids` along `row` of `canvas`, and returns the one that
/// `pointer` is on, or null.
const pg::Relic* draw_relics(ui::Canvas& canvas, const ui::Rect& row, const pg::Content& content,
                             std::span<const std::int32_t> ids, ui::Point pointer);

/// Says beside `at` of `canvas` what `relic` does in each mode, unless it is null.
void explain_relic(ui::Canvas& canvas, ui::Point at, const pg::Relic* relic);

/// Draws each pilgrim of `view` with their relics of `content` in `area` of `canvas`, and explains
/// the one that `pointer` is on.
void draw_carriers(ui::Canvas& canvas, ui::Rect area, const pg::Content& content, const View& view,
                   ui::Point pointer);

/// Lists the perils of the way that `view` has taken in `content`, and what the viewer's relics do
/// there, on `canvas`. It takes their room from the bottom of `area`.
void draw_briefing(ui::Canvas& canvas, ui::Rect& area, const pg::Content& content,
                   const View& view);

/// Draws the embers of `view`, and the viewer's relics that work in its chapter, at the top of
/// `canvas`. It explains the one that `pointer` is on, and returns what it has covered.
ui::Rect draw_charms(ui::Canvas& canvas, const View& view, ui::Point pointer);

}  // namespace hollowgate::scenes::pilgrimage
