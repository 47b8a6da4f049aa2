#include "client/bots/plan/stage.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Gives how many numbers there are between the colons, or 0 if there is anything else. */
static size_t read_numbers(const char *text, double *numbers, size_t most)
{
    for (size_t count = 0; count < most && isdigit((unsigned char)*text);) {
        char *end;
        numbers[count++] = strtod(text, &end);
        end += strspn(end, " ");
        if (*end != ':')
            return *end ? 0 : count;
        text = end + 1 + strspn(end + 1, " ");
    }
    return 0;
}

bool load_stages_add(LoadStage *stages, uint32_t *count, const char *text, Problem *problem)
{
    if (*count == MAX_STAGES)
        return problem_set(problem, "too many stages: give up to %d.", MAX_STAGES);
    enum { BOTS, HOLD, RAMP, PARTS };
    double parts[PARTS] = {0};
    size_t given = read_numbers(text, parts, PARTS);
    if (given <= HOLD)
        return problem_set(problem,
                           "--stage \"%.100s\" is not a stage: write BOTS:SECONDS or "
                           "BOTS:SECONDS:RAMP, as in 200:30 or 200:30:10.",
                           text);
    if (parts[BOTS] > MAX_BOTS || parts[BOTS] != floor(parts[BOTS]))
        return problem_set(problem, "--stage %.100s: use a whole number of bots, up to %d.", text,
                           MAX_BOTS);
    if (parts[HOLD] > MAX_SECONDS || parts[RAMP] > MAX_RAMP_SECONDS)
        return problem_set(problem, "--stage %.100s: hold for up to %d seconds, and ramp for %d.",
                           text, MAX_SECONDS, MAX_RAMP_SECONDS);
    stages[(*count)++] = (LoadStage){
        .bots = (uint32_t)parts[BOTS],
        .hold = llround(parts[HOLD] * SECOND),
        .ramp = given > RAMP ? llround(parts[RAMP] * SECOND) : STAGE_COMMON_RAMP,
    };
    return true;
}
