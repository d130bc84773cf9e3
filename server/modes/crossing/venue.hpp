// Makes the field of a race: the marsh that its seed decides, or its course, with what the party
// brought along.
#pragma once

#include "server/modes/crossing/rules.hpp"

namespace hollowgate::crossing {

/// A field, ready to be raced on and sent.
struct Venue {
    marsh::Field field;  ///< What is flown over.
    Content content;     ///< The same, encoded.
};

/// The venue that `rules` and `seed` decide. It is slow for a large marsh.
std::shared_ptr<const Venue> make_venue(const Rules& rules, std::uint64_t seed);

}  // namespace hollowgate::crossing
