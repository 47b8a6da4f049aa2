#include "server/app/config/map_loader.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/data/maps/map_file.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXTENSIONS "*.@(tmx|tmj|xml|json)"

enum { WARNINGS_LOGGED = 3 };

static bool has_extension(const char *name)
{
    return fnmatch(EXTENSIONS, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static void log_warnings(const char *path, const MapReport *report)
{
    for (uint32_t i = 0; i < MIN(report->warnings, WARNINGS_LOGGED); i++)
        log_write(LOG_WARNING, "%s: %s", path, report->faults[i].problem.text);
    if (report->warnings > WARNINGS_LOGGED)
        log_write(LOG_WARNING, "%s has %u more warnings: see them with --check-map", path,
                  report->warnings - WARNINGS_LOGGED);
}

/* Gives the library's copy. One map may come twice, by two paths or in both formats. */
static const DrawnMap *add_map(MapLibrary *library, const MapFile *file, const char *path,
                               Problem *problem)
{
    if (!file->map) {
        problem_set(problem, "the map %s cannot be played: %s", path,
                    map_report_first_error(&file->report));
        return NULL;
    }
    for (uint32_t i = 0; i < library->count; i++) {
        if (!text_names_match(library->maps[i]->name, file->map->name))
            continue;
        if (drawn_map_equal(library->maps[i], file->map))
            return library->maps[i];
        problem_set(problem, "%s differs from another map that is called %s: rename or remove one",
                    path, text_quote(file->map->name).text);
        return NULL;
    }
    if (library->count == MAP_LIBRARY_MAX) {
        problem_set(problem, "%s is one map too many: keep at most %d", path, MAP_LIBRARY_MAX);
        return NULL;
    }
    log_warnings(path, &file->report);
    return library->maps[library->count++] = drawn_map_retain(file->map);
}

/* Editors, macOS and Kubernetes leave files of their own, whose names start with a dot or a #. */
static int is_wanted(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && entry->d_name[0] != '#' && has_extension(entry->d_name);
}

static char *join_path(const char *folder, const char *name)
{
    char *path;
    bool is_relative = folder && name[0] != '/';
    ASSERT(asprintf(&path, "%s%s%s", is_relative ? folder : "", is_relative ? "/" : "", name) >= 0);
    return path;
}

/* Tilesets and templates are saved as .json and .xml too. */
static bool add_if_map(MapLibrary *library, const char *folder, const char *name, Problem *problem)
{
    char *path = join_path(folder, name);
    MapFile *file = map_file_read(path);
    bool may_be_other = fnmatch("*.tm[xj]", name, FNM_CASEFOLD) != 0;
    bool is_fine =
        (may_be_other && file->report.is_other_file) || add_map(library, file, path, problem);
    map_file_destroy(file);
    free(path);
    return is_fine;
}

bool map_loader_add_folder(MapLibrary *library, const char *folder, Problem *problem)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_wanted, alphasort);
    if (count < 0)
        return problem_set(
            problem, "cannot list the maps in %s (%s): give --maps a folder, or --map one file",
            folder, strerror(errno));
    bool read = true;
    for (int i = 0; i < count; i++) {
        read = read && add_if_map(library, folder, entries[i]->d_name, problem);
        free(entries[i]);
    }
    free(entries);
    if (read && library->count == 0)
        log_write(LOG_WARNING, "%s has no maps: put a .tmx or .tmj file there", folder);
    return read;
}

static bool exists(const char *base, const char *name)
{
    char *path = join_path(base, name);
    bool is_there = access(path, F_OK) == 0;
    free(path);
    return is_there;
}

static const DrawnMap *add_file(MapLibrary *library, const char *base, const char *name,
                                Problem *problem)
{
    char *path = join_path(base, name);
    MapFile *file = map_file_read(path);
    const DrawnMap *map = add_map(library, file, path, problem);
    map_file_destroy(file);
    free(path);
    return map;
}

static void refuse_name(const MapLibrary *library, const char *item, Problem *problem)
{
    problem_set(problem, "there is no map or file called %s: give a file's path, or %s",
                text_quote(item).text, library->count ? "one of " : "a folder of maps with --maps");
    for (uint32_t i = 0; i < library->count; i++) {
        size_t used = strlen(problem->text);
        snprintf(problem->text + used, sizeof problem->text - used, "%s%s", i ? ", " : "",
                 library->maps[i]->name);
    }
}

static const DrawnMap *find_item(MapLibrary *library, const char *base, const char *item,
                                 Problem *problem)
{
    const DrawnMap *map = map_library_match(library, item);
    if (map && !has_extension(item))
        return map;
    if (strchr(item, '/') || exists(base, item))
        return add_file(library, base, item, problem);
    if (has_extension(item)) {
        char stem[MAP_NAME_SIZE];
        text_copy(stem, MIN((size_t)(strrchr(item, '.') - item) + 1, sizeof stem), item);
        map = map_library_match(library, stem);
    }
    if (!map)
        refuse_name(library, item, problem);
    return map;
}

static bool add_item(MapLibrary *library, const char *base, const char *item, Rotation *rotation,
                     Problem *problem)
{
    if (rotation->count == ROTATION_MAX)
        return problem_set(problem, "map lists more than %d maps: shorten it", ROTATION_MAX);
    const DrawnMap *map = NULL;
    if (!text_names_match(item, MAP_NAME_GENERATED) &&
        !(map = find_item(library, base, item, problem)))
        return false;
    text_copy(rotation->names[rotation->count++], MAP_NAME_SIZE, map_name(map));
    return true;
}

bool map_loader_read_rotation(MapLibrary *library, const char *list, const char *base,
                              Rotation *rotation, Problem *problem)
{
    *rotation = (Rotation){0};
    /* A file's own name may have a comma in it. */
    if (list[0] && exists(base, list))
        return add_item(library, base, list, rotation, problem);
    char copy[MAP_LIST_SIZE], *rest = copy;
    text_copy(copy, sizeof copy, list);
    for (char *item; (item = strsep(&rest, ","));) {
        text_trim(item);
        if (item[0] && !add_item(library, base, item, rotation, problem))
            return false;
    }
    return true;
}
