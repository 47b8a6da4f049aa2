/* Splits text into runs, the units in which it is rendered and cached. A run is at most one
 * word, all in one font. A word stays whole so that its letters are kerned and joined. Each
 * digit is a run of its own, so a changing number reuses ten textures. So is each Chinese or
 * Korean character, because a line may break after any of them. */
#pragma once

#include "client/game/platform/system_fonts.h"

enum { RUN_SIZE = 32 };

typedef struct TextRun {
    int face; /* NO_FACE for the pixel font */
    char text[RUN_SIZE];
} TextRun;

/* Both read from `*at`, which must not be the end of the text, and advance it past the run. */
TextRun run_take(const SystemFonts *system_fonts, bool prefers_pixel, const char *text, size_t *at);
TextRun run_take_grapheme(const SystemFonts *system_fonts, bool prefers_pixel, const char *text,
                          size_t *at);
