/* One thread's share of the bots. It is told how many of the run's bots are wanted, and has its own
 * among them come and go to match.
 *
 * No socket is polled: waking a waiting process is work for the sender, and over loopback it would
 * be charged to the server that is being measured. */
#pragma once

#include "client/bots/headcount.h"
#include "client/bots/plan.h"
#include "client/bots/tally.h"

typedef struct Swarm Swarm;

/* Takes every bot whose number, modulo the threads, is `share`. NULL if the machine cannot give
 * that many sockets. The plan must outlive it. */
Swarm *swarm_create(const Plan *plan, uint32_t share, Problem *problem);
void swarm_destroy(Swarm *swarm);

/* Starts the timetable. */
void swarm_begin(Swarm *swarm, Micros now);

/* Serves one slice if it is due, and gives when the next one is. */
Micros swarm_advance(Swarm *swarm);

/* Wants the bots whose numbers are below `count`, and adds its own to the headcount. */
void swarm_call(Swarm *swarm, uint32_t count, Headcount *headcount);

/* While this is set no newcomer starts, so that it cannot find a leaver's place still taken. */
void swarm_hold_back(Swarm *swarm, bool held_back);

/* Gives the bots that failed another try. */
void swarm_revive(Swarm *swarm);

/* Has the bots that are settling leave without waiting. */
void swarm_hurry(Swarm *swarm);

/* Moves what it has measured into `tallies`, one for each target. */
void swarm_hand_over(Swarm *swarm, Tally *tallies);
