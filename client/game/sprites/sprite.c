#include "client/game/sprites/sprite.h"

#include "common/campaign/upgrade_stats.h"

#include <stdio.h>

#define SPRITE_NAME(constant, name) #name,
static const char *const names[] = {SPRITES(SPRITE_NAME)};

enum { SCENERY_SPRITES = SPRITE_RUBBLE - SPRITE_FLOOR + 1 };

static const char *name_of(Sprite sprite)
{
    if (sprite < SPRITE_FIRST_SHOT)
        return names[sprite];
    if (sprite < SPRITE_FIRST_ENEMY)
        return weapon_info((Weapon)(WEAPON_FIRST + sprite - SPRITE_FIRST_SHOT))->name;
    if (sprite < SPRITE_FIRST_UPGRADE)
        return entity_kind_name(ENTITY_ENEMY + (int)(sprite - SPRITE_FIRST_ENEMY));
    return upgrade_name((Upgrade)((sprite - SPRITE_FIRST_UPGRADE) % UPGRADE_COUNT));
}

/* The sprite that an act's stands in for. Any other gives itself. */
static Sprite usual_of(Sprite sprite)
{
    if (sprite < SPRITE_FIRST_OF_ACTS)
        return sprite;
    return (Sprite)(SPRITE_FLOOR + (sprite - SPRITE_FIRST_OF_ACTS) % SCENERY_SPRITES);
}

bool sprite_find_art(Sprite sprite, const SheetIndex *index, SheetSprite *art)
{
    const char *usual = name_of(usual_of(sprite));
    char name[SPRITE_NAME_SIZE] = "";
    if (sprite >= SPRITE_FIRST_OF_ACTS)
        snprintf(name, sizeof name, "%s_%s", scenery_name(sprite_scenery(sprite)), usual);
    else if (sprite >= SPRITE_FIRST_UPGRADE_SHOT)
        snprintf(name, sizeof name, "%s_shot", usual);
    else if (sprite >= SPRITE_FIRST_UPGRADE)
        snprintf(name, sizeof name, "%s_icon", usual);
    return sheet_index_find(index, name, art) || sheet_index_find(index, usual, art);
}

Sprite sprite_in_scenery(Sprite sprite, Scenery scenery)
{
    ASSERT(sprite >= SPRITE_FLOOR && sprite <= SPRITE_RUBBLE);
    if (scenery == SCENERY_USUAL)
        return sprite;
    return (Sprite)(SPRITE_FIRST_OF_ACTS + (scenery - 1) * SCENERY_SPRITES + sprite - SPRITE_FLOOR);
}

Scenery sprite_scenery(Sprite sprite)
{
    if (sprite < SPRITE_FIRST_OF_ACTS)
        return SCENERY_USUAL;
    return (Scenery)(1 + (sprite - SPRITE_FIRST_OF_ACTS) / SCENERY_SPRITES);
}

Sprite sprite_of_boss(int entity_kind, int phase)
{
    switch (entity_kind - ENTITY_ENEMY) {
    case ENEMY_SMASHER:
        return (Sprite)MIN(SPRITE_SMASHER_1 + phase, SPRITE_SMASHER_2);
    case ENEMY_SPINNER:
        return (Sprite)MIN(SPRITE_SPINNER_1 + phase, SPRITE_SPINNER_2);
    case ENEMY_BOMBER:
        return (Sprite)MIN(SPRITE_BOMBER_1 + phase, SPRITE_BOMBER_2);
    case ENEMY_OVERLORD:
        return (Sprite)MIN(SPRITE_OVERLORD_1 + phase, SPRITE_OVERLORD_3);
    default:
        return sprite_of_kind(entity_kind);
    }
}

bool sprite_is_campaign_only(Sprite sprite)
{
    return (sprite >= SPRITE_SMASHER_1 && sprite <= SPRITE_OVERLORD_3) ||
           sprite >= SPRITE_FIRST_OF_ACTS;
}

bool sprite_can_mirror(Sprite sprite)
{
    return !sprite_is_campaign_only(sprite) || sprite == SPRITE_BOMBER_1 ||
           sprite == SPRITE_BOMBER_2 || usual_of(sprite) == SPRITE_FLOOR_DETAIL;
}

bool sprite_can_flash(Sprite sprite)
{
    return usual_of(sprite) < SPRITE_FLOOR || usual_of(sprite) > SPRITE_RUBBLE;
}

Sprite sprite_of_kind(int entity_kind)
{
    switch (entity_kind) {
    case ENTITY_PLAYER:
        return SPRITE_PLAYER_FRONT;
    case ENTITY_FIRE:
    case ENTITY_CURTAIN:
        return SPRITE_FIRE;
    case ENTITY_PICKUP:
        return SPRITE_PICKUP;
    case ENTITY_VOLLEY:
        return SPRITE_ORB;
    case ENTITY_ZONE:
        return SPRITE_METEOR;
    case ENTITY_MARKER:
        return SPRITE_MARKER;
    default:
        break;
    }
    if (entity_is_shot(entity_kind))
        return (Sprite)(SPRITE_FIRST_SHOT + weapon_of_entity(entity_kind) - WEAPON_FIRST);
    if (!entity_is_enemy(entity_kind))
        return SPRITE_THING;
    int enemy = entity_kind - ENTITY_ENEMY;
    return enemy < ENEMY_KIND_COUNT ? (Sprite)(SPRITE_FIRST_ENEMY + enemy) : SPRITE_ENEMY;
}

bool sprite_is_flash(Sprite sprite)
{
    return sprite == SPRITE_MUZZLE || sprite == SPRITE_BLAST || sprite == SPRITE_SPARK ||
           sprite == SPRITE_PORTAL || sprite == SPRITE_BURST || sprite == SPRITE_CLANG;
}

bool sprite_flickers(Sprite sprite)
{
    switch (usual_of(sprite)) {
    case SPRITE_ORB:
    case SPRITE_CROWN:
    case SPRITE_OWN_RING:
    case SPRITE_SHIELD:
    case SPRITE_FIRE:
    case SPRITE_PICKUP:
    case SPRITE_TORCH:
    case SPRITE_TORCH_LIGHT:
    case SPRITE_LAVA:
    case SPRITE_LOGO:
        return true;
    default:
        return sprite >= SPRITE_FIRST_SHOT && sprite < SPRITE_FIRST_ENEMY;
    }
}
