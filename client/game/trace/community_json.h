/* Builds the trace's fields about a server's policy, votes, records and leaderboards. Each function
 * returns a new reference, which the caller owns. */
#pragma once

#include "client/core/community.h"
#include "client/game/view/frame_view.h"

#include <jansson.h>

json_t *community_json_of(const FrameView *frame);

/* The rows from `first` up to `end`. */
json_t *community_json_rows(const Leaderboard *board, size_t first, size_t end);
