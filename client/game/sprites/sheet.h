/* Reads the sprite sheets, which are text. A sprite is its name after an @, then its rows of
 * pixels, then an empty line. Each character is a colour code from gfx/palette.c, and spaces
 * separate the frames:
 *
 *     # A comment.
 *     @spark
 *     .Y. Y.Y
 *     YwY .O.
 *     .Y. Y.Y
 */
#pragma once

#include "common/base/base.h"

enum { SPRITE_NAME_SIZE = 32, MOST_SHEET_SPRITES = 256 };

/* One sprite as it stands in the text, which must outlive it. */
typedef struct SheetSprite {
    char name[SPRITE_NAME_SIZE];
    int width, height, frames;
    const char *rows;
} SheetSprite;

/* Where each sprite of every sheet in the program begins, so that finding one reads no other. */
typedef struct SheetIndex {
    const char *titles[MOST_SHEET_SPRITES];
    int count;
} SheetIndex;

void sheet_index_build(SheetIndex *index);

/* Malformed art is a bug, so it panics. */
bool sheet_index_find(const SheetIndex *index, const char *name, SheetSprite *art);

static inline char sheet_sprite_code(const SheetSprite *art, int frame, int x, int y)
{
    return art->rows[(y * art->frames + frame) * (art->width + 1) + x];
}
