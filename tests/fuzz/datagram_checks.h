/* Checks of the packet filter and the A2S reader, which pass each a datagram directly. ENet's
 * buffer has room to spare, and would hide a read past a datagram's end from AddressSanitizer. */
#pragma once

#include "common/base/base.h"

/* What packet_filter_apply lets through must be what its header promises, by ENet's own sizes. */
void datagram_check_filter(const uint8_t *bytes, size_t size);

/* What query_read accepts must survive being written and read again. */
void datagram_check_query(const uint8_t *bytes, size_t size);
