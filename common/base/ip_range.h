/* Ranges of IP addresses, as people write them: one address, or a prefix such as 10.0.0.0/8. */
#pragma once

#include "common/base/address.h"

enum { IP_RANGES_MAX = 64 };

typedef struct IpRange {
    IpAddress first;
    int prefix_bits;
} IpRange;

/* The bits after the prefix are set to zero. */
bool ip_range_parse(const char *text, IpRange *range);

/* One address is written with no prefix. */
void ip_range_format(IpRange range, char text[ADDRESS_TEXT_SIZE]);

bool ip_range_is_single(IpRange range);
bool ip_range_contains(IpRange range, IpAddress ip);

/* All zeros is empty. */
typedef struct IpRanges {
    IpRange ranges[IP_RANGES_MAX];
    size_t count;
} IpRanges;

/* Reads a list whose entries are parted by commas, semicolons or spaces. */
bool ip_ranges_parse(const char *text, IpRanges *ranges, Problem *problem);
bool ip_ranges_contain(const IpRanges *ranges, IpAddress ip);
