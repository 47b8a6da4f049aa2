/* The parts that make up a Server. Only the files of this folder see them together. Each part lives
 * in a subfolder, and is given just the other parts that it needs. */
#pragma once

#include "server/core/session/admission.h"
#include "server/core/session/handshake.h"

struct Server {
    ServerStats stats;
    Overload overload;
    Bans bans;
    RoomScheduler scheduler;
    RoomDirectory directory;
    Sessions sessions;
    Handshake handshake;
    Admission admission;
    Micros next_upkeep;
    uint32_t (*today)(void);
    Micros drain_by; /* once the admission is draining */
};
