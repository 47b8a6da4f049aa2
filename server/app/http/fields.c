#include "server/app/http/fields.h"

#include "common/base/text.h"

#include <string.h>

bool fields_read(const json_t *fields, HttpReply *refusal, const char *format, ...)
{
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    bool read = json_vunpack_ex((json_t *)fields, &error, JSON_STRICT, format, arguments) == 0;
    va_end(arguments);
    if (!read)
        *refusal =
            http_reply_error(STATUS_BAD_REQUEST, "the request's fields are wrong: %s", error.text);
    return read;
}

bool fields_check_text(const char *what, const char *text, size_t size, HttpReply *refusal)
{
    if (!text)
        return true;
    const char *fault = text_fault(text);
    if (fault)
        *refusal = http_reply_error(STATUS_BAD_REQUEST, "the %s %s", what, fault);
    else if (strlen(text) >= size)
        *refusal = http_reply_error(STATUS_BAD_REQUEST, "the %s is over %zu bytes", what, size - 1);
    return !fault && strlen(text) < size;
}

bool fields_read_number(const char *what, const char *text, int32_t most, int32_t *number,
                        HttpReply *refusal)
{
    Problem why;
    if (!text ||
        option_parse(&(Option){.type = OPTION_NUMBER, .min = 1, .max = most}, number, text, &why))
        return true;
    *refusal = http_reply_error(STATUS_BAD_REQUEST, "%s %s", what, why.text);
    return false;
}
