/* One bot: a real client whose controls are worked by a Brain. A bot keeps one link to the server
 * for its whole life, and makes visits over it, each with a new client. It adds what it measures to
 * a BotSample. */
#pragma once

#include "client/bots/ai/brain.h"
#include "client/bots/results/results.h"
#include "client/core/server_connection.h"
#include "common/base/rng.h"

typedef enum BotState {
    BOT_AWAY,
    BOT_JOINING,
    BOT_PLAYING, /* or reconnecting */
    /* It gives no more commands, and waits for the results of its last ones.
     * Otherwise a stall at the end would go unseen, and the last shots uncounted. */
    BOT_SETTLING,
    BOT_FAILED, /* refused, or sent away */
} BotState;

/* It must stay where it is from bot_init on: its client points at it. */
typedef struct Bot {
    BotState state;
    uint32_t index;
    bool admitted;  /* it has joined since the load profile last started it */
    bool lingering; /* its last visit is over, but the goodbye may not have arrived */
    Micros until;   /* when it has had enough of playing, or of settling */

    const Plan *plan;
    const BotGroup *group;
    BotSample *sample;
    ServerConnection connection;
    Client *client; /* the connection's; it and the brain exist only during a visit */
    Brain *brain;
    Rng rng;
    uint32_t joins;
    Micros now, first_started;

    /* Of this visit. */
    Micros started, last_snapshot;
    bool dropped;
    uint64_t datagrams_before_settling;
    Reason lost_for;

    /* How much is in the tally already. */
    Micros reported_at;
    ClientStats reported_stats;
    Traffic reported_traffic;

    Problem link_failure; /* last, because it is large and seldom read */
} Bot;

/* Opens its link, and sends nothing yet. `samples` is laid out as in Measurements. */
bool bot_init(Bot *bot, uint32_t index, const Plan *plan, BotSample *samples, Problem *problem);
void bot_destroy(Bot *bot);

/* Begins a visit. */
void bot_start(Bot *bot, Micros now);

void bot_prefetch(const Bot *bot);

/* One frame of a visit: receive, think, send. `due` is when the frame should have run. */
void bot_serve(Bot *bot, Micros due, Micros now);

/* The two steps that end a visit, and whether the second is due. */
void bot_settle(Bot *bot, Micros now);
bool bot_is_settled(const Bot *bot, Micros now);
void bot_leave(Bot *bot, Micros now);

/* One frame while it is lingering. No visit may begin until that is over. */
void bot_linger(Bot *bot, Micros now);

/* Brings the tally up to date with the counts that are not kept there as they happen. */
void bot_report(Bot *bot, Micros now);

/* Whether it is in the game and its connection is up. */
bool bot_is_connected(const Bot *bot);
