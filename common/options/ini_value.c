#include "common/options/ini_value.h"

#include "common/base/text.h"

#include <ctype.h>
#include <string.h>

static const char comment_markers[] = "#;";

static bool is_blank(char byte)
{
    return isblank((unsigned char)byte);
}

/* Word processors put U+2018 to U+201F in place of the quotes that were typed. */
static bool starts_with_curly_quote(const char *text)
{
    return strncmp(text, "\xe2\x80", 2) == 0 && ((unsigned char)text[2] & 0xf8) == 0x98;
}

static bool unquote(char *text, Problem *problem)
{
    char quote = text[0];
    const char *from = text + 1;
    for (; *from != quote || from[1] == quote; from++) {
        if (!*from)
            return problem_set(problem, "has no closing quote; add one, or put the whole value "
                                        "in the other kind of quotes");
        if (*from == quote)
            from++;
        *text++ = *from;
    }
    *text = '\0';
    const char *after = from + 1 + strspn(from + 1, " \t");
    if (*after && !strchr(comment_markers, *after))
        return problem_set(problem, "goes on after its closing quote; write a quote that is part "
                                    "of the value twice");
    return true;
}

static void cut_comment_from_text(char *text, IniValue *value)
{
    for (char *at = strpbrk(text, comment_markers); at; at = strpbrk(at + 1, comment_markers)) {
        if (at == text || !is_blank(at[-1]))
            continue;
        if (!at[1] || is_blank(at[1])) {
            *at = '\0';
            value->cut_at_comment = true;
            return;
        }
        /* Neither "#abc" as a whole value nor the "#1" of "Room #1" looks like a comment. */
        bool opens_value = at == text + strspn(text, " \t");
        value->kept_marker |= !opens_value && !isdigit((unsigned char)at[1]);
    }
}

bool ini_value_read(char *rest, bool free_text, IniValue *value, Problem *problem)
{
    char *start = rest + strspn(rest, " \t");
    if (starts_with_curly_quote(start))
        return problem_set(problem, "starts with a curly quote; put the value in straight quotes");
    if (*start == '"' || *start == '\'') {
        *value = (IniValue){.text = start};
        return unquote(start, problem);
    }
    *value = (IniValue){.text = rest};
    if (free_text)
        cut_comment_from_text(rest, value);
    else
        rest[strcspn(rest, comment_markers)] = '\0';
    text_trim(rest);
    return true;
}

void ini_value_write(const char *text, FILE *out)
{
    bool plain = *text;
    for (const char *at = text; *at; at++)
        plain &= isalnum((unsigned char)*at) || strchr("./:_-", *at);
    if (plain) {
        fputs(text, out);
        return;
    }
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', out);
        fputc(*text, out);
    }
    fputc('"', out);
}
