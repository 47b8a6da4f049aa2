/* What a socket has carried, with IP and UDP headers. Up is toward the server. */
#pragma once

#include <stdint.h>

typedef struct Traffic {
    uint64_t bytes_up, bytes_down, datagrams_up, datagrams_down;
} Traffic;
