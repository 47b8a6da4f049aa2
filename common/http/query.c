#include "common/http/query.h"

#include "common/base/base.h"

#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <stdlib.h>

json_t *query_to_json(const char *query)
{
    struct evkeyvalq pairs;
    if (evhttp_parse_query_str(query ? query : "", &pairs) != 0)
        return NULL;
    json_t *fields = json_object();
    for (const struct evkeyval *pair = pairs.tqh_first; pair && fields;
         pair = pair->next.tqe_next) {
        if (json_object_set_new(fields, pair->key, json_string(pair->value)) != 0) {
            json_decref(fields);
            fields = NULL;
        }
    }
    evhttp_clear_headers(&pairs);
    return fields;
}

char *query_from_json(const char *path, const json_t *fields)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    ASSERT(out);
    fputs(path, out);
    const char *key, *separator = "?";
    json_t *value;
    json_object_foreach ((json_t *)fields, key, value) {
        char *encoded = json_is_string(value) ? evhttp_uriencode(json_string_value(value), -1, 0)
                                              : json_dumps(value, JSON_ENCODE_ANY);
        ASSERT(encoded);
        fprintf(out, "%s%s=%s", separator, key, encoded);
        free(encoded);
        separator = "&";
    }
    ASSERT(fclose(out) == 0);
    return text;
}

void html_write(FILE *out, const char *text)
{
    char *escaped = evhttp_htmlescape(text);
    ASSERT(escaped);
    fputs(escaped, out);
    free(escaped);
}
