/* The first boss grows out of the chaser. It walks and charges straight through walls. */
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/boss_moves.h"

static const BossMove calm[] = {boss_stalk, boss_charge, boss_stalk, boss_stomp, NULL};
static const BossMove angry[] = {boss_charge,   boss_charge, boss_stomp,
                                 boss_rockfall, boss_stalk,  NULL};
static const BossScript script = {{calm, angry}, .smashes = true};

BOSS_BEHAVIOUR(SMASHER, smasher, script);
