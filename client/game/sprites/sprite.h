/* This is the list of the sprites that the code refers to. Each has art of the same name in a
 * sheet under assets/. A shot or an enemy needs no row here, because its sprite is found by the
 * name of its kind. */
#pragma once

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
    ROW(TORCH_LIGHT, torch_light) ROW(CLIFF, cliff) ROW(LAVA, lava) \
    ROW(HEART_FULL, heart_full) ROW(HEART_EMPTY, heart_empty) ROW(BULLET_FULL, bullet_full) \
    ROW(BULLET_EMPTY, bullet_empty) ROW(SKULL, skull) ROW(OWN_MARKER, own_marker) \
    ROW(CROSSHAIR, crosshair) ROW(MENU_ICON, menu_icon) ROW(SCORES_ICON, scores_icon) \
    ROW(CHAT_ICON, chat_icon) ROW(CLOSE_ICON, close_icon) ROW(MOVE_ICON, move_icon) \
    ROW(LIFE_ICON, life_icon) ROW(MARKER_ICON, marker_icon) ROW(AWARD_ICON, award_icon) \
    ROW(LOGO, logo) ROW(SKYLINE, skyline)
/* clang-format on */

#define SPRITE_CONSTANT(constant, name) SPRITE_##constant,
typedef enum Sprite {
    SPRITES(SPRITE_CONSTANT) SPRITE_FIRST_SHOT,                   /* one for each weapon */
    SPRITE_FIRST_ENEMY = SPRITE_FIRST_SHOT + WEAPON_COUNT,        /* plus the EnemyKind */
    SPRITE_FIRST_UPGRADE = SPRITE_FIRST_ENEMY + ENEMY_KIND_COUNT, /* plus the Upgrade */
    SPRITE_COUNT = SPRITE_FIRST_UPGRADE + UPGRADE_COUNT,
} Sprite;
#undef SPRITE_CONSTANT

const char *sprite_name(Sprite sprite);

/* A kind from a later release gets a stand-in, so that nothing in the game is invisible. */
Sprite sprite_of_kind(int entity_kind);

/* Whether it is a short burst of light, which always comes with smoke, chips or a shot. */
bool sprite_is_flash(Sprite sprite);

/* Whether its frames differ in brightness, rather than show something moving. */
bool sprite_flickers(Sprite sprite);
