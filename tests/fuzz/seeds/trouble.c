/* Scripts for what honest play seldom brings: resumes, floods, full rooms and timeouts. */
#include "protocol/input.h"
#include "protocol/message.h"
#include "protocol/snapshot.h"
#include "tests/fuzz/seeds/seed.h"

static void add_message(FILE *seed, Message message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    seed_add(seed, bytes, message_write(&message, bytes));
}

static FILE *start(const char *target, uint8_t setup)
{
    FILE *seed = seed_open(target);
    seed_step(seed, BYTES(setup));
    return seed;
}

static void join(FILE *seed, uint8_t who, Join fields)
{
    seed_step(seed, BYTES(SERVER_HELLO, who));
    seed_step(seed, BYTES(SERVER_CONTROL, who));
    add_message(seed, (Message){.type = MESSAGE_JOIN, .join = fields});
    seed_step(seed, BYTES(SERVER_INPUT, who, 0, MESSAGE_INPUT, 0));
}

static void write_crowds(void)
{
    FILE *seed = start("server", 0);
    for (uint8_t who = 0; who < 7; who++)
        join(seed, who, (Join){.flags = who % 3 == 2, .name = "Guest 1", .room = "room-1"});
    fclose(seed);

    seed = start("server", SETUP_ADDRESS_LIMIT | SETUP_SHUT_DOWN);
    for (uint8_t who = 0; who < 7; who++)
        join(seed, who, (Join){.flags = who % 2, .name = "é", .room = {(char)('a' + who / 2)}});
    fclose(seed);

    seed = start("server", 0);
    join(seed, 0, (Join){.name = "A name that is longer than the 48 bytes it may be"});
    for (uint8_t who = 0; who < 6; who++)
        join(seed, who, (Join){.flags = who < 3, .name = "a", .room = "den"});
    fclose(seed);

    seed = start("server", SETUP_PASSWORD);
    for (int guess = 0; guess < 12; guess++)
        join(seed, 0, (Join){.name = "a", .password = "b"});
    fclose(seed);
}

static void write_misbehaviour(void)
{
    FILE *seed = start("server", SETUP_NEAR_WRAP);
    join(seed, 0, (Join){.name = "a"});
    seed_step(seed, BYTES(SERVER_DISCONNECT, 0, 0));
    seed_step(seed, BYTES(SERVER_STALL, 0, 30));
    for (uint8_t who = 1; who < 3; who++) {
        seed_step(seed, BYTES(SERVER_HELLO, who));
        seed_step(seed, BYTES(SERVER_RESUME, who, 0, 0));
        seed_step(seed, BYTES(SERVER_WAIT, 0, 6));
    }
    fclose(seed);

    seed = start("server", 0);
    join(seed, 0, (Join){.name = "a"});
    seed_step(seed, BYTES(SERVER_REPLAY, 0));
    seed_step(seed, BYTES(SERVER_REPEAT, 0, 0, 4));
    join(seed, 1, (Join){.name = "b"});
    seed_step(seed, BYTES(SERVER_CONTROL, 1, MESSAGE_SAY, 2, 'h', 'i'));
    seed_step(seed, BYTES(SERVER_REPEAT, 1, 40, 0));
    seed_step(seed, BYTES(SERVER_CONNECT, 2));
    seed_step(seed, BYTES(SERVER_CLEAR, 2, CHANNEL_CONTROL));
    add_message(seed, (Message){.type = MESSAGE_HELLO, .hello = {1, 1, {9}}});
    fclose(seed);
}

static void write_raw_messages(void)
{
    FILE *seed = start("server", SETUP_HARSH);
    join(seed, 0, (Join){.name = "a"});
    /* More steps than the queue holds. */
    for (int first = 0; first <= COMMAND_WINDOW; first += COMMAND_WINDOW) {
        seed_step(seed, BYTES(SERVER_STATE, 0, MESSAGE_INPUT, 8, (uint8_t)first, COMMAND_WINDOW));
        seed_add(seed, (const uint8_t[COMMAND_WINDOW]){1, 2, 3}, COMMAND_WINDOW);
    }
    seed_step(seed, BYTES(SERVER_WAIT, 0, 20));
    seed_step(seed, BYTES(SERVER_STATE, 0, MESSAGE_INPUT, 4, 0, 0));
    seed_step(seed, BYTES(SERVER_CONNECT, 1));
    seed_step(seed, BYTES(SERVER_CLEAR, 1, CHANNEL_CONTROL));
    add_message(seed, (Message){.type = MESSAGE_HELLO, .hello = {1, 1, {0}}});
    fclose(seed);

    /* Each new seat has its own allowance of chat, and the room has one for all. */
    seed = start("server", 0);
    for (int visit = 0; visit < 7; visit++) {
        join(seed, 0, (Join){.name = "a"});
        seed_step(seed, BYTES(SERVER_CONTROL, 0, MESSAGE_SAY, 1, 'a'));
        seed_step(seed, BYTES(SERVER_REPEAT, 0, 4, 0));
        seed_step(seed, BYTES(SERVER_CONTROL, 0, MESSAGE_GOODBYE, 0, 0));
    }
    fclose(seed);
}

/* Its acknowledgements say that most snapshots were lost. */
static void write_slow_link(void)
{
    FILE *seed = start("server", SETUP_CROWDED);
    join(seed, 0, (Join){.name = "a"});
    for (uint8_t i = 0; i < 8; i++) {
        seed_step(seed, BYTES(SERVER_WAIT, 0, 30));
        seed_step(seed, BYTES(SERVER_INPUT, 0, (uint8_t)(i * 6), MESSAGE_INPUT, 1, 0, 0, i));
    }
    fclose(seed);
}

/* A bare room, in which the client stands alone. */
static void welcome(FILE *seed)
{
    seed_step(seed, BYTES(CLIENT_KEYS, 0));
    seed_step(seed, BYTES(CLIENT_CONTROL));
    add_message(seed, (Message){.type = MESSAGE_WELCOME, .welcome = {.number = 1, .room = "a"}});
    seed_step(seed, BYTES(CLIENT_CONTROL, MESSAGE_MAP, 2 * MAP_MIN_SIDE, 2 * MAP_MIN_SIDE));
    seed_step(seed, BYTES(CLIENT_CONTROL));
    add_message(seed, (Message){.type = MESSAGE_CELLS,
                                .cells = {1, {{CELL_FLOOR, MAP_MIN_SIDE * MAP_MIN_SIDE}}}});

    uint8_t bytes[MESSAGE_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_snapshot_header(&stream, &(SnapshotHeader){.tick = 2, .playing = true, .records = 1});
    stream_record(&stream, &(EntityState){.id = 1, .player = 1, .health = 5}, 2);
    seed_step(seed, BYTES(CLIENT_SNAPSHOT));
    seed_add(seed, bytes, stream.at);
}

static void write_broken_servers(void)
{
    FILE *seed = start("client", SETUP_PINNED);
    welcome(seed);
    seed_step(seed, BYTES(CLIENT_SAY, 'h', 'i'));
    seed_step(seed, BYTES(CLIENT_DISCONNECT));
    welcome(seed);
    seed_step(seed, BYTES(CLIENT_CONTROL, MESSAGE_GOODBYE, REASON_SHUTDOWN, 0));
    seed_step(seed, BYTES(CLIENT_ACCEPT));
    seed_step(seed, BYTES(CLIENT_CLEAR, CHANNEL_CONTROL));
    add_message(seed, (Message){.type = MESSAGE_KEYS, .keys = {1, {9}, {9}}});
    fclose(seed);

    seed = start("client", 0);
    welcome(seed);
    seed_step(seed, BYTES(CLIENT_RULE, 11, 255));
    seed_step(seed, BYTES(CLIENT_CONTROL));
    add_message(seed, (Message){.type = MESSAGE_RULES, .rules = {1, {{"player_bullets", 32}}}});
    seed_step(seed, BYTES(CLIENT_CONTROLS, 1, 2, 1, 2, 9, 9));
    seed_step(seed, BYTES(CLIENT_FRAMES, 60, 16));
    fclose(seed);
}

static void write_votes_and_queries(void)
{
    FILE *seed = start("server", 0);
    for (uint8_t who = 0; who <= 4; who += 4)
        join(seed, who,
             (Join){.flags = JOIN_CAPABILITIES,
                    .capabilities = CAPABILITIES_KNOWN,
                    .name = {(char)('a' + who)}});
    for (int type = 0; type <= QUERY_BOARD; type++) {
        seed_step(seed, BYTES(SERVER_CONTROL, 0));
        add_message(seed, (Message){.type = MESSAGE_QUERY, .query.type = (uint8_t)type});
    }
    for (int type = 0; type <= MODERATE_BAN; type++) {
        seed_step(seed, BYTES(SERVER_CONTROL, (uint8_t)(type % 2 * 4)));
        add_message(seed, (Message){.type = MESSAGE_MODERATE,
                                    .moderation = {(uint8_t)type, 3, "e", 60, "spam"}});
    }
    seed_step(seed, BYTES(SERVER_CONTROL, 4));
    add_message(seed, (Message){.type = MESSAGE_SAY, .say = {"/votekick \"a\" 10m"}});
    fclose(seed);
}

/* What only a server that keeps records sends. */
static void write_community_news(void)
{
    const Message messages[] = {
        {.type = MESSAGE_POLICY, .policy = {POLICY_KEEPS_ROUNDS | POLICY_MODERATOR, "pit"}},
        {.type = MESSAGE_ROOM_TYPE, .room_type = {0, 1, "pit", "The Pit", "Small", .size = 4}},
        {.type = MESSAGE_BOARD, .board = {.name = {"pit", .team_size = 1}, .count = 1}},
        {.type = MESSAGE_BOARD_ROW,
         .board_row = {.rank = 1, .round = 1, .players = 1, .count = 1, .names = {{"a", 0}}}},
        {.type = MESSAGE_RECORDED, .recorded = {1, true, 1, {"pit", .team_size = 1}, ""}},
        {.type = MESSAGE_BALLOT, .ballot = {BALLOT_OPEN, true, 1, 1, 3, 9000, "a", "b"}},
    };
    FILE *client = start("client", SETUP_ROOMS), *protocol = seed_open("protocol");
    welcome(client);
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        seed_step(client, BYTES(CLIENT_CONTROL));
        add_message(client, messages[i]);
        seed_step(protocol, BYTES(PROTOCOL_DECODE));
        add_message(protocol, messages[i]);
    }
    fclose(client);
    fclose(protocol);
}

/* More than the scene starts with room for. The first of each lot is taken at once. */
static void write_many_things(void)
{
    enum { LOT = 90 };
    FILE *seed = start("client", 0);
    welcome(seed);
    for (uint16_t lot = 1; lot <= 3; lot++) {
        uint8_t bytes[MESSAGE_MAX_BYTES];
        Stream stream = stream_writer(bytes, sizeof bytes);
        SnapshotHeader header = {.tick = 2 + lot, .baseline_ticks = 1, .records = LOT};
        stream_snapshot_header(&stream, &header);
        for (uint32_t i = 0; i < LOT; i++)
            stream_record(&stream,
                          &(EntityState){.id = (lot * LOT + i) << ENTITY_GENERATION_BITS,
                                         .kind = ENTITY_PICKUP,
                                         .end = i == 0 ? END_TAKEN : END_NONE},
                          header.tick);
        seed_step(seed, BYTES(CLIENT_SNAPSHOT));
        seed_add(seed, bytes, stream.at);
    }
    fclose(seed);
}

/* It goes on talking, and the game does not. */
static void write_stuck_server(bool has_map)
{
    FILE *seed = start("client", 0);
    welcome(seed);
    if (!has_map)
        seed_step(seed, BYTES(CLIENT_CONTROL, MESSAGE_MAP, 2, 2));
    for (int i = 0; i < 12; i++) {
        seed_step(seed, BYTES(CLIENT_FRAMES, 11, 250));
        seed_step(seed, BYTES(CLIENT_STATE, 200));
    }
    fclose(seed);
}

static void write_packets(void)
{
    FILE *seed = seed_open("protocol");
    for (uint8_t i = 0; i < 4; i++)
        seed_step(seed, BYTES(PROTOCOL_SEAL, i > 0, (uint8_t)(i * 21), 0, 'a'));
    for (uint8_t i = 0; i < 8; i++)
        seed_step(seed, BYTES(PROTOCOL_DELIVER, (uint8_t)(3 - i % 4), 0, 0, i == 0));
    fclose(seed);
}

void seeds_of_trouble(void)
{
    write_crowds();
    write_misbehaviour();
    write_raw_messages();
    write_slow_link();
    write_broken_servers();
    write_votes_and_queries();
    write_community_news();
    write_many_things();
    write_stuck_server(false);
    write_stuck_server(true);
    write_packets();
}
