/* Runs a real arcfire-server for Solo or Host, and bots to play in it. They end with the window,
 * however that ends. Call all of this on the main thread. */
#pragma once

#include "client/game/platform/platform.h"
#include "client/game/settings/invite_base.h"

enum { LOCAL_SERVER_MAX_BOTS = 3 };

typedef struct LocalServer LocalServer;

typedef enum LocalServerKind {
    LOCAL_SERVER_SOLO, /* on loopback alone, at a port that the system picks, and with no page */
    LOCAL_SERVER_HOST, /* on every address, with the page, at the usual port or the next free one */
} LocalServerKind;

typedef struct LocalServerDesc {
    LocalServerKind kind;
    const char *name;       /* cut to fit; NULL or empty for the server's default */
    const char *preset;     /* one of preset_names; NULL for the server's default */
    const char *difficulty; /* one of difficulty_names; NULL for the server's default */
    const char *password;   /* of the whole server; NULL or empty for none */
} LocalServerDesc;

typedef enum LocalServerState {
    LOCAL_SERVER_STARTING,
    LOCAL_SERVER_READY,
    LOCAL_SERVER_FAILED, /* it could not start, or has ended since */
} LocalServerState;

typedef struct LocalServerInfo {
    Endpoint endpoint;      /* for this window to join */
    uint8_t key[KEY_BYTES]; /* for this window to pin */
    InviteBase invite;      /* for others; reach_of_host says who they can be */
} LocalServerInfo;

/* False in a browser. */
bool local_server_is_available(void);

/* It does not wait, and never returns NULL: the first poll reports a failure. */
LocalServer *local_server_start(Platform *platform, LocalServerDesc desc, Micros now);

/* Tells the guests, ends the server and the bots, and frees the port. That takes a moment, and a
 * third of a second at most. Leave the server first, or it waits for this window. Accepts NULL. */
void local_server_stop(LocalServer *server);

/* Call it in each frame until the server is stopped. LOCAL_SERVER_FAILED is final, and sets
 * `problem` to sentences for a player. */
LocalServerState local_server_poll(LocalServer *server, Micros now, Problem *problem);

/* Only once a poll has given LOCAL_SERVER_READY. It looks up this machine's address each time,
 * since the network may have changed, so do not call it in each frame. */
LocalServerInfo local_server_info(const LocalServer *server);

/* Sends from 0 to LOCAL_SERVER_MAX_BOTS team-mates to a room, in place of any sent before. They
 * stay until the server ends or removes them. */
bool local_server_add_bots(LocalServer *server, const char *room, int count, Problem *problem);
