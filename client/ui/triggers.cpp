// The names and labels of keys and buttons.
#include "client/ui/triggers.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "common/core/text.hpp"

namespace hollowgate::ui {
namespace {

// clang-format off
/// In the order of SFML's buttons.
constexpr std::array button_names{
    "Left click", "Right click", "Middle click", "Mouse 4", "Mouse 5"};

/// In the order of Pad.
constexpr std::array pad_names{
    "Pad A", "Pad B", "Pad X", "Pad Y", "LB", "RB", "Select", "Start", "LT", "RT", "LS", "RS",
    "Pad up", "Pad down", "Pad left", "Pad right",
    "Stick E", "Stick SE", "Stick S", "Stick SW", "Stick W", "Stick NW", "Stick N", "Stick NE"};
static_assert(pad_names.size() == static_cast<std::size_t>(Pad::tilt_north_east) + 1);
// clang-format on

/// The name of `key`. One that is not listed goes by its number.
std::string key_name(Scancode key) {
    const auto* found = std::ranges::find(named_keys, key, &NamedKey::key);
    return found == named_keys.end() ? "Key " + std::to_string(static_cast<unsigned>(key))
                                     : std::string(found->name);
}

/// The character on the cap of `key`, which has `symbols`.
char32_t character_on(Scancode key, const KeySymbols& symbols) {
    const auto plain = static_cast<UChar32>(symbols.plain);
    const auto shifted = static_cast<UChar32>(symbols.shifted);
    // Digits that need Shift, as on AZERTY, are still what people call those keys.
    if (key <= Scancode::digit_0 && u_isdigit(plain) == 0 && u_isdigit(shifted) != 0)
        return symbols.shifted;
    // A letter shows as its capital only if the key has that: ù and ß stay as they are.
    return u_tolower(shifted) == plain ? symbols.shifted : symbols.plain;
}

}  // namespace

std::string name_of(Trigger trigger) {
    if (const auto* key = std::get_if<Scancode>(&trigger)) return key_name(*key);
    if (const auto* button = std::get_if<Button>(&trigger)) return button_names.at(*button);
    return pad_names.at(static_cast<std::size_t>(std::get<Pad>(trigger)));
}

std::optional<Trigger> trigger_named(std::string_view name) {
    const std::string wanted = lower_case(trimmed(name));
    const auto among = [&]<class Kind>(Kind first, std::size_t end) -> std::optional<Trigger> {
        for (auto i = static_cast<std::size_t>(first); i < end; ++i) {
            if (lower_case(name_of(static_cast<Kind>(i))) == wanted) return static_cast<Kind>(i);
        }
        return std::nullopt;
    };
    if (const auto button = among(Button::Left, button_names.size())) return button;
    if (const auto pad = among(Pad::a, pad_names.size())) return pad;
    return among(Scancode::escape, scancode_limit);
}

std::string label_of(Trigger trigger, const KeyboardLayout& layout) {
    const auto* key = std::get_if<Scancode>(&trigger);
    if (key == nullptr || !is_writing_key(*key) || !layout.contains(*key)) return name_of(trigger);
    const char32_t character = character_on(*key, layout.at(*key));
    const auto code = static_cast<UChar32>(character);
    if (u_isgraph(code) == 0) return name_of(trigger);
    // These two are mere specks on a cap.
    if (character == U',') return "Comma";
    if (character == U'.') return "Full stop";
    // A vowel sign or a tone mark needs something to sit on.
    const bool is_mark = (U_GET_GC_MASK(code) & U_GC_M_MASK) != 0;
    return (is_mark ? "◌" : "") + to_utf8({&character, 1});
}

Key meaning_of(Scancode place, Key code, const KeyboardLayout& layout) {
    if (!is_writing_key(place) || !layout.contains(place)) return code;
    const auto letter_key = [](char32_t letter) {
        return letter >= U'a' && letter <= U'z' ? static_cast<Key>(Key::A + (letter - U'a'))
                                                : Key::Unknown;
    };
    if (const Key own = letter_key(layout.at(place).plain); own != Key::Unknown) return own;
    // SFML's letter, if it has one, is from another of the player's layouts.
    const bool has_letter = code >= Key::A && code <= Key::Z;
    const std::u32string name = to_utf32(lower_case(key_name(place)));
    const Key on_us = name.size() == 1 ? letter_key(name[0]) : Key::Unknown;
    const Key borrowed = has_letter ? code : on_us;
    if (borrowed == Key::Unknown) return code;
    const bool elsewhere = std::ranges::any_of(
        layout, [&](const auto& each) { return letter_key(each.second.plain) == borrowed; });
    return elsewhere ? Key::Unknown : borrowed;
}

}  // namespace hollowgate::ui
