#include "common/http/header_values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t"

static bool is_refused(const char *parameters)
{
    parameters += strspn(parameters, SPACES ";");
    return strncasecmp(parameters, "q=", 2) == 0 && strtod(parameters + 2, NULL) == 0;
}

bool header_lists(const char *list, const char *word)
{
    for (; list && *list; list += strcspn(list, ",")) {
        list += strspn(list, SPACES ",");
        size_t length = strcspn(list, SPACES ",;");
        if (length == strlen(word) && strncasecmp(list, word, length) == 0)
            return !is_refused(list + length);
    }
    return false;
}

/* Some proxies add the client's port, as 203.0.113.9:4711 or [2001:db8::9]:4711. */
static bool parse_entry(const char *entry, size_t length, IpAddress *ip)
{
    char copy[2 * ADDRESS_TEXT_SIZE];
    if (length >= sizeof copy)
        return false;
    snprintf(copy, sizeof copy, "%.*s", (int)length, entry);
    char *text = copy + strspn(copy, SPACES);
    text[strcspn(text, SPACES)] = '\0';
    if (text[0] == '[') {
        text++;
        text[strcspn(text, "]")] = '\0';
    } else if (strchr(text, ':') == strrchr(text, ':')) {
        text[strcspn(text, ":")] = '\0';
    }
    return ip_parse(text, ip);
}

IpAddress header_forwarded_client(const char *forwarded_for, IpAddress peer,
                                  const IpRanges *trusted)
{
    size_t end = strlen(forwarded_for);
    while (end > 0 && ip_ranges_contain(trusted, peer)) {
        const char *comma = memrchr(forwarded_for, ',', end);
        size_t start = comma ? (size_t)(comma - forwarded_for) + 1 : 0;
        if (!parse_entry(forwarded_for + start, end - start, &peer))
            break;
        end = comma ? start - 1 : 0;
    }
    return peer;
}
