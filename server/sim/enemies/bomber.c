/* The third boss grows out of the dodger. It runs to and fro, and drops rows of fire. */
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/boss_moves.h"

static const BossMove calm[] = {boss_curtain, boss_strafe, boss_rockfall, boss_strafe, NULL};
static const BossMove angry[] = {boss_curtain, boss_rockfall, boss_curtain, boss_strafe,
                                 boss_fan,     boss_strafe,   NULL};
static const BossScript script = {{calm, angry}, .smashes = false};

BOSS_BEHAVIOUR(BOMBER, bomber, script);
