/* Describes a replay that is being watched, for the trace. */
#pragma once

#include "client/game/replay/viewer.h"

#include <jansson.h>

json_t *replay_json_of(const Viewer *viewer);
