#include "common/net/join_link.h"

#include "common/base/text.h"
#include "common/http/url.h"

#include <stdlib.h>
#include <string.h>

/* The caller frees the copy. */
static char *unwrapped(const char *text)
{
    char *copy = allocate(strlen(text) + 1, 1);
    size_t length = 0;
    for (; *text; text++)
        if (!strchr("\t\r\n", *text))
            copy[length++] = *text;
    text_trim(copy);
    length = strlen(copy);
    if (copy[0] == '<' && copy[length - 1] == '>') {
        memmove(copy, copy + 1, length - 2);
        copy[length - 2] = '\0';
    }
    return copy;
}

static bool read_value(const char *query, const char *key, char value[JOIN_LINK_VALUE_SIZE])
{
    char *found = url_query_value(query, key);
    if (!found)
        return false;
    text_trim(found);
    text_copy(value, JOIN_LINK_VALUE_SIZE, found);
    free(found);
    return true;
}

bool join_link_parse(const char *text, uint16_t default_port, JoinLink *link, Problem *problem)
{
    char *address = unwrapped(text);
    address[strcspn(address, "#")] = '\0';
    char *query = strchr(address, '?');
    *link = (JoinLink){0};
    if (query) {
        *query++ = '\0';
        link->has_room = read_value(query, "room", link->room);
        read_value(query, "name", link->name);
    }
    bool parsed = endpoint_parse_server(address, default_port, &link->server, problem);
    free(address);
    return parsed;
}

void join_link_encode(const char *value, char *encoded, size_t size)
{
    url_encode(value, encoded, size);
}
