/* What a client knows of its room from the control channel: the rules, the map, the members and the
 * state of the round. Nothing from the server is stored before it has been checked. */
#pragma once

#include "client/core/session/campaign_state.h"
#include "client/core/session/community_state.h"
#include "client/core/session/lobby_state.h"
#include "common/rules/rules.h"

typedef struct Member {
    Presence presence;
    char name[NAME_SIZE];
    ScoreRow row;   /* up to two seconds old, except for the client's own score */
    uint8_t colour; /* from 1, or 0 if the member has not chosen one */
} Member;

typedef struct RoomState {
    uint32_t own_number;
    char name[NAME_SIZE], server[NAME_SIZE];
    char release[LABEL_SIZE]; /* the server's, if it was asked and has said */
    Rules rules;
    Map map;
    MapCaption caption; /* of a drawn map, or all zeros */
    int32_t cells_received;
    Round round;     /* client_countdown gives the time to its next_tick */
    Member *members; /* by number; those who are PRESENCE_GONE are gaps */
    uint32_t member_slots;
    uint32_t server_tick_us;
    LobbyState lobby;
    CampaignState campaign;
    CommunityState community;
    WebAddress web;
} RoomState;

void room_state_destroy(RoomState *room);

/* Takes any control message that follows the join. Gives NULL, or what is wrong with it. */
const char *room_state_apply(RoomState *room, const Message *message, const Listener *listener,
                             Micros now);

bool room_state_has_map(const RoomState *room);

/* NULL if nobody has that number. */
const Member *room_state_member(const RoomState *room, uint32_t number);

/* The number of the colour that a member is drawn in: the chosen one, or else the member's own. */
uint32_t room_state_colour(const RoomState *room, uint32_t number);
