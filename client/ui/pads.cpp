// SDL names a pad's buttons by their places on an Xbox pad, as Pad does.
#include "client/ui/pads.hpp"

#include <map>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace hollowgate::ui {
namespace {

/// The game's name for SDL's `button`, if it has one.
std::optional<Pad> pad_of(int button) {
    static const std::map<int, Pad> buttons{
        {SDL_CONTROLLER_BUTTON_A, Pad::a},
        {SDL_CONTROLLER_BUTTON_B, Pad::b},
        {SDL_CONTROLLER_BUTTON_X, Pad::x},
        {SDL_CONTROLLER_BUTTON_Y, Pad::y},
        {SDL_CONTROLLER_BUTTON_BACK, Pad::select},
        {SDL_CONTROLLER_BUTTON_START, Pad::start},
        {SDL_CONTROLLER_BUTTON_LEFTSTICK, Pad::left_stick},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Pad::right_stick},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Pad::left_bumper},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Pad::right_bumper},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, Pad::up},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Pad::down},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Pad::left},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Pad::right}};
    const auto found = buttons.find(button);
    return found == buttons.end() ? std::nullopt : std::optional(found->second);
}

/// Tells `gamepad` of the `motion` of a stick or a trigger.
void take_motion(Gamepad& gamepad, const SDL_ControllerAxisEvent& motion) {
    const float position = static_cast<float>(motion.value) / SDL_JOYSTICK_AXIS_MAX;
    switch (motion.axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return gamepad.move(StickAxis::left_x, position);
        case SDL_CONTROLLER_AXIS_LEFTY: return gamepad.move(StickAxis::left_y, position);
        case SDL_CONTROLLER_AXIS_RIGHTX: return gamepad.move(StickAxis::right_x, position);
        case SDL_CONTROLLER_AXIS_RIGHTY: return gamepad.move(StickAxis::right_y, position);
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
            return gamepad.set(Pad::left_trigger, position > 0.4F);
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
            return gamepad.set(Pad::right_trigger, position > 0.4F);
        default: return;
    }
}

/// Starts SDL for pads alone, and says whether it could.
bool start_sdl() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // SDL has no window to ask.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_Init(SDL_INIT_GAMECONTROLLER) == 0;
}

}  // namespace

Pads::Pads() : started_(start_sdl()) {}

Pads::~Pads() {
    SDL_Quit();
}

void Pads::poll(Gamepad& gamepad) const {
    for (SDL_Event event; started_ && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            SDL_GameControllerOpen(event.cdevice.which);
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            gamepad = {};
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            take_motion(gamepad, event.caxis);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            if (const std::optional<Pad> pad = pad_of(event.cbutton.button))
                gamepad.set(*pad, event.type == SDL_CONTROLLERBUTTONDOWN);
        }
    }
}

}  // namespace hollowgate::ui
