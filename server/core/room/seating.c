#include "server/core/room/seating.h"

#include "common/base/text.h"

#include <string.h>

static void announce(const Seat *seat, LineKind kind)
{
    Room *room = seat->room;
    if (member_sync_is_prompt(&room->sync.member_list, &room->members))
        chat_post(&room->chat, &room->members, kind, seat, "");
}

static void publish_presence(const Seat *seat, Presence presence)
{
    member_sync_publish(&seat->room->sync.member_list, &seat->room->members, seat, presence);
}

bool seat_enter(Seat *seat, Room *room, const char *name, bool spectate, uint64_t origin,
                Micros now)
{
    seat->room = room;
    seat->number = members_free_number(&room->members);
    if (!spectate) {
        seat->player = world_add_player(room->world, seat->number, origin);
        if (!seat_plays(seat))
            return false;
        room_sync_publish_round(&room->sync);
    }
    members_add(&room->members, seat, name);
    world_set_spectators(room->world, room->members.spectators);
    chat_admit(&room->chat, seat, now);
    announce(seat, LINE_JOINED);
    return true;
}

void seat_leave(Seat *seat, bool quietly)
{
    Room *room = seat->room;
    if (!quietly) {
        announce(seat, LINE_LEFT);
        publish_presence(seat, PRESENCE_GONE);
    }
    if (seat_plays(seat)) {
        room_note_leaver(room, seat);
        world_remove_player(room->world, seat->player);
    }
    members_remove(&room->members, seat);
    world_set_spectators(room->world, room->members.spectators);
}

static void send_welcome(const Seat *seat, const ServerProfile *server, uint32_t last_line)
{
    Message message = {
        .type = MESSAGE_WELCOME,
        .welcome = {.number = seat->number,
                    .last_line = last_line,
                    .lines_said = seat->lines_said,
                    .capabilities = seat->capabilities,
                    .web = server->web,
                    .release = ARCFIRE_VERSION},
    };
    memcpy(message.welcome.token, seat->token, TOKEN_BYTES);
    text_copy(message.welcome.room, NAME_SIZE, seat->room->name);
    text_copy(message.welcome.server, NAME_SIZE, server->name);
    connection_send(seat->connection, &message);
}

static bool has_nothing_to_escape(const Seat *seat)
{
    PlayerInfo player = world_player(seat->room->world, seat->player);
    bool first_connection = seat->activity.checked == 0;
    return player.state->away || (first_connection && !player.inherited);
}

void seat_attach(Seat *seat, Connection *connection, const ServerProfile *server,
                 uint32_t last_line, Micros now)
{
    Room *room = seat->room;
    bool shielded = seat_plays(seat) && has_nothing_to_escape(seat);
    activity_connect(&seat->activity, now);
    publish_presence(seat, seat_plays(seat) ? PRESENCE_PLAYING : PRESENCE_SPECTATING);
    seat->connection = connection;
    seat->address = connection->address;
    state_channel_open(&seat->channel, connection, room->world, seat->player, &room->cache,
                       seat->capabilities, now);
    if (seat->channel.resends)
        connection_shorten_headers(connection);
    if (seat_plays(seat))
        world_set_away(room->world, seat->player, false);

    send_welcome(seat, server, last_line);
    room_sync_send_all(&room->sync, seat, shielded);
    chat_send_missed(&room->chat, connection, last_line);
}

void seat_detach(Seat *seat)
{
    state_channel_close(&seat->channel);
    seat->connection = NULL;
}

void seat_show_away(Seat *seat)
{
    if (seat_plays(seat))
        publish_presence(seat, PRESENCE_AWAY);
}

void seat_take_input(Seat *seat, const InputMessage *input, Micros now)
{
    World *world = seat->room->world;
    seat->confirmed = true;
    bool commands = state_channel_take_input(&seat->channel, input, now);
    InputMeaning meaning =
        activity_take_input(&seat->activity, input, commands, world_now(world), now);
    if (seat_plays(seat) && meaning != INPUT_QUIET)
        world_set_away(world, seat->player, meaning == INPUT_SHIELDED);
}

void seat_take_choice(Seat *seat, const Choice *choice)
{
    if (!seat_plays(seat) || !world_is_campaign(seat->room->world))
        return;
    seat->activity.idle = 0;
    world_choose(seat->room->world, seat->player, choice);
}

void seat_update(Seat *seat, Micros now)
{
    World *world = seat->room->world;
    bool standing = seat_plays(seat) && world_player(world, seat->player).state->health > 0;
    activity_update(&seat->activity, seat->connection != NULL, standing && !seat->ready, now);
    bool away = activity_is_away(&seat->activity, now);
    if (seat_plays(seat) && away)
        world_set_away(world, seat->player, true);
    /* A spectator has no commands to send, so watching is what ends their idleness. */
    if (!seat_plays(seat) && !away)
        seat->activity.idle = 0;
}
