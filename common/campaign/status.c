#include "common/campaign/status.h"

#define THEME_TITLE(constant, title, ...) title,
const char *wave_theme_title(int theme)
{
    static const char *const titles[] = {"", WAVE_THEMES(THEME_TITLE)};
    return theme >= 0 && theme < WAVE_THEME_END ? titles[theme] : "";
}

const char *campaign_stage_name(int stage)
{
    static const char *const names[] = {"rest", "wave", "boss", "cleared", "pick", "results"};
    return stage >= 0 && stage < STAGE_COUNT ? names[stage] : "";
}

EnemyKind campaign_boss_of(uint32_t act)
{
    static const EnemyKind bosses[CAMPAIGN_ACTS] = {ENEMY_SMASHER, ENEMY_SPINNER, ENEMY_BOMBER,
                                                    ENEMY_OVERLORD};
    return bosses[(MAX(act, 1) - 1) % CAMPAIGN_ACTS];
}

int32_t campaign_boss_phases(EnemyKind boss)
{
    return boss == ENEMY_OVERLORD ? 3 : 2;
}

int build_plainest_bullet(const Build *build, Upgrade upgrade)
{
    int plainest = -1;
    for (int i = 0; i < (int)build->count; i++)
        if (upgrades_can_take(build->bullets[i], upgrade) &&
            (plainest < 0 ||
             upgrades_total(build->bullets[i]) < upgrades_total(build->bullets[plainest])))
            plainest = i;
    return plainest;
}
