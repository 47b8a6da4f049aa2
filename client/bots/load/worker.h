/* A worker serves one thread's share of the bots. It is given the number of bots that the whole
 * run wants, and makes its own bots join and leave to match.
 *
 * It reads sockets on a schedule and never blocks on one. Waking a blocked process is work for
 * the sender, and over loopback that work would be charged to the server that is being measured. */
#pragma once

#include "client/bots/results/results.h"

typedef struct Worker Worker;

/* Takes every bot whose number, modulo the threads, is `share`. NULL if the machine cannot give
 * that many sockets. The plan must outlive it. */
Worker *worker_create(const Plan *plan, uint32_t share, Problem *problem);
void worker_destroy(Worker *worker);

/* Starts the schedule of slices. */
void worker_begin(Worker *worker, Micros now);

/* Serves one slice if it is due, and gives when the next one is. */
Micros worker_advance(Worker *worker);

/* Sets the bots that should play to those whose numbers are below `count`, and adds this
 * worker's bots to the headcount. */
void worker_call(Worker *worker, uint32_t count, Headcount *headcount);

/* While this is set no new bot joins, so that it cannot be refused for a place that a leaving
 * bot still occupies. */
void worker_hold_back(Worker *worker, bool held_back);

/* Gives the bots that failed another try. */
void worker_retry_failed(Worker *worker);

/* Has the bots that are settling leave without waiting. */
void worker_hurry(Worker *worker);

/* Adds what it has measured since the last call, and its headcounts. */
void worker_collect(Worker *worker, Measurements *measurements);
