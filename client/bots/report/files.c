#include "client/bots/report/files.h"

#include "client/bots/report/page.h"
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

static bool cannot_write(const ReportFile *file, Problem *problem)
{
    return problem_set(problem, "cannot write %.300s: %s. Give %s another file.", file->path,
                       strerror(errno), file->flag);
}

static bool is_standard_stream(const FILE *out)
{
    return out == stdout || out == stderr;
}

static bool open_file(ReportFile *file, Problem *problem)
{
    if (!*file->path)
        return true;
    file->out = strcmp(file->path, "-") == 0 ? stdout : redirection_to(file->path);
    if (file->out)
        return true;
    bool is_new = access(file->path, F_OK) != 0;
    file->out = fopen(file->path, "ae");
    file->is_placeholder = file->out && is_new;
    return file->out || cannot_write(file, problem);
}

static bool are_distinct(const ReportFiles *files, Problem *problem)
{
    FILE *json = files->json.out, *html = files->html.out;
    struct stat a, b;
    if (!json || !html || fstat(fileno(json), &a) != 0 || fstat(fileno(html), &b) != 0)
        return true;
    bool same_file = S_ISREG(a.st_mode) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    return (json != html && !same_file) ||
           problem_set(problem, "--json and --html name the same file: give each its own.");
}

bool report_files_open(ReportFiles *files, const Plan *plan, Problem *problem)
{
    *files = (ReportFiles){
        .json = {.flag = "--json", .path = plan->json_path, .print = print_json},
        .html = {.flag = "--html", .path = plan->html_path, .print = page_write},
    };
    if (open_file(&files->json, problem) && open_file(&files->html, problem) &&
        are_distinct(files, problem))
        return true;
    report_files_close(files);
    return false;
}

static void close_file(ReportFile *file)
{
    if (file->out && !is_standard_stream(file->out))
        fclose(file->out);
    /* If the path is a link, the run made only the file that it points to. */
    char *made = file->is_placeholder ? realpath(file->path, NULL) : NULL;
    if (made)
        unlink(made);
    free(made);
}

void report_files_close(ReportFiles *files)
{
    close_file(&files->json);
    close_file(&files->html);
}

static bool write_file(ReportFile *file, const json_t *report, Problem *problem)
{
    if (!file->out)
        return true;
    /* A pipe or a device has nothing to empty. */
    if (!is_standard_stream(file->out) && ftruncate(fileno(file->out), 0) != 0 && errno != EINVAL)
        return cannot_write(file, problem);
    file->is_placeholder = false;
    file->print(file->out, report);
    return (fflush(file->out) == 0 && !ferror(file->out)) || cannot_write(file, problem);
}

bool report_files_write(ReportFiles *files, const json_t *report, Problem *problem)
{
    bool json = write_file(&files->json, report, problem);
    return write_file(&files->html, report, problem) && json;
}
