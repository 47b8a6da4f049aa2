#include "client/core/community.h"

#include "client/core/state.h"
#include "common/base/text.h"

/* Half of the server's burst, which commands in the chat draw on too. */
#define MODERATION_RATE ((Rate){SECOND, 5})

static const ServerQueries no_queries;

static ServerQueries *queries_of(Client *client)
{
    if (!client->queries)
        client->queries = allocate(1, sizeof *client->queries);
    return client->queries;
}

void client_ask_room_types(Client *client)
{
    server_queries_want_types(queries_of(client));
}

void client_ask_board(Client *client, const BoardName *name)
{
    server_queries_want_board(queries_of(client), name);
}

const RoomTypeList *client_room_types(const Client *client)
{
    return &(client->queries ? client->queries : &no_queries)->types;
}

const Leaderboard *client_board(const Client *client)
{
    return &(client->queries ? client->queries : &no_queries)->board;
}

bool client_moderate(Client *client, const ModerationRequest *request)
{
    ClientSession *session = &client->session;
    if (session->stage != SESSION_JOINED || !session_may_have_community(session) ||
        request->target > PLAYER_MAX_NUMBER || request->seconds > SANCTION_MAX_SECONDS ||
        text_fault(request->reason) ||
        !bucket_take(&client->moderation, MODERATION_RATE, client->updated))
        return false;
    session_send(session, &(Message){.type = MESSAGE_MODERATE, .moderation = *request});
    return true;
}

void client_vote(Client *client, bool yes)
{
    CommunityState *community = &client->room.community;
    if (community_state_awaits_vote(community, client->updated) &&
        client_moderate(client, &(ModerationRequest){.type = yes ? MODERATE_YES : MODERATE_NO}))
        community->news->ballot.may_vote = false;
}
