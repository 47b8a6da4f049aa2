/* Takes the orders that moderators give inside the game off the main thread, carries them out, and
 * tells the room or the moderator how it went. It also audits the votes that have passed. */
#pragma once

#include "common/threads/job_queue.h"
#include "server/app/moderation/moderation.h"

JobQueue *in_game_queue_create(Moderation *moderation);

/* The hook `moderate`, whose context is that queue. */
bool in_game_take_order(void *queue, const ModeratorOrder *order);
