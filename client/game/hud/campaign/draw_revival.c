#include "client/game/gfx/meter.h"
#include "client/game/hud/campaign/draw.h"
#include "common/campaign/details.h"

typedef struct Rescue {
    bool has_friend; /* who is standing */
    uint32_t steps;  /* of the player's own revival */
} Rescue;

static Rescue rescue_of(const FrameView *frame)
{
    Rescue rescue = {0};
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (entity->kind == ENTITY_PLAYER && entity->own)
            rescue.steps = entity->detail;
        else if (entity->kind == ENTITY_PLAYER)
            rescue.has_friend |= entity->health > 0;
    }
    return rescue;
}

/* A new act brings everyone back, and costs no life. */
static const char *way_back(const RoomState *room)
{
    const CampaignStatus *status = &room->campaign.status;
    if (campaign_is_boss_wave(room->round.wave) && status->stage != STAGE_REST)
        return "Or you return after the boss";
    return status->lives > 0 ? "Or you return next wave, for a life" : "The team has no lives left";
}

void draw_revival(const FrameView *frame, Pixel at, TextStyle style)
{
    Rescue rescue = rescue_of(frame);
    uint32_t lives = frame->room->campaign.status.lives;
    Pixel below = pixel_offset(at, 0, 21);
    TextStyle faint = style;
    faint.colour = palette.faint_text;
    if (rescue.steps > 0) {
        font_print(frame->font, at, style, "A friend is reviving you");
        draw_meter(frame->canvas, area_around(pixel_offset(below, 0, -9), 192, 10),
                   (int)rescue.steps, REVIVE_STEPS, palette.health);
    } else if (rescue.has_friend) {
        font_print(frame->font, at, style, "A friend beside you can revive you");
        font_print(frame->font, below, faint, "%s", way_back(frame->room));
    } else {
        font_print(frame->font, at, style, "Nobody is left standing");
        font_print(frame->font, below, faint, "%s",
                   lives > 0 ? "One life will bring you back" : "The team has no lives left");
    }
}
