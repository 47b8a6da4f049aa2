/* The atlas packs every sprite into one texture, so that SDL can draw many of them in one batch.
 * SDL's software renderer is fast only at plain copies, so each frame is stored at the size at
 * which it is usually drawn. It is stored again mirrored, in white for a damage flash, and in
 * each player's colour if it uses that. The campaign's large art has a second texture, which other
 * modes and the HUD never pay for. */
#pragma once

#include "client/game/gfx/canvas.h"
#include "client/game/sprites/sprite.h"

/* The canvas's pixels to one pixel of a sheet. */
enum { ART_SCALE = 2 };

typedef struct Atlas Atlas;

/* All zero is the first frame as it is in the sheet. */
typedef struct Pose {
    uint32_t frame;  /* wraps around */
    uint32_t player; /* the number of the colour that it takes, from room_state_colour */
    bool mirrored, flashing;
    double scale; /* ART_SCALE if 0 */
    double fade;  /* 1 is invisible */
    Colour wash;  /* laid over all but its outline, as thickly as its alpha says */
} Pose;

/* The canvas must outlive it. */
Atlas *atlas_create(const Canvas *canvas);
void atlas_destroy(Atlas *atlas);

/* Call it before using a sprite_is_campaign_only. Later calls do nothing. */
void atlas_load_campaign(Atlas *atlas);

/* On a steady canvas, a sprite that flickers keeps to one frame, and a flash is left out. */
void atlas_draw(const Atlas *atlas, Sprite sprite, Pixel centre, Pose pose);

uint32_t atlas_frames(const Atlas *atlas, Sprite sprite);

/* On the canvas, at the usual scale. */
PixelSize atlas_size(const Atlas *atlas, Sprite sprite);

/* The frame that a looping animation has reached. */
static inline uint32_t frame_at(Micros now, int frames_per_second)
{
    return (uint32_t)(now * frames_per_second / SECOND);
}
