/* How well a bot plays. The levels are meant to span what people do: a bot acts on what it saw two
 * decisions ago, so its reaction time is from 160 to 300 ms, plus up to one decision more. */
#pragma once

#include "common/rules/tick.h"

#include <stdbool.h>

typedef enum Skill { SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT } Skill;

/* Ends with NULL, for an option. */
extern const char *const skill_names[];

typedef struct SkillTraits {
    Micros decision_interval;
    Micros switch_time; /* to bring the cursor to another target */
    double aim_error;   /* against an average hand's */
    /* These matter only in the campaign. */
    int attacks_followed; /* orbs, fires and zones at once */
    int lapse_percent;    /* of decisions, after which it stops dodging for a moment */
    double misjudgement;  /* how far off it can be about where a threat is, in units */
} SkillTraits;

const SkillTraits *skill_traits(Skill skill);

/* The two habits are for measuring what the lob and reviving are worth. */
typedef struct PlayStyle {
    Skill skill;
    bool never_lobs, never_revives;
} PlayStyle;
