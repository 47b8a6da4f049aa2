#include "client/game/effects/boss_effects.h"

#include "client/game/gfx/palette.h"
#include "common/campaign/details.h"

static void add_shock_wave(EffectPools *pools, Point at, Colour colour, double radius, Micros now)
{
    add_ring(pools, at, radius, colour, 600, now);
    Particle dust = animation(SPRITE_SMOKE, at, 800, now);
    add_spokes(pools, dust, 18, radius);
    dust.pose = (Pose){.scale = 2 * ART_SCALE, .fade = 0.55};
    add_spokes(pools, dust, 10, 0.8 * radius);
    shake_start(&pools->shake, 2.5 * radius, now);
}

static void on_phase(EffectPools *pools, const Event *event, Micros now)
{
    static const Burst armour = {40, 5, 2, 10, 1000};
    /* It is harmless, so it is white and never the red of a warning. */
    add_shock_wave(pools, event->at, palette.flash, event->count > 0 ? 5 : 3, now);
    if (event->count == 0)
        return;
    add_spokes(pools, animation(SPRITE_BLAST, event->at, 450, now), 7, 1.8);
    add_chips(pools, armour, event->at, palette_kind(event->kind), now);
}

void boss_effects_on_event(BossEffects *boss, EffectPools *pools, const Event *event, Micros now)
{
    switch (event->type) {
    case EVENT_APPEAR:
        boss->landing = event->at;
        boss->lands_at = now + BOSS_LANDS_MS * MILLISECOND;
        break;
    case EVENT_PHASE:
        on_phase(pools, event, now);
        break;
    case EVENT_CHARGE:
        add_spokes(pools, animation(SPRITE_SMOKE, event->at, 500, now), 10, 2);
        break;
    case EVENT_DEATH:
        boss->wreck = (BossWreck){event->kind, event->id, enemy_detail(event->detail).phase,
                                  event->at,   now,       now};
        add_shock_wave(pools, event->at, palette.flash, 4, now);
        break;
    default:
        break;
    }
}

static void burst(const BossWreck *wreck, EffectPools *pools, Micros now)
{
    Colour colour = palette_kind(wreck->kind);
    for (int i = 0; i < 3; i++) {
        Micros born = now + i * 110 * MILLISECOND;
        add_spokes(pools, animation(SPRITE_BLAST, wreck->at, 550, born), 6 + 5 * i, 1.5 + 2 * i);
        /* The chips of one burst all set off at one speed, so it takes several to fill the air. */
        add_chips(pools, (Burst){24, 3 + 5 * i, 1 + i, 16 - 3 * i, 1700}, wreck->at, colour, now);
        add_chips(pools, (Burst){20, 2 + 4 * i, 4 - i, 6, 2300}, wreck->at, palette.flame, now);
        add_ring(pools, wreck->at, 6 + 4 * i, i == 1 ? colour : palette.flame, 900, born);
    }
    Particle core = animation(SPRITE_BLAST, wreck->at, 700, now);
    core.pose.scale = 4 * ART_SCALE;
    particles_add(&pools->air, core);
    for (int i = 0; i < 12; i++) {
        add_scorch(pools, point_near(pools, wreck->at, 1.8), now);
        add_smoke(pools, point_near(pools, wreck->at, 1.5), now + i * 150 * MILLISECOND);
    }
    shake_start(&pools->shake, 20, now);
}

/* The explosions come ever faster. */
static void advance_wreck(BossWreck *wreck, EffectPools *pools, Micros now)
{
    Micros left = wreck->died_at + BOSS_BURSTS_MS * MILLISECOND - now;
    if (left <= 0) {
        /* After a pause in the drawing, the moment has passed. */
        if (left > -SECOND)
            burst(wreck, pools, now);
        wreck->kind = 0;
    } else if (now >= wreck->next_blast) {
        wreck->next_blast = now + 70 * MILLISECOND + left / 10;
        add_explosion(pools, point_near(pools, wreck->at, 1.7), palette_kind(wreck->kind), now);
        shake_start(&pools->shake, 4, now);
    }
}

void boss_effects_advance(BossEffects *boss, EffectPools *pools, Micros now)
{
    if (boss->lands_at != 0 && now >= boss->lands_at) {
        boss->lands_at = 0;
        add_shock_wave(pools, boss->landing, palette.flash, 5, now);
    }
    if (boss->wreck.kind != 0)
        advance_wreck(&boss->wreck, pools, now);
}
