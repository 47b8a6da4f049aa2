#include "server/core/session/admission.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/connection/limits.h"
#include "server/core/room/seating.h"

#include <string.h>

void admission_init(Admission *admission, const AdmissionDesc *desc)
{
    *admission = (Admission){.max_per_address = desc->max_per_address, .overload = desc->overload};
    text_copy(admission->server_name, sizeof admission->server_name, desc->server_name);
    text_copy(admission->password, sizeof admission->password, desc->password);
    secure_random(&admission->guesses.salt, sizeof admission->guesses.salt);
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

/* Only a wrong guess uses one up, but with none left even the right password is not tried. */
static bool check_password(Admission *admission, IpAddress ip, const Join *join, Refusal *refusal,
                           Micros now)
{
    if (!admission->password[0])
        return true;
    TokenBucket *guesses = address_bucket(&admission->guesses, ip);
    if (!join->password[0]) {
        problem_set(&refusal->words, "This server needs a password. Ask its host for it.");
        return refuse(refusal, REASON_PASSWORD);
    }
    if (!bucket_has(guesses, GUESS_RATE, now))
        return refuse(refusal, REASON_GUESSES);
    if (secure_equal(join->password, admission->password, PASSWORD_SIZE))
        return true;
    bucket_take(guesses, GUESS_RATE, now);
    return refuse(refusal, REASON_PASSWORD);
}

static bool check_space(const Admission *admission, const RoomDirectory *directory, IpAddress ip,
                        Refusal *refusal)
{
    if (admission->draining)
        return refuse(refusal, REASON_DRAINING);
    if (admission->overload->level >= OVERLOAD_REFUSING)
        return refuse(refusal, REASON_OVERLOADED);
    if (directory->seats.live == directory->seats.max_capacity)
        return refuse(refusal, REASON_FULL);
    if (!admission->max_per_address)
        return true;
    int32_t neighbours = 0;
    POOL_EACH (const Seat, seat, &directory->seats)
        neighbours += ip_same_subscriber(seat->address.ip, ip);
    return neighbours < admission->max_per_address || refuse(refusal, REASON_ADDRESS);
}

static bool find_room(RoomDirectory *directory, const Join *join, Room **room, Refusal *refusal,
                      Micros now)
{
    bool spectate = join->flags & JOIN_SPECTATE;
    *room = join->room[0] ? directory_find(directory, join->room)
                          : directory_find_public(directory, spectate);
    if (*room)
        return room_has_space(*room, spectate) || refuse(refusal, REASON_ROOM_FULL);
    *room = directory_open_room(directory, join->room, now);
    if (*room)
        return true;
    problem_set(&refusal->words, "The server can open no more rooms. Join one that is open.");
    return refuse(refusal, REASON_FULL);
}

static Seat *take_new_seat(Admission *admission, RoomDirectory *directory, IpAddress ip,
                           const Join *join, Refusal *refusal, Micros now)
{
    Room *room;
    if (!check_password(admission, ip, join, refusal, now) ||
        !check_name("name", join->name, refusal) ||
        (join->room[0] && !check_name("room's name", join->room, refusal)) ||
        !check_space(admission, directory, ip, refusal) ||
        !find_room(directory, join, &room, refusal, now))
        return NULL;
    refusal->reason = REASON_BUSY;
    return directory_take_seat(directory, room, join->name, join->flags & JOIN_SPECTATE, now);
}

static Seat *take_held_seat(Sessions *sessions, const Join *join, Refusal *refusal, Micros now)
{
    refusal->reason = REASON_RESUME;
    POOL_EACH (Seat, seat, &sessions->directory->seats) {
        if (!secure_equal(seat->token, join->token, TOKEN_BYTES))
            continue;
        seat->confirmed = true;
        if (seat->connection)
            sessions_evict(sessions, seat, REASON_REPLACED, NULL, now);
        return seat;
    }
    return NULL;
}

void admission_join(Admission *admission, Sessions *sessions, ServerSession *session,
                    const Join *join, Micros now)
{
    Connection *connection = &session->connection;
    Refusal refusal = {0};
    bool resume = join->flags & JOIN_RESUME;
    Seat *seat = resume ? take_held_seat(sessions, join, &refusal, now)
                        : take_new_seat(admission, sessions->directory, connection->address.ip,
                                        join, &refusal, now);
    if (!seat) {
        sessions_refuse(sessions, session, &refusal, now);
        return;
    }
    session->seat = seat;
    sessions->seated++;
    (*(resume ? &sessions->stats->resumes : &sessions->stats->joins))++;
    connection_keep(connection);
    seat_attach(seat, connection, admission->server_name,
                resume ? join->last_line : seat->room->chat.line_count, now);

    char address[ADDRESS_TEXT_SIZE];
    address_format(connection->address, address);
    log_write(bucket_take(&admission->log_lines, LOG_RATE, now) ? LOG_INFO : LOG_DEBUG,
              "\"%s\" at %s %s room \"%s\"", seat->name, address, resume ? "is back in" : "joined",
              seat->room->name);
}
