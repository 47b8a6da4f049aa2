#include "client/game/hud/hint.h"

#include "client/game/view/hud_style.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { CAP_HEIGHT = 24, ROW_STEP = 30, CAP_PADDING = 8, WORD_GAP = 7, ENTRY_GAP = 18 };

static const Micros praise_time = 1200 * MILLISECOND;

typedef struct KeyHint {
    const char *key, *action;
} KeyHint;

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
    KeyHint entries[6];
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

/* An action with nothing bound is left out. */
static void add_entry(HintRow *row, const char *key, const char *action)
{
    KeyHint *entry = row->entries;
    while (entry->key)
        entry++;
    if (key[0])
        *entry = (KeyHint){key, action};
}

Prompt hint_step_prompt(const FrameView *frame)
{
    if (frame->device == DEVICE_TOUCH)
        return (Prompt){"Left thumb"};
    if (device_is_pad(frame->device))
        return frame->preferences->swap_sticks ? (Prompt){"Right stick"} : (Prompt){"Left stick"};
    return prompt_for_step_keys(&frame->preferences->bindings);
}

static const char *aim_stick_name(const FrameView *frame)
{
    return frame->preferences->swap_sticks ? "Left stick" : "Right stick";
}

void hint_draw_controls(const FrameView *frame, double opacity)
{
    Prompt step = hint_step_prompt(frame), keys[INPUT_ACTION_COUNT];
    for (int action = 0; action < INPUT_ACTION_COUNT; action++)
        keys[action] = frame_view_prompt(frame, (InputAction)action);
    bool narrow = viewport_is_narrow(frame->layout.viewport), pad = device_is_pad(frame->device);
    HintRow rows[3] = {0}, *last = &rows[narrow ? 2 : 1];
    add_entry(rows, step.text, "step");
    add_entry(rows, pad ? aim_stick_name(frame) : "", "aim");
    add_entry(&rows[narrow && pad], keys[INPUT_BOLT].text, "bolt");
    add_entry(&rows[narrow], keys[INPUT_LOB].text, pad ? "lob" : "lob over walls");
    if (frame->room->campaign.exists)
        add_entry(&rows[narrow ? pad : 1], keys[INPUT_MARKER].text, "marker");
    add_entry(last, keys[INPUT_SCORES].text, "scores");
    add_entry(last, keys[INPUT_CHAT].text, "chat");
    add_entry(last, narrow ? "" : keys[INPUT_STATISTICS].text, "lag");
    add_entry(last, keys[INPUT_MENU].text, "menu");
    draw_rows(frame, rows, narrow ? 3 : 2, opacity);
}

typedef struct LessonText {
    Prompt key;
    const char *action;
    char note[128];
} LessonText;

static LessonText shot_lesson(const FrameView *frame, bool lob)
{
    InputAction action = lob ? INPUT_LOB : INPUT_BOLT;
    const Bindings *bindings = &frame->preferences->bindings;
    LessonText text = {frame_view_prompt(frame, action), lob ? "lob over walls" : "fire a bolt",
                       ""};
    if (frame->device == DEVICE_TOUCH) {
        text.key = lob ? (Prompt){"Drag LOB"} : (Prompt){"Drag BOLT"};
        snprintf(text.note, sizeof text.note, "Drag further to reach further.");
    } else if (device_is_pad(frame->device)) {
        snprintf(text.note, sizeof text.note, "%s aims, near or far.", aim_stick_name(frame));
    } else {
        Prompt second =
            prompt_for_binding(bindings, frame->device, (Binding){action, SLOT_SECOND_KEY});
        if (second.text[0] && strcmp(second.text, text.key.text) != 0)
            snprintf(text.key.text + strlen(text.key.text),
                     sizeof text.key.text - strlen(text.key.text), " or %.24s", second.text);
        snprintf(text.note, sizeof text.note, "%s",
                 lob ? "It comes down on the crosshair." : "It flies straight to the crosshair.");
    }
    if (!text.key.text[0])
        text.key = (Prompt){"Not bound"};
    return text;
}

static LessonText lesson_text(const FrameView *frame, Lesson lesson)
{
    if (lesson == LESSON_BOLT || lesson == LESSON_LOB)
        return shot_lesson(frame, lesson == LESSON_LOB);
    if (lesson == LESSON_CHOP)
        return (LessonText){hint_step_prompt(frame), "walk into a crate",
                            "Keep pushing to chop through it."};
    return (LessonText){hint_step_prompt(frame),
                        frame->device == DEVICE_TOUCH ? "drag to step" : "step",
                        "You are the one with the ring."};
}

static void draw_lesson(const FrameView *frame, Lesson lesson, bool done, double opacity)
{
    enum { HEIGHT = 76, MARK = 8, MARK_STEP = 14 };
    LessonText text = lesson_text(frame, lesson);
    KeyHint entry = {text.key.text, text.action};
    Area notice = frame->layout.notice;
    double middle = area_centre(notice).x, width = entry_width(frame->font, entry);
    Area panel = {0, notice.y + notice.height - HEIGHT,
                  fmin(fmax(width, width_of(frame->font, text.note)) + 32, notice.width), HEIGHT};
    panel.x = middle - panel.width / 2;
    draw_panel(frame->canvas, panel, opacity);
    draw_entry(frame, entry, (Pixel){middle - width / 2, panel.y + CAP_PADDING}, opacity);
    TextStyle style = {13, colour_faded(done ? palette.health : palette.faint_text, opacity),
                       ALIGN_CENTRE, .max_width = (int)panel.width - 8};
    font_print(frame->font, (Pixel){middle, panel.y + 56}, style, "%s", done ? "Done!" : text.note);
    for (int i = 0; i < LESSON_COUNT; i++) {
        Area mark = area_around(
            (Pixel){middle + (i - (LESSON_COUNT - 1) / 2.0) * MARK_STEP, panel.y + 65}, MARK, MARK);
        if (frame->preferences->lessons_done >> i & 1)
            canvas_fill(frame->canvas, mark, colour_faded(palette.health, opacity));
        else
            canvas_frame(frame->canvas, mark, 1, colour_faded(palette.faint_text, opacity));
    }
}

bool hint_draw(Hint *hint, const FrameView *frame)
{
    bool done = hint->shown && (frame->preferences->lessons_done >> hint->lesson & 1);
    if (done && frame->now < hint->ends) {
        draw_lesson(frame, hint->lesson, true, fading(frame->now, hint->ends));
        return true;
    }
    *hint = (Hint){frame->lesson != LESSON_NONE, frame->lesson, frame->now + praise_time};
    if (hint->shown)
        draw_lesson(frame, hint->lesson, false, 1);
    return hint->shown;
}
