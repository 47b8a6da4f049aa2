#include "client/game/menu/on_screen_keyboard.h"

#include "client/game/input/prompt.h"
#include "client/game/menu/menu_draw.h"
#include "client/game/menu/panel.h"
#include "client/game/unicode/grapheme.h"
#include "common/base/text.h"

#include <math.h>

enum { COLUMNS = 10, CHARACTER_ROWS = 4, WIDTH = 500, PADDING = 8, GAP = 4 };
enum { FIELD_HEIGHT = 40, HINTS_HEIGHT = 20 };

typedef enum KeyRole {
    KEY_CHARACTER,
    KEY_SHIFT,
    KEY_SYMBOLS,
    KEY_SPACE,
    KEY_DELETE,
    KEY_DONE
} KeyRole;

/* By `symbols`, and then by `shifted`. The first has what an address needs. */
static const char *const layers[2][2] = {
    {"1234567890qwertyuiopasdfghjkl:zxcvbnm.-/", "1234567890QWERTYUIOPASDFGHJKL'ZXCVBNM,!?"},
    {"!@#$%^&*()_+=[]{}\\|~;\"<>`áàâäåãçéèêëíñóö", "ôõøúùüûîïßæœłšžčřğışÁÀÄÅÇÉÈÍÑÓÖØÚÜÆŁŠŽ¿¡"},
};

static void draw_key(const MenuItem *item, const DrawContext *context)
{
    TextStyle style = {item->index == KEY_CHARACTER ? 18 : 13, palette.text, ALIGN_CENTRE,
                       .max_width = (int)item->area.width};
    Pixel at = pixel_offset(area_centre(item->area), 0, font_line_height(style) / 2);
    font_print(context->font, at, style, "%s", item->label);
}

static void add_key(Menu *keys, const char *label, Area area, KeyRole role)
{
    area.width -= GAP;
    area.height -= GAP;
    menu_add(keys, (MenuItem){menu_text(keys, "%zu", keys->count), label, ITEM_ROW, area,
                              ACTION_TYPE, .draw = draw_key, .index = role});
}

static void lay_out(OnScreenKeyboard *keyboard, Viewport viewport)
{
    double width = fmin(WIDTH, viewport.width - 2 * PADDING);
    Area key = {.width = (width - 2 * PADDING + GAP) / COLUMNS,
                .height = viewport_is_short(viewport) ? 34 : 42};
    double top = PADDING + (keyboard->field ? FIELD_HEIGHT + PADDING : 0);
    double height = top + (CHARACTER_ROWS + 1) * key.height + HINTS_HEIGHT + GAP;
    keyboard->area =
        (Area){(viewport.width - width) / 2, viewport.height - PADDING - height, width, height};
    Pixel corner = {keyboard->area.x + PADDING, keyboard->area.y + top};

    Menu *keys = &keyboard->keys;
    menu_begin_layout(keys);
    const char *layer = layers[keyboard->symbols][keyboard->shifted];
    size_t at = 0;
    for (int row = 0; row < CHARACTER_ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            size_t start = at;
            code_point_next(layer, &at);
            key.x = corner.x + column * key.width;
            key.y = corner.y + row * key.height;
            add_key(keys, menu_text(keys, "%.*s", (int)(at - start), layer + start), key,
                    KEY_CHARACTER);
        }
    }
    const char *labels[] = {keyboard->symbols ? "More" : "Shift", keyboard->symbols ? "abc" : "@#é",
                            "Space", "Delete", keyboard->field ? "Done" : "Send"};
    key = (Area){corner.x, key.y + key.height, 2 * key.width, key.height};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        add_key(keys, labels[i], key, (KeyRole)(KEY_SHIFT + i));
        key.x += key.width;
    }
    menu_end_layout(keys);
}

void on_screen_keyboard_show(OnScreenKeyboard *keyboard, const TextField *field, Viewport viewport)
{
    bool opens = !keyboard->open;
    keyboard->open = true;
    keyboard->field = field;
    if (opens)
        keyboard->shifted = keyboard->symbols = false;
    lay_out(keyboard, viewport);
    if (opens)
        keyboard->keys.focus = COLUMNS;
}

void on_screen_keyboard_hide(OnScreenKeyboard *keyboard)
{
    keyboard->open = false;
}

static bool send_key(SDL_Event *event, SDL_Keycode key)
{
    *event = (SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.sym = key}};
    return true;
}

static bool send_text(SDL_Event *event, const char *text)
{
    *event = (SDL_Event){.text = {.type = SDL_TEXTINPUT}};
    text_copy(event->text.text, sizeof event->text.text, text);
    return true;
}

static bool finish(OnScreenKeyboard *keyboard, SDL_Event *event, SDL_Keycode chat_key)
{
    if (!keyboard->field)
        return send_key(event, chat_key);
    on_screen_keyboard_hide(keyboard);
    return false;
}

static bool press(OnScreenKeyboard *keyboard, KeyRole role, SDL_Event *event)
{
    switch (role) {
    case KEY_CHARACTER:
        keyboard->shifted &= keyboard->symbols;
        return send_text(event, menu_focused(&keyboard->keys)->label);
    case KEY_SHIFT:
        keyboard->shifted = !keyboard->shifted;
        return false;
    case KEY_SYMBOLS:
        keyboard->symbols = !keyboard->symbols;
        keyboard->shifted = false;
        return false;
    case KEY_SPACE:
        return send_text(event, " ");
    case KEY_DELETE:
        return send_key(event, SDLK_BACKSPACE);
    case KEY_DONE:
        return finish(keyboard, event, SDLK_RETURN);
    }
    return false;
}

bool on_screen_keyboard_translate(OnScreenKeyboard *keyboard, SDL_Event *event)
{
    if (!keyboard->open || (event->type != PAD_PRESSED && event->type != PAD_REPEATED))
        return true;
    bool is_new = event->type == PAD_PRESSED;
    switch (pad_event_button(event)) {
    case PAD_SOUTH:
        return is_new && press(keyboard, (KeyRole)menu_focused(&keyboard->keys)->index, event);
    case PAD_EAST:
        return is_new && finish(keyboard, event, SDLK_ESCAPE);
    case PAD_START:
        return is_new && press(keyboard, KEY_DONE, event);
    case PAD_NORTH:
        return is_new && press(keyboard, KEY_SPACE, event);
    case PAD_LEFT_TRIGGER:
        return is_new && press(keyboard, KEY_SHIFT, event);
    case PAD_WEST:
        return press(keyboard, KEY_DELETE, event);
    case PAD_LEFT_SHOULDER:
        return send_key(event, SDLK_LEFT);
    case PAD_RIGHT_SHOULDER:
        return send_key(event, SDLK_RIGHT);
    default:
        menu_handle(&keyboard->keys, event, NULL);
        return false;
    }
}

static void draw_field(const OnScreenKeyboard *keyboard, const DrawContext *context)
{
    Area area = keyboard->area;
    Area box = {area.x + PADDING, area.y + PADDING, area.width - 2 * PADDING, FIELD_HEIGHT};
    draw_plate(context->canvas, box, palette.outline, palette.faint_text);
    Area inside = {box.x + 12, box.y + 4, box.width - 24, box.height - 8};
    text_field_draw(keyboard->field, context->canvas, context->font, inside,
                    (FieldStyle){.size = 18, .colour = palette.text, .focused = true},
                    context->now);
}

void on_screen_keyboard_draw(const OnScreenKeyboard *keyboard, const DrawContext *context)
{
    if (!keyboard->open)
        return;
    Area area = keyboard->area;
    if (keyboard->field)
        canvas_fill(context->canvas, canvas_area(context->canvas),
                    colour_faded(palette.outline, 0.55));
    draw_plate(context->canvas, area, colour_between(palette.outline, palette.empty, 0.18),
               palette.empty);
    if (keyboard->field)
        draw_field(keyboard, context);
    menu_draw(&keyboard->keys, context);

    InputDevice device = context->device;
    TextStyle style = {viewport_is_narrow(context->viewport) ? 10 : 12, palette.faint_text,
                       ALIGN_CENTRE, .max_width = (int)area.width - PADDING};
    font_print(context->font, (Pixel){area_centre(area).x, area.y + area.height - 7}, style,
               "%s: delete   %s: space   %s: %s   %s: back",
               prompt_for_pad_button(device, PAD_WEST), prompt_for_pad_button(device, PAD_NORTH),
               prompt_for_pad_button(device, PAD_START), keyboard->field ? "done" : "send",
               prompt_for_pad_button(device, PAD_EAST));
}
