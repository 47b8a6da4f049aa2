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
    const char *mark; /* near the start of every such report */
} formats[REPORT_FORMATS] = {
    [REPORT_JSON] = {"--json", print_json, "\"elapsed_seconds\""},
    [REPORT_HTML] = {"--html", page_write, "<title>Load test"},
    [REPORT_JUNIT] = {"--junit", junit_write, "<testsuite name=\"arcfire-bots\""},
    [REPORT_MARKDOWN] = {"--markdown", markdown_write, ": load test of "},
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

static void close_file(ReportFile *file)
{
    if (file->out && !is_standard_stream(file->out))
        fclose(file->out);
    file->out = NULL;
    file->is_rewritable = false;
    /* If the path is a link, the run made only the file that it points to. */
    char *made = file->is_placeholder ? realpath(file->path, NULL) : NULL;
    if (made)
        unlink(made);
    free(made);
    file->is_placeholder = false;
}

static bool holds_a_report(const ReportFiles *files, int format)
{
    char start[1024] = "";
    FILE *in = files->items[format].is_rewritable ? fopen(files->items[format].path, "re") : NULL;
    if (!in)
        return false;
    start[fread(start, 1, sizeof start - 1, in)] = '\0';
    fclose(in);
    return strstr(start, formats[format].mark);
}

bool report_files_open(ReportFiles *files, const Plan *plan, const Options *options,
                       Problem *problem)
{
    *files = (ReportFiles){0};
    bool valid = true;
    for (int format = 0; format < REPORT_FORMATS; format++) {
        Problem later, *fault = valid ? problem : &later;
        files->items[format].path = plan->report_paths[format];
        bool opened = open_file(&files->items[format]) || cannot_write(files, format, fault);
        if (!opened || !check_distinct(files, format, plan, options, fault)) {
            close_file(&files->items[format]);
            valid = false;
        }
    }
    for (int format = 0; !valid && format < REPORT_FORMATS; format++)
        if (!holds_a_report(files, format))
            close_file(&files->items[format]);
    return valid;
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

/* containerd stops reading a container's output as soon as its first process ends, and the log then
 * lacks the end of a long report. Nothing tells when it has read everything. */
static void wait_for_container_log(const ReportFiles *files)
{
    bool is_logged = false;
    for (int format = 0; format < REPORT_FORMATS; format++)
        is_logged |= is_standard_stream(files->items[format].out);
    if (is_logged && getpid() == 1)
        sleep(2);
}

/* What can be written only once comes later, so that it tells of the others' failures. */
typedef enum WriteOrder { WRITE_FILES, WRITE_PIPES, WRITE_STANDARD_STREAMS } WriteOrder;

static WriteOrder order_of(const ReportFile *file)
{
    if (is_standard_stream(file->out))
        return WRITE_STANDARD_STREAMS;
    return file->is_rewritable ? WRITE_FILES : WRITE_PIPES;
}

void report_files_write(ReportFiles *files, json_t *report)
{
    for (WriteOrder order = WRITE_FILES; order <= WRITE_STANDARD_STREAMS; order++)
        for (int format = 0; format < REPORT_FORMATS; format++)
            if (order_of(&files->items[format]) == order)
                write_or_fail(files, format, report);
    wait_for_container_log(files);
}
