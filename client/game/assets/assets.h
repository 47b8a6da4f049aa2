/* The sprite sheets of this folder, which cmake/Embed.cmake compiles into the program.
 * world/sheet.h describes what is in one. */
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *name, *text;
} Asset;

extern const Asset assets[];
extern const size_t asset_count;
