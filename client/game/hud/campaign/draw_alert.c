#include "client/game/hud/campaign/draw.h"
#include "client/game/sprites/upgrade_look.h"
#include "client/game/view/campaign_view.h"
#include "common/campaign/upgrade_stats.h"

#include <math.h>

enum { HEIGHT = 28 };

static const Micros alert_time = 3 * SECOND;

static void draw_alert(const FrameView *frame, const Problem *text, Colour colour, double opacity)
{
    TextStyle style = {frame->layout.compact ? 14 : 16, colour_faded(palette.text, opacity),
                       ALIGN_CENTRE, .max_width = (int)frame->layout.viewport.width - 40};
    double width = fmin(font_width(frame->font, style, "%s", text->text), style.max_width);
    Pixel centre = {frame->layout.viewport.width / 2, frame->layout.alert_y - HEIGHT / 2.0};
    Area area = area_around(centre, width + 24, HEIGHT);
    canvas_fill(frame->canvas, area, colour_faded(palette.panel, 0.8 * opacity));
    canvas_frame(frame->canvas, area, 2, colour_faded(colour, opacity));
    font_print(frame->font, pixel_offset(centre, 0, font_line_height(style) / 2), style, "%s",
               text->text);
}

void draw_campaign_alert(const FrameView *frame, const Announcements *announcements)
{
    const CampaignStatus *status = &frame->room->campaign.status;
    double life = announcement_opacity(announcements->life_spent, alert_time, frame->now);
    double upgrade = announcement_opacity(announcements->upgraded, alert_time, frame->now);
    Label choosers = status->stage == STAGE_PICK ? campaign_choosers(frame) : (Label){""};
    Problem text;
    if (life > 0) {
        if (status->lives > 0)
            problem_set(&text, "The team spent a life: %u left", status->lives);
        else
            problem_set(&text, "The team spent its last life");
        draw_alert(frame, &text, palette.patroller, life);
    } else if (campaign_floor_is_due_to_burn(frame) && !frame->layout.compact) {
        problem_set(&text, "Finish it! The floor burns %sin %d s", status->burning ? "again " : "",
                    MAX(countdown_of(frame), 1));
        draw_alert(frame, &text, palette.fire, 1);
    } else if (choosers.text[0]) {
        problem_set(&text, "Waiting for %s", choosers.text);
        draw_alert(frame, &text, palette.faint_text, 1);
    } else if (upgrade > 0) {
        problem_set(&text, "Bullet %u has %s, level %d", announcements->chamber + 1,
                    upgrade_name(announcements->upgrade),
                    upgrades_level(campaign_own_build(frame->room)->bullets[announcements->chamber],
                                   announcements->upgrade));
        draw_alert(frame, &text, upgrade_colour(announcements->upgrade), upgrade);
    }
}
