/* Applies Unicode's bidirectional algorithm, through FriBidi. It gives each byte of a text its
 * embedding level, which is odd where the text reads right to left, and puts the pieces of a line
 * in the order in which they are seen. Joining letters is left to the fonts. */
#pragma once

#include "common/base/base.h"

enum { BIDI_TEXT_SIZE = 1280 };

/* A format for text that finds its own direction, and leaves what is around it in order. */
#define BIDI_ISOLATED "\xe2\x81\xa8%s\xe2\x81\xa9"

typedef signed char BidiLevel;

/* Whether the text needs the algorithm: it has a right-to-left letter or a directional mark. */
bool bidi_is_needed(const char *text);

/* Whether its first letter is a right-to-left one. */
bool bidi_starts_right_to_left(const char *text);

/* Copies a printf format, with each of its strings isolated. The copy must fit. */
void bidi_isolate_strings(char *to, size_t size, const char *format);

/* Resolves a left-to-right paragraph, and removes its directional marks, which are not drawn. */
void bidi_resolve(char text[BIDI_TEXT_SIZE], BidiLevel levels[BIDI_TEXT_SIZE]);

/* Given the levels of a line's pieces, which it may change, lists the pieces from left to right. */
void bidi_reorder(BidiLevel *levels, int count, int *order);

/* What stands for a character in right-to-left text, such as ) for (. Most stand for themselves. */
int32_t bidi_mirror(int32_t code_point);
