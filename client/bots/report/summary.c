#include "client/bots/report/summary.h"

#include "client/bots/report/findings.h"
#include "client/bots/report/tables.h"
#include "client/bots/report/terminal.h"

#include <ctype.h>
#include <string.h>

enum { GUTTER = 2, LINE_WIDTH = 79 };

static const char *cell(const Table *table, size_t row, size_t column)
{
    const char *text = json_string_value(json_array_get(json_array_get(table->rows, row), column));
    return text ? text : "";
}

/* Spaces are put off until text follows them, so that no line ends in one. */
static void print_row(FILE *out, const Table *table, size_t row, const int *widths)
{
    int spaces = 0;
    for (size_t column = 0; table->columns[column]; column++) {
        const char *text = cell(table, row, column);
        int spare = widths[column] - (int)strlen(text);
        int before = table->columns[column] == 'r' ? spare : 0;
        spaces += before;
        if (*text) {
            fprintf(out, "%*s%s", spaces, "", text);
            spaces = 0;
        }
        spaces += spare - before + GUTTER;
    }
    fputc('\n', out);
}

/* Bytes stand for columns of the screen: only a table's last cells can be other than ASCII. */
static void print_table(FILE *out, const Table *table)
{
    size_t rows = json_array_size(table->rows);
    int widths[TABLE_MOST_COLUMNS] = {0};
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; table->columns[column]; column++)
            widths[column] = MAX(widths[column], (int)strlen(cell(table, row, column)));
    fputc('\n', out);
    for (size_t row = 0; row < rows; row++)
        print_row(out, table, row, widths);
}

static void print_paragraph(FILE *out, const char *margin, const char *text)
{
    size_t width = LINE_WIDTH - strlen(margin);
    while (*text) {
        const char *space = strlen(text) > width ? memrchr(text, ' ', width + 1) : NULL;
        size_t length = space ? (size_t)(space - text) : strlen(text);
        fprintf(out, "%s%.*s\n", margin, (int)length, text);
        text += length + (space != NULL);
    }
}

static void print_finding(FILE *out, const Finding *finding)
{
    if (finding->kind != FINDING_ALARM) {
        fprintf(out, "\n%s\n", finding->title);
        print_paragraph(out, "  ", finding->text);
        return;
    }
    fprintf(out, "\n%s!!! ", terminal_warning_start(out));
    for (const char *at = finding->title; *at; at++)
        fputc(toupper((unsigned char)*at), out);
    fprintf(out, " !!!%s\n", terminal_warning_end(out));
    print_paragraph(out, "!!! ", finding->text);
}

void summary_print(FILE *out, const json_t *report)
{
    tables_each(report, print_table, out);
    findings_each(report, print_finding, out);
    fprintf(out, "\n%s.\n", finding_outcome(report));
    fflush(out);
}
