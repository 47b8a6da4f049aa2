/* One bot: a real client on a socket of its own, with a brain at the controls. */
#pragma once

#include "client/bots/brain.h"
#include "client/bots/plan.h"
#include "client/bots/tally.h"
#include "common/base/rng.h"
#include "common/net/dialer.h"

/* It must stay where it is from bot_init on: its dialer and its client point at it. */
typedef struct Bot {
    const Plan *plan;
    Tally *tally;
    uint32_t index;
    Dialer *dialer;
    Client *client; /* NULL until it is started */
    Brain *brain;
    Micros started, now;
    Rng rng;
    Micros leaves;  /* when a churning bot ends this visit */
    Totals earlier; /* of its finished visits */
    bool seated;    /* on this visit */
    bool joined, dropped;
    bool finished; /* nothing that happens to it is counted any more */
} Bot;

/* Takes a socket, and sends nothing yet. */
bool bot_init(Bot *bot, uint32_t index, const Plan *plan, Address server, Tally *tally,
              Problem *problem);
void bot_destroy(Bot *bot);

void bot_start(Bot *bot, Micros now);

/* One frame: receive, think, send. `due` is when the frame should have run. */
void bot_serve(Bot *bot, Micros due, Micros now);

/* Ends its part in the tally. It plays on until bot_leave. */
void bot_finish(Bot *bot);

void bot_leave(Bot *bot, Micros now);

/* Started, and not yet ended. */
bool bot_is_active(const Bot *bot);

void bot_add_totals(const Bot *bot, Totals *totals);
