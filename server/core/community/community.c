#include "server/core/community/community.h"

#include "common/base/text.h"
#include "server/core/lobby/state.h"

#include <string.h>

#define MOTD_BREAK "\\n"

static const char logged_notice[] = "Chat on this server is logged.";
static const char moderator_notice[] = "You are a moderator here. Type /help for the commands.";

bool room_is_public(const Room *room)
{
    bool is_listed = room->lobby ? room->lobby->settings.values[SETTING_PUBLIC]
                                 : room->is_automatic || room->is_always_open;
    return is_listed && !room_password(room)[0];
}

void community_publish_policy(const Community *community, Seat *seat)
{
    if (!seat->connection || !seat_knows_community(seat))
        return;
    const Room *room = seat->room;
    Message message = {.type = MESSAGE_POLICY};
    Policy *policy = &message.policy;
    policy->flags =
        (community->config.chat_log ? POLICY_LOGS_CHAT : 0) |
        (community->hooks.keep_round ? POLICY_KEEPS_ROUNDS : 0) |
        (community->config.vote_kick && room_is_public(room) ? POLICY_ALLOWS_VOTES : 0) |
        (seat->is_moderator ? POLICY_MODERATOR : 0);
    text_copy(policy->room_type, sizeof policy->room_type,
              room->lobby ? room->lobby->settings.type.name : room->type.name);
    if (seat->has_policy && policy->flags == seat->policy.flags &&
        strcmp(policy->room_type, seat->policy.room_type) == 0)
        return;
    seat->has_policy = true;
    seat->policy = *policy;
    connection_send(seat->connection, &message);
}

/* A line that is too long for the chat is broken at a space. */
static void send_motd(const char *motd, Connection *connection)
{
    while (*motd) {
        char line[CHAT_SIZE];
        text_copy(line, sizeof line, motd);
        const char *line_break = strstr(motd, MOTD_BREAK), *space = strrchr(line, ' ');
        size_t length = strlen(line), skipped = 0;
        if (line_break && (size_t)(line_break - motd) <= length) {
            length = (size_t)(line_break - motd);
            skipped = strlen(MOTD_BREAK);
        } else if (motd[length] && space) {
            length = (size_t)(space - line);
            skipped = 1;
        }
        line[length] = '\0';
        text_trim(line);
        if (line[0])
            chat_notify(connection, line);
        motd += length + skipped;
    }
}

void community_welcome(const Community *community, Seat *seat, bool resumed)
{
    if (!resumed)
        send_motd(community->config.motd, seat->connection);
    if (community->config.chat_log)
        chat_notify(seat->connection, logged_notice);
    seat->has_policy = false;
    community_review_moderator(community, seat);
}

void community_review_moderator(const Community *community, Seat *seat)
{
    bool was = seat->is_moderator;
    seat->is_moderator = access_is_moderator(community->access, &seat->person);
    if (seat->connection && seat->is_moderator != was)
        chat_notify(seat->connection, was ? "You are no longer a moderator." : moderator_notice);
    community_publish_policy(community, seat);
}

void community_configure(Community *community, const CommunityConfig *config)
{
    bool was_logged = community->config.chat_log, is_logged = config->chat_log;
    community->config = *config;
    POOL_EACH (Seat, seat, &community->sessions->directory->seats) {
        if (seat->connection && was_logged != is_logged)
            chat_notify(seat->connection, is_logged ? logged_notice : "Chat is no longer logged.");
        community_publish_policy(community, seat);
    }
}
