/* Ranges of IP addresses, as people write them: one address, or a prefix such as 10.0.0.0/8. */
#pragma once

#include "common/base/address.h"

enum { IP_RANGES_MAX = 64 };

typedef struct IpRange {
    IpAddress first;
    int prefix_bits;
} IpRange;

/* All zeros is empty. */
typedef struct IpRanges {
    IpRange ranges[IP_RANGES_MAX];
    size_t count;
} IpRanges;

/* Reads a list whose entries are parted by commas, semicolons or spaces. */
bool ip_ranges_parse(const char *text, IpRanges *ranges, Problem *problem);
bool ip_ranges_contain(const IpRanges *ranges, IpAddress ip);
