#include "client/bots/report/files.h"

#include "client/bots/report/junit.h"
#include "client/bots/report/markdown.h"
#include "client/bots/report/page.h"
#include "client/bots/verdict/verdict.h"
#include "common/base/files/redirection.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void print_json(FILE *out, const json_t *report)
{
    json_dumpf(report, out, JSON_INDENT(2) | JSON_REAL_PRECISION(14));
    fputc('\n', out);
}

static const struct {
    const char *flag;
    void (*print)(FILE *out, const json_t *report);
} formats[REPORT_FORMATS] = {
    [REPORT_JSON] = {"--json", print_json},
    [REPORT_HTML] = {"--html", page_write},
    [REPORT_JUNIT] = {"--junit", junit_write},
    [REPORT_MARKDOWN] = {"--markdown", markdown_write},
};

static bool cannot_write(const ReportFiles *files, int format, Problem *problem)
{
    return problem_set(problem, "cannot write %.300s: %s. Give %s another file.",
                       files->items[format].path, strerror(errno), formats[format].flag);
}

static bool is_standard_stream(const FILE *out)
{
    return out == stdout || out == stderr;
}

static bool open_file(ReportFile *file)
{
    if (!*file->path)
        return true;
    file->out = strcmp(file->path, "-") == 0 ? stdout : redirection_to(file->path);
    if (file->out)
        return true;
    bool is_new = access(file->path, F_OK) != 0;
    file->out = fopen(file->path, "ae");
    file->is_placeholder = file->out && is_new;
    struct stat status;
    file->is_rewritable =
        file->out && fstat(fileno(file->out), &status) == 0 && S_ISREG(status.st_mode);
    return file->out != NULL;
}

static bool is_at(const ReportFile *file, const char *path)
{
    struct stat own, other;
    return file->is_rewritable && fstat(fileno(file->out), &own) == 0 &&
           stat(strcmp(path, "-") == 0 ? "/dev/stdin" : path, &other) == 0 &&
           own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

static bool check_distinct(const ReportFiles *files, int format, const Plan *plan,
                           const Options *options, Problem *problem)
{
    const ReportFile *file = &files->items[format];
    const char *other = NULL;
    for (int i = 0; i < format; i++)
        if (file->out && (file->out == files->items[i].out || is_at(&files->items[i], file->path)))
            other = formats[i].flag;
    if (is_at(file, plan->baseline_path))
        other = "--baseline";
    if (is_at(file, plan->scenario_path))
        other = "--scenario";
    for (size_t i = 0; i < options->argument_count; i++)
        if (is_at(file, options->arguments[i]))
            other = "an argument";
    return !other || problem_set(problem, "%s and %s name the same file: give each its own.", other,
                                 formats[format].flag);
}

bool report_files_open(ReportFiles *files, const Plan *plan, const Options *options,
                       Problem *problem)
{
    *files = (ReportFiles){0};
    for (int format = 0; format < REPORT_FORMATS; format++) {
        files->items[format].path = plan->report_paths[format];
        bool opened = open_file(&files->items[format]) || cannot_write(files, format, problem);
        if (!opened || !check_distinct(files, format, plan, options, problem)) {
            report_files_close(files);
            return false;
        }
    }
    return true;
}

static void close_file(ReportFile *file)
{
    if (file->out && !is_standard_stream(file->out))
        fclose(file->out);
    file->out = NULL;
    /* If the path is a link, the run made only the file that it points to. */
    char *made = file->is_placeholder ? realpath(file->path, NULL) : NULL;
    if (made)
        unlink(made);
    free(made);
}

void report_files_close(ReportFiles *files)
{
    for (int format = 0; format < REPORT_FORMATS; format++)
        close_file(&files->items[format]);
}

static bool write_file(ReportFiles *files, int format, const json_t *report)
{
    ReportFile *file = &files->items[format];
    if (file->is_rewritable && ftruncate(fileno(file->out), 0) != 0)
        return false;
    file->is_placeholder = false;
    clearerr(file->out);
    formats[format].print(file->out, report);
    return fflush(file->out) == 0 && !ferror(file->out);
}

void report_files_replace(ReportFiles *files, const json_t *report)
{
    for (int format = 0; format < REPORT_FORMATS; format++)
        if (files->items[format].out && files->items[format].is_rewritable)
            write_file(files, format, report);
}

static void write_or_fail(ReportFiles *files, int format, json_t *report)
{
    ReportFile *file = &files->items[format];
    if (!file->out || write_file(files, format, report))
        return;
    Problem problem;
    cannot_write(files, format, &problem);
    verdict_add_write_failure(report, problem.text);
    report_files_replace(files, report);
}

/* What can be written only once comes last, so that it tells of the others' failures. */
void report_files_write(ReportFiles *files, json_t *report)
{
    for (int turn = 0; turn < 3; turn++) {
        for (int format = 0; format < REPORT_FORMATS; format++) {
            const ReportFile *file = &files->items[format];
            if (turn == !file->is_rewritable + is_standard_stream(file->out))
                write_or_fail(files, format, report);
        }
    }
}
