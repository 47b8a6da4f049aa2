#include "client/game/world/sheet.h"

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

static bool check_row(const Drawing *drawing, const char *row, Problem *problem)
{
    int stride = drawing->width + 1, length = line_length(row);
    if (length + 1 != drawing->frames * stride)
        return problem_set(problem, "Row %d of %s is not as long as its frames.",
                           drawing->height + 1, drawing->name);
    for (int i = 0; i < length; i++)
        if (i % stride == drawing->width ? row[i] != ' ' : !ink_exists(row[i]))
            return problem_set(problem, "Row %d of %s has a stray '%c' in column %d.",
                               drawing->height + 1, drawing->name, row[i], i + 1);
    return true;
}

static bool read_drawing(const char *name, const char *row, Drawing *drawing, Problem *problem)
{
    *drawing = (Drawing){.rows = row, .width = (int)strcspn(row, " \n")};
    snprintf(drawing->name, sizeof drawing->name, "%s", name);
    if (drawing->width == 0)
        return problem_set(problem, "%s has no pixels.", drawing->name);
    drawing->frames = (line_length(row) + 1) / (drawing->width + 1);
    for (; line_length(row) > 0; row = next_line(row), drawing->height++)
        if (!check_row(drawing, row, problem))
            return false;
    return true;
}

bool sheets_find(const char *name, Drawing *drawing)
{
    char title[DRAWING_NAME_SIZE + sizeof "@\n"];
    snprintf(title, sizeof title, "@%s\n", name);
    for (size_t i = 0; i < asset_count; i++) {
        const char *text = strstr(assets[i].text, title);
        if (!text)
            continue;
        Problem problem;
        if (!read_drawing(name, next_line(text), drawing, &problem))
            panic(problem.text, assets[i].name, 0);
        return true;
    }
    return false;
}
