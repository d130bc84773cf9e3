// The panel beside the board: HP and stamina, the pack, the menu of actions or one of its lists,
// and the log.
#pragma once

#include "client/scenes/designborne/cards.hpp"
#include "client/scenes/designborne/controls.hpp"

namespace hollowgate::scenes::designborne {

/// The panel, which remembers only the place in its menu.
class SidePanel {
public:
    static constexpr float width = 350;  ///< In points.

    /// Draws `view` and `menu` over `area` of `canvas`, and hands what `input` picks to `controls`.
    /// What is under the pointer is explained only while that is `hovering`.
    void show(ui::Canvas& canvas, const ui::Input& input, const View& view, const Menu& menu,
              Controls& controls, ui::Rect area, bool hovering);

    /// The label of the entry that was under the pointer or the pad's mark; empty if none was.
    const std::string& considered() const { return considered_; }

private:
    /// Draws `menu`, which it cuts off the top of `area`, and returns the entry picked, if any.
    const Entry* show_menu(ui::Canvas& canvas, const ui::Input& input, const Menu& menu,
                           ui::Rect& area);

    /// Moves the mark over `menu` by the right stick of `input`, and returns the entry that is
    /// confirmed, if any.
    const Entry* steer(const ui::Input& input, const Menu& menu);

    std::size_t first_entry_ = 0;        ///< The first line of a long menu that shows.
    std::optional<std::size_t> marked_;  ///< The line that a gamepad has picked.
    bool tilted_ = false;                ///< Whether its stick was tilted in the last frame.
    std::string considered_;             ///< See considered().
};

}  // namespace hollowgate::scenes::designborne
