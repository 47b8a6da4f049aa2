/* Splits text into runs, the units in which it is rendered and cached. A run is at most one
 * word, all in one font. A word stays whole so that its letters are kerned and joined. Each
 * digit is a run of its own, so a changing number reuses ten textures. So is each Chinese or
 * Korean character, because a line may break after any of them. */
#pragma once

#include "client/game/platform/system_fonts.h"

enum { RUN_SIZE = 64 };

typedef struct TextRun {
    int face; /* NO_FACE for the pixel font */
    bool right_to_left;
    char text[RUN_SIZE]; /* in the order in which it is read */
} TextRun;

/* A stretch of text that all runs in one direction. */
typedef struct RunSource {
    const char *text;
    size_t end;
    bool prefers_pixel, right_to_left;
} RunSource;

/* Reads from `*at`, which must be before the end, and advances it past the run. */
TextRun run_take(const SystemFonts *system_fonts, RunSource source, size_t *at);
