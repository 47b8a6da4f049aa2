/* How often to repeat something on a link that loses packets, without waiting to hear that it was
 * lost. A resend comes a round trip late, while a repeat in the next packet costs only bytes. So a
 * clean link gets no repeats, and a lossy one gets more the more it loses: 0.7 on average at 0.5%,
 * and MOST_REPEATS from 5%. Both ends use it, the server for records and the client for
 * commands. */
#pragma once

#include <stdint.h>

enum { MOST_REPEATS = 3 };

/* All zeros knows nothing of the link yet. */
typedef struct Redundancy {
    uint16_t samples;
    float loss;  /* the share of recent packets */
    float carry; /* the part of a repeat that has not yet been made */
} Redundancy;

/* One packet arrived, after this many that did not. */
void redundancy_note_arrival(Redundancy *redundancy, uint32_t lost_before);

/* How many repeats to make this time. The average need not be whole. */
uint32_t redundancy_take(Redundancy *redundancy);
