// The second step of choosing an action: a line of an open list, or the aim of a skill or a throw.
// It remembers entries by their labels, as the menu is made anew from each state.
#pragma once

#include "client/scenes/designborne/menu.hpp"

namespace hollowgate::scenes::designborne {

/// What a player is in the middle of picking.
class Picker {
public:
    /// Starts to pick within `entry`, which has a list or aims.
    void open(const Entry& entry);

    /// Stops picking.
    void close() { label_.clear(); }

    /// The entry of `menu` that is being picked within; null if there is none.
    const Entry* entry(const Menu& menu) const {
        return label_.empty() ? nullptr : find_entry(menu, label_);
    }

    /// The index of the marked line or aim of the open `entry`.
    std::size_t marked(const Entry& entry) const { return std::min(marked_, count_of(entry) - 1); }

    /// Marks the line or aim at `index`.
    void mark(std::size_t index) {
        marked_ = index;
        cursor_.reset();
    }

    /// Aims the open `entry` of `view` at `cell` if it can be, and says whether it could.
    bool aim_at(const View& view, const Entry& entry, Cell cell);

    /// What the open `entry` of `view`, which has aims, does as it is now aimed.
    db::Option aim(const View& view, const Entry& entry) const;

    /// Acts on `stroke` of `input`, whose direction is `step` if it has one, with `entry` of `view`
    /// open. Says whether that confirms what is then marked.
    bool press(const View& view, const Entry& entry, const ui::Input& input, ui::Stroke stroke,
               std::optional<Cell> step);

private:
    /// How many lines or aims `entry` has.
    static std::size_t count_of(const Entry& entry) {
        return entry.list.empty() ? entry.options.size() : entry.list.size();
    }

    /// Moves the mark within `entry` of `view` by the direction `step`.
    void move(const View& view, const Entry& entry, Cell step);

    std::string label_;                 ///< Of the open entry; empty if none is.
    std::optional<ui::Action> opener_;  ///< What opened it, which also confirms.
    std::size_t marked_ = 0;            ///< See marked().
    std::optional<Cell> cursor_;        ///< Where a throw is aimed, if that is not at the mark.
};

}  // namespace hollowgate::scenes::designborne
