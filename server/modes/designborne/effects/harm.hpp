// The effect `harm`; see list.hpp.
#pragma once

#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/powers.hpp"

namespace hollowgate::designborne::effect {

/// Deals damage that never misses.
struct Harm {
    static constexpr std::string_view name = "harm";
    std::int32_t amount;  ///< In hit points.

    static Harm read(KindReader& reader) {
        return {reader.fields.number("amount", 1, most_damage)};
    }

    void apply(const Impact& impact) const {
        hurt(impact.quest, impact.target, share_of(amount, impact.cause.strength), impact.cause);
    }

    std::string words(const Catalogue& /*catalogue*/) const {
        return fmt::format("deals {}", amount);
    }
};

}  // namespace hollowgate::designborne::effect
