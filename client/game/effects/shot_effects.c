#include "client/game/effects/shot_effects.h"

#include "client/game/gfx/palette.h"
#include "client/game/sprites/upgrade_look.h"
#include "common/campaign/details.h"
#include "common/campaign/upgrade_stats.h"

static const Burst specks = {2, 0.5, 0.1, 4, 220};

void shot_effects_on_leg(EffectPools *pools, const Event *event, Micros now)
{
    Leg leg = entity_is_shot(event->kind) ? shot_detail(event->detail).leg : LEG_FIRST;
    if (leg == LEG_BOUNCE)
        add_chips(pools, sparks, event->at, upgrade_colour(UPGRADE_RICOCHET), now);
    else if (leg == LEG_RETURN)
        add_chips(pools, specks, event->at, upgrade_colour(UPGRADE_BOOMERANG), now);
}

/* The rings show just how far the harm reached. A team-mate's are fainter. */
static void show_reach(EffectPools *pools, const Event *event, const RoomState *room, Micros now)
{
    double opacity = event->player == room->own_number ? 0.9 : 0.45;
    Fixed splash = room->rules.campaign.lob_splash;
    if (splash > 0 && shot_is_lobbed(event->kind, event->detail)) {
        Colour colour = palette_player(room_state_colour(room, event->player));
        add_ring(pools, event->at, fixed_to_units(splash), colour_faded(colour, opacity), 280, now);
    }
    Upgrades upgrades = shot_detail(event->detail).upgrades;
    int32_t level = upgrades_level(upgrades, UPGRADE_BLAST);
    if (level == 0)
        return;
    double radius = fixed_to_units(blast_radius(&room->rules, level));
    Colour colour = upgrade_colour(UPGRADE_BLAST);
    add_ring(pools, event->at, radius, colour_faded(colour, opacity), 320, now);
    particles_add(&pools->air, animation(SPRITE_BURST, event->at, 300, now));
    if (event->player == room->own_number)
        add_spokes(pools, animation(SPRITE_BURST, event->at, 300, now), 4, radius - 0.75);
    add_chips(pools, (Burst){8, radius, 0.3, 6, 350}, event->at, colour, now);
}

static void show_hit(EffectPools *pools, Point at, ShotDetail detail, Micros now)
{
    Upgrade leading = upgrade_leading(detail.upgrades);
    bool chills = upgrades_level(detail.upgrades, UPGRADE_FROST) > 0;
    particles_add(&pools->air, chills ? animation(SPRITE_CHILL, at, 300, now)
                                      : animation(SPRITE_SPARK, at, 160, now));
    add_chips(pools, sparks, at, leading < UPGRADE_COUNT ? upgrade_colour(leading) : palette.bullet,
              now);
}

void shot_effects_on_impact(EffectPools *pools, const Event *event, const RoomState *room,
                            Micros now)
{
    ShotDetail detail = shot_detail(event->detail);
    if (room->campaign.exists)
        show_reach(pools, event, room, now);
    if (detail.shielded) {
        particles_add(&pools->air, animation(SPRITE_CLANG, event->at, 220, now));
        add_chips(pools, (Burst){7, 1.5, 0.4, 4, 350}, event->at, palette.flash, now);
    } else if (detail.leg == LEG_ARC) {
        add_chips(pools, sparks, event->at, upgrade_colour(UPGRADE_CHAIN), now);
    } else if (detail.leg == LEG_SHARD && event->end != END_NONE) {
        add_chips(pools, specks, event->at, upgrade_colour(UPGRADE_SPLIT), now);
    } else if (event->end != END_NONE) {
        show_hit(pools, event->at, detail, now);
    } else if (detail.leg == LEG_FIRST) {
        /* A miss must not look like a hit. */
        particles_add(&pools->air, animation(SPRITE_SMOKE, event->at, 200, now));
    }
}
