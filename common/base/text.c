#include "common/base/text.h"

#include "common/base/rng.h"

#include <string.h>
#include <utf8proc.h>

enum {
    NOT_UTF8 = -1,
    BRAILLE_BLANK = 0x2800,
    /* Folding can turn three bytes into 18 characters, so this holds any name of 170 bytes. */
    FOLDED_MAX = 1024,
};

/* Reads one character and moves past it. A byte that starts no character is NOT_UTF8. */
static int32_t next_character(const char **text)
{
    utf8proc_int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text,
                                             (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += MAX(size, 1);
    return size > 0 ? character : NOT_UTF8;
}

static bool changes_direction(int32_t character)
{
    bool mark = character == 0x061c || character == 0x200e || character == 0x200f;
    bool embedding_or_override = character >= 0x202a && character <= 0x202e;
    bool isolate = character >= 0x2066 && character <= 0x2069;
    return mark || embedding_or_override || isolate;
}

static const char *character_fault(int32_t character)
{
    if (character == NOT_UTF8)
        return "is not valid UTF-8";
    utf8proc_category_t category = utf8proc_category(character);
    if (character == '\n' || character == '\r' || category == UTF8PROC_CATEGORY_ZL ||
        category == UTF8PROC_CATEGORY_ZP)
        return "contains a line break";
    if (category == UTF8PROC_CATEGORY_CC)
        return "contains a control character";
    if (changes_direction(character))
        return "contains a character that changes the direction of text";
    return NULL;
}

static bool is_space(int32_t character)
{
    /* Unicode counts the blank Braille cell as a symbol, but it looks like a space. */
    return (character >= '\t' && character <= '\r') || character == BRAILLE_BLANK ||
           (character != NOT_UTF8 && utf8proc_category(character) == UTF8PROC_CATEGORY_ZS);
}

/* Joiners, fillers and accents: they alter their neighbours, and show nothing alone. */
static bool takes_no_room(int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_CF ||
           property->category == UTF8PROC_CATEGORY_MN || property->category == UTF8PROC_CATEGORY_ME;
}

const char *text_fault(const char *text)
{
    const char *fault = NULL;
    while (*text && !fault)
        fault = character_fault(next_character(&text));
    return fault;
}

const char *text_name_fault(const char *text)
{
    const char *fault = text_fault(text);
    if (fault)
        return fault;
    if (!*text)
        return "is empty";

    bool visible = false, starts_with_space = false, ends_with_space = false;
    while (*text) {
        int32_t character = next_character(&text);
        if (takes_no_room(character))
            continue;
        ends_with_space = is_space(character);
        starts_with_space |= ends_with_space && !visible;
        visible |= !ends_with_space;
    }
    if (!visible)
        return "has no visible character";
    return starts_with_space || ends_with_space ? "starts or ends with a space" : NULL;
}

/* The number of characters in the folded text, or -1 if it is invalid or does not fit. */
static utf8proc_ssize_t fold(const char *text, utf8proc_int32_t folded[FOLDED_MAX])
{
    utf8proc_ssize_t count = utf8proc_decompose(
        (const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strlen(text), folded, FOLDED_MAX,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    return count >= 0 && count <= FOLDED_MAX ? count : -1;
}

static bool is_ascii(char byte)
{
    return (unsigned char)byte < 0x80;
}

static int ascii_lower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool text_names_match(const char *a, const char *b)
{
    /* Folding only lowers ASCII, and moves nothing across it. So most pairs are told apart here,
     * by their first letters. */
    for (; is_ascii(*a) && is_ascii(*b); a++, b++) {
        if (ascii_lower(*a) != ascii_lower(*b))
            return false;
        if (!*a)
            return true;
    }
    utf8proc_int32_t folded_a[FOLDED_MAX], folded_b[FOLDED_MAX];
    utf8proc_ssize_t count_a = fold(a, folded_a), count_b = fold(b, folded_b);
    if (count_a < 0 || count_b < 0)
        return strcmp(a, b) == 0;
    return count_a == count_b &&
           memcmp(folded_a, folded_b, (size_t)count_a * sizeof folded_a[0]) == 0;
}

uint64_t text_name_key(const char *name)
{
    utf8proc_int32_t folded[FOLDED_MAX];
    utf8proc_ssize_t count = fold(name, folded);
    Rng key = {0};
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        uint64_t mixed = rng_next(&key);
        key.state = mixed ^ (uint64_t)folded[i];
    }
    return key.state;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

void text_copy(char *to, size_t size, const char *from)
{
    ASSERT(size > 0);
    size_t length = strnlen(from, size - 1);
    while (length > 0 && continues_character(from[length]))
        length--;
    memmove(to, from, length);
    to[length] = '\0';
}

void text_copy_clean(char *to, size_t size, const char *from)
{
    static const char replacement[] = "\xef\xbf\xbd";
    ASSERT(size > 0);
    size_t used = 0;
    while (*from) {
        const char *start = from;
        bool clean = !character_fault(next_character(&from));
        size_t length = clean ? (size_t)(from - start) : sizeof replacement - 1;
        if (used + length >= size)
            break;
        memcpy(to + used, clean ? start : replacement, length);
        used += length;
    }
    to[used] = '\0';
}

static bool needs_escape(int32_t character)
{
    static const int32_t escaped[] = {'"',    '\\',   0x02ba, 0x02dd, 0x02ee, 0x02f6,
                                      0x05f4, 0x201c, 0x201d, 0x201f, 0x2033, 0x2036,
                                      0x275d, 0x275e, 0x3003, 0x301d, 0x301e, 0xff02};
    for (size_t i = 0; i < COUNT_OF(escaped); i++)
        if (escaped[i] == character)
            return true;
    return false;
}

QuotedText text_quote(const char *text)
{
    QuotedText quoted = {"\""};
    char *end = quoted.text + 1;
    while (*text && end + sizeof "\\1234\"" <= quoted.text + sizeof quoted.text) {
        const char *start = text;
        if (needs_escape(next_character(&text)))
            *end++ = '\\';
        memcpy(end, start, (size_t)(text - start));
        end += text - start;
    }
    *end = '"';
    return quoted;
}

void text_trim(char *text)
{
    const char *first = NULL, *end = NULL;
    for (const char *at = text; *at;) {
        const char *start = at;
        if (!is_space(next_character(&at))) {
            first = first ? first : start;
            end = at;
        }
    }
    size_t length = first ? (size_t)(end - first) : 0;
    if (first)
        memmove(text, first, length);
    text[length] = '\0';
}
