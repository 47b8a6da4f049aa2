#include "server/core/admin.h"

#include "common/base/text.h"
#include "server/core/community/queries.h"
#include "server/core/lobby/listing.h"
#include "server/core/lobby/lobby.h"
#include "server/core/server_state.h"

#include <stdlib.h>

size_t admin_list_members(const Server *server, MemberInfo *members, size_t most)
{
    size_t count = 0;
    for (const Seat *seat = pool_first(&server->directory.seats); seat && count < most;
         seat = pool_after(seat))
        members[count++] = room_describe_member(seat);
    return count;
}

size_t admin_list_departures(const Server *server, MemberInfo members[DEPARTURES_KEPT], Micros now)
{
    size_t count = 0;
    for (const MemberInfo *gone; (gone = departures_at(&server->directory.departures, count, now));)
        members[count++] = *gone;
    return count;
}

static const char *state_of(const Room *room)
{
    if (lobby_is_open(room))
        return "lobby";
    if (room->paused)
        return "paused";
    return world_round(room->world)->phase == ROUND_OVER ? "results" : "playing";
}

static RoomInfo describe_room(const Catalog *catalog, const Room *room)
{
    RoomInfo info = {
        .row = listing_describe(room),
        .state = state_of(room),
        .difficulty = lobby_is_open(room) ? room->lobby->settings.values[SETTING_DIFFICULTY]
                                          : room->difficulty,
        .spectators = room->members.spectators,
        .round = world_round(room->world)->number,
        .is_public = room_is_public(room),
        .is_always_open = room->is_always_open,
    };
    text_copy(info.type, sizeof info.type, lobby_type_shown(room)->name);
    const DrawnMap *map = lobby_map_shown(catalog, room);
    text_copy(info.map, sizeof info.map, map ? map->name : "");
    MEMBERS_EACH (seat, &room->members)
        info.bots += seat->says_bot;
    return info;
}

size_t admin_list_rooms(const Server *server, RoomInfo *rooms, size_t most)
{
    const RoomDirectory *directory = &server->directory;
    size_t count = 0;
    POOL_EACH (const Room, room, &directory->rooms)
        if (count < most)
            rooms[count++] = describe_room(&directory->catalog, room);
    CATALOG_EACH (type, &directory->catalog) {
        if (count == most || !type->always_open || directory_find(directory, type->name))
            continue;
        rooms[count] = (RoomInfo){.row = listing_describe_empty(type),
                                  .state = "empty",
                                  .difficulty = room_config_difficulty(type),
                                  .is_public = !type->password[0],
                                  .is_always_open = true};
        const DrawnMap *map = catalog_map(&directory->catalog, type, 1);
        text_copy(rooms[count].map, LABEL_SIZE, map ? map->name : "");
        text_copy(rooms[count++].type, LABEL_SIZE, type->name);
    }
    return count;
}

static Seat *find_seat(const Server *server, uint32_t id)
{
    POOL_EACH (Seat, seat, &server->directory.seats)
        if (seat->id == id)
            return seat;
    return NULL;
}

bool admin_kick(Server *server, uint32_t id, const char *words, Micros now)
{
    Seat *seat = find_seat(server, id);
    if (seat)
        sessions_evict(&server->sessions, seat, REASON_KICKED, words, now);
    return seat != NULL;
}

void admin_set_access(Server *server, AccessKind kind, AccessList list)
{
    free(server->access.lists[kind].entries);
    server->access.lists[kind] = list;
}

static void enforce_on_seat(Server *server, AccessKind kind, Seat *seat, Micros now)
{
    const AccessControl *access = &server->access;
    Problem words;
    if (kind == ACCESS_BANS && access_is_banned(access, &seat->person, &words))
        sessions_evict(&server->sessions, seat, REASON_BANNED, words.text, now);
    else if (kind == ACCESS_ALLOWED && access_is_unlisted(access, &seat->person, &words))
        sessions_evict(&server->sessions, seat, REASON_NOT_ALLOWED, words.text, now);
    else if (kind == ACCESS_MODERATORS)
        community_review_moderator(&server->community, seat);
    else if (kind == ACCESS_MUTES && seat->connection)
        chat_notify(seat->connection, access_is_muted(access, &seat->person, &words)
                                          ? words.text
                                          : "You are no longer muted.");
}

void admin_enforce(Server *server, AccessKind kind, const Subject *subject, Micros now)
{
    POOL_EACH (Seat, seat, &server->directory.seats)
        if (subject_covers(subject, &seat->person))
            enforce_on_seat(server, kind, seat, now);
    POOL_EACH (ServerSession, session, &server->sessions.pool) {
        Person person = {.ip = session->connection.address.ip};
        text_copy(person.identity, sizeof person.identity, session->identity);
        Problem words;
        if (kind == ACCESS_BANS && !session->seat && subject_covers(subject, &person) &&
            access_is_banned(&server->access, &person, &words))
            sessions_end(&server->sessions, session, REASON_BANNED, words.text, now);
    }
}

uint32_t admin_say(Server *server, const char *room_name, const char *text)
{
    const Room *named = room_name ? directory_find(&server->directory, room_name) : NULL;
    uint32_t rooms = 0;
    POOL_EACH (Room, room, &server->directory.rooms) {
        if (!room_name || room == named) {
            chat_post(&room->chat, &room->members, LINE_NOTICE, NULL, text);
            rooms++;
        }
    }
    return rooms;
}

void admin_tell(Server *server, uint32_t id, const char *text)
{
    const Seat *seat = find_seat(server, id);
    if (seat && seat->connection)
        chat_notify(seat->connection, text);
}

void admin_send_board(Server *server, Handle session, const BoardHeader *header,
                      const BoardRow *rows)
{
    BoardHeader with_web = *header;
    with_web.web = server->admission.profile.web;
    queries_send_board(&server->community, session, &with_web, rows);
}

void admin_announce_record(Server *server, uint32_t room_id, const Recorded *recorded)
{
    Message message = {.type = MESSAGE_RECORDED, .recorded = *recorded};
    POOL_EACH (const Room, room, &server->directory.rooms) {
        if (room->id != room_id)
            continue;
        MEMBERS_EACH (seat, &room->members)
            if (seat->connection && seat_knows_community(seat))
                connection_send(seat->connection, &message);
    }
}

Micros admin_drain(Server *server, Micros deadline)
{
    bool *draining = &server->admission.draining;
    if (!*draining)
        admin_say(server, NULL, "The server is closing. This round is the last.");
    server->drain_by = *draining ? MIN(server->drain_by, deadline) : deadline;
    *draining = true;
    return server->drain_by;
}

bool admin_cancel_drain(Server *server)
{
    bool was_draining = server->admission.draining;
    if (was_draining)
        admin_say(server, NULL, "The server is staying open after all.");
    server->admission.draining = server->directory.round_sink.closing = false;
    server->rounds_cut_short = 0;
    return was_draining;
}
