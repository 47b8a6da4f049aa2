/* Carries out kicks, and changes to the lists of bans, mutes, allowed players and moderators. The
 * host's orders and the moderators' take the same path: find the target, save the change, apply it
 * to the game, and audit it. It waits for the disk, so it never runs on the main thread. */
#pragma once

#include "server/app/moderation/audit.h"
#include "server/app/moderation/scope.h"
#include "server/app/moderation/target.h"
#include "server/data/access_file.h"

#include <pthread.h>

/* It must not move while it is open. */
typedef struct Moderation {
    const DataFolder *folder;
    MainThread *main_thread; /* its owner sets this before the first order */
    size_t most_members;
    pthread_mutex_t lock; /* held for the whole of an order */
    AccessFile files[ACCESS_KINDS];
} Moderation;

bool moderation_open(Moderation *moderation, const DataFolder *folder, size_t most_members,
                     Problem *problem);
void moderation_close(Moderation *moderation);

/* Gives the lists to a server that has yet to start. */
void moderation_install(const Moderation *moderation, Server *server);

/* Reads the files again, after a restore. The caller holds the lock. */
bool moderation_reread(Moderation *moderation, Problem *problem);

typedef struct ModerationOrder {
    OrderGiver giver;
    Target target;
    Scope scope;
    int64_t seconds; /* or 0 */
    const char *reason;
    bool force;
} ModerationOrder;

/* Each gives the answer of its route in docs/admin-api.md, or NULL with a denial. */
json_t *moderation_kick(Moderation *moderation, const ModerationOrder *order, Denial *denial);
json_t *moderation_add(Moderation *moderation, AccessKind kind, const ModerationOrder *order,
                       Denial *denial);
json_t *moderation_remove(Moderation *moderation, AccessKind kind, const ModerationOrder *order,
                          Denial *denial);

/* A copy of the entries that have not expired. */
json_t *moderation_list(Moderation *moderation, AccessKind kind);
