#include "client/game/settings_screen/rebinding.h"

#include "client/game/input/prompt.h"

#include <stdio.h>

enum { GAP = 4, PADDING = 14 };

static const struct {
    const char *name, *label;
} actions[] = {
#define ROW(id, name, label, ...) {name, label},
    INPUT_ACTIONS(ROW)
#undef ROW
};

/* How much of a row its label takes. */
static const double key_label_share = 0.33, pad_label_share = 0.5;

static Binding binding_of(const MenuItem *item)
{
    return (Binding){(InputAction)(item->index / BINDING_SLOT_COUNT),
                     (BindingSlot)(item->index % BINDING_SLOT_COUNT)};
}

static void draw_label(const DrawContext *context, Area slot, Binding binding)
{
    bool on_pad = binding.slot == SLOT_PAD;
    double share = on_pad ? pad_label_share : key_label_share;
    double width = (on_pad ? slot.width : 2 * slot.width + GAP) * share / (1 - share);
    bool tight = width < 120;
    double indent = tight ? 2 : PADDING;
    TextStyle style = {tight ? 15 : 17, palette.text, .max_width = (int)(width - indent - GAP)};
    Pixel at = {slot.x - width + indent, area_centre(slot).y + font_line_height(style) / 2};
    font_print(context->font, at, style, "%s", actions[binding.action].label);
}

static void draw_slot(const MenuItem *item, const DrawContext *context)
{
    Binding binding = binding_of(item);
    if (binding.slot != SLOT_SECOND_KEY)
        draw_label(context, item->area, binding);
    TextStyle style = {item->area.width < 120 ? 14 : 16,
                       item->label[0] ? palette.notice : palette.faint_text, ALIGN_CENTRE,
                       .max_width = (int)item->area.width - 6};
    Pixel at = pixel_offset(area_centre(item->area), 0, font_line_height(style) / 2);
    font_print(context->font, at, style, "%s", item->label[0] ? item->label : "-");
}

static void add_slot(const SettingsScreen *screen, Menu *menu, Binding binding, Area area)
{
    const char *name =
        menu_text(menu, "%s_%s%s", binding.slot == SLOT_PAD ? "pad" : "key",
                  actions[binding.action].name, binding.slot == SLOT_SECOND_KEY ? "_2" : "");
    Prompt prompt = prompt_for_binding(&screen->preferences->bindings, screen->device, binding);
    menu_add(menu, (MenuItem){name, menu_text(menu, "%s", prompt.text), ITEM_ROW, area,
                              ACTION_EDIT_SETTINGS, .draw = draw_slot,
                              .index = binding.action * BINDING_SLOT_COUNT + binding.slot});
}

void rebinding_add_row(const SettingsScreen *screen, Menu *menu, InputAction action, Area row)
{
    bool on_pad = screen->tab == TAB_GAMEPAD;
    double label = row.width * (on_pad ? pad_label_share : key_label_share);
    Area slot = {row.x + label, row.y, row.width - label, row.height};
    if (on_pad) {
        add_slot(screen, menu, (Binding){action, SLOT_PAD}, slot);
        return;
    }
    slot.width = (slot.width - GAP) / 2;
    add_slot(screen, menu, (Binding){action, SLOT_KEY}, slot);
    slot.x += slot.width + GAP;
    add_slot(screen, menu, (Binding){action, SLOT_SECOND_KEY}, slot);
}

bool rebinding_slot_of(const MenuItem *item, Binding *binding)
{
    if (!item || item->draw != draw_slot)
        return false;
    *binding = binding_of(item);
    return true;
}

void rebinding_begin(SettingsScreen *screen, Binding binding)
{
    screen->capturing = true;
    screen->captured = binding;
    snprintf(screen->message, sizeof screen->message, "Press %s for %s.",
             binding.slot == SLOT_PAD ? "a gamepad button" : "a key or a mouse button",
             actions[binding.action].label);
}

/* A player with nothing but a gamepad must keep some way into the menu. */
static bool opens_menu_by_pad(const Bindings *bindings)
{
    SDL_Event start = pad_event(PAD_PRESSED, PAD_START);
    return bindings->codes[INPUT_MENU][SLOT_PAD] != UNBOUND ||
           bindings_pressed(bindings, &start) == INPUT_MENU;
}

static void assign(SettingsScreen *screen, Binding binding, int32_t code)
{
    Bindings changed = screen->preferences->bindings;
    InputAction other = bindings_assign(&changed, binding, code);
    screen->message[0] = '\0';
    if (binding.slot == SLOT_PAD && !opens_menu_by_pad(&changed)) {
        snprintf(screen->message, sizeof screen->message, "Menu needs a button of its own.");
        return;
    }
    screen->preferences->bindings = changed;
    if (other == INPUT_NONE)
        return;
    Prompt now = binding.slot == SLOT_PAD
                     ? prompt_for_binding(&changed, screen->device, (Binding){other, SLOT_PAD})
                     : prompt_for_action(&changed, DEVICE_KEYBOARD, other);
    snprintf(screen->message, sizeof screen->message, "%s is now %s%s.", actions[other].label,
             now.text[0] ? "on " : "unbound", now.text);
}

/* A press on any other kind of device cancels. So does Escape, which only the menu may have. */
MenuAction rebinding_capture(SettingsScreen *screen, const SDL_Event *event)
{
    ButtonChange change = button_change_of(event);
    bool pressed = change.down && change.code != UNBOUND;
    if (!pressed && event->type != SDL_FINGERDOWN && event->type != PAD_UNPLUGGED)
        return ACTION_NONE;
    Binding binding = screen->captured;
    bool escapes = event->type == SDL_KEYDOWN && binding.action != INPUT_MENU &&
                   event->key.keysym.scancode == SDL_SCANCODE_ESCAPE;
    screen->capturing = false;
    screen->message[0] = '\0';
    if (pressed && !escapes && change.on_pad == (binding.slot == SLOT_PAD))
        assign(screen, binding, change.code);
    return ACTION_ADJUST;
}

void rebinding_clear(SettingsScreen *screen, Binding binding)
{
    assign(screen, binding, UNBOUND);
}
