#include "client/game/view/campaign_view.h"

#include "client/game/unicode/bidi.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>

enum { BURN_WARNING_SECONDS = 15 };

const Build *campaign_own_build(const RoomState *room)
{
    return campaign_state_build(&room->campaign, room->own_number);
}

DialogKind campaign_dialog_due(const RoomState *room)
{
    CampaignStage stage = room->campaign.status.stage;
    if (!room->campaign.exists)
        return DIALOG_NONE;
    if (stage == STAGE_PICK && campaign_own_build(room)->has_offer)
        return DIALOG_PICK;
    return stage == STAGE_RESULTS ? DIALOG_RESULTS : DIALOG_NONE;
}

const RenderEntity *campaign_boss(const FrameView *frame)
{
    const CampaignState *campaign = &frame->room->campaign;
    if (!campaign->exists || campaign->status.stage != STAGE_BOSS)
        return NULL;
    int kind = ENTITY_ENEMY + (int)campaign_boss_of(campaign->status.act);
    for (size_t i = 0; i < frame->entities.count; i++)
        if (frame->entities.items[i].kind == kind)
            return &frame->entities.items[i];
    return NULL;
}

bool campaign_floor_is_due_to_burn(const FrameView *frame)
{
    return frame->countdown_seconds <= BURN_WARNING_SECONDS && campaign_boss(frame);
}

FloorHeat campaign_floor_heat(const FrameView *frame)
{
    if (!campaign_floor_is_due_to_burn(frame))
        return (FloorHeat){0};
    double left = fmax(frame->countdown_seconds, 0), glow = fmax(1 - left / BURN_GAP_SECONDS, 0);
    if (!frame->room->campaign.status.burning)
        return (FloorHeat){1 - left / BURN_WARNING_SECONDS, glow, INFINITY};
    double since = fmax(BURN_GAP_SECONDS - left, 0);
    return (FloorHeat){1, fmax(glow, 1 - since), since};
}

bool campaign_has_player(const RoomState *room, uint32_t number)
{
    const Member *member = room_state_member(room, number);
    return member && member->presence != PRESENCE_SPECTATING;
}

Label campaign_choosers(const FrameView *frame)
{
    const RoomState *room = frame->room;
    const char *names[2] = {"", ""};
    uint32_t count = 0;
    for (uint32_t number = 0; number < room->member_slots; number++) {
        if ((number == room->own_number && !frame->is_replay) ||
            !campaign_has_player(room, number) ||
            !campaign_state_build(&room->campaign, number)->has_offer)
            continue;
        if (count < COUNT_OF(names))
            names[count] = room_state_member(room, number)->name;
        count++;
    }
    Label label = {""};
    if (count == 1)
        snprintf(label.text, sizeof label.text, BIDI_ISOLATED, names[0]);
    else if (count == 2)
        snprintf(label.text, sizeof label.text, BIDI_ISOLATED " and " BIDI_ISOLATED, names[0],
                 names[1]);
    else if (count > 2)
        snprintf(label.text, sizeof label.text, BIDI_ISOLATED " and %u others", names[0],
                 count - 1);
    return label;
}

Label label_in_capitals(const char *name)
{
    Label label = {""};
    for (size_t i = 0; name[i] && i + 1 < sizeof label.text; i++)
        label.text[i] = (char)toupper((unsigned char)name[i]);
    return label;
}
