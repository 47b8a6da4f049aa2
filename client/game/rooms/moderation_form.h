/* The screen on which a moderator kicks, mutes or bans one member, and on which anyone calls a vote
 * on them. Nothing is sent until the player has read what will happen, and has pressed again. */
#pragma once

#include "client/core/community.h"
#include "client/game/rooms/list_panel.h"

enum { MODERATION_CHOICES = 5 };

/* The menu points into it. */
typedef struct ModerationForm {
    uint32_t target;
    char name[NAME_SIZE];
    bool is_moderator; /* when it opened; anyone else can only call a vote */
    int32_t choice, kick_time, time;
    TextField reason;
    const char *labels[MODERATION_CHOICES];
    bool is_armed;
    ModerationRequest armed; /* what the first press asked for */
} ModerationForm;

/* The label of the button that leads here, or NULL if the player can do none of this. */
const char *moderation_form_offer(const RoomState *room);

void moderation_form_open(ModerationForm *form, const RoomState *room, uint32_t target);

ListPanel moderation_form_menu(ModerationForm *form, Menu *menu, const RoomState *room,
                               Viewport viewport);
void moderation_form_draw(const ModerationForm *form, const ListPanel *list,
                          const DrawContext *context, const RoomState *room);

/* What the button will do, as a sentence. */
Problem moderation_form_note(const ModerationForm *form, const RoomState *room);

/* Takes a press of the button, and gives true if that has sent the request. */
bool moderation_form_submit(ModerationForm *form, Client *client);
