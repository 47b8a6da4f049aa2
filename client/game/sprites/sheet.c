#include "client/game/sprites/sheet.h"

#include "client/game/assets/assets.h"
#include "client/game/gfx/palette.h"

#include <stdio.h>
#include <string.h>

static int line_length(const char *line)
{
    return (int)strcspn(line, "\n");
}

static const char *next_line(const char *line)
{
    line += line_length(line);
    return *line ? line + 1 : line;
}

static bool check_row(const SheetSprite *art, const char *row, Problem *problem)
{
    int stride = art->width + 1, length = line_length(row);
    if (length + 1 != art->frames * stride)
        return problem_set(problem, "Row %d of %s is not as long as its frames.", art->height + 1,
                           art->name);
    for (int i = 0; i < length; i++)
        if (i % stride == art->width ? row[i] != ' ' : !colour_code_exists(row[i]))
            return problem_set(problem, "Row %d of %s has a stray '%c' in column %d.",
                               art->height + 1, art->name, row[i], i + 1);
    return true;
}

static bool read_sprite(const char *name, const char *row, SheetSprite *art, Problem *problem)
{
    *art = (SheetSprite){.rows = row, .width = (int)strcspn(row, " \n")};
    snprintf(art->name, sizeof art->name, "%s", name);
    if (art->width == 0)
        return problem_set(problem, "%s has no pixels.", art->name);
    art->frames = (line_length(row) + 1) / (art->width + 1);
    for (; line_length(row) > 0; row = next_line(row), art->height++)
        if (!check_row(art, row, problem))
            return false;
    return true;
}

void sheet_index_build(SheetIndex *index)
{
    index->count = 0;
    for (size_t i = 0; i < asset_count; i++) {
        for (const char *at = strchr(assets[i].text, '@'); at; at = strchr(at + 1, '@')) {
            ASSERT(index->count < MOST_SHEET_SPRITES);
            index->titles[index->count++] = at + 1;
        }
    }
}

bool sheet_index_find(const SheetIndex *index, const char *name, SheetSprite *art)
{
    size_t length = strlen(name);
    for (int i = 0; i < index->count; i++) {
        const char *title = index->titles[i];
        if (strncmp(title, name, length) != 0 || title[length] != '\n')
            continue;
        Problem problem;
        if (!read_sprite(name, next_line(title), art, &problem))
            panic(problem.text, __FILE__, __LINE__);
        return true;
    }
    return false;
}
