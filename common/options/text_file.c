#include "common/options/text_file.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct FileContents {
    char *data; /* zero-terminated */
    size_t size;
} FileContents;

/* Reads to the end rather than asking for the size, so that a pipe works too. */
static bool read_bytes(const char *path, size_t most_bytes, FileContents *contents,
                       Problem *problem)
{
    FILE *file = fopen(path, "rbe");
    int error = file ? 0 : errno;
    if (file) {
        contents->size = fread(contents->data, 1, most_bytes + 1, file);
        error = ferror(file) ? errno : 0;
        fclose(file);
    }
    if (error)
        return problem_set(problem, "cannot read %s: %s; check the path and its permissions", path,
                           strerror(error));
    if (contents->size > most_bytes)
        return problem_set(problem, "%s is larger than %zu bytes; check that it is the right file",
                           path, most_bytes);
    return true;
}

/* Returns iconv's name for the file's form of UTF-16, or NULL for any other file. Without a byte
 * order mark, the first character of a settings file is ASCII, so one of its two bytes is zero. */
static const char *utf16_encoding(FileContents contents)
{
    if (contents.size < 2)
        return NULL;
    if (contents.data[1] == 0 || memcmp(contents.data, "\xff\xfe", 2) == 0)
        return "UTF-16LE";
    if (contents.data[0] == 0 || memcmp(contents.data, "\xfe\xff", 2) == 0)
        return "UTF-16BE";
    return NULL;
}

static bool convert_to_utf8(const char *path, FileContents *contents, Problem *problem)
{
    const char *encoding = utf16_encoding(*contents);
    if (!encoding)
        return true;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return problem_set(problem, "%s is %s, which this system cannot convert; save it as UTF-8",
                           path, encoding);
    /* Two bytes of UTF-16 make at most three of UTF-8. */
    size_t in_left = contents->size, out_left = contents->size / 2 * 3;
    char *utf8 = allocate(out_left + 1, 1), *in = contents->data, *out = utf8;
    bool converted = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1;
    iconv_close(converter);
    free(contents->data);
    *contents = (FileContents){utf8, (size_t)(out - utf8)};
    return converted ||
           problem_set(problem, "%s is not UTF-8 or UTF-16 text; save it as UTF-8", path);
}

static bool check_no_zero_bytes(const char *path, FileContents contents, Problem *problem)
{
    return strlen(contents.data) == contents.size ||
           problem_set(problem,
                       "%s has zero bytes, so it is not UTF-8 or UTF-16 text; save it as UTF-8",
                       path);
}

static void drop_mark_and_returns(char *text)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t mark_size = sizeof byte_order_mark - 1;
    const char *from = text + (strncmp(text, byte_order_mark, mark_size) == 0 ? mark_size : 0);
    for (; *from; from++) {
        if (*from != '\r')
            *text++ = *from;
        else if (from[1] != '\n')
            *text++ = '\n';
    }
    *text = '\0';
}

char *text_file_read_up_to(const char *path, size_t most_bytes, Problem *problem)
{
    FileContents contents = {allocate(most_bytes + 2, 1), 0};
    if (!read_bytes(path, most_bytes, &contents, problem) ||
        !convert_to_utf8(path, &contents, problem) ||
        !check_no_zero_bytes(path, contents, problem)) {
        free(contents.data);
        return NULL;
    }
    drop_mark_and_returns(contents.data);
    return contents.data;
}

char *text_file_read(const char *path, Problem *problem)
{
    return text_file_read_up_to(path, TEXT_FILE_MAX_BYTES, problem);
}
