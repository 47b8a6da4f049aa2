#include "server/core/room/chat.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"

#include <stdio.h>
#include <stdlib.h>

#define QUIET_FOR (10 * SECOND)

void chat_init(RoomChat *chat)
{
    *chat = (RoomChat){.lines = reallocate(NULL, ROOM_LINES, sizeof(Line))};
}

void chat_destroy(RoomChat *chat)
{
    free(chat->lines);
}

void chat_admit(RoomChat *chat, Seat *seat, Micros now)
{
    seat->last_said = now;
    for (int line = 0; line < CHAT_RATE.burst; line++)
        if (!bucket_take(&chat->newcomer_lines, NEWCOMER_CHAT_RATE, now))
            bucket_take(&seat->chat, CHAT_RATE, now);
}

void chat_notify(Connection *connection, const char *text)
{
    Message notice = {.type = MESSAGE_LINE, .line.kind = LINE_NOTICE};
    text_copy(notice.line.text, CHAT_SIZE, text);
    connection_send(connection, &notice);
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

/* A line costs a message to every member, so a crowd's later arrivals share one allowance. Half of
 * it is kept for those who have been there, and have said nothing, for a while. */
static bool take_crowd_line(RoomChat *chat, const Members *members, const Seat *seat, Micros now)
{
    uint32_t earlier = 0;
    MEMBERS_EACH (other, members)
        earlier += other->id < seat->id;
    if (earlier < CROWD_MEMBERS)
        return true;
    Rate rate = CROWD_CHAT_RATE;
    if (now - seat->last_said < QUIET_FOR)
        rate.burst /= 2;
    return bucket_take(&chat->crowd_lines, rate, now);
}

ChatOutcome chat_refuse(Seat *seat, const char *why, Micros now)
{
    if (!bucket_take(&seat->refused_chat, REFUSED_CHAT_RATE, now))
        return CHAT_FLOODED;
    chat_notify(seat->connection, why);
    return CHAT_REFUSED;
}

ChatOutcome chat_say(RoomChat *chat, const Members *members, Seat *seat, const char *text,
                     Micros now)
{
    const char *fault = text[0] ? text_fault(text) : "is empty";
    if (!fault && !bucket_take(&seat->chat, CHAT_RATE, now))
        fault = "came too soon after your last";
    if (!fault && !take_crowd_line(chat, members, seat, now))
        fault = "found the room's chat too busy";
    if (!fault) {
        seat->last_said = now;
        seat->activity.idle = 0;
        chat_post(chat, members, LINE_CHAT, seat, text);
        return CHAT_TAKEN;
    }
    char notice[CHAT_SIZE];
    snprintf(notice, CHAT_SIZE, "Your message %s, and was not sent.", fault);
    return chat_refuse(seat, notice, now);
}

void chat_send_missed(const RoomChat *chat, Connection *connection, uint32_t last_line)
{
    uint32_t missed = last_line < chat->line_count ? chat->line_count - last_line : 0;
    for (missed = MIN(missed, ROOM_LINES); missed > 0; missed--) {
        const Line *line = &chat->lines[(chat->line_count - missed + 1) % ROOM_LINES];
        connection_send(connection, &(Message){.type = MESSAGE_LINE, .line = *line});
    }
}
