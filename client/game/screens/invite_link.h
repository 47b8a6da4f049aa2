/* Builds the link that invites someone to a room, and works out who can use it. The link names the
 * server and the room, and never holds a password or a player's name. */
#pragma once

#include "client/game/settings/invite_base.h"

enum { INVITE_LINK_SIZE = 672 };

typedef struct InviteLink {
    char text[INVITE_LINK_SIZE]; /* all ASCII */
    Reach reach;
    bool desktop_only; /* the server has no page */
    /* What a router would have to forward. One that is unknown or not needed is 0. */
    uint16_t tcp_port, udp_port;
} InviteLink;

/* The link starts with the first of these that there is: the base's public URL, the page that the
 * game runs in, the WebSocket address that was joined, the web port, and the game's UDP port.
 * `room` is a room's name, or empty for any room. */
InviteLink invite_link_build(const InviteBase *base, const char *room);

/* The same link, to a replay on the server's page. It is of no use if it is `desktop_only`.
 * `replay` must be a valid name. */
InviteLink invite_link_to_replay(const InviteBase *base, const char *replay);
