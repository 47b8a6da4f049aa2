#include "server/core/room/chat.h"

#include "common/base/text.h"
#include "server/core/connection/connection.h"
#include "server/core/room/message_batcher.h"

#include <stdio.h>

void chat_post(Server *server, Room *room, LineKind kind, const Seat *about, const char *text)
{
    Message message = {.type = MESSAGE_LINE,
                       .line = {.number = ++room->line_count, .kind = (uint8_t)kind}};
    if (about) {
        message.line.member = about->number;
        text_copy(message.line.name, NAME_SIZE, about->name);
    }
    text_copy(message.line.text, CHAT_SIZE, text);
    room->lines[room->line_count % ROOM_LINES] = message.line;
    listing_broadcast(server, room, &message);
}

void chat_say(Server *server, Connection *connection, const char *text, Micros now)
{
    Seat *seat = connection->seat;
    seat->lines_said++;
    const char *fault = text[0] ? text_fault(text) : "is empty";
    if (!fault && !bucket_take(&seat->chat, CHAT_RATE, now))
        fault = "came too soon after your last";
    if (!fault && !bucket_take(&seat->room->chat, ROOM_CHAT_RATE, now))
        fault = "found the room's chat too busy";
    if (!fault) {
        chat_post(server, seat->room, LINE_CHAT, seat, text);
        return;
    }
    server->stats.refused_lines++;
    if (!bucket_take(&seat->refused_chat, REFUSED_CHAT_RATE, now)) {
        connection_end(server, connection, REASON_FLOOD, "You sent too much chat, too fast.", now);
        return;
    }
    Message notice = {.type = MESSAGE_LINE, .line.kind = LINE_NOTICE};
    snprintf(notice.line.text, CHAT_SIZE, "Your message %s, and was not sent.", fault);
    connection_send(server, connection, &notice);
}

void chat_replay(Server *server, Connection *connection, uint32_t last_line)
{
    const Room *room = connection->seat->room;
    uint32_t missed = last_line < room->line_count ? room->line_count - last_line : 0;
    for (missed = MIN(missed, ROOM_LINES); missed > 0; missed--) {
        const Line *line = &room->lines[(room->line_count - missed + 1) % ROOM_LINES];
        connection_send(server, connection, &(Message){.type = MESSAGE_LINE, .line = *line});
    }
}
