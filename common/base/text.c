#include "common/base/text.h"

#include "common/base/rng.h"

#include <string.h>
#include <utf8proc.h>

enum {
    NOT_UTF8 = -1,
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

static bool is_among(int32_t character, const int32_t *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (list[i] == character)
            return true;
    return false;
}

static bool is_space(int32_t character)
{
    /* Unicode counts these as symbols or letters, but fonts draw them blank: the empty Braille
     * cell, the stand-in for an object, two hieroglyphic gaps and the null notehead. */
    static const int32_t blanks[] = {0x2800, 0xfffc, 0x13441, 0x13442, 0x1d159};
    return (character >= '\t' && character <= '\r') ||
           is_among(character, blanks, COUNT_OF(blanks)) ||
           (character != NOT_UTF8 && utf8proc_category(character) == UTF8PROC_CATEGORY_ZS);
}

bool text_is_blank(int32_t character)
{
    enum { KHITAN_FILLER = 0x16fe4 };
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return is_space(character) || property->ignorable ||
           property->category == UTF8PROC_CATEGORY_CF || character == KHITAN_FILLER;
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

void text_append(char *list, size_t size, const char *separator, const char *item)
{
    size_t used = strlen(list);
    text_copy(list + used, size - used, used ? separator : "");
    used = strlen(list);
    text_copy(list + used, size - used, item);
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

/* These lists hold what Unicode's confusables give, which a test checks, and other marks of the
 * same shapes. */
static bool looks_like_quote_or_backslash(int32_t character)
{
    static const int32_t quotes[] = {
        0x0022, 0x02ba, 0x02dd, 0x02ee, 0x02f5, 0x02f6,  0x030b,  0x030e, 0x030f, 0x059e,
        0x05f2, 0x05f4, 0x1425, 0x1cd3, 0x1cda, 0x201c,  0x201d,  0x201e, 0x201f, 0x2033,
        0x2034, 0x2036, 0x2037, 0x2057, 0x275d, 0x275e,  0x2760,  0x2e42, 0x3003, 0x301d,
        0x301e, 0x301f, 0x309b, 0xff02, 0xff9e, 0x1f676, 0x1f677, 0x1f678};
    static const int32_t backslashes[] = {0x005c, 0x2216, 0x244a,  0x2572, 0x27c8, 0x27cd,
                                          0x29f5, 0x29f9, 0x2cf9,  0x2f02, 0x31d4, 0x4e36,
                                          0xfe68, 0xff3c, 0x1d20f, 0x1d23b};
    return is_among(character, quotes, COUNT_OF(quotes)) ||
           is_among(character, backslashes, COUNT_OF(backslashes));
}

static bool looks_like_apostrophe(int32_t character)
{
    static const int32_t apostrophes[] = {
        0x0027, 0x0060, 0x00b4, 0x02b9, 0x02bb, 0x02bc, 0x02bd,  0x02be, 0x02bf, 0x02c8, 0x02ca,
        0x02cb, 0x02f4, 0x0374, 0x0384, 0x055a, 0x055d, 0x05d9,  0x05f3, 0x07f4, 0x07f5, 0x144a,
        0x16cc, 0x1fbd, 0x1fbf, 0x1fef, 0x1ffd, 0x1ffe, 0x2018,  0x2019, 0x201b, 0x2032, 0x2035,
        0x275b, 0x275c, 0xa78b, 0xa78c, 0xff07, 0xff40, 0x16f51, 0x16f52};
    return is_among(character, apostrophes, COUNT_OF(apostrophes));
}

QuotedText text_quote(const char *text)
{
    QuotedText quoted = {"\""};
    char *end = quoted.text + 1;
    bool after_apostrophe = false;
    while (*text && end + sizeof "\\1234\"" <= quoted.text + sizeof quoted.text) {
        const char *start = text;
        int32_t character = next_character(&text);
        /* Two apostrophes look like one quote. */
        bool apostrophe = looks_like_apostrophe(character);
        if (looks_like_quote_or_backslash(character) || (apostrophe && after_apostrophe))
            *end++ = '\\';
        after_apostrophe = apostrophe || (after_apostrophe && text_is_blank(character));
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
