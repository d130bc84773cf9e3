// The behaviour `keep-away`; see list.hpp.
#pragma once

#include "server/modes/designborne/behaviours/common.hpp"

namespace hollowgate::designborne::behaviour {

/// Backs away from a target that is too near, but never twice running.
struct KeepAway {
    static constexpr std::string_view name = "keep-away";
    std::int32_t range;  ///< How many cells off it wants to be.

    static KeepAway read(KindReader& reader) { return {reader.fields.number("range", 2, 9)}; }

    bool act(const EnemyTurn& turn) const {
        constexpr std::int32_t breath = 3;
        if (!turn.sees_target) return false;
        if (turn.distance() >= range) return turn.distance() <= range + 1;
        if (!turn.ready() || !back_off(turn)) return turn.distance() > 1;
        turn.rest(breath);
        return true;
    }

    static std::string words(const Catalogue& /*catalogue*/) {
        return "It keeps its distance, but you are faster";
    }
};

}  // namespace hollowgate::designborne::behaviour
