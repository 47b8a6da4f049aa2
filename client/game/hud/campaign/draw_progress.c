#include "client/game/hud/campaign/draw.h"

#include <math.h>
#include <stdio.h>

enum { PADDING = 10, PIP_GAP = 3 };

/* In a rest, the wave to come is the one that matters. */
static uint32_t wave_shown(const RoomState *room)
{
    return room->round.wave + (room->campaign.status.stage == STAGE_REST);
}

/* One pip for each wave of the act. The boss's is taller. */
static void draw_act_pips(const FrameView *frame, Area row)
{
    const CampaignStatus *status = &frame->room->campaign.status;
    uint32_t wave = wave_shown(frame->room),
             first = (campaign_act_of(wave) - 1) * WAVES_PER_ACT + 1;
    double pitch = (row.width + PIP_GAP) / WAVES_PER_ACT;
    for (uint32_t i = 0; i < WAVES_PER_ACT; i++) {
        Area pip = {row.x + i * pitch, row.y, pitch - PIP_GAP, row.height};
        bool is_boss = campaign_is_boss_wave(first + i);
        if (is_boss)
            pip = area_around(area_centre(pip), pip.width, pip.height + 4);
        Colour colour =
            is_boss ? colour_between(palette.empty, palette.patroller, 0.6) : palette.empty;
        if (first + i <= status->waves_cleared)
            colour = palette.notice;
        else if (first + i == wave)
            colour = palette.text;
        canvas_fill(frame->canvas, pip, colour);
    }
}

static void describe(const FrameView *frame, char *text, size_t size)
{
    const CampaignStatus *status = &frame->room->campaign.status;
    bool compact = frame->layout.compact;
    int seconds = countdown_of(frame);
    uint32_t left = status->enemies_left;
    if (status->stage == STAGE_REST)
        snprintf(text, size, compact ? "in %d s" : "starts in %d s", seconds);
    else if (status->stage == STAGE_PICK)
        snprintf(text, size, compact ? "%d s" : "upgrades, %d s", seconds);
    else if (status->stage == STAGE_BOSS)
        snprintf(text, size, "boss");
    else if (status->stage != STAGE_WAVE)
        snprintf(text, size, status->stage == STAGE_CLEARED ? "cleared" : "over");
    else if (seconds <= 10)
        snprintf(text, size, compact ? "%u left, %d s" : "%u left, more in %d s", left, seconds);
    else
        snprintf(text, size, "%u %sleft", left, compact ? "" : left == 1 ? "enemy " : "enemies ");
}

static void draw_wave_number(const FrameView *frame, Pixel at, TextStyle large, uint32_t wave)
{
    TextStyle small = {.size = frame->layout.compact ? 11 : 16, .colour = palette.faint_text};
    char total[16] = "";
    if (wave <= CAMPAIGN_WAVES)
        snprintf(total, sizeof total, "/%d", CAMPAIGN_WAVES);
    at.x -= font_width(frame->font, small, "%s", total) / 2;
    font_print(frame->font, at, large, "WAVE %u", wave);
    at.x += font_width(frame->font, large, "WAVE %u", wave) / 2 + 1;
    font_print(frame->font, pixel_offset(at, 0, frame->layout.compact ? -2 : -4), small, "%s",
               total);
}

void draw_progress(const FrameView *frame)
{
    bool compact = frame->layout.compact;
    Area area = frame->layout.round;
    uint32_t wave = wave_shown(frame->room);
    draw_backing(frame->canvas, area);
    TextStyle large = {compact ? 20 : 30, palette.text, ALIGN_CENTRE, .pixel = true};
    Pixel at = {area_centre(area).x, area.y + (compact ? 28 : 38)};
    draw_wave_number(frame, at, large, wave);
    draw_act_pips(frame,
                  area_around(pixel_offset(at, 0, 4), fmin(area.width - 2 * PADDING, 170), 4));
    char text[64];
    describe(frame, text, sizeof text);
    TextStyle small = {compact ? 12 : 13, palette.text, ALIGN_CENTRE,
                       .max_width = (int)area.width - 4};
    at.y = area.y + area.height - (compact ? 4 : 6);
    font_print(frame->font, at, small, "Act %u: %s", campaign_act_of(wave), text);
}
