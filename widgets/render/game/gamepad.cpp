#include "widgets/render/game/gamepad.h"

#include "model/geometry/vectors.h"

#include <SDL.h>
#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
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

constexpr std::array<std::pair<SDL_GameControllerButton, bool Input::*>, 9> layout = {{
    {SDL_CONTROLLER_BUTTON_A, &Input::jump},
    {SDL_CONTROLLER_BUTTON_X, &Input::surge},
    {SDL_CONTROLLER_BUTTON_B, &Input::dropOne},
    {SDL_CONTROLLER_BUTTON_Y, &Input::turnIn},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, &Input::previousSlot},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, &Input::nextSlot},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, &Input::dropAll},
    {SDL_CONTROLLER_BUTTON_BACK, &Input::track},
    {SDL_CONTROLLER_BUTTON_START, &Input::paused},
}};

Input buttonsOf(SDL_GameController* controller)
{
    Input input;
    for (const auto& [button, member] : layout) {
        input.*member = SDL_GameControllerGetButton(controller, button) != 0;
    }
    input.surge =
        input.surge || std::max(axisOf(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                                axisOf(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)) > 0.6;
    return input;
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
            .buttons = buttonsOf(controller)};
}

bool Gamepad::isConnected() const
{
    return m_device->controller != nullptr;
}

std::pair<double, double> turnOf(const Gamepad::State& pad, double seconds)
{
    constexpr double turnSpeed = 2.6; // radians a second
    return {-pad.lookRight * turnSpeed * seconds, 0.5 * pad.lookDown * turnSpeed * seconds};
}

Input combined(const Input& keys, const Gamepad::State& pad, double yaw)
{
    const glm::dvec3 forward = directionOf(yaw);
    const glm::dvec3 move = forward * pad.forward + glm::cross(forward, worldUp) * pad.right;
    Input both{.moveX = keys.moveX + move.x, .moveZ = keys.moveZ + move.z};
    for (const auto& [button, member] : layout) {
        both.*member = keys.*member || pad.buttons.*member;
    }
    return both;
}

} // namespace slimewright
