/* A real server core and real client cores, joined by simulated links on a fake clock. Everything
 * but the keys follows from the seed. */
#pragma once

#include "client/core/client.h"
#include "common/rules/preset.h"
#include "server/core/server.h"
#include "server/core/server_state.h"
#include "tests/support/lane.h"

typedef struct Match Match;
typedef struct Guest Guest;

typedef struct GuestDesc {
    /* The transport is the match's own. With no name it makes one up. */
    ClientDesc client;
    Conditions link;       /* both ways */
    int frames_per_second; /* 60 if 0 */
    double clock_error;    /* 0.01 runs 1% fast */
    uint32_t ip;
    uint32_t transport; /* which of the server's it connects through */

    /* Each is optional. Times are on the guest's own clock. */
    void *context;
    Controls (*steer)(void *context, Client *client, Micros now); /* before each update */
    void (*draw)(void *context, Guest *guest);                    /* after it */
    /* Sees each packet that is sent, and may change it. */
    void (*tap)(void *context, Parcel *parcel, bool upward);
} GuestDesc;

struct Guest {
    Match *match;
    GuestDesc desc;
    Client *client;
    Controls controls; /* used when there is no `steer`; taps and clicks are used once */
    Lane up, down;
    bool frozen;
    uint32_t dial;
    bool dialing, open;
    Micros next_frame;
};

typedef struct MatchPeer {
    Guest *guest; /* NULL when free */
    uint32_t dial;
} MatchPeer;

typedef struct MatchTransport {
    Match *match;
    MatchPeer *peers;
    uint32_t peer_count;
} MatchTransport;

struct Match {
    ServerDesc desc;
    Server *server;
    Micros now;
    Rng rng;
    bool stalled; /* the server neither reads nor ticks */
    Guest **guests;
    size_t guest_count;
    MatchTransport transports[MAX_TRANSPORTS];
    /* Runs before each advance of the server, if set. */
    void (*prepare)(void *context, Match *match);
    /* Runs after each advance of the server, if set. */
    void (*watch)(void *context, Match *match);
    bool watches_packets; /* and then also after each packet that the server reads */
    void *context;
};

/* A server's usual settings, to adjust and pass to match_create. */
ServerDesc match_defaults(Preset preset, uint64_t seed);

/* The match is the first transport, and any other that has peers but no `send` of its own. A
 * given `is_behind` is kept, and its context is a MatchTransport. */
Match *match_create(ServerDesc desc);
void match_destroy(Match *match);

/* It starts to connect at once. The match owns it. */
Guest *match_add(Match *match, GuestDesc desc);
void match_remove(Match *match, Guest *guest);

void match_run(Match *match, Micros span);

/* Runs until every guest that is not frozen plays, browses or has ended, for at most 30 s. Gives
 * whether none ended.
 */
bool match_settle(Match *match);

/* A new server with a new key. With `politely`, the old one first tells its clients. */
void match_restart_server(Match *match, bool politely);

/* Replaces one of the host's lists, and enforces each of its entries. */
void match_set_access(Match *match, AccessKind kind, const AccessEntry *entries, size_t count);

/* The oldest room, or NULL. */
Room *match_room(const Match *match);

void guest_set_link(Guest *guest, Conditions link);

/* Its seat on the server, by its room and number; or NULL. */
Seat *guest_seat(const Guest *guest);

/* Its player, as the server has it. */
PlayerInfo guest_player(const Guest *guest);

/* Sends a message of any bytes under the guest's keys, as a broken client might. */
void guest_send_raw(Guest *guest, Channel channel, const uint8_t *bytes, size_t size);

void guest_send_input(Guest *guest, InputMessage input);

/* Ends its connection with no goodbye, so that the server knows at once, and removes the guest. */
void guest_hang_up(Guest *guest);

/* The bad network that the netcode is held to: 150 ms there and back, +/-20 ms and 5% loss. */
#define BAD_LINK ((Conditions){75 * MILLISECOND, 20 * MILLISECOND, .loss = 0.05})
