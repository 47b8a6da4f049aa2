#include "common/http/url.h"

#include "common/base/text.h"

#include <event2/http.h>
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
