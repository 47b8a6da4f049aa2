#include "server/core/room/chat.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"

#include <stdio.h>
#include <stdlib.h>

void chat_init(RoomChat *chat)
{
    *chat = (RoomChat){.lines = reallocate(NULL, ROOM_LINES, sizeof(Line))};
}

void chat_destroy(RoomChat *chat)
{
    free(chat->lines);
}

void chat_post(RoomChat *chat, const Members *members, LineKind kind, const Seat *about,
               const char *text)
{
    Message message = {.type = MESSAGE_LINE,
                       .line = {.number = ++chat->line_count, .kind = (uint8_t)kind}};
    if (about) {
        message.line.member = about->number;
        text_copy(message.line.name, NAME_SIZE, about->name);
    }
    text_copy(message.line.text, CHAT_SIZE, text);
    chat->lines[chat->line_count % ROOM_LINES] = message.line;
    members_broadcast(members, &message);
}

ChatOutcome chat_say(RoomChat *chat, const Members *members, Seat *seat, const char *text,
                     Micros now)
{
    seat->lines_said++;
    const char *fault = text[0] ? text_fault(text) : "is empty";
    if (!fault && !bucket_take(&seat->chat, CHAT_RATE, now))
        fault = "came too soon after your last";
    if (!fault && !bucket_take(&chat->allowance, ROOM_CHAT_RATE, now))
        fault = "found the room's chat too busy";
    if (!fault) {
        chat_post(chat, members, LINE_CHAT, seat, text);
        return CHAT_POSTED;
    }
    if (!bucket_take(&seat->refused_chat, REFUSED_CHAT_RATE, now))
        return CHAT_FLOODED;
    Message notice = {.type = MESSAGE_LINE, .line.kind = LINE_NOTICE};
    snprintf(notice.line.text, CHAT_SIZE, "Your message %s, and was not sent.", fault);
    connection_send(seat->connection, &notice);
    return CHAT_REFUSED;
}

void chat_send_missed(const RoomChat *chat, Connection *connection, uint32_t last_line)
{
    uint32_t missed = last_line < chat->line_count ? chat->line_count - last_line : 0;
    for (missed = MIN(missed, ROOM_LINES); missed > 0; missed--) {
        const Line *line = &chat->lines[(chat->line_count - missed + 1) % ROOM_LINES];
        connection_send(connection, &(Message){.type = MESSAGE_LINE, .line = *line});
    }
}
