#include "client/game/unicode/grapheme.h"

#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, LONGEST_CODE_POINT = 4 };

int32_t code_point_next(const char *text, size_t *at)
{
    utf8proc_int32_t code_point;
    size_t available = strnlen(text + *at, LONGEST_CODE_POINT);
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text + *at,
                                             (utf8proc_ssize_t)available, &code_point);
    *at += (size_t)MAX(size, 1);
    return size > 0 ? code_point : REPLACEMENT_CHARACTER;
}

size_t grapheme_after(const char *text, size_t at)
{
    if (!text[at])
        return at;
    utf8proc_int32_t state = 0;
    int32_t previous = code_point_next(text, &at);
    while (text[at]) {
        size_t next = at;
        int32_t code_point = code_point_next(text, &next);
        if (utf8proc_grapheme_break_stateful(previous, code_point, &state))
            break;
        previous = code_point;
        at = next;
    }
    return at;
}

/* Boundaries depend on what came before, so they can only be found from the start. */
size_t grapheme_before(const char *text, size_t at)
{
    size_t start = 0;
    for (size_t end = 0; end < at && text[end]; end = grapheme_after(text, end))
        start = end;
    return start;
}
