/* The events that a client emits for a program to show, play a sound for, or count. An event in the
 * world is emitted when the drawn time reaches it, and exactly once however many snapshots repeat
 * it. */
#pragma once

#include "client/core/session/point.h"
#include "common/rules/entity.h"
#include "protocol/message.h"

typedef enum EventType {
    /* The connection. */
    EVENT_JOINED, /* `count` is 1 when the old place was resumed */
    EVENT_LOST,   /* for `reason`; the client is trying to get back in */
    EVENT_ENDED,  /* for `reason`; it has stopped */

    /* The room. */
    EVENT_LINE,       /* chat or a notice: `line`; `count` is 1 if it is in the server's greeting */
    EVENT_WAVE,       /* `count` is its number */
    EVENT_ROUND,      /* one began or ended */
    EVENT_CRATE,      /* the crate `at` was damaged; `count` is the chops it has left */
    EVENT_WALL,       /* the wall `at` was smashed */
    EVENT_LOBBY,      /* the room's lobby came to the LobbyStage `count` */
    EVENT_STAGE,      /* the campaign came to the CampaignStage `count` */
    EVENT_LIFE_SPENT, /* the team has `count` left */
    EVENT_UPGRADE,    /* `player` put the Upgrade `detail` on the bullet `count` */

    /* The world. These carry `id`, `kind`, `at`, `player` and `detail` as in the entity's state. */
    EVENT_SHOT,    /* a shot was fired, or fire began to fall */
    EVENT_IMPACT,  /* it met something (`end` says what), or arrived (END_NONE) */
    EVENT_HURT,    /* a player or an enemy took `count` hits, a last one included */
    EVENT_DEATH,   /* an enemy was killed, or a player downed */
    EVENT_PICKUP,  /* a pickup was taken */
    EVENT_RESPAWN, /* a player was put back in the arena; `count` is 1 if they were revived */
    EVENT_DRY,     /* a click found every bullet in flight */
    /* The world, in the campaign only. */
    EVENT_APPEAR, /* a hazard's warning began, a marker was dropped, or a boss began its entrance */
    EVENT_STRIKE, /* a hazard's warning ended */
    EVENT_CHARGE, /* a boss began to signal a charge */
    EVENT_PHASE,  /* a boss began its phase `count`, which is 0 at the end of its entrance */
    EVENT_HEAL,   /* a standing player gained `count` hit points */
    EVENT_PIERCE, /* the client's own shot passed through an enemy */

    /* Measurements. */
    EVENT_SNAPSHOT,    /* `span` since the one before, 0 for the first; `count` were lost between */
    EVENT_COMMAND_RUN, /* `span` from when it was due until it was shown run, or given up */
    EVENT_PONG,        /* `span` is one round trip */
    EVENT_OWN_HIT,     /* the server says that the shot of command `count` hit */
} EventType;

typedef struct Event {
    EventType type;
    uint32_t id;
    int kind;
    EntityEnd end;
    Point at;
    uint32_t player;
    uint32_t count;
    uint32_t detail;
    Micros span;
    Reason reason;
    const Line *line; /* its texts are clean, and it lasts only for the call */
} Event;

/* Called from inside the client's functions. It may read the client, but must not update,
 * feed or destroy this client or any other. */
typedef struct Listener {
    void *context;
    void (*on_event)(void *context, const Event *event);
} Listener;

static inline void listener_emit(const Listener *listener, Event event)
{
    if (listener->on_event)
        listener->on_event(listener->context, &event);
}
