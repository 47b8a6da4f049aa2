#include "client/game/hud/state/feed.h"

#include "common/base/text.h"

#include <string.h>

static const Micros row_time = 5 * SECOND;

static void remove_row(Feed *feed, size_t index)
{
    feed->count--;
    memmove(&feed->rows[index], &feed->rows[index + 1], (feed->count - index) * sizeof(FeedRow));
}

void feed_expire(Feed *feed, Micros now)
{
    for (size_t i = feed->count; i-- > 0;)
        if (now >= feed->rows[i].ends)
            remove_row(feed, i);
}

/* Chooses the row to evict. Kills go first, so that they cannot push out a downed team-mate. */
static size_t least_wanted(const Feed *feed)
{
    for (size_t i = 0; i < feed->count; i++)
        if (!feed->rows[i].downed)
            return i;
    return 0;
}

static void add(Feed *feed, FeedRow row, const char *name, Micros now)
{
    if (feed->count == FEED_ROWS)
        remove_row(feed, least_wanted(feed));
    text_copy(row.name, sizeof row.name, name);
    row.ends = now + row_time;
    feed->rows[feed->count++] = row;
}

static void add_kill(Feed *feed, const Event *event, const Member *killer, Micros now)
{
    for (FeedRow *row = feed->rows; row < feed->rows + feed->count; row++) {
        if (!row->downed && row->member == event->player && row->kind == event->kind) {
            row->count++;
            row->ends = now + row_time;
            return;
        }
    }
    add(feed, (FeedRow){.member = event->player, .kind = event->kind, .count = 1}, killer->name,
        now);
}

void feed_on_event(Feed *feed, const Event *event, const RoomState *room, Micros now)
{
    feed_expire(feed, now);
    if (event->type == EVENT_DEATH && entity_is_enemy(event->kind)) {
        const Member *killer = room_state_member(room, event->player);
        if (killer)
            add_kill(feed, event, killer, now);
    } else if (event->type == EVENT_LINE && event->line->kind == LINE_DOWNED) {
        FeedRow row = {.downed = true, .member = event->line->member};
        text_copy(row.cause, sizeof row.cause, event->line->text);
        add(feed, row, event->line->name, now);
    }
}
