/* The client core under a broken server that holds real keys, while a player presses keys and the
 * screen is drawn. It must keep going or end with a message, and hand the window nothing that the
 * window could not draw. */
#include "client/core/client.h"
#include "client/core/state.h"
#include "common/base/text.h"
#include "tests/fuzz/actions.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Longer than any wait of the client's between two dials. */
#define PATIENCE (6 * SECOND)

enum { MAX_FRAMES = 1000, MAX_KEY_EXCHANGES = 12 };

/* A map's side, with a wide margin for corrections that have yet to fade. */
static const double farthest_units = 16 * MAP_MAX_SIDE;

typedef struct Puppet {
    Client *client;
    Controls controls;
    Micros now;
    int frames_left, key_exchanges_left;
    bool dialed, open, keyed;
    SecureChannel secure;
    size_t hello_size;
    uint8_t hello[PACKET_MAX_BYTES];
} Puppet;

static void on_close(void *context)
{
    Puppet *puppet = context;
    puppet->dialed = puppet->open = puppet->keyed = false;
}

static void on_dial(void *context)
{
    on_close(context);
    ((Puppet *)context)->dialed = true;
}

/* Whatever it was sent, what the client says must be well formed. */
static void on_send(void *context, Channel channel, const uint8_t *packet, size_t size)
{
    Puppet *puppet = context;
    ASSERT(puppet->open && size <= PACKET_MAX_BYTES);
    if (puppet->hello_size == 0)
        memcpy(puppet->hello, packet, puppet->hello_size = size);
    if (!puppet->keyed)
        return;
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size = secure_open(&puppet->secure, channel, packet, size, bytes);
    Stream stream = stream_reader(bytes, size);
    Message message;
    if (channel == CHANNEL_STATE)
        stream_input(&stream, &(InputMessage){0});
    else
        stream.error = message_read(&message, bytes, size);
    ASSERT(!stream.error);
}

/* NaN fails this too. */
static bool is_drawable(Point point)
{
    return fabs(point.x) < farthest_units && fabs(point.y) < farthest_units;
}

static void on_event(void *context, const Event *event)
{
    (void)context;
    ASSERT(is_drawable(event->at) && event->player <= PLAYER_MAX_NUMBER && event->span >= 0);
    if (event->type == EVENT_LINE)
        ASSERT(!text_fault(event->line->name) && !text_fault(event->line->text));
}

static void draw(Client *client)
{
    RenderEntities entities = client_render_entities(client);
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++) {
        ASSERT(is_drawable(entity->at) && is_drawable(entity->goal));
        ASSERT(isfinite(entity->velocity.x + entity->velocity.y + entity->height));
        ASSERT(entity->progress >= 0 && entity->progress <= 1);
        ASSERT(entity->windup >= 0 && entity->windup <= 1 && entity->starts_in <= entity->ends_in);
    }
    OwnPlayer own = client_own_player(client);
    ASSERT(is_drawable(own.at) && own.bullets >= 0 && own.bullets <= RULES_MAX_BULLETS);
    Cylinder cylinder = client_cylinder(client);
    ASSERT(cylinder.next >= 0 && cylinder.next < MAX(cylinder.count, 1));
    ASSERT(isfinite(client_countdown(client) + client_stats(client).drawn_tick));
}

static void run_frame(Puppet *puppet, Micros span)
{
    client_update(puppet->client, &puppet->controls, puppet->now += span);
    puppet->controls.tapped = DIRECTION_NONE;
    puppet->controls.clicked = WEAPON_NONE;
    draw(puppet->client);
}

static void run_frames(Puppet *puppet, Step step)
{
    int count = step_u8(&step);
    Micros span = step_u8(&step) * MILLISECOND;
    for (; count > 0 && puppet->frames_left > 0; count--, puppet->frames_left--)
        run_frame(puppet, span);
}

static void accept_dial(Puppet *puppet)
{
    if (!puppet->open && !puppet->dialed)
        run_frame(puppet, PATIENCE);
    if (!puppet->dialed)
        return;
    puppet->dialed = false;
    puppet->open = true;
    puppet->hello_size = 0;
    client_connected(puppet->client, puppet->now);
}

static void send_clear(Puppet *puppet, Channel channel, const uint8_t *bytes, size_t size)
{
    if (puppet->open)
        client_received(puppet->client, channel, bytes, MIN(size, PACKET_MAX_BYTES), puppet->now);
}

/* Made once, since making a pair is a good part of the cost of a run. */
static const KeyPair *server_pair(int which)
{
    static KeyPair pairs[2];
    if (!pairs[which].secret_key[1])
        pairs[which] = key_pair_from_secret((const uint8_t[KEY_BYTES]){0, (uint8_t)(which + 1)});
    return &pairs[which];
}

static void exchange_keys(Puppet *puppet, const KeyPair *identity)
{
    accept_dial(puppet);
    if (puppet->client->session.stage != SESSION_HELLO_SENT || puppet->key_exchanges_left-- <= 0)
        return;
    Message hello, reply = {.type = MESSAGE_KEYS, .keys.version = PROTOCOL_NEWEST};
    ASSERT(!message_read(&hello, puppet->hello, puppet->hello_size));
    memcpy(reply.keys.identity_key, identity->public_key, KEY_BYTES);
    memcpy(reply.keys.ephemeral_key, identity->public_key, KEY_BYTES);
    uint8_t keys[MESSAGE_MAX_BYTES];
    Transcript transcript = {puppet->hello, keys, puppet->hello_size, message_write(&reply, keys)};
    ASSERT(secure_start_server(&puppet->secure, identity, identity, hello.hello.ephemeral_key,
                               transcript));
    puppet->keyed = true;
    send_clear(puppet, CHANNEL_CONTROL, keys, transcript.keys_size);
}

static void send_sealed(Puppet *puppet, Channel channel, const uint8_t *bytes, size_t size)
{
    if (!puppet->keyed || size == 0)
        return;
    uint8_t packet[PACKET_MAX_BYTES];
    size = secure_seal(&puppet->secure, channel, bytes, MIN(size, MESSAGE_MAX_BYTES), packet);
    send_clear(puppet, channel, packet, size);
}

/* Without this, nearly any change to a script would end the game at its next snapshot. */
static void send_possible_snapshot(Puppet *puppet, Step step)
{
    SnapshotHeader header = {0};
    Stream reader = stream_reader(step.bytes, step.size);
    stream_snapshot_header(&reader, &header);
    if (reader.error)
        return;
    const Client *client = puppet->client;
    const SnapshotHistory *history = &client->replica.history;
    Tick tick = tick_expand(header.tick, (Tick)client->tick);
    if (header.baseline_ticks > 0 &&
        !snapshot_history_find(history, tick - header.baseline_ticks)) {
        Tick age =
            snapshot_history_newest(history) ? tick - snapshot_history_newest(history)->tick : 0;
        header.baseline_ticks = (uint8_t)(age <= SNAPSHOT_MAX_BASELINE_TICKS ? age : 0);
    }
    int8_t run = (int8_t)(header.commands_run - client->pending.first);
    header.commands_run = (uint8_t)(client->pending.first + CLAMP(run, 0, client->pending.count));

    uint8_t bytes[MESSAGE_MAX_BYTES];
    Stream writer = stream_writer(bytes, sizeof bytes);
    stream_snapshot_header(&writer, &header);
    size_t rest = MIN(stream_left(&reader), stream_left(&writer));
    memcpy(bytes + writer.at, step.bytes + reader.at, rest);
    send_sealed(puppet, CHANNEL_STATE, bytes, writer.at + rest);
}

/* Odd mixtures of rules that are each in range. */
static void send_rule(Puppet *puppet, Step step)
{
    const Option *rule = &rules_options[step_u8(&step) % rules_option_count];
    uint8_t level = step_u8(&step), bytes[MESSAGE_MAX_BYTES];
    double written = rule->min + (rule->max - rule->min) * level / UINT8_MAX;
    Message message = {.type = MESSAGE_RULES, .rules.count = 1};
    text_copy(message.rules.rows[0].name, RULE_NAME_SIZE, rule->name);
    message.rules.rows[0].value =
        rule->type == OPTION_NUMBER ? (int32_t)lround(written * MAX(rule->scale, 1)) : level;
    send_sealed(puppet, CHANNEL_CONTROL, bytes, message_write(&message, bytes));
}

static void set_controls(Controls *controls, Step step)
{
    controls->held = (Direction)(step_u8(&step) % (DIRECTION_NONE + 1));
    controls->tapped = (Direction)(step_u8(&step) % (DIRECTION_NONE + 1));
    controls->firing = (Weapon)(step_u8(&step) % (WEAPON_LOB + 1));
    controls->clicked = (Weapon)(step_u8(&step) % (WEAPON_LOB + 1));
    controls->aim.x = (int8_t)step_u8(&step);
    controls->aim.y = (int8_t)step_u8(&step);
    controls->look = controls->aim;
}

static void act(Puppet *puppet, Step step)
{
    switch ((ClientAction)(step.action % CLIENT_ACTIONS)) {
    case CLIENT_ACCEPT:
        accept_dial(puppet);
        break;
    case CLIENT_KEYS:
        exchange_keys(puppet, server_pair(step_u8(&step) % 2));
        break;
    case CLIENT_CLEAR: {
        Channel channel = (Channel)(step_u8(&step) % CHANNEL_COUNT);
        send_clear(puppet, channel, step.bytes, step.size);
        break;
    }
    case CLIENT_CONTROL:
        send_sealed(puppet, CHANNEL_CONTROL, step.bytes, step.size);
        break;
    case CLIENT_STATE:
        send_sealed(puppet, CHANNEL_STATE, step.bytes, step.size);
        break;
    case CLIENT_SNAPSHOT:
        send_possible_snapshot(puppet, step);
        break;
    case CLIENT_RULE:
        send_rule(puppet, step);
        break;
    case CLIENT_CONTROLS:
        set_controls(&puppet->controls, step);
        break;
    case CLIENT_FRAMES:
        run_frames(puppet, step);
        break;
    case CLIENT_SAY: {
        char *text = step_text(&step);
        client_say(puppet->client, text);
        free(text);
        break;
    }
    default:
        if (puppet->open) {
            on_close(puppet);
            client_disconnected(puppet->client, puppet->now);
        }
    }
}

static void check_texts(const Client *client)
{
    const ClientStatus *status = client_status(client);
    const RoomState *room = client_room(client);
    ASSERT(status->text[0] && !text_fault(status->text));
    ASSERT(!text_fault(room->name) && !text_fault(room->server));
    for (uint32_t i = 0; i < room->member_slots; i++)
        ASSERT(!room->members[i].name[0] || !text_fault(room->members[i].name));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    Script script = script_of(bytes, size);
    Step step;
    if (!script_next(&script, &step))
        return 0;
    Puppet puppet = {.controls = CONTROLS_IDLE,
                     .now = 100 * SECOND,
                     .frames_left = MAX_FRAMES,
                     .key_exchanges_left = MAX_KEY_EXCHANGES};
    puppet.client = client_create(
        &(ClientDesc){.transport = {&puppet, on_dial, on_send, on_close},
                      .listener = {.on_event = on_event},
                      .name = "Ada",
                      .server_key = step.action & SETUP_PINNED ? server_pair(0)->public_key : NULL,
                      .spectate = step.action & SETUP_SPECTATE,
                      .wish = {.knows_rooms = step.action & SETUP_ROOMS,
                               .intent = step.action & SETUP_BROWSE ? INTENT_BROWSE : INTENT_JOIN},
                      .blind = step.action & SETUP_BLIND},
        puppet.now);
    while (script_next(&script, &step))
        act(&puppet, step);

    /* The server falls silent, and the player must be told. */
    run_frame(&puppet, 0);
    run_frame(&puppet, PATIENCE);
    ASSERT(client_status(puppet.client)->phase != CLIENT_PLAYING);
    check_texts(puppet.client);
    client_leave(puppet.client);
    ASSERT(!puppet.open && !puppet.dialed);
    client_destroy(puppet.client);
    return 0;
}
