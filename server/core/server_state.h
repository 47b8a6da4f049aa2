/* The parts that make up a Server. Only the files of this folder see them together. Each part lives
 * in a subfolder, and is given just the other parts that it needs. */
#pragma once

#include "server/core/session/admission.h"
#include "server/core/session/handshake.h"

struct Server {
    ServerStats stats;
    Overload overload;
    AccessControl access;
    RoomScheduler scheduler;
    RoomDirectory directory;
    Sessions sessions;
    Handshake handshake;
    Admission admission;
    Community community;
    Micros next_upkeep;
    int64_t (*calendar)(void);
    Micros drain_by; /* once the admission is draining */
    uint32_t rounds_cut_short;
};
