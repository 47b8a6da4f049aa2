/* This is the list of the sprites that the code refers to. Each has art of the same name in a
 * sheet under assets/. A shot, an enemy or an upgrade needs no row here, because its sprite is
 * found by its name. */
#pragma once

#include "client/game/gfx/scenery.h"
#include "client/game/sprites/sheet.h"
#include "common/rules/entity.h"
#include "common/rules/upgrades.h"

/* clang-format off */
#define SPRITES(ROW) \
    ROW(THING, thing) ROW(ENEMY, enemy) \
    ROW(PLAYER_FRONT, player_front) ROW(PLAYER_BACK, player_back) ROW(PLAYER_SIDE, player_side) \
    ROW(PLAYER_DOWN, player_down) ROW(GUN, gun) ROW(MUZZLE, muzzle) ROW(OWN_RING, own_ring) \
    ROW(SHIELD, shield) ROW(SLEEP, sleep) ROW(SHADOW, shadow) ROW(SMALL_SHADOW, small_shadow) \
    ROW(FIRE, fire) ROW(FIRE_MARK, fire_mark) ROW(PICKUP, pickup) \
    ROW(BLAST, blast) ROW(SPARK, spark) ROW(SMOKE, smoke) ROW(PORTAL, portal) \
    ROW(SCORCH, scorch) ROW(FLOOR, floor) ROW(FLOOR_DETAIL, floor_detail) ROW(EMBLEM, emblem) \
    ROW(WALL_TOP, wall_top) ROW(WALL_FACE, wall_face) ROW(CRATE, crate) ROW(TORCH, torch) \
    ROW(TORCH_LIGHT, torch_light) ROW(CLIFF, cliff) ROW(LAVA, lava) ROW(RUBBLE, rubble) \
    ROW(HEART_FULL, heart_full) ROW(HEART_EMPTY, heart_empty) ROW(BULLET_FULL, bullet_full) \
    ROW(BULLET_EMPTY, bullet_empty) ROW(SKULL, skull) ROW(OWN_MARKER, own_marker) \
    ROW(CROSSHAIR, crosshair) ROW(MENU_ICON, menu_icon) ROW(SCORES_ICON, scores_icon) \
    ROW(CHAT_ICON, chat_icon) ROW(CLOSE_ICON, close_icon) ROW(MOVE_ICON, move_icon) \
    ROW(LIFE_ICON, life_icon) ROW(MARKER_ICON, marker_icon) ROW(AWARD_ICON, award_icon) \
    ROW(NO_LIFE_ICON, no_life_icon) \
    ROW(LOGO, logo) ROW(SKYLINE, skyline) \
    ROW(GUARD, guard) ROW(CROWN, crown) ROW(ICE, ice) ROW(ORB, orb) \
    ROW(METEOR, meteor) ROW(MARKER, marker) ROW(PLUS, plus) ROW(CLANG, clang) ROW(CHILL, chill) \
    ROW(SHARD, shard) ROW(BURST, burst) ROW(CHEVRON, chevron) ROW(HOT_CRACK, hot_crack) \
    ROW(SMASHER_1, smasher_1) ROW(SMASHER_2, smasher_2) ROW(SPINNER_1, spinner_1) \
    ROW(SPINNER_2, spinner_2) ROW(BOMBER_1, bomber_1) ROW(BOMBER_2, bomber_2) \
    ROW(OVERLORD_1, overlord_1) ROW(OVERLORD_2, overlord_2) ROW(OVERLORD_3, overlord_3)
/* clang-format on */

#define SPRITE_CONSTANT(constant, name) SPRITE_##constant,
typedef enum Sprite {
    SPRITES(SPRITE_CONSTANT) SPRITE_FIRST_SHOT,                   /* one for each weapon */
    SPRITE_FIRST_ENEMY = SPRITE_FIRST_SHOT + WEAPON_COUNT,        /* plus the EnemyKind */
    SPRITE_FIRST_UPGRADE = SPRITE_FIRST_ENEMY + ENEMY_KIND_COUNT, /* plus the Upgrade */
    SPRITE_FIRST_UPGRADE_SHOT = SPRITE_FIRST_UPGRADE + UPGRADE_COUNT,
    /* Each act has a copy of the rows from the floor to the rubble. */
    SPRITE_FIRST_OF_ACTS = SPRITE_FIRST_UPGRADE_SHOT + UPGRADE_COUNT,
    SPRITE_COUNT = SPRITE_FIRST_OF_ACTS + (SCENERY_COUNT - 1) * (SPRITE_RUBBLE - SPRITE_FLOOR + 1),
} Sprite;
#undef SPRITE_CONSTANT

/* An act that has no art of its own for a sprite takes the usual art, in its own colours. */
bool sprite_find_art(Sprite sprite, const SheetIndex *index, SheetSprite *art);

/* An act's version of a part of the arena, from SPRITE_FLOOR to SPRITE_RUBBLE. */
Sprite sprite_in_scenery(Sprite sprite, Scenery scenery);
Scenery sprite_scenery(Sprite sprite);

/* A boss at full size, in a phase from 0. The sprite of its kind is only an icon. */
Sprite sprite_of_boss(int entity_kind, int phase);

/* Whether it is a boss's phase or a part of an act, which only the campaign's world needs. */
bool sprite_is_campaign_only(Sprite sprite);

/* Whether it is ever drawn mirrored, and ever in white. Large art that is not saves the space. */
bool sprite_can_mirror(Sprite sprite);
bool sprite_can_flash(Sprite sprite);

/* A kind from a later release gets a stand-in, so that nothing in the game is invisible. */
Sprite sprite_of_kind(int entity_kind);

/* Whether it is a short burst of light, which always comes with smoke, chips or a shot. */
bool sprite_is_flash(Sprite sprite);

/* Whether its frames differ in brightness, rather than show something moving. */
bool sprite_flickers(Sprite sprite);
