#include "tests/support/ascii_map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    char symbol;
    const char *name;
} layers[] = {{'#', "walls"},      {'c', "crates"},  {'S', "starts"},  {'E', "enemies"},
              {'P', "patrollers"}, {'C', "chasers"}, {'D', "dodgers"}, {'B', "boss"}};

MapFile *ascii_map_parse(AsciiMap desc)
{
    char *text;
    size_t size, width = strcspn(desc.picture, "\n");
    FILE *out = open_memstream(&text, &size);
    fprintf(out,
            "{\"width\": %zu, \"height\": %zu, \"tilewidth\": 10, \"tileheight\": 10,"
            "\"properties\": {%s}, \"layers\": [",
            width, strlen(desc.picture) / (width + 1), desc.properties ? desc.properties : "");
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (i > 0 && !strchr(desc.picture, layers[i].symbol))
            continue;
        fprintf(out, "{\"type\": \"tilelayer\", \"name\": \"%s\", \"data\": [", layers[i].name);
        for (const char *at = desc.picture; *at; at++)
            if (*at != '\n')
                fprintf(out, "%s%d", at > desc.picture ? "," : "", *at == layers[i].symbol);
        fputs("]},", out);
    }
    fprintf(out, "{\"type\": \"objectgroup\", \"objects\": [%s]}]}",
            desc.objects ? desc.objects : "");
    fclose(out);
    MapFile *file = map_file_parse(desc.name ? desc.name : "test", text, size);
    free(text);
    return file;
}

const DrawnMap *ascii_map_create(AsciiMap desc)
{
    MapFile *file = ascii_map_parse(desc);
    if (!file->map)
        panic(map_report_first_error(&file->report), __FILE__, __LINE__);
    const DrawnMap *map = drawn_map_retain(file->map);
    map_file_destroy(file);
    return map;
}

char *ascii_map_floor(int width, int height)
{
    size_t size = (size_t)(width + 1) * (size_t)height;
    char *picture = allocate(size + 1, 1);
    for (size_t i = 0; i < size; i++)
        picture[i] = i % (size_t)(width + 1) == (size_t)width ? '\n' : '.';
    return picture;
}
