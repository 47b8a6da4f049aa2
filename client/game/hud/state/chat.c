#include "client/game/hud/state/chat.h"

#include "client/game/unicode/bidi.h"
#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

void chat_add(ChatBox *chat, const Line *line, Micros now)
{
    memmove(&chat->lines[1], &chat->lines[0], (CHAT_LINES - 1) * sizeof chat->lines[0]);
    chat->lines[0] = (ChatLine){*line, now};
    chat->line_count = MIN(chat->line_count + 1, CHAT_LINES);
}

void chat_set_typing(ChatBox *chat, bool typing)
{
    chat->typing = typing;
    chat->draft = text_field_empty(CHAT_SIZE, false);
}

/* Returns what follows the command and its spaces, or NULL if the text is something else. */
static const char *argument_of(const char *text, const char *command)
{
    size_t length = strlen(command);
    if (SDL_strncasecmp(text, command, length) != 0 || (text[length] && text[length] != ' '))
        return NULL;
    return text + length + strspn(text + length, " ");
}

static const Member *other_member_named(const RoomState *room, const char *name)
{
    for (uint32_t number = 0; number < room->member_slots; number++) {
        const Member *member = room_state_member(room, number);
        if (member && number != room->own_number && text_names_match(member->name, name))
            return member;
    }
    return NULL;
}

/* Someone who has left can still be unmuted. */
static void run_mute(ChatBox *chat, const RoomState *room, const char *name, bool mutes, Micros now)
{
    Line notice = {.kind = LINE_NOTICE};
    bool fits = name[0] && strlen(name) < NAME_SIZE;
    const Member *member = fits ? other_member_named(room, name) : NULL;
    if (member || (fits && !mutes && mute_list_contains(&chat->muted, name))) {
        mute_list_set(&chat->muted, member ? member->name : name, mutes);
        snprintf(notice.text, sizeof notice.text, BIDI_ISOLATED " is %s.",
                 member ? member->name : name, mutes ? "muted for you" : "no longer muted");
    } else {
        snprintf(notice.text, sizeof notice.text, "Type /%s and the name of another player here.",
                 mutes ? "mute" : "unmute");
    }
    chat_add(chat, &notice, now);
    chat_set_typing(chat, false);
}

void chat_send(ChatBox *chat, Client *client, Micros now)
{
    char text[CHAT_SIZE];
    text_copy(text, sizeof text, chat->draft.text);
    text_trim(text);
    const char *muted = argument_of(text, "/mute"), *unmuted = argument_of(text, "/unmute");
    if ((muted || unmuted) && !(client_room(client)->community.policy & POLICY_MODERATOR)) {
        run_mute(chat, client_room(client), muted ? muted : unmuted, muted, now);
        return;
    }
    const char *fault = text[0] ? client_say(client, text) : NULL;
    if (!fault) {
        chat_set_typing(chat, false);
        return;
    }
    Line notice = {.kind = LINE_NOTICE};
    snprintf(notice.text, sizeof notice.text, "The message %s.", fault);
    chat_add(chat, &notice, now);
}

static bool is_enter(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           (event->key.keysym.sym == SDLK_RETURN || event->key.keysym.sym == SDLK_KP_ENTER);
}

static bool is_key(const SDL_Event *event, SDL_Keycode key)
{
    return event->type == SDL_KEYDOWN && event->key.keysym.sym == key;
}

bool chat_handle(ChatBox *chat, Client *client, const SDL_Event *event, Micros now)
{
    if (!chat->typing)
        return false;
    if (text_field_handle(&chat->draft, event))
        return true;
    if (is_enter(event))
        chat_send(chat, client, now);
    else if (is_key(event, SDLK_ESCAPE))
        chat_set_typing(chat, false);
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN;
}
