// The effect `pull`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/kind_reader.hpp"

namespace hollowgate::designborne::effect {

/// Drags the target nearer, over whatever lies between.
struct Pull {
    static constexpr std::string_view name = "pull";
    std::int32_t amount;  ///< In cells.

    static Pull read(KindReader& reader) { return {reader.fields.number("amount", 1, 9)}; }

    void apply(const Impact& impact) const { push(impact, -amount); }

    std::string words(const Catalogue& /*catalogue*/) const {
        return fmt::format("pulls {}", amount);
    }
};

}  // namespace hollowgate::designborne::effect
