/* Gives each test of the data files an empty, open data folder of its own, and ways to put files in
 * it and to read them back as plain text. */
#pragma once

#include "server/data/data_folder.h"
#include "tests/support/test.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

#define assert_problem_mentions(part) \
    (strstr(problem.text, part) ? (void)0 : report_missing(part, __FILE__, __LINE__))

static char folder_path[32];
static DataFolder folder;
static Problem problem;

static inline void report_missing(const char *part, const char *file, int line)
{
    print_error("\"%s\" is not in: %s\n", part, problem.text);
    _fail(file, line);
}

static inline int make_folder(__attribute__((unused)) void **state)
{
    problem = (Problem){""};
    snprintf(folder_path, sizeof folder_path, "/tmp/arcfire-data-XXXXXX");
    return !mkdtemp(folder_path) || !data_folder_open(&folder, folder_path, &problem);
}

static inline int remove_entry(const char *path, __attribute__((unused)) const struct stat *facts,
                               __attribute__((unused)) int type,
                               __attribute__((unused)) struct FTW *position)
{
    return remove(path);
}

static inline int remove_folder(__attribute__((unused)) void **state)
{
    data_folder_close(&folder);
    return nftw(folder_path, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

/* The text is valid until the next call. */
static inline const char *text_at(const char *path)
{
    static char text[4096];
    FILE *file = fopen(path, "re");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static inline const char *text_of(const char *name)
{
    return text_at(data_folder_path_of(&folder, name).text);
}

static inline bool exists(const char *name)
{
    return access(data_folder_path_of(&folder, name).text, F_OK) == 0;
}

static inline mode_t permissions_of(const char *name)
{
    struct stat facts;
    assert_int_equal(stat(data_folder_path_of(&folder, name).text, &facts), 0);
    return facts.st_mode & 0777;
}

static inline void put(const char *name, const char *text)
{
    FILE *file = fopen(data_folder_path_of(&folder, name).text, "we");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

/* Makes every write of that name fail, even for root: no file can be renamed over a folder. */
static inline void block_writes(const char *name)
{
    FilePath path = data_folder_path_of(&folder, name);
    unlink(path.text);
    assert_int_equal(mkdir(path.text, 0700), 0);
}

#define RELEASED_FILE(name) text_at(SOURCE_DIR "/tests/fixtures/0.1.0/data/" name)
