#include "client/game/hud/hint.h"

#include "client/game/hud/style.h"
#include "common/base/text.h"

#include <math.h>
#include <string.h>

enum { CAP_HEIGHT = 24, ROW_STEP = 30, CAP_PADDING = 8, WORD_GAP = 7, ENTRY_GAP = 18 };

static const Micros longest = 30 * SECOND, after_use = 5 * SECOND;

typedef struct KeyHint {
    const char *key, *action;
} KeyHint;

KeyNames hint_movement_keys(void)
{
    const SDL_Scancode places[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D};
    KeyNames names = {0};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(places[i]));
        size_t used = strlen(names.text);
        text_copy(names.text + used, sizeof names.text - used,
                  name[0] ? name : SDL_GetScancodeName(places[i]));
    }
    return names;
}

static TextStyle style_in(Colour colour, double opacity)
{
    return (TextStyle){.size = 13, .colour = colour_faded(colour, opacity)};
}

static double width_of(Font *font, const char *text)
{
    return font_width(font, style_in(palette.text, 1), "%s", text);
}

static double entry_width(Font *font, KeyHint entry)
{
    return width_of(font, entry.key) + 2 * CAP_PADDING + WORD_GAP + width_of(font, entry.action);
}

static void draw_entry(const FrameView *frame, KeyHint entry, Pixel corner, double opacity)
{
    Area cap = {corner.x, corner.y, width_of(frame->font, entry.key) + 2 * CAP_PADDING, CAP_HEIGHT};
    draw_panel(frame->canvas, cap, opacity);
    font_print(frame->font, pixel_offset(corner, CAP_PADDING, 20),
               style_in(palette.notice, opacity), "%s", entry.key);
    font_print(frame->font, pixel_offset(corner, cap.width + WORD_GAP, 20),
               style_in(palette.text, opacity), "%s", entry.action);
}

/* A row ends at its first entry with no key. */
typedef struct HintRow {
    KeyHint entries[5];
} HintRow;

static double row_width(Font *font, const HintRow *row)
{
    double width = -ENTRY_GAP;
    for (const KeyHint *entry = row->entries; entry->key; entry++)
        width += entry_width(font, *entry) + ENTRY_GAP;
    return width;
}

static void draw_rows(const FrameView *frame, const HintRow *rows, size_t count, double opacity)
{
    Area notice = frame->layout.notice;
    double width = 0, height = (double)count * ROW_STEP + 10, middle = area_centre(notice).x;
    for (size_t i = 0; i < count; i++)
        width = fmax(width, row_width(frame->font, &rows[i]) + 2 * CAP_PADDING + 8);
    Area panel = {middle - width / 2, notice.y + notice.height - height, width, height};
    draw_panel(frame->canvas, panel, 0.75 * opacity);
    for (size_t i = 0; i < count; i++) {
        Pixel corner = {middle - row_width(frame->font, &rows[i]) / 2,
                        panel.y + CAP_PADDING + (double)i * ROW_STEP};
        for (const KeyHint *entry = rows[i].entries; entry->key; entry++) {
            draw_entry(frame, *entry, corner, opacity);
            corner.x += entry_width(frame->font, *entry) + ENTRY_GAP;
        }
    }
}

void hint_draw_controls(const FrameView *frame, double opacity)
{
    KeyNames movement = hint_movement_keys();
    const KeyHint move = {movement.text, "move"}, shoot = {"Left click", "shoot"},
                  lob = {"Right click", "lob over walls"}, scores = {"Tab", "scores"},
                  chat = {"Enter", "chat"}, lag = {"F3", "lag"}, menu = {"Esc", "menu"};
    const HintRow wide[] = {{{move, shoot, lob}}, {{scores, chat, lag, menu}}};
    const HintRow narrow[] = {{{move, shoot}}, {{lob}}, {{scores, chat, menu}}};
    static const HintRow touch[] = {{{{"Left thumb", "drag to move"}}},
                                    {{{"Bolt", "drag to aim, near or far"}}},
                                    {{{"Lob", "the same, over walls"}}}};
    if (frame->layout.viewport.touch)
        draw_rows(frame, touch, COUNT_OF(touch), opacity);
    else if (viewport_is_narrow(frame->layout.viewport))
        draw_rows(frame, narrow, COUNT_OF(narrow), opacity);
    else
        draw_rows(frame, wide, COUNT_OF(wide), opacity);
}

bool hint_draw(Hint *hint, const FrameView *frame)
{
    if (!hint->shown)
        *hint = (Hint){.shown = true, .ends = frame->now + longest};
    hint->moved |= frame->own.busy;
    hint->fired |= frame->own.bullets < frame->room->rules.player_bullets;
    if (hint->moved && hint->fired)
        hint->ends = MIN(hint->ends, frame->now + after_use);
    if (frame->now < hint->ends)
        hint_draw_controls(frame, fading(frame->now, hint->ends));
    return frame->now < hint->ends;
}
