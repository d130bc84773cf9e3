// The effect `shove`; see list.hpp.
#pragma once

#include "server/modes/designborne/effects/common.hpp"
#include "server/modes/designborne/kind_reader.hpp"

namespace hollowgate::designborne::effect {

/// Pushes the target away, over or into whatever lies behind it.
struct Shove {
    static constexpr std::string_view name = "shove";
    std::int32_t amount;  ///< In cells.

    static Shove read(KindReader& reader) { return {reader.fields.number("amount", 1, 9)}; }

    void apply(const Impact& impact) const { push(impact, amount); }

    std::string words(const Catalogue& /*catalogue*/) const {
        return fmt::format("shoves {}", amount);
    }
};

}  // namespace hollowgate::designborne::effect
