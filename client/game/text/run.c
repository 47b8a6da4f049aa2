#include "client/game/text/run.h"

#include "client/game/text/pixel_font.h"
#include "client/game/unicode/grapheme.h"
#include "common/base/text.h"

#include <string.h>
#include <utf8proc.h>

TextRun run_take_grapheme(const SystemFonts *system_fonts, bool prefers_pixel, const char *text,
                          size_t *at)
{
    size_t start = *at;
    *at = grapheme_after(text, start);
    TextRun run = {.face = NO_FACE};
    /* A letter under more accents than fit loses the rest of them. */
    text_copy(run.text, MIN(*at - start + 1, sizeof run.text), text + start);
    size_t length = strlen(run.text);
    if (!prefers_pixel || length > 1 || !pixel_font_has(run.text[0]))
        run.face = system_fonts_choose(system_fonts, run.text, length);
    return run;
}

static bool stands_alone(const TextRun *grapheme)
{
    size_t at = 0;
    int32_t first = code_point_next(grapheme->text, &at);
    return grapheme->face == NO_FACE || first <= ' ' || (first >= '0' && first <= '9') ||
           utf8proc_charwidth(first) > 1;
}

TextRun run_take(const SystemFonts *system_fonts, bool prefers_pixel, const char *text, size_t *at)
{
    TextRun run = run_take_grapheme(system_fonts, prefers_pixel, text, at);
    if (stands_alone(&run))
        return run;
    for (size_t length = strlen(run.text), end = *at; text[end]; *at = end) {
        TextRun next = run_take_grapheme(system_fonts, prefers_pixel, text, &end);
        size_t added = strlen(next.text);
        if (next.face != run.face || stands_alone(&next) || length + added >= RUN_SIZE)
            break;
        memcpy(run.text + length, next.text, added + 1);
        length += added;
    }
    return run;
}
