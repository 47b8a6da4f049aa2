/* Records what one real client and a real server say to each other, with the seals taken off. */
#include "client/core/state.h"
#include "tests/fuzz/seeds/seed.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"

#include <string.h>

typedef struct Recorder {
    Rover rover;
    Guest *guest;
    SecureChannel openers[2]; /* down, up */
    FILE *server, *client;
    Micros recorded_until; /* in the server's script */
    bool skips;            /* snapshots and frames, to keep a seed short */
    uint64_t types_seen;
    Direction held;
    uint8_t frames; /* not yet written */
} Recorder;

static void write_frames(Recorder *recorder)
{
    if (recorder->frames > 0)
        seed_step(recorder->client, BYTES(CLIENT_FRAMES, recorder->frames, 1000 / TICK_HZ + 1));
    recorder->frames = 0;
}

static Controls steer(void *context, Client *client, Micros now)
{
    Recorder *recorder = context;
    Controls controls = rover_steer(&recorder->rover, client, now);
    if (recorder->skips)
        return controls;
    if (controls.held != recorder->held || controls.clicked != WEAPON_NONE) {
        write_frames(recorder);
        seed_step(recorder->client,
                  BYTES(CLIENT_CONTROLS, (uint8_t)controls.held, DIRECTION_NONE, WEAPON_NONE,
                        (uint8_t)controls.clicked, (uint8_t)(int)controls.aim.x,
                        (uint8_t)(int)controls.aim.y));
    }
    recorder->held = controls.held;
    recorder->frames++;
    return controls;
}

static void record_upward(Recorder *recorder, Channel channel, const uint8_t *bytes, size_t size)
{
    Micros now = recorder->guest->match->now;
    uint8_t ticks = (uint8_t)MIN(micros_to_ticks(now - recorder->recorded_until), TICK_HZ);
    recorder->recorded_until = now;
    seed_step(recorder->server, BYTES(SERVER_WAIT, 0, ticks));
    if (channel == CHANNEL_STATE)
        seed_step(recorder->server, BYTES(SERVER_INPUT, 0, 0));
    else
        seed_step(recorder->server, BYTES(SERVER_CONTROL, 0));
    seed_add(recorder->server, bytes, size);
}

static void record_downward(Recorder *recorder, Channel channel, const uint8_t *bytes, size_t size)
{
    /* The rules would be half of each seed, and the client has the usual ones without them. */
    if (bytes[0] == MESSAGE_RULES)
        return;
    write_frames(recorder);
    seed_step(recorder->client, BYTES(channel == CHANNEL_STATE ? CLIENT_SNAPSHOT : CLIENT_CONTROL));
    seed_add(recorder->client, bytes, size);
}

static void record_message(Recorder *recorder, const uint8_t *bytes, size_t size)
{
    uint64_t bit = UINT64_C(1) << (bytes[0] & SNAPSHOT_INCREMENTAL ? MESSAGE_SNAPSHOT : bytes[0]);
    if (recorder->types_seen & bit)
        return;
    recorder->types_seen |= bit;
    FILE *seed = seed_open("protocol");
    seed_step(seed, BYTES(PROTOCOL_DECODE));
    seed_add(seed, bytes, size);
    fclose(seed);
}

static void tap(void *context, Parcel *parcel, bool upward)
{
    Recorder *recorder = context;
    const SecureChannel *keys = &recorder->guest->client->session.secure;
    SecureChannel *opener = &recorder->openers[upward];
    memcpy(opener->receive_key, upward ? keys->send_key : keys->receive_key, KEY_BYTES);
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = secure_open(opener, parcel->channel, parcel->bytes, parcel->size, bytes);
    if (size == 0) {
        record_message(recorder, parcel->bytes, parcel->size);
        return;
    }
    record_message(recorder, bytes, size);
    if (!recorder->skips || parcel->channel == CHANNEL_CONTROL)
        (upward ? record_upward : record_downward)(recorder, parcel->channel, bytes, size);
}

enum { SURVIVAL_GAMES = 12, CAMPAIGN_GAMES = 3 };

static bool is_campaign(uint8_t number)
{
    return number >= SURVIVAL_GAMES;
}

static ServerDesc describe_game(uint8_t number)
{
    ServerDesc desc =
        match_defaults(is_campaign(number) ? PRESET_CAMPAIGN : PRESET_SURVIVAL, number);
    Rules *rules = &desc.config.room.rules;
    rules->arena_width = rules->arena_height = MAP_MIN_SIDE;
    rules->first_wave_ticks = TICK_HZ / 10;
    rules->first_wave_size = 2 + number % 4;
    rules->spawn_clearance = rules->enemy_health = rules->crate_chops = 1;
    rules->player_health = 2;
    rules->player_safe_ticks = 0;
    rules->scoreboard_ticks = rules->dodger_attack_ticks = TICK_HZ;
    rules->enemy_drop_percent = 100;
    /* These reach a pick, a boss's attacks and the results. */
    rules->campaign.start_wave = number == SURVIVAL_GAMES ? 18 : CAMPAIGN_WAVES;
    rules->campaign.lives = 0;
    if (is_campaign(number))
        rules->wave_ticks = TICK_HZ;
    rules->invulnerable = number == SURVIVAL_GAMES + 1;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        rules->kinds[kind].first_wave = 1;
    return desc;
}

static void record_game(uint8_t number)
{
    bool spectate = number % 6 == 5, knows_rooms = number % 4 == 1 || is_campaign(number);
    JoinIntent intent = number == 9           ? INTENT_BROWSE
                        : is_campaign(number) ? INTENT_JOIN
                                              : INTENT_CREATE;
    Match *match = match_create(describe_game(number));
    Rover mate = {{~(uint64_t)number}, 300 * MILLISECOND, 400 * MILLISECOND, .aims = true};
    match_add(match, (GuestDesc){.context = &mate, .steer = rover_steer});
    /* Later games are joined late, in the thick of it or near the end of a round. */
    match_run(match, (is_campaign(number) ? (number - SURVIVAL_GAMES) * 4000 : number * 700) *
                         MILLISECOND);

    Recorder recorder = {.rover = {{number}, 200 * MILLISECOND, 200 * MILLISECOND, .aims = true},
                         .server = seed_open("server"),
                         .client = seed_open("client"),
                         .recorded_until = match->now,
                         .types_seen = number <= 1 || number == SURVIVAL_GAMES
                                           ? 0
                                           : ~(UINT64_C(1) << MESSAGE_SNAPSHOT)};
    seed_step(recorder.server,
              BYTES((uint8_t)(is_campaign(number) ? SETUP_CAMPAIGN + number % 2 * SETUP_NEAR_WRAP
                                                  : number * 5)));
    seed_step(recorder.server, BYTES(SERVER_HELLO, 0));
    seed_step(recorder.client,
              BYTES((spectate ? SETUP_SPECTATE : 0) | (knows_rooms ? SETUP_ROOMS : 0) |
                    (number == 9 ? SETUP_BROWSE : 0)));
    seed_step(recorder.client, BYTES(CLIENT_KEYS, 0));
    recorder.guest =
        match_add(match, (GuestDesc){
                             .client = {.name = "Zoë",
                                        .password = FUZZ_PASSWORD,
                                        .spectate = spectate,
                                        .wish = {.knows_rooms = knows_rooms, .intent = intent}},
                             .context = &recorder,
                             .steer = steer,
                             .tap = tap,
                         });
    ASSERT(match_settle(match));
    client_say(recorder.guest->client, "gg");
    for (int type = 0; type <= REQUEST_PAUSE; type++)
        client_request(recorder.guest->client, (LobbyRequest){(uint8_t)type, number % 3, 1, "Zoë"});
    match_run(match, (600 + number % 3 * 400) * MILLISECOND);
    for (int type = 0; type <= CHOICE_VOTE; type++)
        client_choose(recorder.guest->client, (Choice){(uint8_t)type, 2, 1, .picks = 8});
    /* Long enough for a round to end and the next to bring its map. */
    recorder.skips = true;
    match_run(match, number % 4 == 0 ? 10 * SECOND : 0);
    client_leave(recorder.guest->client);
    match_destroy(match);
    fclose(recorder.server);
    fclose(recorder.client);
}

void seeds_of_play(void)
{
    for (int number = 0; number < SURVIVAL_GAMES + CAMPAIGN_GAMES; number++)
        record_game((uint8_t)number);
}
