// The panel beside the board: HP and stamina, the pack, the menu of actions and the log.
#pragma once

#include "client/scenes/designborne/controls.hpp"

namespace hollowgate::scenes::designborne {

/// The panel, which remembers only the place in its menu.
class SidePanel {
public:
    static constexpr float width = 350;  ///< In points.

    /// Draws `view` over `area` of `canvas`, and returns the option that `input` clicks, if any.
    const db::Option* show(ui::Canvas& canvas, const ui::Input& input, const View& view,
                           ui::Rect area);

private:
    /// The same for the menu alone, which it cuts off the top of `area`.
    const db::Option* show_menu(ui::Canvas& canvas, const ui::Input& input, const View& view,
                                ui::Rect& area);

    /// Moves the mark over `menu` by the right stick of `input`, and returns the option that is
    /// confirmed, if any.
    const db::Option* steer(const ui::Input& input, std::span<const Entry> menu);

    std::size_t first_entry_ = 0;        ///< The first line of a long menu that shows.
    std::optional<std::size_t> marked_;  ///< The line that a gamepad has picked.
    bool tilted_ = false;                ///< Whether its stick was tilted in the last frame.
};

}  // namespace hollowgate::scenes::designborne
