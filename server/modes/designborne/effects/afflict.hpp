// The effect `afflict`; see list.hpp.
#pragma once

#include "common/core/numbers.hpp"
#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::effect {

/// Gives the target a condition.
struct Afflict {
    static constexpr std::string_view name = "afflict";
    Condition condition;  ///< Which.
    std::int32_t turns;   ///< For how long.

    static Afflict read(KindReader& reader) {
        const Fields::Names names(condition_names.begin(), condition_names.end());
        return {Condition{reader.fields.choice("condition", "condition", names)},
                reader.fields.number("turns", 1, 100)};
    }

    void apply(const Impact& impact) const {
        afflict(impact.quest, impact.target, condition, turns);
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        constexpr std::array<std::string_view, condition_names.size()> verbs{
            "burns", "poisons", "stuns", "roots", "halves wounds", "adds half to blows"};
        return fmt::format("{} for {}", verbs[static_cast<std::size_t>(condition)],
                           counted(turns, "turn"));
    }
};

}  // namespace hollowgate::designborne::effect
