// Small things that several screens show alike.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// The style of a line that matters less.
constexpr ui::TextStyle lesser{.size = 15, .colour = ui::colour::ash};

/// The same, centred.
constexpr ui::TextStyle lesser_centred{
    .size = 15, .colour = ui::colour::ash, .align = ui::Align::centre};

/// One line of a table of people.
struct PersonRow {
    std::string place;  ///< A number before the name; may be empty.
    std::string name;   ///< As a server or a file gave it.
    bool bot = false;   ///< Whether to mark them as one.
    std::string note;   ///< At the right, such as a score.
    bool lit = false;   ///< Whether to pick the line out.
};

/// Writes `person` over `row` of `canvas`.
void show_person(ui::Canvas& canvas, const PersonRow& person, const ui::Rect& row);

/// Writes `words` as the heading of a table, in a strip that it cuts off `area` of `canvas`.
void show_heading(ui::Canvas& canvas, std::string_view words, ui::Rect& area);

/// Draws the picture of the mode that appears as `info` over `area` of `frame`.
void show_poster(const Frame& frame, const scenes::ModeInfo& info, const ui::Rect& area);

/// Writes `words` from the top of `area` of `canvas` in `style`, in as many lines as fit there.
void show_lines(ui::Canvas& canvas, std::string_view words, const ui::Rect& area,
                ui::TextStyle style);

/// A row of tabs with `titles` over `row` of `frame`, as one of `widgets`. A click sets `index`.
void tabs(const Frame& frame, ui::Widgets& widgets, const ui::Rect& row,
          std::span<const std::string> titles, std::size_t& index);

/// Steps `index` through `count` tabs by the Left and Right of `input`, which loses those keys.
void step_tabs(ui::Input& input, std::size_t count, std::size_t& index);

/// Whether `input` asks to paste.
bool pastes(const ui::Input& input);

/// Dims `canvas`, draws a panel of `size` in its middle, and returns the panel's inside.
ui::Rect dialog(ui::Canvas& canvas, ui::Point size);

/// A field over `row` among `widgets` for the name of the player of `app`, which is kept.
void name_field(ui::Widgets& widgets, const ui::Rect& row, AppState& app);

/// The local date and time at `seconds` since 1970; empty if that is out of range.
std::string local_date(std::int64_t seconds);

/// The folder where recordings are saved.
std::filesystem::path replays_folder();

}  // namespace hollowgate::screens
