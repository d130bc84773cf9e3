// The places of a keyboard's keys, which no layout changes, and the name of each place.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hollowgate {

// clang-format off
/// A key by its place, named for what a US keyboard has there. The value is its scan code in the
/// PC's set 1, plus 0x100 for an extended one. A key that is not listed has some other value.
enum class Scancode : std::uint16_t {
    none = 0x00, escape = 0x01,
    digit_1 = 0x02, digit_2 = 0x03, digit_3 = 0x04, digit_4 = 0x05, digit_5 = 0x06, digit_6 = 0x07,
    digit_7 = 0x08, digit_8 = 0x09, digit_9 = 0x0A, digit_0 = 0x0B, minus = 0x0C, equals = 0x0D,
    backspace = 0x0E, tab = 0x0F,
    q = 0x10, w = 0x11, e = 0x12, r = 0x13, t = 0x14, y = 0x15, u = 0x16, i = 0x17, o = 0x18,
    p = 0x19, left_bracket = 0x1A, right_bracket = 0x1B, enter = 0x1C, left_control = 0x1D,
    a = 0x1E, s = 0x1F, d = 0x20, f = 0x21, g = 0x22, h = 0x23, j = 0x24, k = 0x25, l = 0x26,
    semicolon = 0x27, quote = 0x28, grave = 0x29, left_shift = 0x2A, backslash = 0x2B,
    z = 0x2C, x = 0x2D, c = 0x2E, v = 0x2F, b = 0x30, n = 0x31, m = 0x32, comma = 0x33,
    period = 0x34, slash = 0x35, right_shift = 0x36,
    keypad_times = 0x37, left_alt = 0x38, space = 0x39, caps_lock = 0x3A,
    f1 = 0x3B, f2 = 0x3C, f3 = 0x3D, f4 = 0x3E, f5 = 0x3F, f6 = 0x40, f7 = 0x41, f8 = 0x42,
    f9 = 0x43, f10 = 0x44, pause = 0x45, scroll_lock = 0x46,
    keypad_7 = 0x47, keypad_8 = 0x48, keypad_9 = 0x49, keypad_minus = 0x4A,
    keypad_4 = 0x4B, keypad_5 = 0x4C, keypad_6 = 0x4D, keypad_plus = 0x4E,
    keypad_1 = 0x4F, keypad_2 = 0x50, keypad_3 = 0x51, keypad_0 = 0x52, keypad_point = 0x53,
    iso = 0x56, f11 = 0x57, f12 = 0x58, keypad_equals = 0x59, f13 = 0x64, f14 = 0x65, f15 = 0x66,
    kana = 0x70, ro = 0x73, henkan = 0x79, muhenkan = 0x7B, yen = 0x7D,
    keypad_enter = 0x11C, right_control = 0x11D, keypad_divide = 0x135, print_screen = 0x137,
    right_alt = 0x138, num_lock = 0x145, home = 0x147, up = 0x148, page_up = 0x149, left = 0x14B,
    right = 0x14D, end = 0x14F, down = 0x150, page_down = 0x151, insert = 0x152, del = 0x153,
    left_super = 0x15B, right_super = 0x15C, menu = 0x15D,
};
// clang-format on

/// One more than the highest value that a key may have.
constexpr unsigned scancode_limit = 0x300;

/// A place and its name.
struct NamedKey {
    Scancode key;           ///< Where it is.
    std::string_view name;  ///< What a US keyboard has on it, in English.
};

// clang-format off
/// Every place that Scancode lists. The settings file has these names, so they never change.
constexpr auto named_keys = [] {
    using enum Scancode;
    return std::to_array<NamedKey>({
        {escape, "Esc"}, {digit_1, "1"}, {digit_2, "2"}, {digit_3, "3"}, {digit_4, "4"},
        {digit_5, "5"}, {digit_6, "6"}, {digit_7, "7"}, {digit_8, "8"}, {digit_9, "9"},
        {digit_0, "0"}, {minus, "-"}, {equals, "="}, {q, "Q"}, {w, "W"}, {e, "E"}, {r, "R"},
        {t, "T"}, {y, "Y"}, {u, "U"}, {i, "I"}, {o, "O"}, {p, "P"}, {a, "A"}, {s, "S"}, {d, "D"},
        {f, "F"}, {g, "G"}, {h, "H"}, {j, "J"}, {k, "K"}, {l, "L"}, {z, "Z"}, {x, "X"}, {c, "C"},
        {v, "V"}, {b, "B"}, {n, "N"}, {m, "M"}, {left_bracket, "["}, {right_bracket, "]"},
        {semicolon, ";"}, {quote, "'"}, {grave, "`"}, {backslash, "\\"}, {comma, ","},
        {period, "."}, {slash, "/"}, {iso, "ISO"}, {ro, "Ro"}, {yen, "Yen"}, {space, "Space"},
        {enter, "Enter"}, {backspace, "Backspace"}, {tab, "Tab"}, {caps_lock, "Caps Lock"},
        {left_shift, "Shift"}, {right_shift, "Right Shift"}, {left_control, "Ctrl"},
        {right_control, "Right Ctrl"}, {left_alt, "Alt"}, {right_alt, "Right Alt"},
        {left_super, "Super"}, {right_super, "Right Super"}, {menu, "Menu"}, {kana, "Kana"},
        {henkan, "Henkan"}, {muhenkan, "Muhenkan"}, {f1, "F1"}, {f2, "F2"}, {f3, "F3"}, {f4, "F4"},
        {f5, "F5"}, {f6, "F6"}, {f7, "F7"}, {f8, "F8"}, {f9, "F9"}, {f10, "F10"}, {f11, "F11"},
        {f12, "F12"}, {f13, "F13"}, {f14, "F14"}, {f15, "F15"}, {print_screen, "Print Screen"},
        {scroll_lock, "Scroll Lock"}, {pause, "Pause"}, {insert, "Insert"}, {del, "Delete"},
        {home, "Home"}, {end, "End"}, {page_up, "Page Up"}, {page_down, "Page Down"},
        {left, "Left"}, {right, "Right"}, {up, "Up"}, {down, "Down"}, {num_lock, "Num Lock"},
        {keypad_0, "Keypad 0"}, {keypad_1, "Keypad 1"}, {keypad_2, "Keypad 2"},
        {keypad_3, "Keypad 3"}, {keypad_4, "Keypad 4"}, {keypad_5, "Keypad 5"},
        {keypad_6, "Keypad 6"}, {keypad_7, "Keypad 7"}, {keypad_8, "Keypad 8"},
        {keypad_9, "Keypad 9"}, {keypad_plus, "Keypad +"}, {keypad_minus, "Keypad -"},
        {keypad_times, "Keypad *"}, {keypad_divide, "Keypad /"}, {keypad_point, "Keypad ."},
        {keypad_equals, "Keypad ="}, {keypad_enter, "Keypad Enter"},
    });
}();
// clang-format on

/// Whether `key` is one whose character depends on the layout.
constexpr bool is_writing_key(Scancode key) {
    using enum Scancode;
    const auto within = [&](Scancode first, Scancode last) { return key >= first && key <= last; };
    return within(digit_1, equals) || within(q, right_bracket) || within(a, grave) ||
           within(backslash, slash) || key == iso || key == ro || key == yen;
}

}  // namespace hollowgate
