/* Steps through UTF-8 text by grapheme clusters, which are what a reader sees as single
 * characters: a letter with its accents, a Korean syllable spelt in parts, or a joined emoji.
 * All offsets are in bytes. */
#pragma once

#include "common/base/base.h"

/* Reads the code point at `*at` and moves past it. A byte that starts none gives U+FFFD. */
int32_t code_point_next(const char *text, size_t *at);

/* Where the grapheme that starts at `at` ends; `at` itself at the end of the text. */
size_t grapheme_after(const char *text, size_t at);

/* Where the last grapheme before `at` starts; 0 at the start of the text. */
size_t grapheme_before(const char *text, size_t at);
