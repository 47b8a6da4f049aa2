#include "client/game/unicode/bidi.h"

#include "client/game/unicode/grapheme.h"

#include <fribidi.h>
#include <stdio.h>
#include <string.h>

/* Too large for a browser's stack. Only the thread that draws lays out text. */
static struct {
    FriBidiChar code_points[BIDI_TEXT_SIZE];
    FriBidiCharType types[BIDI_TEXT_SIZE];
    FriBidiBracketType brackets[BIDI_TEXT_SIZE];
    FriBidiLevel levels[BIDI_TEXT_SIZE];
} scratch;

static FriBidiCharType next_type(const char *text, size_t *at)
{
    return fribidi_get_bidi_type((FriBidiChar)code_point_next(text, at));
}

static bool is_mark(FriBidiCharType type)
{
    return FRIBIDI_IS_ISOLATE(type) || FRIBIDI_IS_EXPLICIT(type);
}

bool bidi_is_needed(const char *text)
{
    for (size_t at = 0; text[at];) {
        if ((unsigned char)text[at] < 0x80) {
            at++;
            continue;
        }
        FriBidiCharType type = next_type(text, &at);
        if (FRIBIDI_IS_RTL(type) || is_mark(type))
            return true;
    }
    return false;
}

bool bidi_starts_right_to_left(const char *text)
{
    for (size_t at = 0; text[at];) {
        FriBidiCharType type = next_type(text, &at);
        if (FRIBIDI_IS_LETTER(type))
            return FRIBIDI_IS_RTL(type);
    }
    return false;
}

void bidi_isolate_strings(char *to, size_t size, const char *format)
{
    *to = '\0';
    for (size_t used = 0; *format;) {
        size_t length =
            *format == '%' ? 2 + strspn(format + 1, "-+ #.*0123456789hlzjt") : strcspn(format, "%");
        char piece[BIDI_TEXT_SIZE / 2];
        snprintf(piece, sizeof piece, "%.*s", (int)length, format);
        bool is_string = *format == '%' && format[length - 1] == 's';
        used += (size_t)snprintf(to + used, size - used, is_string ? BIDI_ISOLATED : "%s", piece);
        ASSERT(used < size);
        format += strlen(piece);
    }
}

static bool find_levels(const char *text)
{
    int count = 0;
    /* The lines of a text are one paragraph, so that an isolate can span them. */
    for (size_t at = 0; text[at]; count++) {
        int32_t code_point = code_point_next(text, &at);
        scratch.code_points[count] = code_point == '\n' ? ' ' : (FriBidiChar)code_point;
    }
    fribidi_get_bidi_types(scratch.code_points, count, scratch.types);
    fribidi_get_bracket_types(scratch.code_points, count, scratch.types, scratch.brackets);
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    return fribidi_get_par_embedding_levels_ex(scratch.types, scratch.brackets, count, &direction,
                                               scratch.levels) > 0;
}

void bidi_resolve(char text[BIDI_TEXT_SIZE], BidiLevel levels[BIDI_TEXT_SIZE])
{
    memset(levels, 0, strlen(text) + 1);
    if (!bidi_is_needed(text) || !find_levels(text))
        return;
    size_t kept = 0;
    BidiLevel level = 0;
    for (size_t at = 0, i = 0; text[at]; i++) {
        size_t start = at;
        code_point_next(text, &at);
        if (is_mark(scratch.types[i]))
            continue;
        /* The algorithm sends a space at the very end to the right, and the caret with it. It
         * belongs with the word that has just been typed. */
        bool trails = text[start] == ' ' && scratch.levels[i] == 0 &&
                      strspn(text + at, " \xe2\x81\xa9") == strlen(text + at);
        if (!trails)
            level = scratch.levels[i];
        memmove(text + kept, text + start, at - start);
        memset(levels + kept, level, at - start);
        kept += at - start;
    }
    text[kept] = '\0';
}

void bidi_reorder(BidiLevel *levels, int count, int *order)
{
    /* Only the levels matter here, so every piece passes for a plain letter. */
    for (int i = 0; i < count; i++) {
        scratch.types[i] = FRIBIDI_TYPE_LTR;
        order[i] = i;
    }
    FriBidiLevel depth =
        fribidi_reorder_line(0, scratch.types, count, 0, FRIBIDI_PAR_LTR, levels, NULL, order);
    ASSERT(depth > 0);
}

int32_t bidi_mirror(int32_t code_point)
{
    FriBidiChar mirrored;
    fribidi_get_mirror_char((FriBidiChar)code_point, &mirrored);
    return (int32_t)mirrored;
}
