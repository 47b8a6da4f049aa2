/* A whole game client without a window or a socket. It joins a server, keeps the connection alive,
 * reconnects when it is lost, decodes snapshots, predicts its own player and lists what to draw.
 * Time and packets come in as arguments, so the window, the bots and the tests all run this same
 * code.
 *
 * Each frame, pass in what the transport has received, call client_update, and draw the result of
 * client_render_entities. server_connection.h does the first two for any transport. */
#pragma once

#include "client/core/interpolation/render_entity.h"
#include "client/core/prediction/controls.h"
#include "client/core/session/room_state.h"
#include "client/core/session/status.h"
#include "client/core/stats.h"
#include "common/base/transport.h"

typedef struct Client Client;

typedef struct ClientDesc {
    ClientTransport transport;
    Listener listener;
    const char *name;
    const char *room;           /* NULL or empty for any room with space */
    const char *password;       /* or NULL */
    const uint8_t *server_key;  /* KEY_BYTES to pin, or NULL to accept any */
    const PlayerKey *identity;  /* or NULL to play without one */
    const ResumeTicket *resume; /* or NULL; if the place is gone, the client joins afresh */
    bool spectate;
    RoomWish wish;
    /* For a bot that never looks: it decodes every snapshot, but interpolates nothing. */
    bool blind;
} ClientDesc;

/* The client's own player, as predicted. */
typedef struct OwnPlayer {
    bool exists; /* not for a spectator */
    Point at;
    Tile tile; /* where its step ends */
    int health;
    int bullets; /* that can be fired now */
    bool busy;   /* in a step or a chop */
} OwnPlayer;

/* The client's bullets in the campaign, as predicted. They fire in turn, from `next` upward. */
typedef struct Cylinder {
    int count, next;
    struct {
        Upgrades upgrades;
        double readiness; /* how far it has come back, from 0 to 1 */
    } bullets[RULES_MAX_BULLETS];
} Cylinder;

/* Dials at once. The texts are copied. */
Client *client_create(const ClientDesc *desc, Micros now);
void client_destroy(Client *client);

/* What the transport reports. */
void client_connected(Client *client, Micros now);
void client_received(Client *client, Channel channel, const uint8_t *bytes, size_t size,
                     Micros now);
void client_disconnected(Client *client, Micros now);

/* Advances the clocks, turns the controls into commands, and sends what is due. Call it at least 30
 * times a second. */
void client_update(Client *client, const Controls *controls, Micros now);

/* Everything to draw as of the last update, valid until the next call into the client. */
RenderEntities client_render_entities(Client *client);

/* Sends a line of chat. Gives NULL, or why not, worded to follow "The message". */
const char *client_say(Client *client, const char *text);

/* Asks something of the room's lobby. It does nothing without a connection or a lobby. */
void client_request(Client *client, LobbyRequest request);

/* Picks an upgrade, drops a marker or votes. It does nothing outside the campaign. */
void client_choose(Client *client, Choice choice);

/* The newest page of the server's rooms, or NULL before the phase is CLIENT_BROWSING. To join one,
 * leave, and create another client. */
const RoomList *client_rooms(const Client *client);
void client_browse_from(Client *client, uint32_t first);

/* Whether the server has answered every command and reported the end of every shot. */
bool client_is_settled(const Client *client);

/* Gives up its place and ends. Each unanswered command gets its EVENT_COMMAND_RUN now. */
void client_leave(Client *client);

/* Starts to bring what the next update needs into the cache, for a caller with thousands. */
void client_prefetch(const Client *client);

/* Gives false unless the client has a place, or is trying to get back to one. */
bool client_resume_ticket(const Client *client, ResumeTicket *ticket);

const ClientStatus *client_status(const Client *client);
const RoomState *client_room(const Client *client);
OwnPlayer client_own_player(const Client *client);
/* It has no bullets outside the campaign, or for a spectator. */
Cylinder client_cylinder(const Client *client);
ClientStats client_stats(const Client *client);

/* Seconds until the next wave or, when the round is over, the next round. */
double client_countdown(const Client *client);
