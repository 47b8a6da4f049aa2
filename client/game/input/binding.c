#include "client/game/input/binding.h"

#include "common/base/base.h"

/* The mouse's buttons in SDL's order, and then the keys of key_ranges, as a US keyboard has them.
 */
// clang-format off
const char *const binding_key_words[] = {
    "none", "mouse_left", "mouse_middle", "mouse_right", "mouse_4", "mouse_5",
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash", "iso_hash", "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end",
    "page_down", "right", "left", "down", "up", "num_lock", "keypad_divide", "keypad_multiply",
    "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2", "keypad_3", "keypad_4",
    "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0", "keypad_period",
    "iso_backslash", "context_menu",
    "ro", "kana", "yen", "henkan", "muhenkan",
    "left_ctrl", "left_shift", "left_alt", "left_super",
    "right_ctrl", "right_shift", "right_alt", "right_super", NULL};

/* In the order of PadButton. The stepping stick always steps, so its ways are left out. */
const char *const binding_pad_words[] = {
    "none", "south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right", "misc",
    "paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad", "left_trigger", "right_trigger",
    NULL};
// clang-format on

_Static_assert(COUNT_OF(binding_pad_words) == PAD_STICK_UP + 2, "a word for each button");

static const struct {
    SDL_Scancode first, last;
} key_ranges[] = {
    {SDL_SCANCODE_A, SDL_SCANCODE_APPLICATION},
    {SDL_SCANCODE_INTERNATIONAL1, SDL_SCANCODE_INTERNATIONAL5},
    {SDL_SCANCODE_LCTRL, SDL_SCANCODE_RGUI},
};

static int32_t code_of_key(SDL_Scancode key)
{
    int32_t code = MOUSE_CODE_COUNT + 1;
    for (size_t i = 0; i < COUNT_OF(key_ranges); i++) {
        if (key >= key_ranges[i].first && key <= key_ranges[i].last)
            return code + (int32_t)(key - key_ranges[i].first);
        code += (int32_t)(key_ranges[i].last - key_ranges[i].first) + 1;
    }
    return UNBOUND;
}

SDL_Scancode binding_scancode(int32_t code)
{
    int32_t left = code - MOUSE_CODE_COUNT - 1;
    for (size_t i = 0; left >= 0 && i < COUNT_OF(key_ranges); i++) {
        int32_t count = (int32_t)(key_ranges[i].last - key_ranges[i].first) + 1;
        if (left < count)
            return (SDL_Scancode)((int32_t)key_ranges[i].first + left);
        left -= count;
    }
    return SDL_SCANCODE_UNKNOWN;
}

ButtonChange button_change_of(const SDL_Event *event)
{
    ButtonChange change = {
        .on_pad = is_pad_event(event),
        .down = event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
                event->type == PAD_PRESSED,
    };
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        change.code = event->key.repeat ? UNBOUND : code_of_key(event->key.keysym.scancode);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        change.code = event->button.button <= MOUSE_CODE_COUNT ? event->button.button : UNBOUND;
        break;
    case PAD_PRESSED:
    case PAD_RELEASED:
        if (pad_event_button(event) < PAD_STICK_UP)
            change.code = (int32_t)pad_event_button(event) + 1;
        break;
    default:
        break;
    }
    return change;
}

static Binding holder_of(const Bindings *bindings, int32_t code, bool on_pad)
{
    for (int action = 0; code != UNBOUND && action < INPUT_ACTION_COUNT; action++)
        for (int slot = 0; slot < BINDING_SLOT_COUNT; slot++)
            if ((slot == SLOT_PAD) == on_pad && bindings->codes[action][slot] == code)
                return (Binding){(InputAction)action, (BindingSlot)slot};
    return (Binding){INPUT_NONE, SLOT_KEY};
}

Binding bindings_find(const Bindings *bindings, ButtonChange change)
{
    Binding binding = holder_of(bindings, change.code, change.on_pad);
    int32_t usual_menu = change.on_pad ? PAD_START + 1 : code_of_key(SDL_SCANCODE_ESCAPE);
    if (binding.action == INPUT_NONE && change.code == usual_menu)
        binding.action = INPUT_MENU;
    return binding;
}

InputAction bindings_pressed(const Bindings *bindings, const SDL_Event *event)
{
    ButtonChange change = button_change_of(event);
    return change.down ? bindings_find(bindings, change).action : INPUT_NONE;
}

InputAction bindings_assign(Bindings *bindings, Binding binding, int32_t code)
{
    int32_t *own = &bindings->codes[binding.action][binding.slot];
    Binding other = holder_of(bindings, code, binding.slot == SLOT_PAD);
    if (other.action != INPUT_NONE)
        bindings->codes[other.action][other.slot] = *own;
    *own = code;
    return other.action == binding.action ? INPUT_NONE : other.action;
}
