#include "client/bots/course.h"

Course course_start(LoadStage first, uint32_t scouts, Micros warmup, Micros now)
{
    return (Course){PHASE_SCOUT, now, first, scouts, warmup};
}

void course_begin_stage(Course *course, LoadStage stage, Micros now)
{
    course->from = course->stage.bots;
    course->stage = stage;
    course_enter(course, PHASE_RAMP, now);
}

void course_enter(Course *course, Phase phase, Micros now)
{
    course->phase = phase;
    course->since = now;
}

uint32_t course_wanted(const Course *course, Micros now)
{
    if (course->phase == PHASE_SCOUT)
        return course->from;
    if (course->phase >= PHASE_LEAVE)
        return 0;
    Micros elapsed = now - course->since;
    if (course->phase != PHASE_RAMP || elapsed >= course->stage.ramp)
        return course->stage.bots;
    int64_t change = (int64_t)course->stage.bots - course->from;
    return (uint32_t)(course->from + change * elapsed / course->stage.ramp);
}

Micros course_deadline(const Course *course)
{
    if (course->phase == PHASE_WARMUP)
        return course->since + course->warmup;
    if (course->phase == PHASE_HOLD && course->stage.hold != NEVER)
        return course->since + course->stage.hold;
    return NEVER;
}

bool course_awaits_bots(const Course *course)
{
    return course->phase != PHASE_WARMUP && course->phase != PHASE_HOLD;
}

static bool is_phase_over(const Course *course, Headcount headcount, Micros now)
{
    bool still = headcount.arriving == 0 && headcount.leaving == 0;
    switch (course->phase) {
    case PHASE_SCOUT:
    case PHASE_LEAVE:
        return still;
    case PHASE_RAMP:
        return still && now - course->since >= course->stage.ramp;
    case PHASE_WARMUP:
    case PHASE_HOLD:
        return now >= course_deadline(course) ||
               (headcount.wanted > 0 && headcount.failed == headcount.wanted);
    default:
        return false;
    }
}

Phase course_next(const Course *course, Headcount headcount, Micros now)
{
    if (course->phase == PHASE_SCOUT && headcount.failed > 0)
        return PHASE_LEAVE;
    return is_phase_over(course, headcount, now) ? course->phase + 1 : course->phase;
}

const char *phase_name(Phase phase)
{
    static const char *const names[] = {
        [PHASE_SCOUT] = "ramp", [PHASE_RAMP] = "ramp", [PHASE_WARMUP] = "warmup",
        [PHASE_HOLD] = "hold",  [PHASE_HELD] = "hold", [PHASE_LEAVE] = "leave",
        [PHASE_OVER] = "leave",
    };
    return names[phase];
}
