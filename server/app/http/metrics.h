/* Writes the /metrics page in Prometheus's text format. Names are only ever added. No label holds
 * anything that a player chose, so the number of series is fixed. */
#pragma once

#include "server/app/host/status_snapshot.h"
#include "server/app/records/recorder.h"
#include "server/app/records/replay_store.h"

#define METRICS_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* The caller frees it. */
char *metrics_text(const StatusSnapshot *snapshot, const Recorder *recorder,
                   const ReplayStore *replays);
