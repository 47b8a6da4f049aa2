/* Reads a sprite sheet, which is text. A sprite is its name after an @, then its rows of pixels,
 * then an empty line. Each character is an ink of palette.c, and spaces part the frames:
 *
 *     # A comment.
 *     @spark
 *     .Y. Y.Y
 *     YwY .O.
 *     .Y. Y.Y
 */
#pragma once

#include "common/base/base.h"

enum { DRAWING_NAME_SIZE = 32 };

/* One sprite as it stands in the text, which must outlive it. */
typedef struct Drawing {
    char name[DRAWING_NAME_SIZE];
    int width, height, frames;
    const char *rows;
} Drawing;

/* Looks through every sheet in the program. A faulty one stops it. */
bool sheets_find(const char *name, Drawing *drawing);

static inline char drawing_ink(const Drawing *drawing, int frame, int x, int y)
{
    return drawing->rows[(y * drawing->frames + frame) * (drawing->width + 1) + x];
}
