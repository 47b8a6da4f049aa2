#include "client/game/platform/desktop/preferences_file.h"

#include "client/game/platform/desktop/user_folder.h"
#include "common/base/files/atomic_file.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/options/ini_file.h"
#include "common/options/ini_value.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { FILE_VERSION = 1 };

typedef struct PreferencesFile {
    Preferences preferences;
    bool read_only;  /* the file may hold what this program would lose by writing it */
    Problem problem; /* the first, or empty */
} PreferencesFile;

void preferences_find_file(char path[PATH_SIZE])
{
    char *folder = user_folder_make();
    if (!folder || snprintf(path, PATH_SIZE, "%spreferences.ini", folder) >= PATH_SIZE) {
        log_write(LOG_WARNING, "preferences will not be kept, as there is no folder for them: %s",
                  SDL_GetError());
        path[0] = '\0';
    }
    SDL_free(folder);
}

static bool read_version(PreferencesFile *file, const char *text, Problem *problem)
{
    static const Option option = {.type = OPTION_NUMBER, .min = 1, .max = INT32_MAX};
    int32_t version = FILE_VERSION;
    if (!option_parse(&option, &version, text, problem))
        return false;
    if (version == FILE_VERSION)
        return true;
    file->read_only = true;
    return problem_set(problem, "a newer Arcfire wrote this file, so changes will not be saved");
}

static bool read_entry(void *context, const IniEntry *entry, Problem *problem)
{
    PreferencesFile *file = context;
    const char *key = entry->key;
    const Option *option = option_table_find(preference_table, PREFERENCE_COUNT, key);
    IniValue value;
    if (!ini_value_read(entry->raw_value, option && option->type == OPTION_TEXT, &value, problem))
        return false;
    if (strcmp(key, "version") == 0)
        return read_version(file, value.text, problem);
    if (!option)
        return problem_set(problem, "the key is unknown");
    /* A name that every server would refuse is worse than the default. */
    const char *fault =
        strcmp(key, "name") != 0 ? text_fault(value.text) : text_name_fault(value.text);
    if (fault)
        return problem_set(problem, "the value %s", fault);
    return option_parse(option, &file->preferences, value.text, problem);
}

/* A server stops at the first bad line, but a player would rather keep the other lines. */
static PreferencesFile read_file(const char *path)
{
    PreferencesFile file = {0};
    option_table_reset(preference_table, PREFERENCE_COUNT, &file.preferences);
    if (access(path, R_OK) != 0) {
        if (errno == ENOENT)
            return file;
        file.read_only = true;
    }
    IniFileDesc desc = {
        .on_entry = read_entry,
        .context = &file,
        .malformed_line_text = "this is not key = value",
        .skip_bad_lines = true,
    };
    ini_file_read(path, desc, &file.problem);
    return file;
}

Preferences preferences_load(const char *path)
{
    PreferencesFile file = read_file(path);
    if (file.problem.text[0])
        log_write(LOG_WARNING, "%s; using the preferences that could be read", file.problem.text);
    return file.preferences;
}

static void print_file(FILE *out, const void *preferences)
{
    fprintf(out, "# Arcfire's preferences. The game rewrites this file.\nversion = %d\n",
            FILE_VERSION);
    for (size_t i = 0; i < PREFERENCE_COUNT; i++) {
        char text[ADDRESS_SIZE];
        option_format(&preference_table[i], preferences, text, sizeof text);
        fprintf(out, "%s = ", preference_table[i].name);
        ini_value_write(text, out);
        fputc('\n', out);
    }
}

static bool differs(const Option *option, const Preferences *a, const Preferences *b)
{
    if (option->type == OPTION_TEXT)
        return strcmp((const char *)a + option->offset, (const char *)b + option->offset) != 0;
    return option_load(option, a) != option_load(option, b);
}

void preferences_save(const char *path, const Preferences *before, const Preferences *after)
{
    bool changed = false;
    for (size_t i = 0; i < PREFERENCE_COUNT; i++)
        changed |= differs(&preference_table[i], before, after);
    if (!changed || !path[0])
        return;

    PreferencesFile file = read_file(path);
    if (file.read_only)
        return;
    for (size_t i = 0; i < PREFERENCE_VALUE_COUNT; i++) {
        if (differs(&preference_table[i], before, after))
            preferences_copy(&preference_table[i], &file.preferences, after);
    }
    /* The list changes only by a server's moving to its head. */
    if (strcmp(before->recent[0], after->recent[0]) != 0)
        preferences_remember(&file.preferences, after->recent[0]);
    if (!atomic_file_write(path, print_file, &file.preferences))
        log_write(LOG_WARNING, "cannot save the preferences to %s: %s", path, strerror(errno));
}
