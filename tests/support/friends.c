#include "tests/support/friends.h"

#include "common/base/text.h"

#include <string.h>

#define ANSWER_TIME (400 * MILLISECOND)

Guest *friend_join_as(Match *match, ClientDesc client)
{
    client.wish.knows_rooms = true;
    uint32_t ip = 0x0a000000 + (uint32_t)rng_between(&match->rng, 1, 0xffffff);
    Guest *guest = match_add(match, (GuestDesc){.client = client, .ip = ip});
    match_settle(match);
    match_run(match, ANSWER_TIME);
    return guest;
}

Guest *friend_join(Match *match, const char *name, const char *room)
{
    return friend_join_as(
        match, (ClientDesc){.name = name, .room = room, .wish.intent = INTENT_QUICK_PLAY});
}

Guest *friend_make_room(Match *match, const char *name, const char *room, uint8_t create_flags)
{
    RoomWish wish = {.intent = INTENT_CREATE, .create_flags = create_flags};
    return friend_join_as(match, (ClientDesc){.name = name, .room = room, .wish = wish});
}

static void ask(Guest *guest, LobbyRequest request)
{
    client_request(guest->client, request);
    match_run(guest->match, ANSWER_TIME);
}

void friend_request(Guest *guest, RequestType type, uint32_t value)
{
    ask(guest, (LobbyRequest){.type = (uint8_t)type, .value = value});
}

void friend_remove(Guest *leader, const Guest *other)
{
    const Seat *seat = guest_seat(other);
    LobbyRequest request = {.type = REQUEST_REMOVE, .target = seat->number};
    text_copy(request.name, sizeof request.name, seat->name);
    ask(leader, request);
}

void friend_set(Guest *guest, const char *key, const char *option)
{
    const Setting *setting = friend_lobby(guest)->settings;
    while (strcmp(setting->key, key) != 0)
        ASSERT((++setting)->key[0]);
    uint32_t value = 0;
    while (strcmp(setting->options[value], option) != 0)
        ASSERT(++value < setting->count);
    ask(guest, (LobbyRequest){.type = REQUEST_SET, .target = setting->index, .value = value});
}

const LobbyState *friend_lobby(const Guest *guest)
{
    return &client_room(guest->client)->lobby;
}

Reason friend_refusal(const Guest *guest)
{
    const ClientStatus *status = client_status(guest->client);
    return status->phase == CLIENT_ENDED ? status->reason : REASON_COUNT;
}
