/* The server core among broken clients, which connect, send and vanish in any order. An honest
 * client plays beside them and must not be disturbed. When all have gone, nothing may be left. */
#include "protocol/input.h"
#include "server/core/connection/limits.h"
#include "tests/fuzz/actions.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/rogue.h"
#include "tests/fuzz/script.h"
#include "tests/support/audit.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"

#include "common/base/log.h"

#include <string.h>

/* Enough for the longest of the server's timeouts. */
#define TIME_LIMIT (JOIN_TIMEOUT + 2 * SECOND)
/* The honest client would be right to give up on a server that is silent for much longer. */
#define STALL_LIMIT (2 * SECOND)

enum { HONEST_PEERS = 1, ROGUE_TRANSPORT = 1, ROGUES = 8, MAX_REPEATS = 2400, RESUME_SECONDS = 1 };

typedef struct Siege {
    Rover rover;
    Match *match;
    Guest *honest;
    Rogue rogues[ROGUES];
    Micros time_left, stall_left;
    int repeats_left;
} Siege;

static void route_send(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                       size_t size)
{
    Siege *siege = context;
    rogue_received(&siege->rogues[peer], channel, bytes, size);
}

static void route_close(void *context, uint32_t peer)
{
    Siege *siege = context;
    rogue_closed(&siege->rogues[peer]);
}

static bool is_crowded(uint8_t setup)
{
    return (setup & SETUP_CROWDED) == SETUP_CROWDED;
}

/* Small and quick, so that a short script reaches every limit. */
static ServerDesc describe_server(uint8_t setup)
{
    bool campaign = (setup & SETUP_CROWDED) == SETUP_CAMPAIGN;
    ServerDesc desc = match_defaults(campaign ? PRESET_CAMPAIGN : PRESET_SURVIVAL, 1);
    ServerConfig *config = &desc.config;
    desc.transports[0].peers = HONEST_PEERS;
    desc.first_tick = setup & SETUP_NEAR_WRAP ? UINT32_MAX - TICK_HZ / 2 : 0;
    config->max_players = 6;
    config->room.size = config->max_rooms = 3;
    config->max_per_address = setup & SETUP_ADDRESS_LIMIT ? 2 : 0;
    config->resume_seconds = setup & SETUP_NO_RESUME ? 0 : RESUME_SECONDS;
    if (setup & SETUP_PASSWORD)
        memcpy(config->password, FUZZ_PASSWORD, sizeof FUZZ_PASSWORD);

    Rules *rules = &config->room.rules;
    rules->arena_width = rules->arena_height = MAP_MIN_SIDE;
    rules->arena_crate_percent = 15;
    rules->first_wave_ticks = TICK_HZ / 10;
    rules->first_wave_size = 3;
    rules->scoreboard_ticks = TICK_HZ;
    rules->enemy_pool.max_size = rules->fire_pool.size = rules->pickup_pool.size = 16;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        rules->kinds[kind].first_wave = 1;
    if (campaign) {
        rules->campaign.start_wave = setup & SETUP_NEAR_WRAP ? CAMPAIGN_WAVES : 18;
        rules->campaign.lives = 0;
        rules->wave_ticks = TICK_HZ;
        rules->campaign.rest_ticks = rules->campaign.pick_ticks = TICK_HZ;
    }
    if (setup & SETUP_HARSH) {
        rules->player_health = rules->enemy_health = rules->crate_chops = 1;
        rules->player_safe_ticks = 0;
        rules->spawn_clearance = 1;
        rules->shot_hits[WEAPON_BOLT] |= LAYER_PLAYERS;
    }
    if (is_crowded(setup)) {
        rules->population = rules->enemy_pool.max_size = 120;
        rules->spawn_clearance = 1;
        rules->kinds[ENEMY_CHASER].share = rules->kinds[ENEMY_DODGER].share = 0;
    }
    return desc;
}

static void begin(Siege *siege, uint8_t setup)
{
    ServerDesc desc = describe_server(setup);
    desc.transports[ROGUE_TRANSPORT] =
        (TransportDesc){{siege, route_send, .close = route_close}, ROGUES};
    Match *match = match_create(desc);
    log_set_level(LOG_OFF);
    *siege = (Siege){.rover = {{1}, 300 * MILLISECOND, 300 * MILLISECOND, .aims = false},
                     .match = match,

                     .time_left = is_crowded(setup) ? TIME_LIMIT / 3 : TIME_LIMIT,
                     .stall_left = STALL_LIMIT,
                     .repeats_left = MAX_REPEATS};
    for (uint32_t i = 0; i < ROGUES; i++)
        siege->rogues[i] =
            (Rogue){.server = match->server,
                    .peer = {ROGUE_TRANSPORT, i},
                    .address = {ip_from_v4(0x7f000001 + i / 4), (uint16_t)(2000 + i)}};
    siege->honest = match_add(match, (GuestDesc){
                                         .client = {.password = FUZZ_PASSWORD, .blind = true},
                                         .frames_per_second = 30,
                                         .context = &siege->rover,
                                         .steer = rover_steer,
                                     });
    ASSERT(match_settle(match));
}

/* A mutation would hardly ever hit on a tick that the server has sent. */
static void send_timely_input(Rogue *rogue, Step step, Micros now)
{
    uint8_t age_ticks = step_u8(&step), bytes[MESSAGE_MAX_BYTES];
    InputMessage input = {0};
    Stream stream = stream_reader(step.bytes, step.size);
    stream_input(&stream, &input);
    if (input.timed)
        stream_input_times(&stream, &input);
    bool has_receipt = stream_left(&stream) > 0;
    if (has_receipt)
        stream_input_receipt(&stream, &input);
    if (stream.error)
        return;
    input.acknowledged_tick = (uint16_t)(rogue->newest_tick - age_ticks);
    stream = stream_writer(bytes, sizeof bytes);
    stream_input(&stream, &input);
    if (input.timed)
        stream_input_times(&stream, &input);
    if (has_receipt)
        stream_input_receipt(&stream, &input);
    rogue_send(rogue, CHANNEL_STATE, bytes, stream.at, now);
}

static void send_resume(const Siege *siege, Rogue *rogue, Step step, Micros now)
{
    Message message = {.type = MESSAGE_JOIN, .join.flags = JOIN_RESUME};
    memcpy(message.join.token, siege->rogues[step_u8(&step) % ROGUES].token, TOKEN_BYTES);
    message.join.last_line = step_u8(&step);
    uint8_t bytes[MESSAGE_MAX_BYTES];
    rogue_send(rogue, CHANNEL_CONTROL, bytes, message_write(&message, bytes), now);
}

static void repeat(Siege *siege, Rogue *rogue, int times, Micros now)
{
    for (; times > 0 && siege->repeats_left > 0 && rogue->keyed; times--, siege->repeats_left--)
        rogue_send(rogue, rogue->channel, rogue->message, rogue->size, now);
}

static void pass_time(Siege *siege, uint8_t ticks, bool stalled)
{
    Micros *left = stalled ? &siege->stall_left : &siege->time_left;
    Micros span = MIN(ticks_to_micros(ticks), *left);
    *left -= span;
    siege->match->stalled = stalled;
    match_run(siege->match, span);
    siege->match->stalled = false;
}

static void act(Siege *siege, Step step)
{
    Rogue *rogue = &siege->rogues[step_u8(&step) % ROGUES];
    Micros now = siege->match->now;
    ServerAction action = (ServerAction)(step.action % SERVER_ACTIONS);
    switch (action) {
    case SERVER_CONNECT:
        rogue_connect(rogue, now);
        break;
    case SERVER_HELLO:
        rogue_connect(rogue, now);
        rogue_exchange_keys(rogue, now);
        break;
    case SERVER_CLEAR: {
        Channel channel = (Channel)(step_u8(&step) % CHANNEL_COUNT);
        rogue_send_clear(rogue, channel, step.bytes, step.size, now);
        break;
    }
    case SERVER_CONTROL:
        rogue_send(rogue, CHANNEL_CONTROL, step.bytes, step.size, now);
        break;
    case SERVER_STATE:
        rogue_send(rogue, CHANNEL_STATE, step.bytes, step.size, now);
        break;
    case SERVER_INPUT:
        send_timely_input(rogue, step, now);
        break;
    case SERVER_RESUME:
        send_resume(siege, rogue, step, now);
        break;
    case SERVER_REPEAT:
        repeat(siege, rogue, step_u16(&step), now);
        break;
    case SERVER_REPLAY:
        rogue_send_clear(rogue, rogue->channel, rogue->packet, rogue->size + SEAL_BYTES, now);
        break;
    case SERVER_DISCONNECT:
        rogue_disconnect(rogue, step_u8(&step) % 2 ? REASON_BACKLOG : REASON_TIMEOUT, now);
        break;
    default:
        pass_time(siege, step_u8(&step), action == SERVER_STALL);
    }
}

static void check(const char *fault)
{
    if (fault)
        panic(fault, __FILE__, __LINE__);
}

static void check_honest_client(const Siege *siege)
{
    const Client *client = siege->honest->client;
    /* Strangers from two addresses can rightly outvote it. */
    if (client_status(client)->reason == REASON_VOTED_OUT)
        return;
    uint64_t snapshots = client_stats(client).snapshots;
    match_run(siege->match, 100 * MILLISECOND);
    /* After a stall it may be paced down, to a snapshot or two a second at the worst. */
    for (int i = 0; i < 10 && client_stats(client).snapshots == snapshots; i++)
        match_run(siege->match, 100 * MILLISECOND);
    ASSERT(client_stats(client).snapshots > snapshots);
    /* Any loss of its connection would have left a text. */
    ASSERT(client_status(client)->phase == CLIENT_PLAYING && !client_status(client)->text[0]);
    ASSERT(guest_seat(siege->honest) && client_own_player(client).exists);
}

/* The broken clients just fall silent, so it is the server's timers that must clear up. */
static void end(Siege *siege, bool shuts_down)
{
    Match *match = siege->match;
    if (shuts_down) {
        server_shut_down(match->server, match->now);
    } else {
        server_advance(match->server, match->now += JOIN_TIMEOUT + SECOND);
        server_advance(match->server, match->now += (RESUME_SECONDS + 1) * SECOND);
    }
    for (int i = 0; i < ROGUES; i++)
        ASSERT(!siege->rogues[i].connected);
    check(audit_empty_server(match->server));
    match_destroy(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    Script script = script_of(bytes, size);
    Step step;
    if (!script_next(&script, &step))
        return 0;
    uint8_t setup = step.action;
    Siege siege;
    begin(&siege, setup);
    while (script_next(&script, &step)) {
        act(&siege, step);
        check(audit_server(siege.match->server));
    }
    check_honest_client(&siege);
    end(&siege, setup & SETUP_SHUT_DOWN);
    return 0;
}
