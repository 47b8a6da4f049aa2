#include "server/core/session/admission.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"
#include "server/core/lobby/listing.h"
#include "server/core/lobby/lobby.h"
#include "server/core/session/room_choice.h"

#include <string.h>

void admission_init(Admission *admission, const AccessControl *access, const Overload *overload)
{
    *admission = (Admission){.access = access, .overload = overload};
    secure_random(&admission->guesses.salt, sizeof admission->guesses.salt);
}

void admission_configure(Admission *admission, const char *server_name, const char *password,
                         AdmissionLimits limits)
{
    admission->limits = limits;
    text_copy(admission->profile.name, sizeof admission->profile.name, server_name);
    memset(admission->password, 0, sizeof admission->password);
    text_copy(admission->password, sizeof admission->password, password);
}

static bool check_name(const char *what, const char *name, Refusal *refusal)
{
    const char *fault = text_name_fault(name);
    if (fault)
        problem_set(&refusal->words, "The %s %s. Choose another.", what, fault);
    else if (strlen(name) >= NAME_SIZE)
        problem_set(&refusal->words, "The %s is longer than %d bytes. Choose a shorter one.", what,
                    NAME_SIZE - 1);
    else
        return true;
    return refuse(refusal, REASON_BAD_NAME);
}

static bool check_password(Admission *admission, IpAddress ip, const Join *join, Refusal *refusal,
                           Micros now)
{
    if (!admission->password[0])
        return true;
    if (!join->password[0]) {
        problem_set(&refusal->words, "This server needs a password. Ask its host for it.");
        return refuse(refusal, REASON_PASSWORD);
    }
    return password_check(join->password, admission->password,
                          address_bucket(&admission->guesses, ip), REASON_PASSWORD, refusal, now);
}

/* A seat that moves to another address counts there as a new one would. `own` may be NULL. */
static bool check_address(const Admission *admission, const RoomDirectory *directory, IpAddress ip,
                          const Seat *own, Refusal *refusal)
{
    if (!admission->limits.max_per_address)
        return true;
    int32_t neighbours = 0;
    POOL_EACH (const Seat, seat, &directory->seats)
        neighbours += seat != own && ip_same_subscriber(seat->address.ip, ip);
    return neighbours < admission->limits.max_per_address || refuse(refusal, REASON_ADDRESS);
}

static bool check_space(const Admission *admission, const RoomDirectory *directory,
                        Refusal *refusal)
{
    if (admission->draining)
        return refuse(refusal, REASON_DRAINING);
    if (admission->overload->level >= OVERLOAD_REFUSING)
        return refuse(refusal, REASON_OVERLOADED);
    return directory->seats.live <
               MIN((uint32_t)admission->limits.max_players, directory->seats.max_capacity) ||
           refuse(refusal, REASON_FULL);
}

static bool check_spectators(const Admission *admission, const RoomDirectory *directory,
                             Refusal *refusal)
{
    uint32_t spectators = 0;
    POOL_EACH (const Room, room, &directory->rooms)
        spectators += room->members.spectators;
    return spectators < (uint32_t)admission->limits.max_spectators ||
           refuse(refusal, REASON_SPECTATORS);
}

static bool check_lists(const Admission *admission, const Person *person, Refusal *refusal)
{
    if (access_is_banned(admission->access, person, &refusal->words))
        return refuse(refusal, REASON_BANNED);
    return !access_is_unlisted(admission->access, person, &refusal->words) ||
           refuse(refusal, REASON_NOT_ALLOWED);
}

static Micros silence_of(const Seat *seat, Micros now)
{
    return seat->connection ? now - seat->channel.last_input : NEVER;
}

/* Gives the seat of this identity that the join could mean and that has been quiet for a while, or
 * NULL. A seat of the same name comes first, since several windows share one identity. */
static Seat *find_quiet_seat(const RoomDirectory *directory, const Join *join, const Person *person,
                             Micros quiet_for, Micros now)
{
    if (!(join->flags & JOIN_IDENTITY) || (join->intent == INTENT_CREATE && !join->room[0]))
        return NULL;
    Seat *found = NULL;
    POOL_EACH (Seat, seat, &directory->seats) {
        if (strcmp(seat->person.identity, person->identity) == 0 &&
            silence_of(seat, now) > quiet_for &&
            seat_plays(seat) == !(join->flags & JOIN_SPECTATE) &&
            (!join->room[0] || text_names_match(seat->room->name, join->room)) &&
            (!found || strcmp(seat->name, join->name) == 0))
            found = seat;
    }
    return found;
}

static Seat *find_seat_by_token(const RoomDirectory *directory, const Join *join)
{
    POOL_EACH (Seat, seat, &directory->seats)
        if (secure_equal(seat->token, join->token, TOKEN_BYTES))
            return seat;
    return NULL;
}

static Seat *take_over(Admission *admission, Sessions *sessions, Seat *seat, IpAddress ip,
                       Refusal *refusal, Micros now)
{
    if (!check_address(admission, sessions->directory, ip, seat, refusal))
        return NULL;
    seat->confirmed = true;
    if (seat->connection)
        sessions_evict(sessions, seat, REASON_REPLACED, NULL, now);
    return seat;
}

static Seat *resume(Admission *admission, Sessions *sessions, IpAddress ip, const Join *join,
                    Refusal *refusal, Micros now)
{
    Seat *seat = find_seat_by_token(sessions->directory, join);
    refusal->reason = REASON_RESUME;
    return seat ? take_over(admission, sessions, seat, ip, refusal, now) : NULL;
}

/* The old token is withdrawn, so that a window that was only frozen cannot take the seat back. */
static Seat *reclaim(Admission *admission, Sessions *sessions, Seat *seat, IpAddress ip,
                     const Join *join, Refusal *refusal, Micros now)
{
    if (!take_over(admission, sessions, seat, ip, refusal, now))
        return NULL;
    secure_random(seat->token, TOKEN_BYTES);
    text_copy(seat->person.name, NAME_SIZE, join->name);
    members_give_name(&seat->room->members, seat, join->name);
    return seat;
}

static Seat *take_new_seat(Admission *admission, RoomDirectory *directory, const Person *person,
                           const Join *join, Refusal *refusal, Micros now)
{
    IpAddress ip = person->ip;
    if (!check_space(admission, directory, refusal) ||
        ((join->flags & JOIN_SPECTATE) && !check_spectators(admission, directory, refusal)) ||
        !check_address(admission, directory, ip, NULL, refusal))
        return NULL;
    Newcomer newcomer = {join, person, address_bucket(&admission->guesses, ip)};
    Room *room = room_choice_find(directory, newcomer, refusal, now);
    if (!room)
        return NULL;
    refusal->reason = REASON_BUSY;
    uint64_t origin = ip_hash(ip_subscriber(ip), admission->guesses.salt);
    Seat *seat =
        directory_take_seat(directory, room, join->name, join->flags & JOIN_SPECTATE, origin, now);
    if (seat)
        seat->person = *person;
    return seat;
}

/* Gives NULL both for a refusal and for a session that may browse, which it marks. */
static Seat *admit(Admission *admission, Sessions *sessions, ServerSession *session,
                   const Join *join, Refusal *refusal, Micros now)
{
    const Connection *connection = &session->connection;
    IpAddress ip = connection->address.ip;
    if (join->flags & JOIN_RESUME)
        return resume(admission, sessions, ip, join, refusal, now);
    if (!check_password(admission, ip, join, refusal, now) ||
        !check_name("name", join->name, refusal) ||
        (join->room[0] && !check_name("room's name", join->room, refusal)))
        return NULL;
    if ((join->flags & JOIN_IDENTITY) && !player_key_verify(&join->proof, &connection->secure)) {
        refusal->reason = REASON_IDENTITY;
        return NULL;
    }
    Person person = {.ip = ip};
    text_copy(person.name, sizeof person.name, join->name);
    if (join->flags & JOIN_IDENTITY)
        player_key_fingerprint(join->proof.public_key, person.identity);
    if (!check_lists(admission, &person, refusal))
        return NULL;
    memcpy(session->identity, person.identity, FINGERPRINT_SIZE);

    Seat *own = find_quiet_seat(sessions->directory, join, &person, AWAY_AFTER, now);
    if (own)
        return reclaim(admission, sessions, own, ip, join, refusal, now);
    /* In a moment it will be clear whether that seat's client has crashed. This one will try again.
     */
    if (find_quiet_seat(sessions->directory, join, &person, SUSPECT_AFTER, now)) {
        problem_set(&refusal->words, "Your last connection is still closing. Try again shortly.");
        refusal->reason = REASON_BUSY;
        return NULL;
    }
    session->browsing = join->intent == INTENT_BROWSE;
    return session->browsing
               ? NULL
               : take_new_seat(admission, sessions->directory, &person, join, refusal, now);
}

void admission_browse(const Admission *admission, Sessions *sessions, ServerSession *session,
                      uint32_t first, Micros now)
{
    if (!bucket_take(&session->pages, BROWSE_RATE, now)) {
        sessions_end(sessions, session, REASON_FLOOD, NULL, now);
        return;
    }
    session->last_browsed = now;
    Message message = {.type = MESSAGE_ROOMS};
    text_copy(message.rooms.server, NAME_SIZE, admission->profile.name);
    listing_write(sessions->directory, first, &message.rooms);
    connection_send(&session->connection, &message);
}

JoinOutcome admission_join(Admission *admission, Sessions *sessions, ServerSession *session,
                           const Join *join, Micros now)
{
    Connection *connection = &session->connection;
    Refusal refusal = {0};
    uint32_t last_seat_id = sessions->directory->last_seat_id;
    session->capabilities = join->capabilities & CAPABILITIES_KNOWN;
    Seat *seat = admit(admission, sessions, session, join, &refusal, now);
    if (session->browsing) {
        admission_browse(admission, sessions, session, 0, now);
        return JOIN_NOT_SEATED;
    }
    if (!seat) {
        sessions_refuse(sessions, session, &refusal, now);
        return JOIN_NOT_SEATED;
    }
    bool resumed = seat->id <= last_seat_id;
    session->seat = seat;
    sessions->seated++;
    (*(resumed ? &sessions->stats->resumes : &sessions->stats->joins))++;
    connection_keep(connection);
    seat->capabilities = session->capabilities;
    seat->says_bot = join->flags & JOIN_BOT;
    seat->person.ip = connection->address.ip;
    memcpy(session->identity, seat->person.identity, FINGERPRINT_SIZE);
    seat_attach(seat, connection, &admission->profile,
                join->flags & JOIN_RESUME ? join->last_line : seat->room->chat.line_count, now);
    if (seat->room->lobby)
        lobby_welcome(sessions->directory, seat, now);
    session->logged = session_log_join(&sessions->log, seat, resumed, now);
    return resumed ? JOIN_RESEATED : JOIN_SEATED;
}
