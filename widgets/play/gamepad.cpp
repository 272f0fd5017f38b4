#include "widgets/play/gamepad.h"

#include "model/geometry/vectors.h"

#include <SDL.h>
#include <glm/vec2.hpp>

#include <algorithm>
#include <utility>

namespace slimewright {
namespace {

/// A worn stick does not come back to the very middle.
constexpr double deadZone = 0.2;

double axisOf(SDL_GameController* controller, SDL_GameControllerAxis axis)
{
    return SDL_GameControllerGetAxis(controller, axis) / double{SDL_JOYSTICK_AXIS_MAX};
}

glm::dvec2 stickOf(SDL_GameController* controller, SDL_GameControllerAxis across,
                   SDL_GameControllerAxis down)
{
    const glm::dvec2 stick(axisOf(controller, across), axisOf(controller, down));
    const double tilt = glm::length(stick);
    return tilt < deadZone ? glm::dvec2(0.0)
                           : stick / tilt * (std::min(tilt, 1.0) - deadZone) / (1.0 - deadZone);
}

} // namespace

struct Gamepad::Device {
    Device()
    {
        // The window is Qt's, so SDL would think that the program never has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        isReady = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }

    ~Device()
    {
        if (isReady) {
            SDL_GameControllerClose(controller);
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
    }

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    void update()
    {
        SDL_GameControllerUpdate();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        if (controller != nullptr && SDL_GameControllerGetAttached(controller) == SDL_FALSE) {
            SDL_GameControllerClose(std::exchange(controller, nullptr));
        }
        for (int index = 0; controller == nullptr && index < SDL_NumJoysticks(); ++index) {
            controller =
                SDL_IsGameController(index) == SDL_TRUE ? SDL_GameControllerOpen(index) : nullptr;
        }
    }

    bool isReady = false;
    SDL_GameController* controller = nullptr;
};

Gamepad::Gamepad()
    : m_device(std::make_unique<Device>())
{
}

Gamepad::~Gamepad() = default;

Gamepad::State Gamepad::read()
{
    if (m_device->isReady) {
        m_device->update();
    }
    SDL_GameController* controller = m_device->controller;
    if (controller == nullptr) {
        return {};
    }
    const auto button = [&](SDL_GameControllerButton which) {
        return SDL_GameControllerGetButton(controller, which) == 0 ? 0.0 : 1.0;
    };
    const glm::dvec2 move =
        stickOf(controller, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    const glm::dvec2 look =
        stickOf(controller, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    return {.right = move.x + button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                     button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
            .forward = -move.y + button(SDL_CONTROLLER_BUTTON_DPAD_UP) -
                       button(SDL_CONTROLLER_BUTTON_DPAD_DOWN),
            .lookRight = look.x,
            .lookDown = look.y,
            .jump = button(SDL_CONTROLLER_BUTTON_A) > 0.0,
            .surge = std::max({button(SDL_CONTROLLER_BUTTON_X),
                               button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER),
                               button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
                               axisOf(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                               axisOf(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)}) > 0.6};
}

bool Gamepad::isConnected() const
{
    return m_device->controller != nullptr;
}

Input combined(const Input& keys, const Gamepad::State& pad, double yaw)
{
    const glm::dvec3 forward = directionOf(yaw);
    const glm::dvec3 move = forward * pad.forward + glm::cross(forward, worldUp) * pad.right;
    return {keys.moveX + move.x, keys.moveZ + move.z, keys.surge || pad.surge,
            keys.jump || pad.jump};
}

} // namespace slimewright
