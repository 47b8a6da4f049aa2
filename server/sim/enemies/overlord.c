/* The last boss has the moves of all the others, and calls mites. */
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/boss_moves.h"

static const BossMove first[] = {boss_stalk, boss_charge, boss_stomp, boss_glide, boss_ring, NULL};
static const BossMove second[] = {boss_summon,   boss_curtain, boss_strafe, boss_spiral,
                                  boss_rockfall, boss_glide,   boss_fan,    NULL};
static const BossMove last[] = {boss_curtain, boss_charge, boss_ring,     boss_charge, boss_stomp,
                                boss_summon,  boss_spiral, boss_rockfall, NULL};
static const BossScript script = {{first, second, last}, .smashes = true};

BOSS_BEHAVIOUR(OVERLORD, overlord, script);
