/* Reads the few header values that libevent leaves as text. They come from strangers. */
#pragma once

#include "common/base/ip_range.h"

/* Whether a list such as Connection or Accept-Encoding has this word, in any letter case, and does
 * not refuse it with q=0. The list may be NULL. */
bool header_lists(const char *list, const char *word);

/* Finds the client behind a chain of proxies. Each proxy adds the address that it heard from to the
 * end of X-Forwarded-For, and a client can write anything before those. So this goes backwards from
 * `peer`, and believes an entry only if a trusted proxy added it. */
IpAddress header_forwarded_client(const char *forwarded_for, IpAddress peer,
                                  const IpRanges *trusted);
