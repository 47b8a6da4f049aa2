#include "server/ctl/printable.h"

#include "common/base/base.h"
#include "common/base/text.h"

#include <stdio.h>

enum { MINUTE = 60, HOUR = 3600 };

PrintableText text_or(const json_t *object, const char *key, const char *otherwise)
{
    PrintableText shown;
    const char *text = json_string_value(json_object_get(object, key));
    text_copy_clean(shown.text, sizeof shown.text, text && text[0] ? text : otherwise);
    return shown;
}

PrintableText text_of(const json_t *object, const char *key)
{
    return text_or(object, key, "");
}

PrintableText name_of(const json_t *object, const char *key)
{
    PrintableText shown;
    text_copy(shown.text, sizeof shown.text, text_quote(text_of(object, key).text).text);
    return shown;
}

double number_of(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

bool is_true(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

PrintableText span_of(const json_t *object, const char *key)
{
    PrintableText shown;
    unsigned seconds = (unsigned)CLAMP(number_of(object, key), 0, UINT32_MAX);
    snprintf(shown.text, sizeof shown.text, "%u:%02u:%02u", seconds / HOUR, seconds % HOUR / MINUTE,
             seconds % MINUTE);
    return shown;
}

const char *plural(double count)
{
    return count == 1 ? "" : "s";
}
