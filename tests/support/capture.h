/* Catches what the code under test prints, and checks text for a part of it. */
#pragma once

#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct Capture {
    FILE *stream, *file;
    int saved;
    char text[8192];
} Capture;

/* Until capture_end, what goes to `stream` goes to a file. */
static inline void capture_begin(Capture *capture, FILE *stream)
{
    fflush(stream);
    *capture = (Capture){.stream = stream, .file = tmpfile(), .saved = dup(fileno(stream))};
    assert_non_null(capture->file);
    dup2(fileno(capture->file), fileno(stream));
}

static inline const char *capture_end(Capture *capture)
{
    fflush(capture->stream);
    dup2(capture->saved, fileno(capture->stream));
    close(capture->saved);
    assert_true(pread(fileno(capture->file), capture->text, sizeof capture->text - 1, 0) >= 0);
    fclose(capture->file);
    return capture->text;
}

#define assert_mentions(text, part) test_mentions(text, part, __FILE__, __LINE__)

static inline void test_mentions(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in \"%s\"\n", part, text);
        _fail(file, line);
    }
}
