/* A listener that counts a client's events and keeps its lines. All zeros is ready. */
#pragma once

#include "client/core/session/event.h"

enum { EAR_LINES = 256 };

typedef struct Ear {
    uint32_t counts[EVENT_OWN_HIT + 1];
    Event last[EVENT_OWN_HIT + 1];
    Line lines[EAR_LINES];
} Ear;

Listener ear_listener(Ear *ear);

/* How many of its lines are of this kind and hold this text. */
int ear_lines(const Ear *ear, LineKind kind, const char *text);
