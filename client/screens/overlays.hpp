// What lies over any mode's scene to inform a viewer. None of it takes input; panels.hpp has what
// does.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// How large the card of `controls` is on `canvas`.
ui::Point size_of_controls(const ui::Canvas& canvas, std::span<const scenes::Control> controls);

/// Lists `controls` over `whole` of `canvas`, which has that size.
void show_controls(ui::Canvas& canvas, std::span<const scenes::Control> controls,
                   const ui::Rect& whole);

/// How large the hint of `keys` and `words` is on `canvas`.
ui::Point size_of_hint(const ui::Canvas& canvas, std::string_view keys, std::string_view words);

/// Shows that hint over `pill` of `canvas`, which has that size.
void show_hint(ui::Canvas& canvas, std::string_view keys, std::string_view words,
               const ui::Rect& pill);

/// Shows who plays and who watches in the room of `view` on `canvas`, and how each is doing in
/// `scene`.
void show_scoreboard(ui::Canvas& canvas, const session::RoomView& view, const scenes::Scene& scene);

/// The heading over the result that `view` sees, in a mode that appears as `info`.
std::string_view result_heading(const session::RoomView& view, const scenes::ModeInfo& info);

/// The size that a result needs.
inline const ui::Point result_size{760, 500};

/// Shows that result over `area` of `canvas` with the standings, the records, `note` and the last
/// moments of `scene`, which may be null. Returns the row that it leaves for buttons.
ui::Rect show_result(ui::Canvas& canvas, ui::Rect area, const session::RoomView& view,
                     const scenes::ModeInfo& info, const scenes::Scene* scene,
                     std::string_view note);

}  // namespace hollowgate::screens
