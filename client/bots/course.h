/* The phases of a run, and how many bots each wants. It has no clock and no bots of its own. */
#pragma once

#include "client/bots/headcount.h"
#include "client/bots/stage.h"

typedef enum Phase {
    /* One bot goes first to each server, so that a wrong address or password is tried only once. */
    PHASE_SCOUT,
    PHASE_RAMP, /* until every bot of the stage has had its answer, and the others have left */
    PHASE_WARMUP,
    PHASE_HOLD,
    PHASE_HELD, /* the owner begins another stage, or has the bots leave */
    PHASE_LEAVE,
    PHASE_OVER,
} Phase;

typedef struct Course {
    Phase phase;
    Micros since;
    LoadStage stage;
    uint32_t from; /* the bots that the stage began with */
    Micros warmup;
} Course;

Course course_start(LoadStage first, uint32_t scouts, Micros warmup, Micros now);
void course_begin_stage(Course *course, LoadStage stage, Micros now);
void course_enter(Course *course, Phase phase, Micros now);

uint32_t course_wanted(const Course *course, Micros now);

/* The phase that it should be in, which is the present one or one step on. */
Phase course_next(const Course *course, Headcount headcount, Micros now);

/* When the phase ends by the clock; NEVER if something else ends it. */
Micros course_deadline(const Course *course);

/* Whether the phase ends by what the bots do, so that they should be counted often. */
bool course_awaits_bots(const Course *course);

/* As reports name it: ramp, warmup, hold or leave. */
const char *phase_name(Phase phase);
