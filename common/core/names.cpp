// Filters and cuts text by its Unicode properties and grapheme clusters.
#include "common/core/names.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "common/core/icu.hpp"
#include "common/core/text.hpp"

namespace hollowgate {
namespace {

/// The most marks above or below one letter, as Unicode's security standard (UTS 39) advises.
constexpr std::size_t most_marks = 4;

/// Whether `code` is of one of the Unicode `categories`, a mask.
bool is_of(char32_t code, std::uint32_t categories) {
    return (U_GET_GC_MASK(static_cast<UChar32>(code)) & categories) != 0;
}

/// Whether `code` has the Unicode `property`.
bool has_property(char32_t code, UProperty property) {
    return u_hasBinaryProperty(static_cast<UChar32>(code), property) != 0;
}

/// Whether `code` is a tag. Tags after a black flag spell a region, as in the flag of Wales.
bool is_tag(char32_t code) {
    return code >= U'\U000E0020' && code <= U'\U000E007F';
}

/// Whether `code` shows nothing itself, but shapes its neighbours. Scripts and emoji need these.
bool is_shaper(char32_t code) {
    return has_property(code, UCHAR_JOIN_CONTROL) || has_property(code, UCHAR_VARIATION_SELECTOR) ||
           is_tag(code);
}

/// Whether `code` controls text rather than being part of it.
bool is_control(char32_t code) {
    return is_of(code, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK | U_GC_CF_MASK) &&
           !is_shaper(code);
}

/// Whether `code` is drawn as a gap: a space, a Hangul filler, or a symbol without ink.
bool is_gap(char32_t code) {
    constexpr std::u32string_view others = U"\t\n\u2800\u3164\uFFA0\U0001D159";
    return is_space(code) || others.find(code) != std::u32string_view::npos;
}

/// Whether `code` is not drawn at all, or only as a sign of something missing.
bool is_invisible(char32_t code) {
    return has_property(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) || is_control(code) ||
           has_property(code, UCHAR_NONCHARACTER_CODE_POINT) || code == U'\uFFFC' ||
           code == U'\uFFFD';
}

/// The UTF-8 `text` in the normal form that `instance`, one of Normalizer2's getters, stands for.
std::string normalised(std::string_view text, const icu::Normalizer2* (*instance)(UErrorCode&)) {
    IcuStatus status;
    const icu::Normalizer2* normalizer = instance(status);
    status.assertSuccess();
    return from_icu(normalizer->normalize(to_icu(text), status));
}

/// `text` with a space for each gap, and no invisible characters but the shapers.
std::string without_invisibles(std::string_view text) {
    std::u32string kept;
    for (const char32_t code : to_utf32(text)) {
        if (is_gap(code)) {
            kept += U' ';
        } else if (is_shaper(code) || !is_invisible(code)) {
            kept += code;
        }
    }
    return to_utf8(kept);
}

/// Whether the mark or shaper `code` belongs after `character`: a base and what it has so far.
bool attaches(char32_t code, std::u32string_view character) {
    constexpr std::size_t longest_flag = 8;
    if (character.empty() || character.front() == U' ') return false;
    if (is_tag(code)) return character.front() == U'🏴' && character.size() < longest_flag;
    if (is_shaper(code))
        return character.back() != code && std::ranges::count_if(character, is_shaper) < 3;
    if (character.find(code) != std::u32string_view::npos) return false;
    // Spacing marks stand beside their letter, so they make no pile.
    const auto piles = [](char32_t mark) { return is_of(mark, U_GC_MN_MASK | U_GC_ME_MASK); };
    return !piles(code) || std::cmp_less(std::ranges::count_if(character, piles), most_marks);
}

/// The decomposed `text` without extra spaces, and without the marks and shapers that sit on
/// nothing, repeat, or pile up.
std::string without_piles(std::string_view text) {
    constexpr std::size_t longest_character = 16;  // In code points.
    std::u32string kept;
    std::size_t base = 0;
    for (const char32_t code : to_utf32(text)) {
        const std::u32string_view character = std::u32string_view(kept).substr(base);
        if (is_of(code, U_GC_M_MASK) || is_shaper(code)) {
            if (character.size() < longest_character && attaches(code, character)) kept += code;
        } else if (code != U' ' || (!kept.empty() && kept.back() != U' ')) {
            base = kept.size();
            kept += code;
        }
    }
    return to_utf8(kept);
}

/// At most `limit` whole characters of `text`. One character can be any number of code points, so
/// those are limited too, to four times as many.
std::string cut(std::string_view text, std::size_t limit) {
    if (text.size() <= limit) return std::string(text);
    const icu::UnicodeString units = to_icu(text);
    IcuStatus status;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    status.assertSuccess();
    breaks->setText(units);
    const int last = units.moveIndex32(0, static_cast<int>(4 * limit));
    int kept = 0;
    for (std::size_t count = 0; count < limit; ++count) {
        const int end = breaks->next();
        if (end == icu::BreakIterator::DONE || end > last) break;
        kept = end;
    }
    return from_icu(units.tempSubString(0, kept));
}

}  // namespace

std::string printable(std::string_view text) {
    std::u32string codes = to_utf32(text);
    std::ranges::replace_if(codes, is_control, U'\uFFFD');
    return to_utf8(codes);
}

std::string in_quotes(std::string_view text) {
    const std::string whole = printable(text);
    const std::string start = cut(whole, 60);
    return fmt::format("'{}{}'", start, start == whole ? "" : "…");
}

std::string clean_line(std::string_view text, std::size_t limit) {
    const std::string tidy =
        without_piles(normalised(without_invisibles(text), icu::Normalizer2::getNFDInstance));
    return std::string(trimmed(cut(normalised(tidy, icu::Normalizer2::getNFCInstance), limit)));
}

std::string clean_name(std::string_view wanted, std::string_view fallback) {
    const std::string name = clean_line(wanted, max_name_length);
    return name.empty() ? std::string(fallback) : name;
}

std::string name_key(std::string_view name) {
    std::u32string codes = to_utf32(without_invisibles(name));
    std::erase_if(codes, is_shaper);
    const std::string plain = normalised(to_utf8(codes), icu::Normalizer2::getNFKDInstance);
    return normalised(trimmed(without_piles(plain)), icu::Normalizer2::getNFCInstance);
}

std::string unique_name(const std::string& wanted,
                        const std::function<bool(const std::string&)>& taken) {
    std::string name = wanted;
    for (int n = 2; taken(name); ++n) {
        const std::string suffix = fmt::format(" {}", n);
        name = std::string(trimmed(cut(wanted, max_name_length - suffix.size()))) + suffix;
    }
    return name;
}

}  // namespace hollowgate
