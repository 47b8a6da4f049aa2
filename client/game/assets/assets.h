/* This table holds the sprite sheets of this folder. cmake/Embed.cmake compiles them into the
 * program, so it needs no files beside it. sprites/sheet.h describes their format. */
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *name, *text;
} Asset;

extern const Asset assets[];
extern const size_t asset_count;
