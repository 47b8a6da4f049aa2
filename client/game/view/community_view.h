/* Decides how a vote and the record of a round appear over the game. */
#pragma once

#include "client/game/view/frame_view.h"

/* The least height in which a vote is a card. In less it is one line. */
enum { BALLOT_CARD_HEIGHT = 84 };

/* Gives the layout its `ballot` while a vote is open or has just been decided, and on a touch
 * screen the buttons that answer it. */
void ballot_place(HudLayout *layout, const RoomState *room, Micros now);

static inline bool room_keeps_rounds(const RoomState *room)
{
    return room->community.policy & POLICY_KEEPS_ROUNDS;
}

/* What became of the round that has just ended, or NULL while another is being played. */
const Recorded *record_of_last_round(const RoomState *room);

/* The same as a sentence, or empty. */
Problem record_note(const RoomState *room);

/* The name of that round's replay, or NULL. */
const char *replay_of_last_round(const RoomState *room);
