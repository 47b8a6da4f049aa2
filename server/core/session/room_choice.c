#include "server/core/session/room_choice.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"
#include "server/core/lobby/lobby.h"

#include <stdio.h>

bool password_check(const char *given, const char *password, TokenBucket *guesses, Reason wrong,
                    Refusal *refusal, Micros now)
{
    if (!bucket_has(guesses, GUESS_RATE, now))
        return refuse(refusal, REASON_GUESSES);
    if (secure_equal(given, password, PASSWORD_SIZE))
        return true;
    bucket_take(guesses, GUESS_RATE, now);
    return refuse(refusal, wrong);
}

/* A client that has only one password to give, as version 1 has, may use it for the room. */
static bool check_room_password(const char *password, Newcomer newcomer, Refusal *refusal,
                                Micros now)
{
    if (!password[0])
        return true;
    const Join *join = newcomer.join;
    const char *given = join->room_password[0] ? join->room_password : join->password;
    Reason wrong = join->capabilities & CAPABILITY_ROOMS ? REASON_ROOM_PASSWORD : REASON_PASSWORD;
    if (given[0] && password_check(given, password, newcomer.guesses, wrong, refusal, now))
        return true;
    if (given[0] && refusal->reason == REASON_GUESSES)
        return false;
    if (!join->room_password[0])
        problem_set(&refusal->words,
                    "This room needs a password. Ask its leader or the host for it.");
    return refuse(refusal, wrong);
}

static bool check_entry(const Room *room, Newcomer newcomer, Refusal *refusal, Micros now)
{
    const Join *join = newcomer.join;
    const Removal *removal = entry_find_bar(&room->entry, newcomer.person, now);
    if (removal)
        return refuse(refusal, removal->by_vote ? REASON_VOTED_OUT : REASON_REMOVED);
    if (room->lobby && room->lobby->settings.values[SETTING_LOCKED])
        return refuse(refusal, REASON_ROOM_LOCKED);
    if (!check_room_password(room_password(room), newcomer, refusal, now))
        return false;
    return room_has_space(room, join->flags & JOIN_SPECTATE) || refuse(refusal, REASON_ROOM_FULL);
}

/* It picks the fullest, so that players find company and rooms stay few. Only a client that asks
 * for quick play can land in a lobby. Any other expects to play at once. */
static Room *find_public_room(const RoomDirectory *directory, Newcomer newcomer, Micros now)
{
    Room *best = NULL;
    POOL_EACH (Room, room, &directory->rooms) {
        bool offered = room->is_automatic ||
                       (room->takes_quick_play && newcomer.join->intent == INTENT_QUICK_PLAY);
        if (offered && (!best || room->members.players > best->members.players) &&
            check_entry(room, newcomer, &(Refusal){0}, now))
            best = room;
    }
    return best;
}

/* Eight letters and digits that are not mistaken for each other: 40 bits, which nobody guesses. */
static void make_up_code(char name[NAME_SIZE])
{
    static const char symbols[32] = "abcdefghjkmnpqrstuvwxyz23456789i";
    uint8_t random[8];
    secure_random(random, sizeof random);
    for (size_t i = 0; i < sizeof random; i++)
        name[i] = symbols[random[i] % sizeof symbols];
    name[sizeof random] = '\0';
}

static bool is_name_taken(const RoomDirectory *directory, const char *name)
{
    return directory_find(directory, name) || catalog_find_open_room(&directory->catalog, name);
}

static void make_up_name(const RoomDirectory *directory, const Join *join, char name[NAME_SIZE])
{
    char owner[NAME_SIZE - sizeof "'s room 4294967295"];
    text_copy(owner, sizeof owner, join->name);
    uint32_t tries = 0;
    do {
        if (!(join->create_flags & CREATE_PUBLIC))
            make_up_code(name);
        else if (++tries == 1)
            snprintf(name, NAME_SIZE, "%s's room", owner);
        else
            snprintf(name, NAME_SIZE, "%s's room %u", owner,
                     tries == 2 ? 2 : directory->last_seat_id + tries);
    } while (is_name_taken(directory, name));
}

static Room *refuse_for_lack_of_rooms(bool named, Refusal *refusal)
{
    problem_set(&refusal->words, "The server can open no more rooms. Join one that is open%s.",
                named ? ", or name none" : "");
    refusal->reason = REASON_FULL;
    return NULL;
}

/* A room that is being made again after a restart falls back on the default, if its type is gone.
 */
static Room *make_room(RoomDirectory *directory, Newcomer newcomer, Refusal *refusal, Micros now)
{
    const Join *join = newcomer.join;
    const RoomConfig *type = catalog_find(&directory->catalog, join->room_type);
    if (!type && join->intent != INTENT_CREATE)
        type = catalog_default(&directory->catalog);
    refusal->reason = REASON_ROOM_TYPE;
    if (!type)
        return NULL;
    char name[NAME_SIZE];
    text_copy(name, sizeof name, join->room);
    if (!name[0])
        make_up_name(directory, join, name);
    refusal->reason = REASON_ROOM_EXISTS;
    if (is_name_taken(directory, name) ||
        !check_room_password(type->password, newcomer, refusal, now))
        return NULL;
    refusal->reason = REASON_BUSY;
    if (!directory_take_opening(directory, type, catalog_map(&directory->catalog, type, 1), now))
        return NULL;
    Room *room = lobby_open_room(directory, name, type, join, now);
    return room ? room : refuse_for_lack_of_rooms(false, refusal);
}

/* While a client was gone, its automatic room may have closed and another have taken the name. */
static bool has_taken_a_public_name(const Room *room, const Join *join)
{
    bool is_public =
        room->is_automatic || (room->lobby && room->lobby->settings.values[SETTING_PUBLIC]);
    return !is_public && (join->flags & JOIN_ANY_ROOM) && directory_is_public_name(join->room) &&
           !(join->create_flags & CREATE_IF_MISSING);
}

Room *room_choice_find(RoomDirectory *directory, Newcomer newcomer, Refusal *refusal, Micros now)
{
    const Join *join = newcomer.join;
    if (join->intent == INTENT_CREATE)
        return make_room(directory, newcomer, refusal, now);
    const char *name = join->room;
    Room *room = name[0] ? directory_find(directory, name) : NULL;
    if (room && has_taken_a_public_name(room, join)) {
        name = "";
        room = NULL;
    }
    if (room)
        return check_entry(room, newcomer, refusal, now) ? room : NULL;
    const RoomConfig *type = directory_config_for(directory, name);
    if (!check_room_password(type->password, newcomer, refusal, now))
        return NULL;
    if (name[0] && !type->always_open && (join->create_flags & CREATE_IF_MISSING))
        return make_room(directory, newcomer, refusal, now);
    /* After a restart, clients ask for their automatic room by name. An older client cannot say
     * that it was one, so it gets a private room while there are any, and is never shut out. */
    bool was_automatic = directory_is_public_name(name);
    if (was_automatic && !(join->capabilities & CAPABILITY_ROOMS) &&
        !directory_may_open_private(directory))
        name = "";
    if (!name[0] && (room = find_public_room(directory, newcomer, now)))
        return room;
    refusal->reason = REASON_BUSY;
    if (!directory_take_opening(directory, type, catalog_map(&directory->catalog, type, 1), now))
        return NULL;
    bool is_automatic = !name[0] || (was_automatic && (join->flags & JOIN_ANY_ROOM));
    room = directory_open_room(directory, name, is_automatic, now);
    return room ? room : refuse_for_lack_of_rooms(name[0], refusal);
}
