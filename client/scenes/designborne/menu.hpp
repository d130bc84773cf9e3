// The menu of actions as the window shows it. The server's options may be many, so those that
// differ only in their aim share an entry, and long runs of one verb fold into a list.
#pragma once

#include "client/scenes/designborne/view.hpp"
#include "client/ui/input.hpp"
#include "common/modes/designborne/errand.hpp"

namespace hollowgate::scenes::designborne {

/// A line of the menu, or of one of its lists.
struct Entry {
    std::string label;                          ///< What it says, which also tells it from others.
    std::string detail;                         ///< What it says at its other end.
    std::vector<const db::Option*> options;     ///< What it does, or one for each of its aims.
    std::vector<Entry> list;                    ///< What it opens instead, if anything.
    std::optional<quest::Errand::Kind> errand;  ///< What it starts instead, if anything.
    std::optional<ui::Action> action;  ///< What chooses it, if it is the first for that action.
    int digit = 0;                     ///< Otherwise its number, which from 0 to 9 has a key.

    /// Whether it is the entry for looking round.
    bool looks() const { return options.empty() && list.empty() && !errand; }

    /// The action that chooses it, if any: its own, or that of its number.
    std::optional<ui::Action> chooser() const {
        return action || digit > 9 ? action : ui::entry_action(digit);
    }

    /// Whether `stroke` of `input` chooses it.
    bool chosen_by(const ui::Input& input, ui::Stroke stroke) const;

    /// What chooses it on the device that `input` comes from; empty if no one key does.
    std::string key_name(const ui::Input& input) const;

    /// Its aim that stands for all at the ground; null if it has none.
    const db::Option* ground_aim() const {
        return !options.empty() && options.back()->range() > 0 ? options.back() : nullptr;
    }

    /// Whether it opens the list of origins or boons.
    bool offers_boons() const { return !list.empty() && list[0].options[0]->verb() == db::CHOOSE; }
};

using Menu = std::vector<Entry>;  ///< From the top.

constexpr std::string_view trade_label = "Trade…";  ///< Of the entry that lists a trader's deals.
constexpr std::string_view drop_label = "Drop…";  ///< Of the entry that lists what can be dropped.

/// The menu of the player of `view`: all their options but steps, exploring and looking.
Menu menu_of(const View& view);

/// The entry with `label` in `menu` or one of its lists; null if there is none.
const Entry* find_entry(const Menu& menu, std::string_view label);

}  // namespace hollowgate::scenes::designborne
