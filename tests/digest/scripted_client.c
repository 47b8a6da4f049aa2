#include "tests/digest/scripted_client.h"

#include <string.h>

static void send_bytes(ScriptedClient *client, Channel channel, const uint8_t *bytes, size_t size,
                       Micros now)
{
    Parcel parcel = {.channel = channel, .size = size};
    if (client->has_keys)
        parcel.size = secure_seal(&client->secure, channel, bytes, size, parcel.bytes);
    else
        memcpy(parcel.bytes, bytes, size);
    lane_send(&client->up, &parcel, now);
}

void scripted_client_send(ScriptedClient *client, const Message *message, Micros now)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    send_bytes(client, CHANNEL_CONTROL, bytes, message_write(message, bytes), now);
}

void scripted_client_connect(ScriptedClient *client, Micros now)
{
    client->connected = true;
    client->has_keys = client->seated = client->silent = client->sees_enemy = false;
    client->input = (InputMessage){0};
    client->ephemeral = key_pair_new();
    Message hello = {.type = MESSAGE_HELLO, .hello = {.oldest = 1, .newest = 1}};
    memcpy(hello.hello.ephemeral_key, client->ephemeral.public_key, KEY_BYTES);
    client->hello_size = message_write(&hello, client->hello);
    send_bytes(client, CHANNEL_CONTROL, client->hello, client->hello_size, now);
}

static Command choose_command(ScriptedClient *client)
{
    Rng *rng = &client->rng;
    if (rng_percent(rng, 15))
        client->heading = (Direction)rng_between(rng, 0, DIRECTION_NONE - 1);
    if (rng_percent(rng, 55))
        return (Command){.type = rng_percent(rng, 92) ? COMMAND_STEP : COMMAND_CHOP,
                         .direction = (uint8_t)client->heading};

    Command shot = {.type = COMMAND_SHOT,
                    .weapon = rng_percent(rng, 60) ? WEAPON_BOLT : WEAPON_LOB};
    uint16_t newest = client->input.acknowledged_tick;
    shot.seen_tick = (uint16_t)(newest - rng_between(rng, 0, 8));
    shot.into_step = (uint8_t)rng_between(rng, 0, 6);
    shot.target = tile_centre(client->tile);
    shot.target.x += rng_between(rng, -9 * FIXED_ONE, 9 * FIXED_ONE);
    shot.target.y += rng_between(rng, -9 * FIXED_ONE, 9 * FIXED_ONE);
    if (client->sees_enemy && rng_percent(rng, 75)) {
        const Motion *motion = &client->enemy.motion;
        shot.target = motion_at(motion, tick_expand(newest, motion->start) + TICK_HZ / 2);
    }
    shot.target = motion_snap(shot.target);
    return shot;
}

void scripted_client_act(ScriptedClient *client, Micros now)
{
    if (!client->connected || !client->seated || client->silent)
        return;
    InputMessage *input = &client->input;
    input->optimistic = client->optimistic;
    input->pings = rng_percent(&client->rng, 10);
    input->ping = (uint16_t)(now / MILLISECOND);
    input->looks = rng_percent(&client->rng, 3);
    input->look = tile_centre((Tile){rng_between(&client->rng, -30, 30), 0});
    bool plays = !(client->join.flags & JOIN_SPECTATE);
    if (plays && input->count < COMMAND_WINDOW / 4 && rng_percent(&client->rng, 45))
        input->commands[input->count++] = choose_command(client);

    uint8_t bytes[MESSAGE_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_input(&stream, input);
    ASSERT(!stream.error);
    send_bytes(client, CHANNEL_STATE, bytes, stream.at, now);
}

static void drop_commands_run(InputMessage *input, uint8_t commands_run)
{
    uint8_t run = (uint8_t)(commands_run - input->first);
    ASSERT(run <= input->count);
    input->first = commands_run;
    input->count = (uint8_t)(input->count - run);
    memmove(input->commands, input->commands + run, input->count * sizeof(Command));
}

/* It aims at one enemy until that ends or leaves the view. */
static void read_entities(ScriptedClient *client, Stream *stream, const SnapshotHeader *header)
{
    for (uint32_t i = 0, slot = 0; i < header->removals; i++, slot++) {
        uint32_t gap = 0;
        stream_varint(stream, &gap, ENTITY_MAX_COUNT);
        slot += gap;
        client->sees_enemy &= slot != entity_index(client->enemy.id);
    }
    for (uint32_t i = 0; i < header->records; i++) {
        EntityState state = {0};
        stream_record(stream, &state, header->tick);
        if (entity_is_enemy(state.kind) && (!client->sees_enemy || state.id == client->enemy.id)) {
            client->enemy = state;
            client->sees_enemy = state.end == END_NONE;
        }
    }
    ASSERT(!stream->error && stream_left(stream) == 0);
}

static void read_snapshot(ScriptedClient *client, const uint8_t *bytes, size_t size)
{
    InputMessage *input = &client->input;
    Stream stream = stream_reader(bytes, size);
    SnapshotHeader header = {0};
    stream_snapshot_header(&stream, &header);
    input->snapshots++;
    if (input->acknowledges && (int16_t)(uint16_t)(header.tick - input->acknowledged_tick) <= 0)
        return;
    input->acknowledges = true;
    input->acknowledged_tick = header.tick;
    if (header.playing) {
        client->tile = header.tile;
        drop_commands_run(input, header.commands_run);
    }
    read_entities(client, &stream, &header);
}

static void zero_secret(uint8_t *bytes, size_t size, const uint8_t *secret, size_t secret_size)
{
    uint8_t *found = memmem(bytes, size, secret, secret_size);
    ASSERT(found);
    memset(found, 0, secret_size);
}

static void read_control(ScriptedClient *client, uint8_t *bytes, size_t size, Micros now)
{
    Message message;
    ASSERT(!message_read(&message, bytes, size));
    if (message.type == MESSAGE_KEYS) {
        const Keys *keys = &message.keys;
        Transcript transcript = {client->hello, bytes, client->hello_size, size};
        client->has_keys = secure_start_client(&client->secure, &client->ephemeral,
                                               keys->identity_key, keys->ephemeral_key, transcript);
        scripted_client_send(client, &(Message){.type = MESSAGE_JOIN, .join = client->join}, now);
        zero_secret(bytes, size, keys->identity_key, KEY_BYTES);
        zero_secret(bytes, size, keys->ephemeral_key, KEY_BYTES);
    } else if (message.type == MESSAGE_WELCOME) {
        client->seated = true;
        client->join.last_line = message.welcome.last_line;
        memcpy(client->join.token, message.welcome.token, TOKEN_BYTES);
        zero_secret(bytes, size, message.welcome.token, TOKEN_BYTES);
    } else if (message.type == MESSAGE_LINE) {
        client->join.last_line = MAX(client->join.last_line, message.line.number);
    } else if (message.type == MESSAGE_GOODBYE) {
        client->seated = false;
    }
}

size_t scripted_client_receive(ScriptedClient *client, const Parcel *parcel,
                               uint8_t message[MESSAGE_MAX_BYTES], Micros now)
{
    size_t size = parcel->size;
    if (client->has_keys)
        size = secure_open(&client->secure, parcel->channel, parcel->bytes, size, message);
    else
        memcpy(message, parcel->bytes, size);
    ASSERT(size > 0);
    if (parcel->channel == CHANNEL_STATE)
        read_snapshot(client, message, size);
    else
        read_control(client, message, size, now);
    return size;
}
