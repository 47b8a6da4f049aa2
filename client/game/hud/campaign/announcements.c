#include "client/game/hud/campaign/announcements.h"

#include "client/game/view/hud_style.h"
#include "common/rules/enemy_stats.h"

void announcements_on_event(Announcements *announcements, const Event *event, const RoomState *room,
                            Micros now)
{
    if (event->type == EVENT_STAGE || event->type == EVENT_WAVE) {
        announcements->stage_began = now;
    } else if (event->type == EVENT_APPEAR && entity_is_boss(event->kind) &&
               event->kind == ENTITY_ENEMY + (int)campaign_boss_of(room->campaign.status.act)) {
        announcements->boss_appeared = now;
    } else if (event->type == EVENT_LIFE_SPENT) {
        announcements->life_spent = now;
    } else if (event->type == EVENT_UPGRADE && event->player == room->own_number) {
        announcements->upgraded = now;
        announcements->upgrade = (Upgrade)event->detail;
        announcements->chamber = event->count;
    }
}

double announcement_opacity(Micros since, Micros span, Micros now)
{
    return since ? fading(now, since + span) : 0;
}
