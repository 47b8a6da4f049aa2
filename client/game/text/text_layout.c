#include "client/game/text/text_layout.h"

#include "client/game/unicode/grapheme.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { DOTS = 3, LONGEST_TEXT = BIDI_TEXT_SIZE - DOTS };

/* Fonts have whole accented letters and Korean syllables more often than they have the parts. */
static void compose(char text[BIDI_TEXT_SIZE])
{
    utf8proc_int32_t code_points[BIDI_TEXT_SIZE + 1];
    utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strlen(text),
                           code_points, BIDI_TEXT_SIZE, options);
    if (count < 0 || count > BIDI_TEXT_SIZE)
        return;
    utf8proc_ssize_t length = utf8proc_reencode(code_points, count, options);
    if (length >= 0 && length < LONGEST_TEXT)
        memcpy(text, code_points, (size_t)length + 1);
}

/* The compiler has checked the format, and isolating its strings changes no conversion. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
static void print_isolated(char text[BIDI_TEXT_SIZE], const char *format, va_list arguments)
{
    char isolating[BIDI_TEXT_SIZE];
    bidi_isolate_strings(isolating, sizeof isolating, format);
    vsnprintf(text, LONGEST_TEXT, isolating, arguments);
}
#pragma GCC diagnostic pop

void text_layout_set(TextLayout *layout, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    vsnprintf(layout->text, LONGEST_TEXT, format, arguments);
    if (bidi_is_needed(layout->text))
        print_isolated(layout->text, format, again);
    va_end(again);
    compose(layout->text);
    bidi_resolve(layout->text, layout->levels);
}

const CachedRun *text_layout_render(TextLayout *layout, const TextRun *run)
{
    return run_cache_get(&layout->cache, layout->system_fonts, layout->renderer, run, layout->size);
}

/* The run that begins at `start`. It stops at `limit`, and where the level changes. */
static PlacedRun take_run(TextLayout *layout, size_t start, size_t limit)
{
    BidiLevel level = layout->levels[start];
    size_t end = start;
    while (end < MIN(limit, start + RUN_SIZE) && layout->text[end] && layout->levels[end] == level)
        end++;
    PlacedRun placed = {.start = start, .end = start};
    RunSource source = {layout->text, end, layout->pixel, level % 2 == 1};
    placed.run = run_take(layout->system_fonts, source, &placed.end);
    placed.advance = text_layout_render(layout, &placed.run)->advance;
    return placed;
}

/* Takes graphemes from a run's end until it fits, or has only one. */
static PlacedRun shorten(TextLayout *layout, PlacedRun placed, int max_width)
{
    const char *text = layout->text + placed.start;
    while (placed.advance > max_width) {
        size_t length = grapheme_before(text, placed.end - placed.start);
        if (length == 0)
            break;
        placed = take_run(layout, placed.start, placed.start + length);
    }
    return placed;
}

LineSpan text_layout_fit_line(TextLayout *layout, size_t start, int max_width)
{
    LineSpan line = {start, start, 0}, to_space = line;
    while (layout->text[line.end] && layout->text[line.end] != '\n') {
        if (layout->text[line.end] == ' ')
            to_space = line;
        PlacedRun next = take_run(layout, line.end, LONGEST_TEXT);
        if (next.advance > max_width - line.width) {
            if (line.end > start)
                return to_space.end > start ? to_space : line;
            next = shorten(layout, next, max_width);
            return (LineSpan){start, next.end, next.advance};
        }
        line = (LineSpan){start, next.end, line.width + next.advance};
    }
    return line;
}

int text_layout_break_lines(TextLayout *layout, int max_width, LineSpan lines[MOST_LINES])
{
    int count = 0;
    for (size_t start = 0; layout->text[start] && count < MOST_LINES; count++) {
        lines[count] = text_layout_fit_line(layout, start, max_width);
        start = lines[count].end;
        start += layout->text[start] == ' ' || layout->text[start] == '\n';
    }
    return count;
}

static void add_run(TextLayout *layout, PlacedRun placed, BidiLevel level)
{
    layout->runs[layout->run_count] = placed;
    layout->run_levels[layout->run_count++] = level;
}

static void add_runs(TextLayout *layout, LineSpan line, int room)
{
    for (size_t at = line.start; at < line.end;) {
        PlacedRun whole = take_run(layout, at, line.end), placed = shorten(layout, whole, room);
        if (placed.advance > room)
            return;
        add_run(layout, placed, layout->levels[at]);
        if (placed.end < whole.end)
            return;
        room -= placed.advance;
        at = placed.end;
    }
}

/* The dots take the line's lowest level, which puts them where its reader finishes. */
static void add_truncated(TextLayout *layout, LineSpan line, int max_width)
{
    RunSource source = {".", 1, layout->pixel, false};
    PlacedRun dot = {.run = run_take(layout->system_fonts, source, &(size_t){0})};
    dot.advance = text_layout_render(layout, &dot.run)->advance;
    add_runs(layout, line, max_width - DOTS * dot.advance);
    dot.start = dot.end = layout->run_count ? layout->runs[layout->run_count - 1].end : line.start;
    BidiLevel lowest = layout->levels[line.start];
    for (size_t at = line.start; at < line.end; at++)
        lowest = MIN(lowest, layout->levels[at]);
    for (int i = 0; i < DOTS; i++)
        add_run(layout, dot, lowest);
}

int text_layout_place(TextLayout *layout, LineSpan line, int max_width)
{
    layout->run_count = 0;
    if (line.width > max_width)
        add_truncated(layout, line, max_width);
    else
        add_runs(layout, line, INT_MAX);
    bidi_reorder(layout->run_levels, layout->run_count, layout->order);
    int x = 0;
    for (int i = 0; i < layout->run_count; i++) {
        PlacedRun *placed = &layout->runs[layout->order[i]];
        placed->x = x;
        x += placed->advance;
    }
    return x;
}

int text_layout_caret_x(TextLayout *layout, size_t offset)
{
    for (int i = 0; i < layout->run_count; i++) {
        const PlacedRun *placed = &layout->runs[i];
        if (offset > placed->end && i + 1 < layout->run_count)
            continue;
        int before = offset > placed->start ? take_run(layout, placed->start, offset).advance : 0;
        /* An Arabic letter is wider at the end of a word than within one. */
        before = MIN(before, placed->advance);
        return placed->x + (placed->run.right_to_left ? placed->advance - before : before);
    }
    return 0;
}
