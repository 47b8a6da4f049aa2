#include "server/core/session/admission.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/connection/connection.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"

#include <string.h>

typedef struct Refusal {
    Reason reason;
    Problem words; /* empty for the usual ones */
} Refusal;

static bool refuse(Refusal *refusal, Reason reason)
{
    refusal->reason = reason;
    return false;
}

static void turn_away(Server *server, Connection *connection, const Refusal *refusal, Micros now)
{
    const char *text = refusal->words.text;
    connection_end(server, connection, refusal->reason, text[0] ? text : NULL, now);
}

static bool check_hello(const Message *message, const char *error, Refusal *refusal)
{
    if (error || message->type != MESSAGE_HELLO) {
        problem_set(&refusal->words, "The first message is not a hello: %s.",
                    error ? error : "it has another type");
        return refuse(refusal, REASON_MALFORMED);
    }
    const Hello *hello = &message->hello;
    if (hello->oldest > PROTOCOL_NEWEST || hello->newest < PROTOCOL_OLDEST) {
        problem_set(&refusal->words,
                    "The server speaks protocol %d to %d and this client %u to %u. Update the %s.",
                    PROTOCOL_OLDEST, PROTOCOL_NEWEST, hello->oldest, hello->newest,
                    hello->oldest > PROTOCOL_NEWEST ? "server" : "client");
        return refuse(refusal, REASON_VERSION);
    }
    return true;
}

static bool check_address(Server *server, IpAddress ip, Refusal *refusal, Micros now)
{
    if (bans_contains(&server->bans, ip))
        return refuse(refusal, REASON_BANNED);
    TokenBucket *own_share = address_bucket(&server->key_exchanges_by_address, ip);
    Rate rate = server->overload.rushed ? RUSHED_KEY_EXCHANGE_RATE : KEY_EXCHANGE_RATE;
    return (bucket_take(own_share, ADDRESS_KEY_EXCHANGE_RATE, now) &&
            bucket_take(&server->key_exchanges, rate, now)) ||
           refuse(refusal, REASON_BUSY);
}

void admission_hello(Server *server, Connection *connection, const uint8_t *bytes, size_t size,
                     Micros now)
{
    Message message;
    Refusal refusal = {0};
    const char *error = message_read(&message, bytes, size);
    if (!check_hello(&message, error, &refusal) ||
        !check_address(server, connection->address.ip, &refusal, now)) {
        turn_away(server, connection, &refusal, now);
        return;
    }
    KeyPair ephemeral = key_pair_new();
    Message reply = {.type = MESSAGE_KEYS,
                     .keys.version = MIN(message.hello.newest, PROTOCOL_NEWEST)};
    memcpy(reply.keys.identity_key, server->config.identity.public_key, KEY_BYTES);
    memcpy(reply.keys.ephemeral_key, ephemeral.public_key, KEY_BYTES);
    uint8_t keys[MESSAGE_MAX_BYTES];
    Transcript transcript = {bytes, keys, size, message_write(&reply, keys)};
    if (!secure_start_server(&connection->secure, &server->config.identity, &ephemeral,
                             message.hello.ephemeral_key, transcript)) {
        connection_end(server, connection, REASON_MALFORMED, "The hello's key is not usable.", now);
        return;
    }
    connection_send_bytes(server, connection, CHANNEL_CONTROL, keys, transcript.keys_size);
    connection->stage = STAGE_JOIN;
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

/* Only a wrong guess costs anything, but with none left even the right password is not tried. */
static bool check_password(Server *server, const Connection *connection, const Join *join,
                           Refusal *refusal, Micros now)
{
    if (!server->config.password[0])
        return true;
    TokenBucket *guesses = address_bucket(&server->guesses, connection->address.ip);
    if (!join->password[0]) {
        problem_set(&refusal->words, "This server needs a password. Ask its host for it.");
        return refuse(refusal, REASON_PASSWORD);
    }
    if (!bucket_has(guesses, GUESS_RATE, now))
        return refuse(refusal, REASON_GUESSES);
    if (secure_equal(join->password, server->config.password, PASSWORD_SIZE))
        return true;
    bucket_take(guesses, GUESS_RATE, now);
    return refuse(refusal, REASON_PASSWORD);
}

static bool check_space(const Server *server, const Connection *connection, Refusal *refusal)
{
    if (server->draining)
        return refuse(refusal, REASON_DRAINING);
    if (server->overload.level >= OVERLOAD_REFUSING)
        return refuse(refusal, REASON_OVERLOADED);
    if (server->seats.live == server->seats.max_capacity)
        return refuse(refusal, REASON_FULL);
    if (!server->config.max_per_address)
        return true;
    int32_t neighbours = 0;
    POOL_EACH (const Seat, seat, &server->seats)
        neighbours += ip_equal(seat->address.ip, connection->address.ip);
    return neighbours < server->config.max_per_address || refuse(refusal, REASON_ADDRESS);
}

static bool find_room(Server *server, const Join *join, Room **room, Refusal *refusal, Micros now)
{
    bool spectate = join->flags & JOIN_SPECTATE;
    *room = join->room[0] ? room_named(server, join->room) : room_with_space(server, spectate);
    if (*room)
        return room_has_space(server, *room, spectate) || refuse(refusal, REASON_ROOM_FULL);
    *room = room_open(server, join->room, now);
    if (*room)
        return true;
    problem_set(&refusal->words, "The server can open no more rooms. Join one that is open.");
    return refuse(refusal, REASON_FULL);
}

static Seat *take_new_seat(Server *server, Connection *connection, const Join *join,
                           Refusal *refusal, Micros now)
{
    Room *room;
    if (!check_password(server, connection, join, refusal, now) ||
        !check_name("name", join->name, refusal) ||
        (join->room[0] && !check_name("room's name", join->room, refusal)) ||
        !check_space(server, connection, refusal) || !find_room(server, join, &room, refusal, now))
        return NULL;
    refusal->reason = REASON_BUSY;
    return seat_take(server, room, join->name, join->flags & JOIN_SPECTATE, now);
}

static Seat *take_held_seat(Server *server, const Join *join, Refusal *refusal, Micros now)
{
    refusal->reason = REASON_RESUME;
    POOL_EACH (Seat, seat, &server->seats) {
        if (!secure_equal(seat->token, join->token, TOKEN_BYTES))
            continue;
        seat->confirmed = true;
        if (seat->connection)
            connection_end(server, seat->connection, REASON_REPLACED, NULL, now);
        return seat;
    }
    return NULL;
}

void admission_join(Server *server, Connection *connection, const Join *join, Micros now)
{
    Refusal refusal = {0};
    bool resume = join->flags & JOIN_RESUME;
    Seat *seat = resume ? take_held_seat(server, join, &refusal, now)
                        : take_new_seat(server, connection, join, &refusal, now);
    if (!seat) {
        turn_away(server, connection, &refusal, now);
        return;
    }
    connection->heard = now;
    seat_attach(server, seat, connection, resume ? join->last_line : seat->room->line_count);
    (*(resume ? &server->stats.resumes : &server->stats.joins))++;
    char address[ADDRESS_TEXT_SIZE];
    address_format(connection->address, address);
    log_write(bucket_take(&server->join_log_lines, LOG_RATE, now) ? LOG_INFO : LOG_DEBUG,
              "\"%s\" at %s %s room \"%s\"", seat->name, address, resume ? "is back in" : "joined",
              seat->room->name);
}
