#include "client/game/replay/viewer_command.h"

#include "common/base/text.h"

#define NO_BUTTON PAD_BUTTON_COUNT

static const struct {
    SDL_Scancode key;
    PadButton button;
    bool repeats;
} inputs[VIEWER_COMMAND_COUNT] = {
    [VIEWER_PAUSE] = {SDL_SCANCODE_SPACE, PAD_SOUTH, false},
    [VIEWER_REWIND] = {SDL_SCANCODE_LEFT, PAD_LEFT, true},
    [VIEWER_SKIP] = {SDL_SCANCODE_RIGHT, PAD_RIGHT, true},
    [VIEWER_TO_START] = {SDL_SCANCODE_HOME, NO_BUTTON, false},
    [VIEWER_TO_END] = {SDL_SCANCODE_END, NO_BUTTON, false},
    [VIEWER_PREVIOUS_MARK] = {SDL_SCANCODE_P, PAD_LEFT_SHOULDER, true},
    [VIEWER_NEXT_MARK] = {SDL_SCANCODE_N, PAD_RIGHT_SHOULDER, true},
    [VIEWER_STEP_BACK] = {SDL_SCANCODE_COMMA, PAD_LEFT_TRIGGER, true},
    [VIEWER_STEP_ON] = {SDL_SCANCODE_PERIOD, PAD_RIGHT_TRIGGER, true},
    [VIEWER_SLOWER] = {SDL_SCANCODE_DOWN, PAD_DOWN, false},
    [VIEWER_FASTER] = {SDL_SCANCODE_UP, PAD_UP, false},
    [VIEWER_PREVIOUS_PLAYER] = {SDL_SCANCODE_Q, NO_BUTTON, false},
    [VIEWER_NEXT_PLAYER] = {SDL_SCANCODE_E, PAD_WEST, false},
    [VIEWER_SCORES] = {SDL_SCANCODE_TAB, PAD_BACK, false},
    [VIEWER_HIDE_CONTROLS] = {SDL_SCANCODE_H, PAD_NORTH, false},
    [VIEWER_MENU] = {SDL_SCANCODE_ESCAPE, PAD_START, false},
    [VIEWER_PAN_UP] = {SDL_SCANCODE_W, PAD_STICK_UP, true},
    [VIEWER_PAN_LEFT] = {SDL_SCANCODE_A, PAD_STICK_LEFT, true},
    [VIEWER_PAN_DOWN] = {SDL_SCANCODE_S, PAD_STICK_DOWN, true},
    [VIEWER_PAN_RIGHT] = {SDL_SCANCODE_D, PAD_STICK_RIGHT, true},
};

CommandChange viewer_command_of(const SDL_Event *event)
{
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    if (!is_key && !is_pad_event(event))
        return (CommandChange){0};
    bool down = event->type != SDL_KEYUP && event->type != PAD_RELEASED;
    bool is_repeat = is_key ? event->key.repeat : event->type == PAD_REPEATED;
    /* Alt+Tab is for the desktop. */
    if (is_key && down && (event->key.keysym.mod & (KMOD_ALT | KMOD_GUI)))
        return (CommandChange){0};
    for (ViewerCommand command = VIEWER_PAUSE; command < VIEWER_COMMAND_COUNT; command++) {
        bool matches = is_key ? inputs[command].key == event->key.keysym.scancode
                              : inputs[command].button == pad_event_button(event);
        if (matches && (inputs[command].repeats || !is_repeat))
            return (CommandChange){command, down};
    }
    return (CommandChange){0};
}

Prompt viewer_command_prompt(ViewerCommand command, InputDevice device)
{
    Prompt prompt = {0};
    PadButton button = inputs[command].button;
    if (device == DEVICE_KEYBOARD)
        text_copy(prompt.text, sizeof prompt.text, prompt_for_key(inputs[command].key));
    else if (device_is_pad(device) && (button == PAD_UP || button == PAD_DOWN))
        text_copy(prompt.text, sizeof prompt.text, button == PAD_UP ? "Up" : "Down");
    else if (device_is_pad(device) && button < PAD_STICK_UP)
        text_copy(prompt.text, sizeof prompt.text, prompt_for_pad_button(device, button));
    return prompt;
}
