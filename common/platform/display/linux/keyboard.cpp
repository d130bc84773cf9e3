// The keyboard under X11. The server sends a window's key events to every client that asks, so a
// second connection hears what SFML's does. XKB names the place of each key code, whichever driver
// numbered them, and tells when the layout changes.
#include "common/platform/display/keyboard.hpp"

#include <algorithm>
#include <utility>

#include <xkbcommon/xkbcommon.h>

// Last, as they define common words as macros.
#include <X11/XKBlib.h>
#include <X11/keysym.h>

namespace hollowgate {
namespace {

/// A place as X11 knows it.
struct XkbKey {
    Scancode key;           ///< Where it is.
    std::string_view name;  ///< XKB's name for that.
    KeySym symbol;          ///< What SFML knows the US key there by; NoSymbol if it does not.
};

// clang-format off
/// Every named place. Some have two names.
constexpr auto xkb_keys = [] {
    using enum Scancode;
    return std::to_array<XkbKey>({
        {escape, "ESC", XK_Escape}, {digit_1, "AE01", XK_1}, {digit_2, "AE02", XK_2},
        {digit_3, "AE03", XK_3}, {digit_4, "AE04", XK_4}, {digit_5, "AE05", XK_5},
        {digit_6, "AE06", XK_6}, {digit_7, "AE07", XK_7}, {digit_8, "AE08", XK_8},
        {digit_9, "AE09", XK_9}, {digit_0, "AE10", XK_0}, {minus, "AE11", XK_minus},
        {equals, "AE12", XK_equal}, {q, "AD01", XK_q}, {w, "AD02", XK_w}, {e, "AD03", XK_e},
        {r, "AD04", XK_r}, {t, "AD05", XK_t}, {y, "AD06", XK_y}, {u, "AD07", XK_u},
        {i, "AD08", XK_i}, {o, "AD09", XK_o}, {p, "AD10", XK_p}, {a, "AC01", XK_a},
        {s, "AC02", XK_s}, {d, "AC03", XK_d}, {f, "AC04", XK_f}, {g, "AC05", XK_g},
        {h, "AC06", XK_h}, {j, "AC07", XK_j}, {k, "AC08", XK_k}, {l, "AC09", XK_l},
        {z, "AB01", XK_z}, {x, "AB02", XK_x}, {c, "AB03", XK_c}, {v, "AB04", XK_v},
        {b, "AB05", XK_b}, {n, "AB06", XK_n}, {m, "AB07", XK_m},
        {left_bracket, "AD11", XK_bracketleft}, {right_bracket, "AD12", XK_bracketright},
        {semicolon, "AC10", XK_semicolon}, {quote, "AC11", XK_apostrophe},
        {grave, "TLDE", XK_grave}, {backslash, "BKSL", XK_backslash},
        {backslash, "AC12", XK_backslash}, {comma, "AB08", XK_comma}, {period, "AB09", XK_period},
        {slash, "AB10", XK_slash}, {iso, "LSGT", NoSymbol}, {ro, "AB11", NoSymbol},
        {yen, "AE13", NoSymbol}, {space, "SPCE", XK_space}, {enter, "RTRN", XK_Return},
        {backspace, "BKSP", XK_BackSpace}, {tab, "TAB", XK_Tab}, {caps_lock, "CAPS", NoSymbol},
        {left_shift, "LFSH", XK_Shift_L}, {right_shift, "RTSH", XK_Shift_R},
        {left_control, "LCTL", XK_Control_L}, {right_control, "RCTL", XK_Control_R},
        {left_alt, "LALT", XK_Alt_L}, {right_alt, "RALT", XK_Alt_R},
        {left_super, "LWIN", XK_Super_L}, {right_super, "RWIN", XK_Super_R},
        {menu, "COMP", XK_Menu}, {menu, "MENU", XK_Menu}, {kana, "HKTG", NoSymbol},
        {henkan, "HENK", NoSymbol}, {henkan, "XFER", NoSymbol}, {muhenkan, "MUHE", NoSymbol},
        {muhenkan, "NFER", NoSymbol}, {f1, "FK01", XK_F1}, {f2, "FK02", XK_F2}, {f3, "FK03", XK_F3},
        {f4, "FK04", XK_F4}, {f5, "FK05", XK_F5}, {f6, "FK06", XK_F6}, {f7, "FK07", XK_F7},
        {f8, "FK08", XK_F8}, {f9, "FK09", XK_F9}, {f10, "FK10", XK_F10}, {f11, "FK11", XK_F11},
        {f12, "FK12", XK_F12}, {f13, "FK13", XK_F13}, {f14, "FK14", XK_F14}, {f15, "FK15", XK_F15},
        {print_screen, "PRSC", NoSymbol}, {scroll_lock, "SCLK", NoSymbol},
        {pause, "PAUS", XK_Pause}, {insert, "INS", XK_Insert}, {del, "DELE", XK_Delete},
        {home, "HOME", XK_Home}, {end, "END", XK_End}, {page_up, "PGUP", XK_Prior},
        {page_down, "PGDN", XK_Next}, {left, "LEFT", XK_Left}, {right, "RGHT", XK_Right},
        {up, "UP", XK_Up}, {down, "DOWN", XK_Down}, {num_lock, "NMLK", NoSymbol},
        {keypad_0, "KP0", XK_KP_Insert}, {keypad_1, "KP1", XK_KP_End},
        {keypad_2, "KP2", XK_KP_Down}, {keypad_3, "KP3", XK_KP_Page_Down},
        {keypad_4, "KP4", XK_KP_Left}, {keypad_5, "KP5", XK_KP_Begin},
        {keypad_6, "KP6", XK_KP_Right}, {keypad_7, "KP7", XK_KP_Home}, {keypad_8, "KP8", XK_KP_Up},
        {keypad_9, "KP9", XK_KP_Page_Up}, {keypad_plus, "KPAD", XK_KP_Add},
        {keypad_minus, "KPSU", XK_KP_Subtract}, {keypad_times, "KPMU", XK_KP_Multiply},
        {keypad_divide, "KPDV", XK_KP_Divide}, {keypad_point, "KPDL", NoSymbol},
        {keypad_equals, "KPEQ", NoSymbol}, {keypad_enter, "KPEN", NoSymbol},
    });
}();

/// The accent of each dead key that a layout has on a first or second level.
constexpr auto dead_accents = std::to_array<std::pair<KeySym, char32_t>>({
    {XK_dead_grave, U'`'}, {XK_dead_acute, U'´'}, {XK_dead_circumflex, U'^'}, {XK_dead_tilde, U'~'},
    {XK_dead_macron, U'¯'}, {XK_dead_breve, U'˘'}, {XK_dead_abovedot, U'˙'},
    {XK_dead_diaeresis, U'¨'}, {XK_dead_abovering, U'°'}, {XK_dead_doubleacute, U'˝'},
    {XK_dead_caron, U'ˇ'}, {XK_dead_cedilla, U'¸'}, {XK_dead_ogonek, U'˛'}});
// clang-format on

/// The place of a key with `code` that has no name: past all scan codes.
Scancode unnamed_place(unsigned code) {
    return static_cast<Scancode>(0x200 + code);
}

/// The place of the key with `code` in `map`.
Scancode place_of(const XkbDescRec& map, unsigned code) {
    const std::string_view padded(map.names->keys[code].name, XkbKeyNameLength);
    const auto* found =
        std::ranges::find(xkb_keys, padded.substr(0, padded.find('\0')), &XkbKey::name);
    return found == xkb_keys.end() ? unnamed_place(code) : found->key;
}

/// The symbol of the key with `code` in `map`, at `level` of `group`; NoSymbol if it has none.
KeySym symbol_at(const XkbDescRec& map, unsigned code, int group, int level) {
    if (group >= XkbKeyNumGroups(&map, code) || level >= XkbKeyGroupWidth(&map, code, group))
        return NoSymbol;
    return XkbKeySymEntry(&map, code, level, group);
}

/// The character that stands for `symbol`; zero if none does.
char32_t character_of(KeySym symbol) {
    for (const auto& [dead, accent] : dead_accents) {
        if (dead == symbol) return accent;
    }
    return xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol));
}

/// The US key that SFML takes the one with `code` in `map` for. It goes by the first symbol that it
/// knows on two levels of the first two groups, whichever group is active.
Scancode namesake_of(const XkbDescRec& map, unsigned code) {
    for (int column = 0; column < 4; ++column) {
        const KeySym symbol = symbol_at(map, code, column / 2, column % 2);
        if (symbol == XK_KP_Enter) return Scancode::enter;
        const auto* found = std::ranges::find(xkb_keys, symbol, &XkbKey::symbol);
        if (symbol != NoSymbol && found != xkb_keys.end()) return found->key;
    }
    return Scancode::none;
}

}  // namespace

struct Keyboard::System {
    /// The second connection; null if there is none, or the server lacks XKB.
    std::unique_ptr<Display, int (*)(Display*)> display{nullptr, XCloseDisplay};
    int xkb_event = 0;                   ///< The type of XKB's events on it.
    std::array<Scancode, 256> places{};  ///< By key code.
    bool stale = true;                   ///< Whether the layout has changed since it was read.

    /// Reads the places and the active layout afresh, and returns the latter.
    KeyboardLayout read_layout() {
        const auto release = [](XkbDescPtr map) { XkbFreeKeyboard(map, 0, True); };
        const std::unique_ptr<XkbDescRec, decltype(release)> map(
            XkbGetMap(display.get(), XkbKeyTypesMask | XkbKeySymsMask, XkbUseCoreKbd));
        XkbStateRec state{};
        KeyboardLayout layout;
        if (!map || XkbGetNames(display.get(), XkbKeyNamesMask, map.get()) != Success ||
            map->names->keys == nullptr ||
            XkbGetState(display.get(), XkbUseCoreKbd, &state) != Success)
            return layout;
        for (unsigned code = map->min_key_code; code <= map->max_key_code; ++code) {
            const Scancode place = places.at(code) = place_of(*map, code);
            const int groups = XkbKeyNumGroups(map.get(), code);
            if (place == unnamed_place(code) || groups == 0) continue;
            const int group = state.group % groups;
            layout[place] = {character_of(symbol_at(*map, code, group, 0)),
                             character_of(symbol_at(*map, code, group, 1)),
                             namesake_of(*map, code)};
        }
        return layout;
    }

    /// Adds the keys among the events that have arrived to `heard`.
    void read_events(std::deque<KeyChange>& heard) {
        while (XPending(display.get()) > 0) {
            XEvent event{};
            XNextEvent(display.get(), &event);
            stale = stale || event.type == xkb_event;
            if (event.type == KeyPress || event.type == KeyRelease)
                heard.push_back({places.at(event.xkey.keycode), event.type == KeyPress});
        }
    }
};

Keyboard::Keyboard(NativeWindow window)
    : layout_(std::make_shared<KeyboardLayout>()), system_(std::make_unique<System>()) {
    system_->display.reset(
        XkbOpenDisplay(nullptr, &system_->xkb_event, nullptr, nullptr, nullptr, nullptr));
    Display* display = system_->display.get();
    if (display == nullptr) return;
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask);
    // Otherwise a held key is released before each repeat.
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    constexpr unsigned changes = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display, XkbUseCoreKbd, changes, changes);
    XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbAllStateComponentsMask,
                          XkbGroupStateMask);
    layout_ = std::make_shared<KeyboardLayout>(system_->read_layout());
}

Keyboard::~Keyboard() = default;

void Keyboard::listen() {
    if (!system_->display) return;
    // The answer comes after every event that the server has sent to SFML.
    XSync(system_->display.get(), False);
    system_->read_events(heard_);
}

std::shared_ptr<const KeyboardLayout> Keyboard::layout() {
    if (!system_->display) return layout_;
    system_->read_events(heard_);
    if (!std::exchange(system_->stale, false)) return layout_;
    if (KeyboardLayout now = system_->read_layout(); now != *layout_)
        layout_ = std::make_shared<KeyboardLayout>(std::move(now));
    return layout_;
}

}  // namespace hollowgate
