/* Text is rendered and kept in runs: a word or less, all in one font. A word stays whole so that
 * its letters are kerned and joined. Each digit is a run of its own, so a changing number is drawn
 * from the same ten, and so is each Chinese or Korean character, since a line can break at any. */
#pragma once

#include "client/game/text/faces.h"

enum { RUN_SIZE = 32 };

typedef struct Run {
    int face; /* NO_FACE for the pixel font */
    char text[RUN_SIZE];
} Run;

/* Both read from `*at`, which is not the end, and move past what they took. */
Run run_take(const Faces *faces, bool prefers_pixel, const char *text, size_t *at);
Run run_take_grapheme(const Faces *faces, bool prefers_pixel, const char *text, size_t *at);
