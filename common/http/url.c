#include "common/http/url.h"

#include "common/base/text.h"

#include <event2/http.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_plain_http(const struct evhttp_uri *uri)
{
    const char *scheme = evhttp_uri_get_scheme(uri), *host = evhttp_uri_get_host(uri);
    return scheme && (strcasecmp(scheme, "http") == 0 || strcasecmp(scheme, "https") == 0) &&
           host && host[0] && !evhttp_uri_get_userinfo(uri) && !evhttp_uri_get_query(uri) &&
           !evhttp_uri_get_fragment(uri);
}

bool url_folder_path(const char *url, char *path, size_t size)
{
    struct evhttp_uri *uri = evhttp_uri_parse(url);
    if (!uri)
        return false;
    const char *whole = is_plain_http(uri) ? evhttp_uri_get_path(uri) : "";
    size_t length = strlen(whole);
    bool fits = length > 0 && length <= size && whole[length - 1] == '/';
    if (fits)
        text_copy(path, length, whole);
    evhttp_uri_free(uri);
    return fits;
}

static char *decoded(const char *text, size_t length)
{
    char *part = strndup(text, length);
    ASSERT(part);
    char *result = evhttp_uridecode(part, true, NULL);
    ASSERT(result);
    free(part);
    return result;
}

/* libevent's own evhttp_parse_query_str refuses a whole query for one key that has no value. */
char *url_query_value(const char *query, const char *key)
{
    while (*query) {
        size_t length = strcspn(query, "&"), key_length = strcspn(query, "&=");
        char *found = decoded(query, key_length);
        bool matches = strcmp(found, key) == 0;
        free(found);
        size_t value_at = MIN(key_length + 1, length);
        if (matches)
            return decoded(query + value_at, length - value_at);
        query += length + (query[length] == '&');
    }
    return NULL;
}

void url_encode(const char *text, char *encoded, size_t size)
{
    char *result = evhttp_uriencode(text, -1, false);
    ASSERT(result);
    text_copy(encoded, size, result);
    free(result);
}
