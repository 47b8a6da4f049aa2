/* The server's life as an Agones game server: ready, allocated at the first join, and shut down
 * once it has been empty for long enough, or has drained because a rollout has replaced it.
 *
 * It runs on two threads of its own, so that a slow sidecar delays no tick and a slow call no sign
 * of health. It compares what Agones has on record with what should be there and mends the
 * difference, so a call that is lost, or that a restarted sidecar forgets, is simply made again. */
#pragma once

#include "server/app/host/main_thread.h"

typedef struct Agones Agones;

/* Gives NULL, and does nothing, if the configuration has no sidecar. */
Agones *agones_start(const Config *config, MainThread *main_thread);

/* Returns at once if the main thread takes no more calls. Accepts NULL. */
void agones_stop(Agones *agones);
