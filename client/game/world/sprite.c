#include "client/game/world/sprite.h"

#define SPRITE_NAME(constant, name) #name,
static const char *const names[] = {SPRITES(SPRITE_NAME)};

const char *sprite_name(Sprite sprite)
{
    if (sprite < SPRITE_FIRST_ENEMY)
        return names[sprite];
    return entity_kind_name(ENTITY_ENEMY + (int)(sprite - SPRITE_FIRST_ENEMY));
}

Sprite sprite_of_kind(int entity_kind)
{
    static const Sprite sprites[] = {
        [ENTITY_PLAYER] = SPRITE_PLAYER_FRONT,
        [ENTITY_BOLT] = SPRITE_BOLT,
        [ENTITY_LOB] = SPRITE_LOB,
        [ENTITY_FIRE] = SPRITE_FIRE,
        [ENTITY_PICKUP] = SPRITE_PICKUP,
    };
    if (!entity_is_enemy(entity_kind))
        return (size_t)entity_kind < COUNT_OF(sprites) ? sprites[entity_kind] : SPRITE_THING;
    int enemy = entity_kind - ENTITY_ENEMY;
    return enemy < ENEMY_KIND_COUNT ? (Sprite)(SPRITE_FIRST_ENEMY + enemy) : SPRITE_ENEMY;
}
