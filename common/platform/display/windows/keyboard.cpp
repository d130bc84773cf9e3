// The keyboard under Windows. A window procedure in front of SFML's notes the scan code of each key
// message, and evens out the few keys that Windows reports oddly.
#include "common/platform/display/keyboard.hpp"

#include <cctype>
#include <utility>

#include <windows.h>

namespace hollowgate {
namespace {

/// The window's property that points to what is kept for its keyboard.
constexpr const wchar_t* keyboard_property = L"hollowgate.keyboard";

/// The place of the key in a message with `virtual_key` and `flags`.
Scancode place_of(WPARAM virtual_key, LPARAM flags) {
    if (virtual_key == VK_PACKET) return Scancode::none;  // A character that a program sent.
    if (virtual_key == VK_PAUSE) return Scancode::pause;
    if (virtual_key == VK_NUMLOCK) return Scancode::num_lock;
    unsigned code = HIWORD(flags) & 0xFFU;
    // A keyboard on the screen may give no scan code.
    if (code == 0) code = MapVirtualKeyW(static_cast<UINT>(virtual_key), MAPVK_VK_TO_VSC) & 0xFFU;
    if (code == 0) return Scancode::none;
    // No Shift is extended, but an input method or the keypad can mark one so.
    if ((HIWORD(flags) & KF_EXTENDED) != 0 && virtual_key != VK_SHIFT) code |= 0x100U;
    if (code == 0x54) return Scancode::print_screen;  // With Alt.
    if (code == 0x146) return Scancode::pause;        // With Ctrl.
    return static_cast<Scancode>(code);
}

/// Whether the message for `key` that `window` is handling is the left Ctrl that Windows makes up
/// before AltGr.
bool precedes_alt_gr(HWND window, Scancode key) {
    MSG next{};
    return key == Scancode::left_control &&
           PeekMessageW(&next, window, WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) != 0 &&
           next.message != WM_CHAR && next.wParam == VK_MENU &&
           (HIWORD(next.lParam) & KF_EXTENDED) != 0 &&
           next.time == static_cast<DWORD>(GetMessageTime());
}

/// What `key` types in `layout`, with `shift` or without; zero if nothing.
char32_t character_of(Scancode key, HKL layout, bool shift) {
    constexpr UINT keep_state = 4;  // Or asking about a dead key would press it.
    const auto code = static_cast<UINT>(key);
    const UINT virtual_key = MapVirtualKeyExW(code, MAPVK_VSC_TO_VK, layout);
    std::array<BYTE, 256> state{};
    state[VK_SHIFT] = shift ? 0x80 : 0;
    std::array<wchar_t, 8> text{};
    const auto ask = [&] {
        return ToUnicodeEx(virtual_key, code, state.data(), text.data(),
                           static_cast<int>(text.size()), keep_state, layout);
    };
    const int length = virtual_key == 0 ? 0 : ask();
    const char32_t first = text[0];
    if (length < 0) ask();  // Where that flag is unknown, a second press ends the dead key.
    return length == 0 || IS_HIGH_SURROGATE(first) ? 0 : first;
}

/// The key of a US keyboard that types `character` without Shift, if any.
Scancode us_key_of(char32_t character) {
    for (const auto& [key, name] : named_keys) {
        if (name.size() == 1 && static_cast<char32_t>(std::tolower(name[0])) == character)
            return key;
    }
    return Scancode::none;
}

/// What `active` puts on each key.
KeyboardLayout read_layout(HKL active) {
    KeyboardLayout layout;
    for (const NamedKey& each : named_keys) {
        KeySymbols& symbols = layout[each.key];
        symbols.namesake = each.key == Scancode::keypad_enter ? Scancode::enter : each.key;
        if (!is_writing_key(each.key)) continue;
        symbols.plain = character_of(each.key, active, false);
        symbols.shifted = character_of(each.key, active, true);
        // As under X11, so that a settings file means the same on both systems.
        symbols.namesake = us_key_of(symbols.plain);
        if (symbols.namesake == Scancode::none) symbols.namesake = us_key_of(symbols.shifted);
    }
    return layout;
}

}  // namespace

struct Keyboard::System {
    HWND window;                   ///< Whose keys are heard.
    std::deque<KeyChange>& heard;  ///< Where they go.
    WNDPROC next = nullptr;        ///< The procedure that it had before.
    HKL active = nullptr;          ///< The layout that was last read; null if it is stale.
    bool printing = false;         ///< Whether Print Screen was seen to go down.

    /// Notes the key `message` with `virtual_key` and `flags`, and says whether SFML is to have it.
    bool note(UINT message, WPARAM virtual_key, LPARAM flags) {
        const bool down = message == WM_KEYDOWN || message == WM_SYSKEYDOWN;
        const Scancode key = place_of(virtual_key, flags);
        if (precedes_alt_gr(window, key)) return false;
        // Print Screen is mostly reported only as it comes up.
        if (key == Scancode::print_screen && !std::exchange(printing, down) && !down) {
            heard.push_back({key, true});
            CallWindowProcW(next, window, WM_KEYDOWN, virtual_key, flags & 0x1FFFFFF);
        }
        heard.push_back({key, down});
        // While both Shifts are down, only the last to come up is reported.
        if (virtual_key == VK_SHIFT && !down && GetKeyState(VK_SHIFT) >= 0) {
            const bool left = key == Scancode::left_shift;
            heard.push_back({left ? Scancode::right_shift : Scancode::left_shift, false});
        }
        return true;
    }

    /// Handles `message` for `window`, with its `word` and `flags`.
    static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM word, LPARAM flags) {
        auto* self = static_cast<System*>(GetPropW(window, keyboard_property));
        if (self == nullptr) return DefWindowProcW(window, message, word, flags);
        if (message == WM_INPUTLANGCHANGE) self->active = nullptr;
        const bool of_key = message == WM_KEYDOWN || message == WM_SYSKEYDOWN ||
                            message == WM_KEYUP || message == WM_SYSKEYUP;
        if (of_key && !self->note(message, word, flags))
            return DefWindowProcW(window, message, word, flags);
        return CallWindowProcW(self->next, window, message, word, flags);
    }
};

Keyboard::Keyboard(NativeWindow window)
    : layout_(std::make_shared<KeyboardLayout>()),
      system_(std::make_unique<System>(System{window, heard_})) {
    SetPropW(system_->window, keyboard_property, system_.get());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the call returns a pointer as a number.
    system_->next = reinterpret_cast<WNDPROC>(SetWindowLongPtrW(
        system_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&System::procedure)));
}

Keyboard::~Keyboard() {
    SetWindowLongPtrW(system_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(system_->next));
    RemovePropW(system_->window, keyboard_property);
}

// The procedure has heard each key before SFML does.
void Keyboard::listen() {}

std::shared_ptr<const KeyboardLayout> Keyboard::layout() {
    HKL active = GetKeyboardLayout(0);
    if (std::exchange(system_->active, active) == active) return layout_;
    if (KeyboardLayout now = read_layout(active); now != *layout_)
        layout_ = std::make_shared<KeyboardLayout>(std::move(now));
    return layout_;
}

}  // namespace hollowgate
