// Designborne as text: what the console prints for a turn, and what the player's answer means.
#pragma once

#include <optional>

#include "client/session/replica.hpp"
#include "common/modes/designborne/chart.hpp"

namespace hollowgate::cli {

namespace db = pb::designborne;

/// One turn as one player sees it.
struct Page {
    const session::Replica& replica;  ///< The room, for names.
    const db::Content& content;       ///< The world.
    const db::State& state;           ///< The quest.
    const quest::Chart& chart;        ///< Of the region that shows.
    const db::Player& self;           ///< The player, or whom they watch once their game has ended.
    Seat own;                         ///< The player's seat.
    std::optional<Cell> screen;       ///< A terminal's columns and rows; nothing for a pipe.
    std::optional<db::Verb> opened;   ///< The folded verb whose entries a terminal shows.
    std::optional<db::Option> aim;    ///< The throw at the ground that is being aimed on one.

    /// The map, the events after the one numbered `told`, HP and stamina, and the menu.
    std::string text(std::int32_t told) const;

    /// What each enemy, item and ground in sight, and each item that is carried, does.
    std::string descriptions() const;

    /// The folded verb that `key` on a terminal opens, if any.
    std::optional<db::Verb> opens(std::string_view key) const;

    /// The action that the `line` from a pipe asks for, or why there is none.
    Result<db::Option> read_line(std::string_view line) const;

    /// The aim as `key` moves it, which is never out of range; nothing if that is no direction.
    std::optional<db::Option> moved_aim(std::string_view key) const;

    /// The action that `key` on a terminal asks for, or why there is none.
    Result<db::Option> read_key(std::string_view key) const;
};

/// The words of `text` in lower case, without "the", and with one space between them.
std::string plain_words(std::string_view text);

}  // namespace hollowgate::cli
