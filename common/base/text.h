/* Checks, compares and copies text that people type, such as names and chat. Throughout the
 * code, "clean" text means valid UTF-8 with no control, line-breaking or direction-override
 * characters, which is safe to draw, log and print. */
#pragma once

#include "common/base/base.h"

/* NULL when `text` is clean. Otherwise the fault, worded to follow a subject: "is not valid
 * UTF-8". */
const char *text_fault(const char *text);

/* As text_fault, and a name must also have a visible character and no space at either end. */
const char *text_name_fault(const char *text);

/* Whether a character may show as a gap or as nothing at all. */
bool text_is_blank(int32_t character);

/* Whether a reader could take one clean name for the other: equal once letter case, compatibility
 * forms and invisible characters are set aside. */
bool text_names_match(const char *a, const char *b);

/* Equal for names that match, and nearly never for others. Matching can take many microseconds, so
 * a search among names compares these first. */
uint64_t text_name_key(const char *name);

/* Copies what fits in `size` bytes with the terminator, never part of a character. */
void text_copy(char *to, size_t size, const char *from);

/* As text_copy, onto the end of a list, with the separator first unless the list is empty. */
void text_append(char *list, size_t size, const char *separator, const char *item);

/* As text_copy, from any bytes: what is not clean becomes U+FFFD. */
void text_copy_clean(char *to, size_t size, const char *from);

/* It is returned by value, so that several can stand among the arguments of one printf. */
typedef struct QuotedText {
    char text[256];
} QuotedText;

/* Puts a clean name in double quotes, with a backslash before anything that looks like a
 * backslash or like such a quote. A longer text is cut short. */
QuotedText text_quote(const char *text);

/* Removes white space from both ends, in place. */
void text_trim(char *text);
