#include "common/net/endpoint.h"

#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define HOST_CHARACTERS LETTERS DIGITS "-_."
#define PATH_CHARACTERS LETTERS DIGITS "-_.~%!$&'()*+,;=:@/"

/* With room for spaces, and for a link's query. */
enum { TYPED_SIZE = 768, HTTP_PORT = 80 };

static const char *const prefixes[] = {
    [SCHEME_NONE] = "", [SCHEME_UDP] = "udp://", [SCHEME_WEBSOCKET] = "ws://"};

static bool made_of(const char *text, const char *characters)
{
    return text[strspn(text, characters)] == '\0';
}

static bool skip_prefix(char **text, const char *prefix)
{
    bool found = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

static bool refuse_length(Problem *problem)
{
    return problem_set(problem, "the address is too long: write HOST or HOST:PORT");
}

static bool copy_trimmed(const char *text, char typed[TYPED_SIZE], Problem *problem)
{
    if (strlen(text) >= TYPED_SIZE)
        return refuse_length(problem);
    text_copy(typed, TYPED_SIZE, text);
    text_trim(typed);
    const char *fault = text_fault(typed);
    return !fault || problem_set(problem, "the address %s: write HOST or HOST:PORT", fault);
}

/* Quotes no more of the text than leaves room for the remedy, and never part of a character. */
static bool refuse(Problem *problem, const char *text, const char *fault)
{
    char quoted[128];
    text_copy(quoted, sizeof quoted, text);
    return problem_set(problem, "\"%s\" %s", quoted, fault);
}

static bool is_ipv6(const char *text)
{
    IpAddress ip;
    return strchr(text, ':') && ip_parse(text, &ip);
}

static bool looks_like_ipv6(const char *authority)
{
    return authority[0] == '[' || strchr(authority, ':') != strrchr(authority, ':');
}

static bool parse_port(const char *text, uint16_t *port, Problem *problem)
{
    long number = made_of(text, DIGITS) ? strtol(text, NULL, 10) : 0;
    if (number < 1 || number > UINT16_MAX)
        return refuse(problem, text, "is not a port: use a number from 1 to 65535");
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
        return refuse(problem, host, "is not a host: use a name or an IP address");

    /* getaddrinfo would take 10.1 for 10.0.0.1, and a lone port for an address. */
    IpAddress ip;
    if (made_of(host, DIGITS ".") && !ip_parse(host, &ip))
        return refuse(problem, host,
                      "is not an IPv4 address: write four numbers from 0 to 255, such as "
                      "127.0.0.1");
    return true;
}

static bool parse_name_or_ipv4(char *authority, Endpoint *endpoint, Problem *problem)
{
    char *colon = strchr(authority, ':');
    if (colon) {
        *colon = '\0';
        if (!parse_port(colon + 1, &endpoint->port, problem))
            return false;
    }
    text_copy(endpoint->host, sizeof endpoint->host, authority);
    return check_host(authority, problem);
}

static bool refuse_ipv6(const char *text, Problem *problem)
{
    return refuse(problem, text,
                  "is not an IPv6 address: write one such as [2001:db8::1] or [2001:db8::1]:7777");
}

/* ::1:7777 is an address, and is also what someone types who means port 7777 of ::1. */
static bool parse_bare_ipv6(const char *authority, Endpoint *endpoint, Problem *problem)
{
    const char *last = strrchr(authority, ':') + 1;
    char before[ADDRESS_TEXT_SIZE];
    text_copy(before, MIN((size_t)(last - authority), sizeof before), authority);
    if (last[0] && made_of(last, DIGITS) && is_ipv6(before))
        return refuse(problem, authority,
                      "may end in a port: put the IPv6 address in brackets, as in [::1]:7777");
    text_copy(endpoint->host, sizeof endpoint->host, authority);
    return is_ipv6(authority) || refuse_ipv6(authority, problem);
}

static bool parse_bracketed_ipv6(const char *authority, Endpoint *endpoint, Problem *problem)
{
    const char *end = strchr(authority, ']');
    if (!end || (end[1] && end[1] != ':'))
        return refuse_ipv6(authority, problem);
    text_copy(endpoint->host, MIN((size_t)(end - authority), sizeof endpoint->host), authority + 1);
    if (!is_ipv6(endpoint->host))
        return refuse_ipv6(authority, problem);
    return !end[1] || parse_port(end + 2, &endpoint->port, problem);
}

static bool parse_authority(char *authority, Endpoint *endpoint, Problem *problem)
{
    if (!looks_like_ipv6(authority))
        return parse_name_or_ipv4(authority, endpoint, problem);
    if (endpoint->scheme == SCHEME_UDP)
        return refuse(problem, authority,
                      "looks like an IPv6 address, and the game's UDP speaks only IPv4: leave out "
                      "udp://, or use an IPv4 address");
    return authority[0] == '[' ? parse_bracketed_ipv6(authority, endpoint, problem)
                               : parse_bare_ipv6(authority, endpoint, problem);
}

/* Moves `text` past the scheme. */
static bool parse_scheme(char **text, Endpoint *endpoint, Problem *problem)
{
    const char *whole = *text;
    if (skip_prefix(text, "wss://") || skip_prefix(text, "https://"))
        return refuse(problem, whole,
                      "needs TLS, which only the browser's client has: open the https:// link in "
                      "a browser, or ask the host for the server's own HOST:PORT");
    if (skip_prefix(text, "http://")) {
        endpoint->scheme = SCHEME_WEBSOCKET;
        endpoint->port = 0;
        endpoint->tries_udp = true;
    } else if (skip_prefix(text, prefixes[SCHEME_WEBSOCKET])) {
        endpoint->scheme = SCHEME_WEBSOCKET;
    } else if (skip_prefix(text, prefixes[SCHEME_UDP])) {
        endpoint->scheme = SCHEME_UDP;
    } else if (strstr(whole, "://")) {
        return refuse(problem, whole,
                      "is a kind of URL that the game cannot use: write HOST:PORT or "
                      "ws://HOST:PORT");
    }
    return true;
}

static bool parse_path(const char *path, Endpoint *endpoint, Problem *problem)
{
    if (!path[0] || strcmp(path, "/") == 0)
        return true;
    if (endpoint->scheme != SCHEME_WEBSOCKET)
        return refuse(problem, path,
                      "is a path, which only WebSocket has: leave it out, or write "
                      "ws://HOST:PORT/PATH");
    if (!made_of(path, PATH_CHARACTERS))
        return refuse(problem, path,
                      "is not a path: write spaces and other such characters as a link does, as "
                      "in %20");
    text_copy(endpoint->path, sizeof endpoint->path, path);
    return strlen(path) < sizeof endpoint->path || refuse_length(problem);
}

static const char *prefix_of(const Endpoint *endpoint)
{
    return endpoint->tries_udp ? "http://" : prefixes[endpoint->scheme];
}

/* Gives the length that the whole would have. */
static int print(char text[ENDPOINT_TEXT_SIZE], const char *prefix, const Endpoint *endpoint,
                 const char *path)
{
    bool brackets = strchr(endpoint->host, ':');
    return snprintf(text, ENDPOINT_TEXT_SIZE, "%s%s%s%s:%u%s", prefix, brackets ? "[" : "",
                    endpoint->host, brackets ? "]" : "", endpoint->port, path);
}

bool endpoint_parse_server(const char *text, uint16_t default_port, Endpoint *endpoint,
                           Problem *problem)
{
    char typed[TYPED_SIZE] = "", *rest = typed;
    Endpoint parsed = {.port = default_port};
    if (!copy_trimmed(text, typed, problem) || !parse_scheme(&rest, &parsed, problem))
        return false;
    if (parsed.scheme == SCHEME_WEBSOCKET)
        rest[strcspn(rest, "?#")] = '\0';
    char *path = rest + strcspn(rest, "/");
    if (!parse_path(path, &parsed, problem))
        return false;
    *path = '\0';
    if (!parse_authority(rest, &parsed, problem))
        return false;
    if (parsed.tries_udp) {
        parsed.tries_udp = parsed.port && !parsed.path[0];
        parsed.port = parsed.port ? parsed.port : HTTP_PORT;
    }
    if (print(typed, prefix_of(&parsed), &parsed, parsed.path) >= ENDPOINT_TEXT_SIZE)
        return refuse_length(problem);
    *endpoint = parsed;
    return true;
}

bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint, Problem *problem)
{
    char typed[TYPED_SIZE] = "", *rest = typed;
    if (!copy_trimmed(text, typed, problem))
        return false;
    skip_prefix(&rest, prefixes[SCHEME_UDP]);
    if (strstr(rest, "://"))
        return refuse(problem, typed, "is a URL: write HOST or HOST:PORT");
    if (looks_like_ipv6(rest))
        return refuse(problem, rest,
                      "looks like an IPv6 address, and only IPv4 will do here: use an IPv4 "
                      "address or a name that has one");
    Endpoint parsed = {.port = default_port};
    if (!parse_name_or_ipv4(rest, &parsed, problem))
        return false;
    *endpoint = parsed;
    return true;
}

void endpoint_format(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE])
{
    ASSERT(print(text, prefix_of(endpoint), endpoint, endpoint->path) < ENDPOINT_TEXT_SIZE);
}

void endpoint_format_authority(const Endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE])
{
    ASSERT(print(text, "", endpoint, "") < ENDPOINT_TEXT_SIZE);
}
