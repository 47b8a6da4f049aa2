#include "server/data/maps/tile_data.h"

#include "server/data/json_fields.h"

#include <endian.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define BLANKS " \t\r\n"

static bool check_count(size_t found, size_t count, Problem *problem)
{
    if (found > count)
        return problem_set(problem, "holds more than the %zu tiles that its size calls for", count);
    if (found < count)
        return problem_set(problem, "holds %zu tiles, but its size calls for %zu", found, count);
    return true;
}

static bool refuse_tile(size_t position, Problem *problem)
{
    return problem_set(problem, "has something that is no tile's number, at position %zu",
                       position + 1);
}

static bool decode_array(const json_t *data, uint32_t *gids, size_t count, Problem *problem)
{
    if (!check_count(json_array_size(data), count, problem))
        return false;
    for (size_t i = 0; i < count; i++) {
        const json_t *tile = json_array_get(data, i);
        double gid = json_number_value(tile);
        /* Other tools write a flipped tile as a negative number. */
        if (!json_is_number(tile) || gid < INT32_MIN || gid > UINT32_MAX)
            return refuse_tile(i, problem);
        gids[i] = (uint32_t)(int64_t)gid;
    }
    return true;
}

static bool decode_csv(const char *text, uint32_t *gids, size_t count, Problem *problem)
{
    size_t found = 0;
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS)) {
        if (found == count)
            return check_count(found + 1, count, problem);
        char *end;
        long long gid = strtoll(text, &end, 10);
        if (end == text || gid < INT32_MIN || gid > UINT32_MAX)
            return refuse_tile(found, problem);
        gids[found++] = (uint32_t)gid;
        text = end + strspn(end, BLANKS);
        text += *text == ',';
    }
    return check_count(found, count, problem);
}

/* Each of these gives the size of the unpacked data, more than `capacity` if that does not fit, or
 * -1 if it is damaged. */

static int64_t unpack_plain(const uint8_t *packed, size_t size, uint8_t *out, size_t capacity)
{
    memcpy(out, packed, MIN(size, capacity));
    return (int64_t)size;
}

static int64_t unpack_deflate(const uint8_t *packed, size_t size, uint8_t *out, size_t capacity)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .avail_out = (uInt)capacity};
    stream.next_out = out;
    ASSERT(inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK);
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END)
        return (int64_t)stream.total_out;
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? (int64_t)capacity + 1 : -1;
}

static int64_t unpack_zstd(const uint8_t *packed, size_t size, uint8_t *out, size_t capacity)
{
    size_t result = ZSTD_decompress(out, capacity, packed, size);
    if (!ZSTD_isError(result))
        return (int64_t)result;
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? (int64_t)capacity + 1 : -1;
}

static const struct {
    const char *name;
    int64_t (*unpack)(const uint8_t *packed, size_t size, uint8_t *out, size_t capacity);
} compressions[] = {
    {"", unpack_plain}, {"zlib", unpack_deflate}, {"gzip", unpack_deflate}, {"zstd", unpack_zstd}};

static bool decode_base64(const char *text, const char *compression, uint32_t *gids, size_t count,
                          Problem *problem)
{
    size_t kind = 0;
    while (strcmp(compressions[kind].name, compression) != 0)
        if (++kind == COUNT_OF(compressions))
            return problem_set(problem, "is compressed with %s, and not zlib, gzip or zstd",
                               map_quote(compression).text);
    size_t length = strlen(text), size;
    uint8_t *packed = allocate(length + 1, 1);
    bool is_base64 = sodium_base642bin(packed, length + 1, text, length, BLANKS, &size, NULL,
                                       sodium_base64_VARIANT_ORIGINAL) == 0;
    size_t capacity = count * sizeof *gids;
    int64_t unpacked =
        is_base64 ? compressions[kind].unpack(packed, size, (uint8_t *)gids, capacity) : -1;
    free(packed);
    if (unpacked < 0)
        return problem_set(problem, "has damaged %s data", is_base64 ? compression : "base64");
    size_t found = (size_t)unpacked > capacity ? count + 1 : (size_t)unpacked / sizeof *gids;
    if (!check_count(found, count, problem))
        return false;
    for (size_t i = 0; i < count; i++)
        gids[i] = le32toh(gids[i]);
    return true;
}

bool tile_data_decode(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                      Problem *problem)
{
    const char *encoding = field_text(layer, "encoding"), *text = json_string_value(data);
    if (json_is_array(data))
        return decode_array(data, gids, count, problem);
    if (!text)
        return problem_set(problem, "has no data");
    if (strcmp(encoding, "base64") == 0)
        return decode_base64(text, field_text(layer, "compression"), gids, count, problem);
    if (!encoding[0] || strcmp(encoding, "csv") == 0)
        return decode_csv(text, gids, count, problem);
    return problem_set(problem, "is encoded as %s, and not csv or base64",
                       map_quote(encoding).text);
}
