/* The limits on a map's file, which bound the time and memory that reading one can take.
 * docs/maps.md lists them. The longest side is MAP_MAX_SIDE. */
#pragma once

enum {
    MEBIBYTE = 1 << 20,
    MAP_LEAST_SIDE = 5,
    MAP_MOST_FILE_BYTES = 16 * MEBIBYTE,
    MAP_MOST_UNPACKED_BYTES = 16 * MEBIBYTE, /* of all tile layers, at four to a tile */
    MAP_MOST_NESTING = 64,                   /* of XML elements, or of JSON arrays and objects */
    MAP_MOST_GROUP_NESTING = 16,
    MAP_MOST_FIELDS = 200000,       /* elements, attributes and JSON values, apart from tiles */
    MAP_MOST_JSON_VALUES = 2000000, /* with tiles that are written as plain numbers */
    MAP_MOST_TAG_BYTES = MEBIBYTE,
    MAP_MOST_OBJECTS = 4096,
    MAP_MOST_OBJECT_STEPS = 8000000, /* tiles that objects cover, and edges that rows cross */
    MAP_MOST_ZONES = 256,            /* bounds, and lanes */
    MAP_MOST_COORDINATE = 1000000,   /* in tiles from Tiled's origin */
};
