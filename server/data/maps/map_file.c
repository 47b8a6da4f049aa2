#include "server/data/maps/map_file.h"

#include "server/data/json_fields.h"
#include "server/data/maps/map_limits.h"
#include "server/data/maps/properties.h"
#include "server/data/maps/survey.h"
#include "server/data/maps/tmj.h"
#include "server/data/maps/tmx.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define UTF8_BOM "\xEF\xBB\xBF"

static bool begins(const char *bytes, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

static json_t *parse_tree(const char *bytes, size_t size, MapReport *report)
{
    size_t first = begins(bytes, size, UTF8_BOM) ? strlen(UTF8_BOM) : 0;
    while (first < size && bytes[first] && strchr(" \t\r\n", bytes[first]))
        first++;
    bool is_utf16 = begins(bytes, size, "\xFF\xFE") || begins(bytes, size, "\xFE\xFF");
    if (first == size)
        map_error(report, "it is empty: save the map again in Tiled");
    else if (is_utf16 && memchr(bytes, '{', MIN(size, 4)))
        map_error(report, "it is JSON in UTF-16: save it as UTF-8, as Tiled does");
    else if (is_utf16 || bytes[first] == '<')
        return tmx_parse(bytes + first, size - first, report);
    else if (bytes[first] == '{' || bytes[first] == '[')
        return tmj_parse(bytes + first, size - first, report);
    else
        map_error(report, "it is neither XML nor JSON: in Tiled, save the map as .tmx or .tmj");
    return NULL;
}

/* Early versions of the JSON format have no type. */
static bool check_type(const json_t *root, MapReport *report)
{
    const char *type = field_text(root, "type");
    if (type[0] ? strcmp(type, "map") == 0 : json_object_get(root, "layers") != NULL)
        return true;
    report->is_other_file = true;
    if (strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0)
        return map_error(report, "it is a %s, not a map: give the .tmx or .tmj file", type);
    return map_error(report, "it is not one of Tiled's maps: give a .tmx or .tmj file");
}

/* The file's name without its folder and extension. A long one is cut short. */
static void name_map(DrawnMap *map, const char *path)
{
    const char *base = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(base, '.');
    char stem[NAME_MAX + 1];
    text_copy(stem, dot && dot > base ? MIN((size_t)(dot - base) + 1, sizeof stem) : sizeof stem,
              base);
    text_copy_clean(map->name, sizeof map->name, stem);
    text_trim(map->name);
    if (text_name_fault(map->name) || text_names_match(map->name, MAP_NAME_GENERATED))
        text_copy(map->name, sizeof map->name, "map");
    if (!map->caption.title[0])
        text_copy(map->caption.title, sizeof map->caption.title, map->name);
}

static void read_tree(MapFile *file, const json_t *root, const char *path)
{
    if (!check_type(root, &file->report) || !sketch_read(&file->sketch, root, &file->report))
        return;
    MapProperties properties = map_properties_read(root, &file->report);
    DrawnMap *map = survey_sketch(&file->sketch, &file->report);
    if (!map) {
        free(properties.rules);
        return;
    }
    map->caption = properties.caption;
    map->rules = properties.rules;
    map->rule_count = properties.rule_count;
    name_map(map, path);
    file->map = map;
}

static bool check_size(size_t size, MapReport *report)
{
    return size <= MAP_MOST_FILE_BYTES ||
           map_error(report,
                     "it is larger than %d MiB: make it smaller, or set its Tile Layer Format to a "
                     "compressed one",
                     MAP_MOST_FILE_BYTES / MEBIBYTE);
}

MapFile *map_file_parse(const char *path, const void *bytes, size_t size)
{
    MapFile *file = allocate(1, sizeof *file);
    json_t *root = check_size(size, &file->report) ? parse_tree(bytes, size, &file->report) : NULL;
    if (root)
        read_tree(file, root, path);
    json_decref(root);
    return file;
}

static char *read_bytes(int descriptor, size_t *size, MapReport *report)
{
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) < 0) {
        map_error(report, "it cannot be opened (%s): check the path", strerror(errno));
        return NULL;
    }
    if (!S_ISREG(status.st_mode))
        map_error(report, "it is %s: give a .tmx or .tmj file",
                  S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
    if (report->errors || !check_size((size_t)status.st_size, report))
        return NULL;
    char *bytes = allocate((size_t)status.st_size + 1, 1);
    ssize_t got;
    for (*size = 0; (got = read(descriptor, bytes + *size, (size_t)status.st_size - *size)) > 0;)
        *size += (size_t)got;
    if (got == 0)
        return bytes;
    map_error(report, "it cannot be read (%s)", strerror(errno));
    free(bytes);
    return NULL;
}

MapFile *map_file_read(const char *path)
{
    MapFile *file = allocate(1, sizeof *file);
    /* Opening a pipe would otherwise wait for a writer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    size_t size;
    char *bytes = read_bytes(descriptor, &size, &file->report);
    if (descriptor >= 0)
        close(descriptor);
    if (bytes) {
        free(file);
        file = map_file_parse(path, bytes, size);
    }
    free(bytes);
    return file;
}

void map_file_destroy(MapFile *file)
{
    drawn_map_release(file->map);
    sketch_destroy(&file->sketch);
    free(file);
}
