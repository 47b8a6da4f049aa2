#include "common/options/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef enum Encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

typedef struct Bytes {
    uint8_t *data; /* with a zero after the last */
    size_t size;
} Bytes;

/* Reads to the end rather than asking for the size, so that a pipe works too. */
static bool read_bytes(const char *path, Bytes *bytes, Problem *problem)
{
    FILE *file = fopen(path, "rbe");
    int error = file ? 0 : errno;
    if (file) {
        bytes->size = fread(bytes->data, 1, TEXT_FILE_MAX_BYTES + 1, file);
        error = ferror(file) ? errno : 0;
        fclose(file);
    }
    if (error)
        return problem_set(problem, "cannot read %s: %s; check the path and its permissions", path,
                           strerror(error));
    if (bytes->size > TEXT_FILE_MAX_BYTES)
        return problem_set(problem, "%s is larger than %d bytes; check that it is the right file",
                           path, TEXT_FILE_MAX_BYTES);
    return true;
}

/* Without a byte order mark, UTF-16 shows in the zero half of its first character. */
static Encoding detect_encoding(Bytes bytes)
{
    if (bytes.size < 2 || bytes.size % 2 != 0)
        return ENCODING_BYTES;
    if (bytes.data[1] == 0 || (bytes.data[0] == 0xff && bytes.data[1] == 0xfe))
        return ENCODING_UTF16_LITTLE;
    if (bytes.data[0] == 0 || (bytes.data[0] == 0xfe && bytes.data[1] == 0xff))
        return ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

static int32_t utf16_unit(const uint8_t *at, Encoding encoding)
{
    return encoding == ENCODING_UTF16_BIG ? at[0] << 8 | at[1] : at[1] << 8 | at[0];
}

/* Half of a surrogate pair comes out as invalid UTF-8, for the reader of that line to refuse. */
static Bytes utf16_to_utf8(Bytes from, Encoding encoding)
{
    Bytes to = {allocate(from.size / 2 * 3 + 1, 1), 0};
    for (size_t i = 0; i < from.size; i += 2) {
        int32_t character = utf16_unit(from.data + i, encoding);
        int32_t next = i + 2 < from.size ? utf16_unit(from.data + i + 2, encoding) : 0;
        if ((character & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            character = 0x10000 + ((character & 0x3ff) << 10 | (next & 0x3ff));
            i += 2;
        }
        to.size += (size_t)utf8proc_encode_char(character, to.data + to.size);
    }
    return to;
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

char *text_file_read(const char *path, Problem *problem)
{
    Bytes bytes = {allocate(TEXT_FILE_MAX_BYTES + 2, 1), 0};
    if (!read_bytes(path, &bytes, problem)) {
        free(bytes.data);
        return NULL;
    }
    Encoding encoding = detect_encoding(bytes);
    if (encoding != ENCODING_BYTES) {
        Bytes converted = utf16_to_utf8(bytes, encoding);
        free(bytes.data);
        bytes = converted;
    }
    char *text = (char *)bytes.data;
    if (strlen(text) != bytes.size) {
        problem_set(problem,
                    "%s has zero bytes, so it is not UTF-8 or UTF-16 text; save it as UTF-8", path);
        free(text);
        return NULL;
    }
    drop_mark_and_returns(text);
    return text;
}
