/* One thread's share of the bots. It is told how many of the run's bots are wanted, and has its own
 * among them come and go to match.
 *
 * No socket is polled: waking a waiting process is work for the sender, and over loopback it would
 * be charged to the server that is being measured. */
#pragma once

#include "client/bots/plan/headcount.h"
#include "client/bots/plan/plan.h"
#include "client/bots/stats/tally.h"

typedef struct Worker Worker;

/* Takes every bot whose number, modulo the threads, is `share`. NULL if the machine cannot give
 * that many sockets. The plan must outlive it. */
Worker *worker_create(const Plan *plan, uint32_t share, Problem *problem);
void worker_destroy(Worker *worker);

/* Starts the timetable. */
void worker_begin(Worker *worker, Micros now);

/* Serves one slice if it is due, and gives when the next one is. */
Micros worker_advance(Worker *worker);

/* Wants the bots whose numbers are below `count`, and adds its own to the headcount. */
void worker_call(Worker *worker, uint32_t count, Headcount *headcount);

/* While this is set no newcomer starts, so that it cannot find a leaver's place still taken. */
void worker_hold_back(Worker *worker, bool held_back);

/* Gives the bots that failed another try. */
void worker_revive(Worker *worker);

/* Has the bots that are settling leave without waiting. */
void worker_hurry(Worker *worker);

/* Moves what it has measured into `tallies`, one for each target. */
void worker_hand_over(Worker *worker, Tally *tallies);
