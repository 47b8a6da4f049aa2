#include "client/game/hud/hint.h"

#include "client/game/hud/style.h"
#include "common/base/text.h"

#include <string.h>

enum { CAP_HEIGHT = 24, CAP_PADDING = 8, WORD_GAP = 7, ENTRY_GAP = 18 };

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

static double row_width(Font *font, const KeyHint *entries, size_t count)
{
    double width = -ENTRY_GAP;
    for (size_t i = 0; i < count; i++)
        width += entry_width(font, entries[i]) + ENTRY_GAP;
    return width;
}

static void draw_row(const FrameView *frame, const KeyHint *entries, size_t count, double y,
                     double opacity)
{
    Pixel corner = {(CANVAS_WIDTH - row_width(frame->font, entries, count)) / 2, y};
    for (size_t i = 0; i < count; i++) {
        draw_entry(frame, entries[i], corner, opacity);
        corner.x += entry_width(frame->font, entries[i]) + ENTRY_GAP;
    }
}

void hint_draw_keys(const FrameView *frame, double opacity)
{
    KeyNames movement = hint_movement_keys();
    const KeyHint fighting[] = {
        {movement.text, "move"}, {"Left click", "shoot"}, {"Right click", "lob over walls"}};
    const KeyHint others[] = {{"Tab", "scores"}, {"Enter", "chat"}, {"F3", "lag"}, {"Esc", "menu"}};
    double bottom = CANVAS_HEIGHT - HUD_MARGIN - CAP_PADDING - CAP_HEIGHT;
    double width = row_width(frame->font, fighting, COUNT_OF(fighting)) + 2 * CAP_PADDING + 8;
    draw_panel(frame->canvas,
               area_around((Pixel){CANVAS_WIDTH / 2.0, bottom - 3}, width,
                           2 * (CAP_HEIGHT + CAP_PADDING) + 6),
               0.75 * opacity);
    draw_row(frame, fighting, COUNT_OF(fighting), bottom - CAP_HEIGHT - 6, opacity);
    draw_row(frame, others, COUNT_OF(others), bottom, opacity);
}

void hint_draw(Hint *hint, const FrameView *frame)
{
    if (!hint->shown)
        *hint = (Hint){.shown = true, .ends = frame->now + longest};
    hint->moved |= frame->own.busy;
    hint->fired |= frame->own.bullets < frame->room->rules.player_bullets;
    if (hint->moved && hint->fired)
        hint->ends = MIN(hint->ends, frame->now + after_use);
    if (frame->now < hint->ends)
        hint_draw_keys(frame, fading(frame->now, hint->ends));
}
