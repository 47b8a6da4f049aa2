/* Decides whether a client that asks to join gets a seat. A newcomer needs the password, a clean
 * name, the leave of the host's lists, and space. A client that resumes needs its seat's token. One
 * that has lost the token, as in a crash, gets its seat back by its identity once the old
 * connection is silent. */
#pragma once

#include "common/base/address_buckets.h"
#include "server/core/access/access_control.h"
#include "server/core/room/seating.h"
#include "server/core/session/session.h"

typedef struct AdmissionLimits {
    int32_t max_players;
    int32_t max_per_address; /* 0 for no limit */
    int32_t max_spectators;
} AdmissionLimits;

typedef struct Admission {
    ServerProfile profile;
    char password[PASSWORD_SIZE]; /* padded with zeros, since it is compared at its full length */
    AdmissionLimits limits;
    const AccessControl *access;
    const Overload *overload;
    bool draining; /* so newcomers are refused */
    AddressBuckets guesses;
} Admission;

void admission_init(Admission *admission, const AccessControl *access, const Overload *overload);

/* The texts are copied. Nobody who has a seat is affected. */
void admission_configure(Admission *admission, const char *server_name, const char *password,
                         AdmissionLimits limits);

typedef enum JoinOutcome { JOIN_NOT_SEATED, JOIN_SEATED, JOIN_RESEATED } JoinOutcome;

/* Seats the session, lets it browse the rooms, or ends it with a refusal in words. */
JoinOutcome admission_join(Admission *admission, Sessions *sessions, ServerSession *session,
                           const Join *join, Micros now);

/* Sends a page of the rooms to a session that is browsing. */
void admission_browse(const Admission *admission, Sessions *sessions, ServerSession *session,
                      uint32_t first, Micros now);
