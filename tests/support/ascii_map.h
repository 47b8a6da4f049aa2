/* Drawn maps for tests, from pictures in the symbols that --check-map prints. */
#pragma once

#include "server/data/maps/map_file.h"

typedef struct AsciiMap {
    const char *name;
    const char *picture;    /* rows of # c S E P C D B or anything else, each ending with \n */
    const char *properties; /* the inside of a JSON object, or NULL */
    const char *objects;    /* the inside of a JSON array, or NULL; a tile is 10 pixels */
} AsciiMap;

MapFile *ascii_map_parse(AsciiMap desc);

/* It must have no error. The caller releases it. */
const DrawnMap *ascii_map_create(AsciiMap desc);

/* A picture of an empty floor, which the caller frees. */
char *ascii_map_floor(int width, int height);
