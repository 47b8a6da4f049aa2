#include "server/core/lobby/lobby.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"
#include "server/core/lobby/status.h"

#include <stdio.h>
#include <string.h>

static void post_notice(Room *room, const char *text)
{
    chat_post(&room->chat, &room->members, LINE_NOTICE, NULL, text);
}

/* A client without the capability has no way to show a lobby, except as lines of chat. */
static void tell_older_clients(const Room *room, const char *text)
{
    MEMBERS_EACH (seat, &room->members)
        if (seat->connection && !seat_knows_rooms(seat))
            chat_notify(seat->connection, text);
}

static const char waiting_notice[] =
    "This is the lobby. The round starts when the others are ready.";

Room *lobby_open_room(RoomDirectory *directory, const char *name, const RoomConfig *type,
                      const Join *join, Micros now)
{
    bool at_once = join->create_flags & CREATE_START_AT_ONCE;
    Lobby lobby = {
        .stage = at_once ? LOBBY_PLAYING : LOBBY_GATHERING,
        .wait_ends = NEVER,
        .countdown_ends = NEVER,
        .round = 1,
        .settings = settings_default(&directory->catalog, type, join->create_flags & CREATE_PUBLIC),
    };
    memcpy(lobby.sent_values, lobby.settings.values, sizeof lobby.sent_values);
    Variation variation = settings_variation(&lobby.settings);
    Room *room = directory_open_made_room(directory, name,
                                          (RoomGame){type, &variation, .in_lobby = !at_once},
                                          lobby.settings.capacity, now);
    if (!room)
        return NULL;
    room->lobby = allocate(1, sizeof lobby);
    *room->lobby = lobby;
    if (!type->password[0])
        text_copy(room->entry.password, PASSWORD_SIZE, join->room_password);
    return room;
}

void lobby_follow_catalog(const RoomDirectory *directory, Room *room)
{
    settings_follow_catalog(&room->lobby->settings, &directory->catalog);
    room->lobby->options_changed = true;
}

bool lobby_colour_is_free(const Room *room, uint8_t colour)
{
    MEMBERS_EACH (seat, &room->members)
        if (seat->colour == colour)
            return false;
    return true;
}

/* With more players than colours, the later ones have to share. */
static uint8_t first_free_colour(const Room *room, const Seat *seat)
{
    for (int colour = 1; colour <= LOBBY_COLOURS; colour++)
        if (lobby_colour_is_free(room, (uint8_t)colour))
            return (uint8_t)colour;
    return (uint8_t)((seat->number - 1) % LOBBY_COLOURS + 1);
}

void lobby_welcome(RoomDirectory *directory, Seat *seat, Micros now)
{
    Room *room = seat->room;
    Lobby *lobby = room->lobby;
    if (!seat->colour && seat_plays(seat))
        seat->colour = first_free_colour(room, seat);
    /* A client cannot begin to play without snapshots, and a paused room sends none. */
    if (lobby->stage == LOBBY_PAUSED && !seat_is_bot_in_lobby(seat))
        lobby->stage = LOBBY_PLAYING;
    lobby_update(directory, room, now);
    if (seat_knows_rooms(seat))
        status_send_all(room, &directory->catalog, seat->connection, now);
    else if (lobby_is_open(room))
        chat_notify(seat->connection, waiting_notice);
}

bool lobby_may_pause(const Room *room)
{
    MEMBERS_EACH (seat, &room->members)
        if (seat->id == room->lobby->leader_id ? !seat->connection : !seat_is_bot_in_lobby(seat))
            return false;
    return room->lobby->leader_id != 0;
}

/* A player comes before a spectator, and then whoever has been in the room longest. */
static const Seat *find_successor(const Room *room)
{
    const Seat *best = NULL;
    MEMBERS_EACH (seat, &room->members) {
        if (!seat->connection || !seat_is_person_in_lobby(seat))
            continue;
        if (!best ||
            (seat_plays(seat) == seat_plays(best) ? seat->id < best->id : seat_plays(seat)))
            best = seat;
    }
    return best;
}

static void keep_a_leader(Room *room, Micros now)
{
    Lobby *lobby = room->lobby;
    const Seat *leader = members_find_id(&room->members, lobby->leader_id);
    if (leader && leader->connection)
        lobby->leader_heard = now;
    if (leader && now - lobby->leader_heard < LEADER_ABSENCE)
        return;
    const Seat *successor = find_successor(room);
    if (!successor) {
        lobby->leader_id = leader ? leader->id : 0;
        return;
    }
    lobby->leader_id = successor->id;
    lobby->leader_heard = now;
    char notice[CHAT_SIZE];
    snprintf(notice, sizeof notice, "%s now leads the room.", successor->name);
    if (members_count(&room->members) > 1)
        post_notice(room, notice);
}

/* Bots and older clients cannot say that they are ready, so nobody waits for them. */
typedef struct Readiness {
    uint32_t ready, unready, absent; /* the absent are among the unready */
} Readiness;

static Readiness count_readiness(const Room *room, Micros now)
{
    Readiness count = {0};
    MEMBERS_EACH (seat, &room->members) {
        if (!seat_plays(seat) || !seat_is_person_in_lobby(seat))
            continue;
        count.ready += seat->ready;
        count.unready += !seat->ready;
        count.absent += !seat->ready && (activity_is_away(&seat->activity, now) ||
                                         seat->activity.idle >= LOBBY_ABSENT_AFTER);
    }
    return count;
}

static Micros run_timer(Micros ends, bool running, Micros span, Micros now)
{
    if (!running)
        return NEVER;
    return ends == NEVER ? now + span : ends;
}

/* The wait goes on under the countdown, so taking back one's readiness cannot renew it. */
static void update_timers(Room *room, Micros now)
{
    Lobby *lobby = room->lobby;
    Readiness count = count_readiness(room, now);
    bool enough = count.ready > 0 && count.ready >= count.unready - count.absent;
    lobby->wait_ends = run_timer(lobby->wait_ends, enough, LOBBY_WAIT, now);
    lobby->forced |= now >= lobby->wait_ends;
    lobby->forced &= room->members.players > 0;
    bool counting = lobby->forced || (room->members.players > 0 && count.unready == 0);
    lobby->countdown_ends = run_timer(lobby->countdown_ends, counting, LOBBY_COUNTDOWN_TIME, now);
    if (counting)
        lobby->stage = LOBBY_COUNTDOWN;
    else
        lobby->stage = enough ? LOBBY_WAITING : LOBBY_GATHERING;
}

/* Whoever asked for a rematch need not say again that they are ready. */
static bool wants_rematch(const Seat *seat)
{
    const World *world = seat->room->world;
    return seat_plays(seat) && world_is_campaign(world) &&
           world_build(world, seat->player).vote == VOTE_REMATCH;
}

/* A new arena costs what opening a room does, and so waits its turn under the same limit. */
static bool change_game(RoomDirectory *directory, Room *room, LobbyStage stage, Micros now)
{
    Lobby *lobby = room->lobby;
    Variation variation = settings_variation(&lobby->settings);
    RoomConfig varied = lobby->settings.type;
    varied.rules = variation_apply(variation, varied.mode, &varied.rules);
    const DrawnMap *map = settings_map(&lobby->settings, &directory->catalog, lobby->round);
    if (!directory_take_opening(directory, &varied, map, now))
        return false;
    lobby->round += stage == LOBBY_GATHERING;
    lobby->stage = stage;
    lobby->forced = lobby->ending = false;
    lobby->wait_ends = lobby->countdown_ends = NEVER;
    MEMBERS_EACH (seat, &room->members)
        seat->ready = wants_rematch(seat);
    RoomGame game = {&lobby->settings.type, &variation, .in_lobby = stage == LOBBY_GATHERING,
                     .map = map};
    room_change_game(room, game, lobby->round);
    return true;
}

static void run_lobby(RoomDirectory *directory, Room *room, Micros now)
{
    update_timers(room, now);
    if (now < room->lobby->countdown_ends)
        return;
    change_game(directory, room, LOBBY_PLAYING, now);
}

static void run_round(RoomDirectory *directory, Room *room, Micros now)
{
    Lobby *lobby = room->lobby;
    if (lobby->stage == LOBBY_PAUSED && !lobby_may_pause(room))
        lobby->stage = LOBBY_PLAYING;
    lobby->ending |=
        members_count(&room->members) > 0 &&
        (world_is_played_out(room->world) || world_round(room->world)->number != lobby->round);
    if (!lobby->ending)
        return;
    if (change_game(directory, room, LOBBY_GATHERING, now))
        tell_older_clients(room, waiting_notice);
}

void lobby_update(RoomDirectory *directory, Room *room, Micros now)
{
    Lobby *lobby = room->lobby;
    keep_a_leader(room, now);
    (lobby_is_open(room) ? run_lobby : run_round)(directory, room, now);
    room->paused = lobby->stage == LOBBY_PAUSED;
    room->max_players = settings_max_players(&lobby->settings);
    room->takes_quick_play = lobby->settings.values[SETTING_PUBLIC] &&
                             !lobby->settings.values[SETTING_LOCKED] && !room_password(room)[0];
    status_publish(room, &directory->catalog, now);
}
