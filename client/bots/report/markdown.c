#include "client/bots/report/markdown.h"

#include "client/bots/report/findings.h"
#include "client/bots/report/tables.h"
#include "client/bots/stats/field.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* GitHub makes a link of whatever follows http:, https: or www. */
static bool begins_a_link(const char *text, const char *at)
{
    static const char *const starts[] = {"http:", "https:", "www."};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        size_t length = strlen(starts[i]);
        if ((size_t)(at - text) + 1 >= length &&
            strncasecmp(at + 1 - length, starts[i], length) == 0)
            return true;
    }
    return false;
}

/* Text from a server must not become markup, a link, a mention or the end of a cell. */
static void write_text(FILE *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        bool in_word = at > text && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
        if (*at == '<')
            fputs("&lt;", out);
        else if (*at == '&')
            fputs("&amp;", out);
        else if (strchr("\\`*[]|~$@#", *at) || (*at == '_' && !in_word) || begins_a_link(text, at))
            fprintf(out, "\\%c", *at);
        else
            fputc(*at, out);
    }
}

static void write_note(FILE *out, const char *title, const char *text)
{
    fprintf(out, "\n> **%s:** ", title);
    write_text(out, text);
    fputc('\n', out);
}

static void write_finding(FILE *out, const Finding *finding)
{
    write_note(out, finding->title, finding->text);
}

static void write_row(FILE *out, const Table *table, const json_t *row)
{
    for (size_t column = 0; table->columns[column]; column++) {
        const char *text = json_string_value(json_array_get(row, column));
        fputs("| ", out);
        write_text(out, text ? text : "");
        fputc(' ', out);
    }
    fputs("|\n", out);
}

static void write_table(FILE *out, const Table *table)
{
    fprintf(out, "\n### %s\n\n", table->title);
    write_row(out, table, table->has_heading ? json_array_get(table->rows, 0) : NULL);
    for (const char *column = table->columns; *column; column++)
        fputs(*column == 'r' ? "|---:" : "|---", out);
    fputs("|\n", out);
    for (size_t i = table->has_heading; i < json_array_size(table->rows); i++)
        write_row(out, table, json_array_get(table->rows, i));
}

void markdown_write(FILE *out, const json_t *report)
{
    fprintf(out, "## %s %s: load test of ",
            field_number(report, "exit_code") == EXIT_OK ? "✅" : "❌", finding_outcome(report));
    write_text(out, finding_subject(report).text);
    fputs("\n\n", out);
    write_text(out, finding_circumstances(report).text);
    fputc('\n', out);
    if (*field_text(report, "failure"))
        write_note(out, "Cause", field_text(report, "failure"));
    findings_each(report, write_finding, out);
    tables_each(report, write_table, out);
}
