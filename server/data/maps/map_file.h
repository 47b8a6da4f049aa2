/* Reads a map that the Tiled editor has saved, as XML or as JSON. This is the place to start
 * reading this folder: a file is parsed (tmx.h, tmj.h), drawn onto one grid (sketch.h), and checked
 * (survey.h). No other file is ever opened, whatever tilesets or templates the map names. */
#pragma once

#include "server/data/maps/sketch.h"

typedef struct MapFile {
    const DrawnMap *map; /* NULL if the report has an error */
    Sketch sketch;       /* empty if an error left nothing to show */
    MapReport report;
} MapFile;

/* The map is named after the file. The format is told from the contents. Neither gives NULL. */
MapFile *map_file_read(const char *path);
MapFile *map_file_parse(const char *path, const void *bytes, size_t size);

void map_file_destroy(MapFile *file);
