// The Pilgrimage's own settings. Those of its chapters are in its file.
#pragma once

#include "server/game/mode.hpp"

namespace hollowgate::pilgrimage {

/// All that a setup decides about one run.
struct Rules {
    std::uint64_t seed;  ///< Makes its maps: the setup's, or a daily run's date.
    std::uint64_t dice;  ///< Decides its chances: always the setup's, so a daily run's are secret.
    std::int32_t date;   ///< Of a daily run, as in 20261225; else 0.
    std::string difficulty;  ///< Of each chapter that has one, as it is written.
    Time patience;           ///< How long those who hold up the others are waited for.
    Time reading_time;       ///< How long a page stays that everyone leaves to the others.
    Time aftermath;          ///< How long a chapter stays in view after its end.

    /// How long those who stand may do nothing, before a fallen friend's patience starts to run.
    Time thinking_time() const { return 3 * patience; }
};

/// Every setting, with its range.
std::span<const SettingSpec> setting_specs();

/// The rules that `setup` comes to.
Rules rules_of(const Setup& setup);

}  // namespace hollowgate::pilgrimage
