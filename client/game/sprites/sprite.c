#include "client/game/sprites/sprite.h"

#include "common/campaign/upgrade_stats.h"

#define SPRITE_NAME(constant, name) #name,
static const char *const names[] = {SPRITES(SPRITE_NAME)};

const char *sprite_name(Sprite sprite)
{
    if (sprite < SPRITE_FIRST_SHOT)
        return names[sprite];
    if (sprite < SPRITE_FIRST_ENEMY)
        return weapon_info((Weapon)(WEAPON_FIRST + sprite - SPRITE_FIRST_SHOT))->name;
    if (sprite >= SPRITE_FIRST_UPGRADE)
        return upgrade_name((Upgrade)(sprite - SPRITE_FIRST_UPGRADE));
    return entity_kind_name(ENTITY_ENEMY + (int)(sprite - SPRITE_FIRST_ENEMY));
}

Sprite sprite_of_kind(int entity_kind)
{
    if (entity_kind == ENTITY_PLAYER)
        return SPRITE_PLAYER_FRONT;
    if (entity_kind == ENTITY_FIRE)
        return SPRITE_FIRE;
    if (entity_kind == ENTITY_PICKUP)
        return SPRITE_PICKUP;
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
           sprite == SPRITE_PORTAL;
}

bool sprite_flickers(Sprite sprite)
{
    switch (sprite) {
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
