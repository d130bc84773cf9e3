// Asks ICU for the boundaries, which it counts in UTF-16.
#include "common/core/graphemes.hpp"

#include <memory>

#include <unicode/brkiter.h>

#include "common/core/icu.hpp"
#include "common/core/text.hpp"

namespace hollowgate {

std::vector<std::size_t> grapheme_boundaries(std::u32string_view text) {
    const icu::UnicodeString units = to_icu(to_utf8(text));
    IcuStatus status;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    status.assertSuccess();
    breaks->setText(units);
    std::vector<std::size_t> boundaries{0};
    for (int from = 0, to = 0; (to = breaks->next()) != icu::BreakIterator::DONE; from = to) {
        boundaries.push_back(boundaries.back() +
                             static_cast<std::size_t>(units.countChar32(from, to - from)));
    }
    return boundaries;
}

}  // namespace hollowgate
