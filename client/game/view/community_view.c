#include "client/game/view/community_view.h"

#include <math.h>

enum { PADDING = 3, BUTTON_WIDTH = 60, BUTTON_GAP = 8 };

/* The buttons wait, so that a thumb which was already on its way does not vote. */
static const Micros arming_time = 700 * MILLISECOND;
static const Micros result_time = 3 * SECOND;

void ballot_place(HudLayout *layout, const RoomState *room, Micros now)
{
    const CommunityNews *news = community_state_news(&room->community);
    bool has_dialog = layout->dialog.width > 0;
    Area area = has_dialog ? layout->chat : layout->notice;
    if (!news->has_ballot || now >= news->ballot_ends + result_time || area.width <= 0)
        return;
    double height = fmin(area.height, BALLOT_CARD_HEIGHT);
    area = (Area){area.x, area.y + area.height - height, area.width, height};
    layout->ballot = area;
    if (has_dialog)
        layout->chat.height -= height;
    if (!layout->viewport.touch || !community_state_awaits_vote(&room->community, now) ||
        now < news->ballot_opened + arming_time || height < TOUCH_TARGET + 2 * PADDING)
        return;
    Area button = {area.x + area.width - PADDING - BUTTON_WIDTH,
                   area.y + height - PADDING - TOUCH_TARGET, BUTTON_WIDTH, TOUCH_TARGET};
    layout->buttons[TOUCH_VOTE_NO] = button;
    button.x -= BUTTON_WIDTH + BUTTON_GAP;
    layout->buttons[TOUCH_VOTE_YES] = button;
}

const Recorded *record_of_last_round(const RoomState *room)
{
    const CommunityNews *news = community_state_news(&room->community);
    bool rests = room->round.phase == ROUND_OVER || lobby_state_is_open(&room->lobby);
    return news->has_recorded && rests ? &news->recorded : NULL;
}

const char *replay_of_last_round(const RoomState *room)
{
    const Recorded *recorded = record_of_last_round(room);
    return recorded && recorded->replay[0] ? recorded->replay : NULL;
}

Problem record_note(const RoomState *room)
{
    const Recorded *recorded = record_of_last_round(room);
    Problem note = {""};
    if (!recorded)
        return note;
    if (!recorded->is_ranked)
        problem_set(&note, "Recorded, but not ranked.");
    else if (recorded->rank == 0)
        problem_set(&note, "Recorded, outside the top %d.", BOARD_LOWEST_RANK);
    else
        problem_set(&note, "Recorded: rank %u on the leaderboard.", recorded->rank);
    return note;
}
