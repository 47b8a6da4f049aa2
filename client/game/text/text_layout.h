/* Breaks a text into lines, and places the runs of each line from left to right. Sizes are in
 * display pixels, and offsets are in bytes of the layout's own copy of the text. */
#pragma once

#include "client/game/text/run_cache.h"
#include "client/game/unicode/bidi.h"

#include <stdarg.h>

enum { MOST_LINES = 24 };

typedef struct LineSpan {
    size_t start, end;
    int width;
} LineSpan;

typedef struct PlacedRun {
    TextRun run;
    size_t start, end; /* both at the cut, for the dots that end a line which was cut short */
    int x, advance;
} PlacedRun;

/* It is large, so a font keeps one and uses it for each text in turn. */
typedef struct TextLayout {
    SystemFonts *system_fonts;
    SDL_Renderer *renderer;
    RunCache cache;

    int size;
    bool pixel;
    char text[BIDI_TEXT_SIZE];
    BidiLevel levels[BIDI_TEXT_SIZE];

    /* Of the line that was placed last, in the order in which they are read. */
    PlacedRun runs[BIDI_TEXT_SIZE];
    BidiLevel run_levels[BIDI_TEXT_SIZE];
    int order[BIDI_TEXT_SIZE];
    int run_count;
} TextLayout;

/* Each string among the arguments finds its own direction, and cannot reorder the rest. */
void text_layout_set(TextLayout *layout, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* As much as fits, broken at the last space if there is one. It takes at least one grapheme. */
LineSpan text_layout_fit_line(TextLayout *layout, size_t start, int max_width);

/* Returns the number of lines. */
int text_layout_break_lines(TextLayout *layout, int max_width, LineSpan lines[MOST_LINES]);

/* Fills in the runs and returns their width. A line that is too wide ends with three dots. */
int text_layout_place(TextLayout *layout, LineSpan line, int max_width);

/* Where the caret goes on the placed line: just after the character before `offset`. */
int text_layout_caret_x(TextLayout *layout, size_t offset);

/* Valid until the next call to any function here. */
const CachedRun *text_layout_render(TextLayout *layout, const TextRun *run);
