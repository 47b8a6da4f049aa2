#include "client/bots/ai/skill.h"

#include "client/bots/ai/perception.h"

const char *const skill_names[] = {"novice", "average", "expert", NULL};

const SkillTraits *skill_traits(Skill skill)
{
    static const SkillTraits traits[] = {
        [SKILL_NOVICE] = {150 * MILLISECOND, 350 * MILLISECOND, 1.6, 4, 25, 1.8},
        [SKILL_AVERAGE] = {100 * MILLISECOND, 200 * MILLISECOND, 1, 8, 15, 1.2},
        [SKILL_EXPERT] = {80 * MILLISECOND, 130 * MILLISECOND, 0.65, PERCEPTION_ATTACKS, 8, 0.7},
    };
    return &traits[skill];
}
