#include "client/game/settings_screen/settings_screen.h"

#include "client/game/input/prompt.h"
#include "client/game/menu/identity_copy.h"
#include "client/game/menu/menu_draw.h"
#include "client/game/platform/full_screen.h"
#include "client/game/settings_screen/rebinding.h"
#include "common/base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 880, ROW_HEIGHT = 44, GAP = 4, ROW_STEP = ROW_HEIGHT + GAP, COLUMN_GAP = 16 };
enum { TOP_PADDING = 6, NOTE_HEIGHT = 22, BOTTOM_PADDING = 2 };

/* The height of the body without its rows: the tabs, the note and the buttons. */
enum { FIXED_HEIGHT = TOP_PADDING + 2 * ROW_STEP + NOTE_HEIGHT + BOTTOM_PADDING };

typedef struct SettingRow {
    const char *name, *label;
    MenuItemKind kind;
    size_t offset; /* in Preferences */
    const char *note;
} SettingRow;

#define SETTING(name, label, kind, field, note)               \
    {                                                         \
        name, label, kind, offsetof(Preferences, field), note \
    }

/* Full screen is last, since some browsers lack it. */
static const SettingRow general_rows[] = {
    SETTING("volume", "Volume", ITEM_SLIDER, volume_percent, "How loud the game is."),
    SETTING("music", "Music", ITEM_SLIDER, music_percent, "How loud the music is."),
    SETTING("shake", "Screen shake", ITEM_SWITCH, shake, "Blows shake the screen."),
    SETTING("fewer_flashes", "Fewer flashes", ITEM_SWITCH, fewer_flashes,
            "Steady signs replace flashes and blinking."),
    SETTING("colour_blind", "Colour-blind", ITEM_SWITCH, colour_blind,
            "Clearer colours, with a shape for each."),
    SETTING("large_text", "Larger text", ITEM_SWITCH, large_text, "Small text is drawn larger."),
    SETTING("full_screen", "Full screen", ITEM_SWITCH, full_screen, "The game fills the display."),
};

static const SettingRow gamepad_rows[] = {
    SETTING("rumble", "Rumble", ITEM_SWITCH, rumble,
            "The gamepad shakes when you fire or are hit."),
    SETTING("swap_sticks", "Swap sticks", ITEM_SWITCH, swap_sticks,
            "The right stick steps, and the left one aims."),
};

static const struct {
    const char *name, *label;
} tabs[SETTINGS_TAB_COUNT] = {{"general", "GENERAL"}, {"keys", "KEYS"}, {"gamepad", "GAMEPAD"}};

void settings_screen_reset(SettingsScreen *screen)
{
    *screen =
        (SettingsScreen){.preferences = screen->preferences, .fingerprint = screen->fingerprint};
}

static size_t general_preferences(void)
{
    return COUNT_OF(general_rows) - !full_screen_is_available();
}

static size_t row_count(const SettingsScreen *screen, SettingsTab tab)
{
    if (tab == TAB_GENERAL)
        return general_preferences() + (screen->fingerprint[0] != '\0');
    return INPUT_ACTION_COUNT + (tab == TAB_GAMEPAD ? COUNT_OF(gamepad_rows) : 0);
}

static void add_row(const SettingsScreen *screen, Menu *menu, size_t index, Area area)
{
    size_t switches = screen->tab == TAB_GAMEPAD ? COUNT_OF(gamepad_rows) : 0;
    if (screen->tab != TAB_GENERAL && index >= switches) {
        rebinding_add_row(screen, menu, (InputAction)(index - switches), area);
        return;
    }
    if (screen->tab == TAB_GENERAL && index == general_preferences()) {
        menu_add(menu,
                 (MenuItem){"identity", "COPY MY IDENTITY", ITEM_BUTTON, area, ACTION_EDIT_SETTINGS,
                            .hint = "A host needs it to allow or promote you."});
        return;
    }
    const SettingRow *row =
        screen->tab == TAB_GENERAL ? &general_rows[index] : &gamepad_rows[index];
    menu_add(menu, (MenuItem){row->name, row->label, row->kind, area, .hint = row->note,
                              .value = (int32_t *)((char *)screen->preferences + row->offset)});
}

static size_t divide_up(size_t count, size_t size)
{
    return (count + size - 1) / size;
}

/* One of `count` equal parts of a row. */
static Area part_of(Area row, size_t index, size_t count, double gap)
{
    double width = (row.width - gap * (double)(count - 1)) / (double)count;
    return (Area){row.x + (double)index * (width + gap), row.y, width, row.height};
}

static void draw_tab(const MenuItem *item, const DrawContext *context)
{
    const SettingsScreen *screen = item->context;
    bool current = item->index == screen->tab;
    Area area = item->area;
    if (current)
        canvas_fill(context->canvas,
                    (Area){area.x + 2, area.y + area.height - 6, area.width - 4, 4}, palette.fire);
    TextStyle style = {20, current ? palette.flame : palette.faint_text, ALIGN_CENTRE,
                       .pixel = true};
    Pixel at = pixel_offset(area_centre(area), 0, font_line_height(style) / 2 - 1);
    font_print(context->font, at, style, "%s", item->label);
}

static void add_buttons(const SettingsScreen *screen, Menu *menu, Area row, size_t pages)
{
    size_t count = pages > 1 ? 3 : 2, index = 0;
    if (pages > 1)
        menu_add_button(menu, "more", menu_text(menu, "%zu/%zu >", screen->page + 1, pages),
                        part_of(row, index++, count, GAP), ACTION_EDIT_SETTINGS);
    bool general = screen->tab == TAB_GENERAL;
    menu_add(menu, (MenuItem){general ? "hints" : "reset", general ? "HINTS" : "RESET", ITEM_BUTTON,
                              part_of(row, index++, count, GAP), ACTION_EDIT_SETTINGS,
                              .hint = general ? "Show a first-time player's hints again."
                                              : "Go back to the usual bindings."});
    menu_add_button(menu, "back", "BACK", part_of(row, index, count, GAP), ACTION_GO_BACK);
}

/* The top of the panel is where the longest tab needs it, so that the tabs never move. */
void settings_screen_menu(SettingsScreen *screen, Menu *menu, Viewport viewport, InputDevice device)
{
    size_t columns = viewport_is_narrow(viewport) ? 1 : 2, count = row_count(screen, screen->tab);
    double spare = viewport.height - panel_place(viewport, WIDTH, FIXED_HEIGHT, 0).area.height;
    size_t most_rows =
        MIN((size_t)fmax(spare / ROW_STEP, 1), divide_up(row_count(screen, TAB_GAMEPAD), columns));
    size_t rows = MIN(most_rows, divide_up(count, columns));
    size_t pages = divide_up(count, rows * columns);
    Panel panel = panel_place(viewport, WIDTH, FIXED_HEIGHT + (double)most_rows * ROW_STEP, 0);
    panel.area.height -= (double)(most_rows - rows) * ROW_STEP;
    panel.body.height -= (double)(most_rows - rows) * ROW_STEP;
    screen->panel = panel;
    screen->viewport = viewport;
    screen->device = device;
    screen->page %= pages;

    menu->escape = ACTION_GO_BACK;
    menu->is_grid = true;
    Area row = {panel.body.x, panel.body.y + TOP_PADDING, panel.body.width, ROW_HEIGHT};
    for (size_t i = 0; i < SETTINGS_TAB_COUNT; i++)
        menu_add(menu, (MenuItem){tabs[i].name, tabs[i].label, ITEM_ROW,
                                  part_of(row, i, SETTINGS_TAB_COUNT, GAP), ACTION_EDIT_SETTINGS,
                                  .draw = draw_tab, .context = screen, .index = i});
    size_t first = screen->page * rows * columns;
    for (size_t i = 0; i < rows * columns && first + i < count; i++) {
        Area cell = part_of(row, i / rows, columns, COLUMN_GAP);
        cell.y += (double)(1 + i % rows) * ROW_STEP;
        add_row(screen, menu, first + i, cell);
    }
    row.y += (double)(1 + rows) * ROW_STEP + NOTE_HEIGHT;
    add_buttons(screen, menu, row, pages);
}

static void lay_out_again(SettingsScreen *screen, Menu *menu)
{
    menu_begin_layout(menu);
    settings_screen_menu(screen, menu, screen->viewport, screen->device);
    menu_end_layout(menu);
}

static void open_tab(SettingsScreen *screen, Menu *menu, size_t tab)
{
    screen->tab = (SettingsTab)(tab % SETTINGS_TAB_COUNT);
    screen->page = 0;
    menu_focus_on(menu, tabs[screen->tab].name);
}

static void activate(SettingsScreen *screen, Menu *menu, const MenuItem *item)
{
    Binding binding;
    if (rebinding_slot_of(item, &binding)) {
        rebinding_begin(screen, binding);
    } else if (item->draw == draw_tab) {
        open_tab(screen, menu, item->index);
    } else if (strcmp(item->name, "more") == 0) {
        screen->page++;
    } else if (strcmp(item->name, "identity") == 0) {
        text_copy(screen->message, sizeof screen->message, identity_copy(screen->fingerprint).text);
    } else if (screen->tab == TAB_GENERAL) {
        screen->preferences->lessons_done = 0;
        snprintf(screen->message, sizeof screen->message, "The hints will be shown again.");
    } else {
        preferences_reset_bindings(screen->preferences, screen->tab == TAB_GAMEPAD);
        snprintf(screen->message, sizeof screen->message, "The usual bindings are back.");
    }
}

static bool is_clear_key(const SDL_Event *event)
{
    /* A key that has just been bound may still be repeating. */
    bool pressed = event->type == SDL_KEYDOWN && !event->key.repeat;
    SDL_Keycode key = pressed ? event->key.keysym.sym : SDLK_UNKNOWN;
    return key == SDLK_DELETE || key == SDLK_BACKSPACE || is_pad_press(event, PAD_WEST);
}

static MenuAction handle(SettingsScreen *screen, Menu *menu, const SDL_Event *event,
                         const Letterbox *letterbox)
{
    Binding binding;
    if (is_clear_key(event) && rebinding_slot_of(menu_focused(menu), &binding)) {
        rebinding_clear(screen, binding);
        return ACTION_ADJUST;
    }
    PadButton button = is_pad_event(event) ? pad_event_button(event) : PAD_BUTTON_COUNT;
    MenuAction action = ACTION_ADJUST;
    if (button != PAD_LEFT_SHOULDER && button != PAD_RIGHT_SHOULDER)
        action = menu_handle(menu, event, letterbox);
    else if (event->type == PAD_PRESSED)
        open_tab(screen, menu,
                 screen->tab + (button == PAD_RIGHT_SHOULDER ? 1 : SETTINGS_TAB_COUNT - 1));
    else
        action = ACTION_NONE;
    if (action != ACTION_NONE)
        screen->message[0] = '\0';
    if (action != ACTION_EDIT_SETTINGS)
        return action;
    activate(screen, menu, menu_activated(menu));
    return ACTION_ADJUST;
}

MenuAction settings_screen_handle(SettingsScreen *screen, Menu *menu, const SDL_Event *event,
                                  const Letterbox *letterbox)
{
    MenuAction action = screen->capturing ? rebinding_capture(screen, event)
                                          : handle(screen, menu, event, letterbox);
    /* Another event may come before the next frame's layout. */
    if (action == ACTION_ADJUST)
        lay_out_again(screen, menu);
    return action;
}

static void draw_note(const SettingsScreen *screen, const Menu *menu, const DrawContext *context)
{
    Area body = screen->panel.body;
    Pixel at = {area_centre(body).x, body.y + body.height - BOTTOM_PADDING - ROW_STEP - 5};
    TextStyle style = {13, screen->message[0] ? palette.notice : palette.faint_text, ALIGN_CENTRE,
                       .max_width = (int)screen->panel.area.width - 8};
    const MenuItem *item = menu_hovered(menu) ? menu_hovered(menu) : menu_focused(menu);
    InputDevice device = context->device;
    Binding binding;
    if (screen->message[0])
        font_print(context->font, at, style, "%s", screen->message);
    else if (item->hint)
        font_print(context->font, at, style, "%s", item->hint);
    else if (rebinding_slot_of(item, &binding) && device != DEVICE_TOUCH)
        font_print(context->font, at, style, "Select it to change it. %s clears it.",
                   device_is_pad(device) ? prompt_for_pad_button(device, PAD_WEST) : "Delete");
    else if (device_is_pad(device))
        font_print(context->font, at, style, "%s and %s change the tab.",
                   prompt_for_pad_button(device, PAD_LEFT_SHOULDER),
                   prompt_for_pad_button(device, PAD_RIGHT_SHOULDER));
}

static void draw_capture(const SettingsScreen *screen, const DrawContext *context)
{
    Area panel = screen->panel.area;
    Area box = area_around(area_centre(panel), fmin(panel.width - 24, 520), 112);
    canvas_fill(context->canvas, panel, colour_faded(palette.outline, 0.75));
    draw_plate(context->canvas, box, colour_between(palette.outline, palette.empty, 0.3),
               palette.flame);
    TextStyle style = {18, palette.text, ALIGN_CENTRE, (int)box.width - 24, .wraps = true};
    double height = font_height(context->font, style, "%s", screen->message);
    font_print(context->font, pixel_offset(area_centre(box), 0, height / 2 - 12), style, "%s",
               screen->message);
    const char *cancel = screen->captured.action == INPUT_MENU ? "" : "Esc cancels.";
    if (context->device == DEVICE_TOUCH)
        cancel = "Tap to cancel.";
    else if (device_is_pad(context->device))
        cancel = screen->captured.slot == SLOT_PAD ? "" : "Any gamepad button cancels.";
    font_print(context->font, pixel_offset(area_centre(box), 0, 42),
               (TextStyle){.size = 13, .colour = palette.faint_text, .align = ALIGN_CENTRE}, "%s",
               cancel);
}

void settings_screen_draw(const SettingsScreen *screen, const Menu *menu,
                          const DrawContext *context)
{
    panel_draw(context, screen->panel.area, "SETTINGS",
               "Arrows: choose, adjust      Tab: next      Enter: select      Esc: back");
    panel_draw_identity(context, screen->panel, screen->fingerprint);
    menu_draw(menu, context);
    if (screen->capturing)
        draw_capture(screen, context);
    else
        draw_note(screen, menu, context);
}
