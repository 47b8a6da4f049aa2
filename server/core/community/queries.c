#include "server/core/community/queries.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"
#include "server/core/lobby/lobby.h"

static void send_room_types(const Catalog *catalog, Connection *connection)
{
    Message message = {.type = MESSAGE_ROOM_TYPE};
    RoomTypeRow *row = &message.room_type;
    CATALOG_EACH (type, catalog) {
        *row = (RoomTypeRow){.index = (uint32_t)(type - catalog->types),
                             .count = (uint32_t)catalog->count,
                             .size = (uint32_t)MIN(type->size, LOBBY_MAX_PLAYERS),
                             .flags = room_config_flags(type)};
        text_copy(row->name, sizeof row->name, type->name);
        text_copy(row->title, sizeof row->title, type->title);
        text_copy(row->description, sizeof row->description, type->description);
        connection_send(connection, &message);
    }
}

/* A member who names no type is shown the board that their room is playing for. */
static void fill_from_room(BoardOrder *order, const Catalog *catalog, const Room *room)
{
    const Lobby *lobby = room->lobby;
    text_copy(order->name.room_type, LABEL_SIZE,
              lobby ? lobby->settings.type.name : room->type.name);
    if (lobby && order->name.difficulty == ANY_DIFFICULTY)
        order->name.difficulty = lobby->settings.values[SETTING_DIFFICULTY];
    if (!order->name.map[0])
        text_copy(order->name.map, LABEL_SIZE, map_name(lobby_map_shown(catalog, room)));
    order->likely_team_size = room->members.players;
}

static BoardStatus order_board(Community *community, const ServerSession *session,
                               const BoardName *name, Micros now)
{
    const ServerHooks *hooks = &community->hooks;
    if (!hooks->find_board)
        return BOARD_NOT_KEPT;
    BoardOrder order = {.session = pool_handle(session), .name = *name};
    text_copy(order.identity, sizeof order.identity, session->identity);
    if (session->seat && !name->room_type[0])
        fill_from_room(&order, &community->sessions->directory->catalog, session->seat->room);
    return bucket_take(&community->board_queries, SERVER_BOARD_RATE, now) &&
                   hooks->find_board(hooks->records, &order)
               ? BOARD_READY
               : BOARD_BUSY;
}

void queries_take(Community *community, ServerSession *session, const ClientQuery *query,
                  Micros now)
{
    if (query->type == QUERY_ROOM_TYPES && bucket_take(&session->type_lists, TYPE_LIST_RATE, now))
        send_room_types(&community->sessions->directory->catalog, &session->connection);
    if (query->type != QUERY_BOARD)
        return;
    BoardHeader header = {.status = BOARD_BUSY, .name = query->board};
    if (bucket_take(&session->boards, BOARD_RATE, now))
        header.status = (uint8_t)order_board(community, session, &query->board, now);
    if (header.status != BOARD_READY)
        connection_send(&session->connection, &(Message){.type = MESSAGE_BOARD, .board = header});
}

void queries_send_board(const Community *community, Handle session, const BoardHeader *header,
                        const BoardRow *rows)
{
    ServerSession *asker = pool_get(&community->sessions->pool, session);
    if (!asker)
        return;
    Message message = {.type = MESSAGE_BOARD, .board = *header};
    connection_send(&asker->connection, &message);
    message.type = MESSAGE_BOARD_ROW;
    for (uint32_t i = 0; i < header->count; i++) {
        message.board_row = rows[i];
        connection_send(&asker->connection, &message);
    }
}
