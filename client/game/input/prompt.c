#include "client/game/input/prompt.h"

#include "common/base/text.h"

#include <string.h>

/* An Xbox pad's name, and then a PlayStation's and a Nintendo's where they differ. */
static const char *const pad_names[PAD_STICK_UP][3] = {
    [PAD_SOUTH] = {"A", "Cross", "B"},
    [PAD_EAST] = {"B", "Circle", "A"},
    [PAD_WEST] = {"X", "Square", "Y"},
    [PAD_NORTH] = {"Y", "Triangle", "X"},
    [PAD_BACK] = {"Back", "Share", "Minus"},
    [PAD_GUIDE] = {"Guide", "PS", "Home"},
    [PAD_START] = {"Start", "Options", "Plus"},
    [PAD_LEFT_STICK] = {"LS click", "L3"},
    [PAD_RIGHT_STICK] = {"RS click", "R3"},
    [PAD_LEFT_SHOULDER] = {"LB", "L1", "L"},
    [PAD_RIGHT_SHOULDER] = {"RB", "R1", "R"},
    [PAD_UP] = {"D-pad up"},
    [PAD_DOWN] = {"D-pad down"},
    [PAD_LEFT] = {"D-pad left"},
    [PAD_RIGHT] = {"D-pad right"},
    [PAD_MISC] = {"Share", "Mute", "Capture"},
    [PAD_PADDLE_1] = {"Paddle 1"},
    [PAD_PADDLE_2] = {"Paddle 2"},
    [PAD_PADDLE_3] = {"Paddle 3"},
    [PAD_PADDLE_4] = {"Paddle 4"},
    [PAD_TOUCHPAD] = {"Touchpad"},
    [PAD_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
    [PAD_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
};

const char *prompt_for_pad_button(InputDevice device, PadButton button)
{
    ASSERT(button < PAD_STICK_UP);
    const char *name = pad_names[button][device_is_pad(device) ? device - DEVICE_XBOX_PAD : 0];
    return name ? name : pad_names[button][0];
}

const char *prompt_for_key(SDL_Scancode key)
{
    if (key == SDL_SCANCODE_RETURN)
        return "Enter";
    if (key == SDL_SCANCODE_KP_ENTER)
        return "Num Enter";
    if (key == SDL_SCANCODE_ESCAPE)
        return "Esc";
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

static const char *key_name(int32_t code)
{
    static const char *const mouse[MOUSE_CODE_COUNT + 1] = {
        "", "Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5"};
    if (code <= MOUSE_CODE_COUNT)
        return mouse[code];
    const char *name = prompt_for_key(binding_scancode(code));
    return name[0] ? name : binding_key_words[code];
}

Prompt prompt_for_binding(const Bindings *bindings, InputDevice device, Binding binding)
{
    Prompt prompt = {0};
    int32_t code = bindings->codes[binding.action][binding.slot];
    if (code != UNBOUND)
        text_copy(prompt.text, sizeof prompt.text,
                  binding.slot == SLOT_PAD ? prompt_for_pad_button(device, (PadButton)(code - 1))
                                           : key_name(code));
    return prompt;
}

Prompt prompt_for_action(const Bindings *bindings, InputDevice device, InputAction action)
{
    if (device == DEVICE_TOUCH)
        return (Prompt){0};
    BindingSlot key = bindings->codes[action][SLOT_KEY] == UNBOUND ? SLOT_SECOND_KEY : SLOT_KEY;
    return prompt_for_binding(bindings, device,
                              (Binding){action, device_is_pad(device) ? SLOT_PAD : key});
}

Prompt prompt_for_step_keys(const Bindings *bindings)
{
    static const InputAction order[] = {INPUT_UP, INPUT_LEFT, INPUT_DOWN, INPUT_RIGHT};
    Prompt keys[COUNT_OF(order)], all = {0};
    bool all_letters = true;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        keys[i] = prompt_for_action(bindings, DEVICE_KEYBOARD, order[i]);
        all_letters &= SDL_utf8strlen(keys[i].text) <= 1;
    }
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        size_t used = strlen(all.text);
        text_copy(all.text + used, sizeof all.text - used, all_letters || i == 0 ? "" : "/");
        used = strlen(all.text);
        text_copy(all.text + used, sizeof all.text - used, keys[i].text);
    }
    return strcmp(all.text, "Up/Left/Down/Right") == 0 ? (Prompt){"Arrows"} : all;
}
