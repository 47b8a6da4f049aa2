/* A seat is one member's place in a room. It lasts from the join until the member leaves, and it
 * outlives a lost connection for a while so that a new connection can resume it. */
#pragma once

#include "common/base/token_bucket.h"
#include "server/core/names/look_alike.h"
#include "server/core/replication/state_channel.h"
#include "server/core/room/activity.h"
#include "server/model/access.h"

typedef struct Seat {
    struct Room *room;
    PlayerId player; /* nobody, for a spectator */
    uint16_t number; /* in the room */
    bool confirmed;  /* an input has shown that the client has the token */
    Activity activity;

    /* These are for the present connection, which is NULL while the seat is held for a resume. */
    Connection *connection;
    int32_t map_cells_sent;

    StateChannel channel;

    uint32_t id;     /* in the server */
    Address address; /* of the last connection */
    Micros joined, held_until;
    uint8_t token[TOKEN_BYTES];
    ScoreRow sent_score; /* what the room was last sent */
    uint32_t sent_build; /* the same, as a revision */
    uint32_t lines_said;
    Micros last_said; /* or when it joined */
    TokenBucket chat, refused_chat, commands;
    bool warned_idle;
    uint32_t capabilities; /* that its client and the server share */
    bool says_bot, is_moderator;
    bool has_policy; /* on this connection */
    Policy policy;   /* as it was last sent */
    bool ready;      /* in a lobby */
    uint8_t colour;  /* from 1; 0 in a room with no lobby */
    Person person;
    NameShape name_shape;
    char name[NAME_SIZE];
} Seat;

/* Starts to bring the part that inputs and snapshots use into the cache. */
static inline void seat_prefetch(const Seat *seat)
{
    prefetch(seat, offsetof(Seat, channel.resender.busy_words[1]));
}

static inline bool seat_plays(const Seat *seat)
{
    return player_id_is_set(seat->player);
}

static inline Presence seat_presence(const Seat *seat)
{
    if (!seat_plays(seat))
        return PRESENCE_SPECTATING;
    return seat->connection ? PRESENCE_PLAYING : PRESENCE_AWAY;
}

static inline bool seat_knows_rooms(const Seat *seat)
{
    return seat->capabilities & CAPABILITY_ROOMS;
}

static inline bool seat_knows_campaign(const Seat *seat)
{
    return seat->capabilities & CAPABILITY_CAMPAIGN;
}

static inline bool seat_knows_community(const Seat *seat)
{
    return seat->capabilities & CAPABILITY_COMMUNITY;
}

/* A bot that does not know of lobbies could not wait out a pause, so it counts as a person. */
static inline bool seat_is_bot_in_lobby(const Seat *seat)
{
    return seat_knows_rooms(seat) && seat->says_bot;
}

/* Only such a member can say that they are ready, or lead a room. */
static inline bool seat_is_person_in_lobby(const Seat *seat)
{
    return seat_knows_rooms(seat) && !seat->says_bot;
}
