#include "client/game/text/run.h"

#include "client/game/text/pixel_font.h"
#include "client/game/unicode/grapheme.h"
#include "common/base/text.h"

#include <string.h>
#include <utf8proc.h>

static TextRun take_grapheme(const SystemFonts *system_fonts, RunSource source, size_t *at)
{
    size_t start = *at;
    *at = grapheme_after(source.text, start);
    TextRun run = {.face = NO_FACE, .right_to_left = source.right_to_left};
    /* A letter under more accents than fit loses the rest of them. */
    text_copy(run.text, MIN(*at - start + 1, sizeof run.text), source.text + start);
    size_t length = strlen(run.text);
    if (!source.prefers_pixel || length > 1 || !pixel_font_has(run.text[0]))
        run.face = system_fonts_choose(system_fonts, run.text, length);
    return run;
}

static int32_t first_of(const TextRun *run)
{
    return code_point_next(run->text, &(size_t){0});
}

static bool stands_alone(const TextRun *grapheme)
{
    int32_t first = first_of(grapheme);
    return grapheme->face == NO_FACE || first <= ' ' || (first >= '0' && first <= '9') ||
           utf8proc_charwidth(first) > 1;
}

static bool is_arabic_letter(const TextRun *run)
{
    return utf8proc_get_property(first_of(run))->bidi_class == UTF8PROC_BIDI_CLASS_AL;
}

TextRun run_take(const SystemFonts *system_fonts, RunSource source, size_t *at)
{
    TextRun run = take_grapheme(system_fonts, source, at);
    if (stands_alone(&run))
        return run;
    for (size_t length = strlen(run.text), end = *at; end < source.end; *at = end) {
        TextRun next = take_grapheme(system_fonts, source, &end);
        size_t added = strlen(next.text);
        /* Letters join only within a font, and many fonts lack some of Urdu's or Pashto's. */
        bool joins = is_arabic_letter(&run) && is_arabic_letter(&next);
        if ((next.face != run.face && !joins) || stands_alone(&next) || length + added >= RUN_SIZE)
            break;
        memcpy(run.text + length, next.text, added + 1);
        length += added;
        if (next.face != run.face)
            run.face = system_fonts_choose(system_fonts, run.text, length);
    }
    return run;
}
