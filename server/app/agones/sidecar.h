/* The REST calls of Agones's sidecar. Each blocks for a few seconds at most, and gives false if it
 * was not accepted. A trouble is logged when it begins and when it ends, and not at every try. */
#pragma once

#include "server/app/agones/reservations.h"

/* A Fleet's allocationOverflow sets this label to "true" on a server that it wants gone. */
#define OUTDATED_LABEL "arcfire-outdated"

/* For one thread. */
typedef struct Sidecar {
    uint16_t port;
    int cancel_fd;    /* as in an HttpCall */
    bool quiet;       /* another thread logs the sidecar's comings and goings */
    bool absent;      /* the last call had no answer */
    uint32_t refused; /* a bit for each kind of call whose last answer was an error */
} Sidecar;

typedef enum SidecarSignal {
    SIDECAR_HEALTH,
    SIDECAR_READY,
    SIDECAR_ALLOCATE,
    SIDECAR_SHUTDOWN,
} SidecarSignal;

typedef enum AgonesState {
    STATE_STARTING,
    STATE_READY, /* or reserved */
    STATE_ALLOCATED,
    STATE_ENDING,
    STATE_OTHER, /* on its way to ready, or a state that is newer than this code */
} AgonesState;

/* What Agones has on record, which lags behind what it has been told. */
typedef struct AgonesRecord {
    AgonesState state;
    char last_allocated[64]; /* changes each time that a player is sent here */
    bool outdated;
    bool has_room; /* in the counter as the allocator sees it; false if there is no counter */
} AgonesRecord;

bool sidecar_signal(Sidecar *sidecar, SidecarSignal signal);
bool sidecar_read(Sidecar *sidecar, AgonesRecord *record);

/* The counter as it will be once the sidecar has applied the changes that it has accepted. */
bool sidecar_read_players(Sidecar *sidecar, AgonesCounter *counter);

/* The sidecar adds `count_change` to whatever the count is by the time that it applies it. */
bool sidecar_change_players(Sidecar *sidecar, int64_t count_change, int64_t capacity);
