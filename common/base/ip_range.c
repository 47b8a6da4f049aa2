#include "common/base/ip_range.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ",; \t"

static bool parse_range(const char *text, size_t length, IpRange *range)
{
    char address[ADDRESS_TEXT_SIZE];
    if (length >= sizeof address)
        return false;
    snprintf(address, sizeof address, "%.*s", (int)length, text);
    char *bits = strchr(address, '/');
    if (bits)
        *bits++ = '\0';
    if (!ip_parse(address, &range->first))
        return false;
    long most = ip_bits(range->first), prefix = most;
    if (bits &&
        (!bits[0] || bits[strspn(bits, "0123456789")] || (prefix = strtol(bits, NULL, 10)) > most))
        return false;
    range->prefix_bits = (int)prefix;
    range->first = ip_prefix(range->first, range->prefix_bits);
    return true;
}

bool ip_range_parse(const char *text, IpRange *range)
{
    return parse_range(text, strlen(text), range);
}

void ip_range_format(IpRange range, char text[ADDRESS_TEXT_SIZE])
{
    ip_format(range.first, text);
    size_t length = strlen(text);
    if (!ip_range_is_single(range))
        snprintf(text + length, ADDRESS_TEXT_SIZE - length, "/%d", range.prefix_bits);
}

bool ip_range_is_single(IpRange range)
{
    return range.prefix_bits == ip_bits(range.first);
}

bool ip_range_contains(IpRange range, IpAddress ip)
{
    return ip_is_v4(ip) == ip_is_v4(range.first) &&
           ip_equal(ip_prefix(ip, range.prefix_bits), range.first);
}

bool ip_ranges_parse(const char *text, IpRanges *ranges, Problem *problem)
{
    ranges->count = 0;
    for (size_t length; *(text += strspn(text, SEPARATORS)); text += length) {
        length = strcspn(text, SEPARATORS);
        if (ranges->count == IP_RANGES_MAX)
            return problem_set(problem, "it lists more than %d: use ranges such as 10.0.0.0/8",
                               IP_RANGES_MAX);
        if (!parse_range(text, length, &ranges->ranges[ranges->count++]))
            return problem_set(problem,
                               "\"%.*s\" is not an IP address or a range: write one such as "
                               "127.0.0.1, ::1 or 10.0.0.0/8",
                               (int)length, text);
    }
    return true;
}

bool ip_ranges_contain(const IpRanges *ranges, IpAddress ip)
{
    for (const IpRange *range = ranges->ranges; range < ranges->ranges + ranges->count; range++)
        if (ip_range_contains(*range, ip))
            return true;
    return false;
}
