/* A server core and some scripted clients on a fake clock. It keeps a digest of every message that
 * reaches a client: who got it, when, on which channel, and its decrypted bytes. */
#pragma once

#include "server/core/server.h"
#include "tests/digest/scripted_client.h"

#include <sodium.h>

enum { SCRIPTED_MAX_CLIENTS = 48 };

/* A client's number is its place in `clients`, its peer, and the last number of its address. */
typedef struct ScriptedMatch {
    Server *server;
    Micros now;
    ScriptedClient clients[SCRIPTED_MAX_CLIENTS];
    crypto_generichash_state digest;
    uint64_t messages, bytes;
} ScriptedMatch;

ScriptedMatch *scripted_match_create(Rules rules, int32_t room_size);
void scripted_match_destroy(ScriptedMatch *match);

/* `flags` are those of a Join. */
ScriptedClient *scripted_match_join(ScriptedMatch *match, uint32_t number, const char *name,
                                    const char *room, uint8_t flags, Conditions link);

/* Drops the client's connection without a word to it. */
void scripted_match_cut(ScriptedMatch *match, uint32_t number);
void scripted_match_resume(ScriptedMatch *match, uint32_t number);

/* Runs for this long, and then prints a line with the digest of everything so far. */
void scripted_match_run(ScriptedMatch *match, const char *label, int seconds);
