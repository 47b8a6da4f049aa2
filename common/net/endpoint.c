#include "common/net/endpoint.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SCHEME "udp://"
#define DIGITS "0123456789"
#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_." DIGITS

/* With room for a scheme, a port and some spaces. */
enum { TYPED_SIZE = HOST_SIZE + 64 };

static bool made_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

static bool parse_port(const char *text, uint16_t *port, Problem *problem)
{
    long number = made_of(text, DIGITS) ? strtol(text, NULL, 10) : 0;
    if (number < 1 || number > UINT16_MAX)
        return problem_set(problem, "\"%s\" is not a port: use a number from 1 to 65535", text);
    *port = (uint16_t)number;
    return true;
}

static bool check_host(const char *host, Problem *problem)
{
    if (!host[0])
        return problem_set(problem, "the address names no host: write one such as 127.0.0.1");
    if (strlen(host) >= HOST_SIZE)
        return problem_set(problem, "the host's name is too long: check the address");
    if (!made_of(host, HOST_CHARACTERS))
        return problem_set(problem, "\"%s\" is not a host: use a name or an IPv4 address", host);

    /* getaddrinfo would take 10.1 for 10.0.0.1, and a lone port for an address. */
    IpAddress ip;
    if (made_of(host, DIGITS ".") && !ip_parse(host, &ip))
        return problem_set(problem,
                           "\"%s\" is not an IPv4 address: write four numbers from 0 to 255, "
                           "such as 127.0.0.1",
                           host);
    return true;
}

bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint, Problem *problem)
{
    char typed[TYPED_SIZE];
    if (strlen(text) >= sizeof typed)
        return problem_set(problem, "the address is too long: write HOST or HOST:PORT");
    text_copy(typed, sizeof typed, text);
    text_trim(typed);
    const char *fault = text_fault(typed);
    if (fault)
        return problem_set(problem, "the address %s: write HOST or HOST:PORT", fault);

    char *host = typed + (strncasecmp(typed, SCHEME, strlen(SCHEME)) == 0 ? strlen(SCHEME) : 0);
    if (strstr(host, "://"))
        return problem_set(problem, "\"%s\" is a URL: write HOST or HOST:PORT", typed);
    char *colon = strchr(host, ':');
    if (host[0] == '[' || colon != strrchr(host, ':'))
        return problem_set(problem,
                           "\"%s\" looks like an IPv6 address, and Arcfire speaks only IPv4: "
                           "use an IPv4 address or a name that has one",
                           host);

    Endpoint parsed = {.port = default_port};
    if (colon) {
        *colon = '\0';
        if (!parse_port(colon + 1, &parsed.port, problem))
            return false;
    }
    if (!check_host(host, problem))
        return false;
    text_copy(parsed.host, sizeof parsed.host, host);
    *endpoint = parsed;
    return true;
}
