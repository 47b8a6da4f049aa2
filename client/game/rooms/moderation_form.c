#include "client/game/rooms/moderation_form.h"

#include "client/game/unicode/bidi.h"
#include "common/base/calendar.h"
#include "common/base/text.h"

#include <string.h>

/* The vote is last, since some rooms hold none. */
static const struct ModerationChoice {
    ModerationType type;
    const char *label, *button;
} choices[MODERATION_CHOICES] = {
    {MODERATE_KICK, "Kick", "KICK"},
    {MODERATE_MUTE, "Mute for all", "MUTE FOR ALL"},
    {MODERATE_UNMUTE, "Unmute", "UNMUTE"},
    {MODERATE_BAN, "Ban", "BAN"},
    {MODERATE_VOTE_OUT, "Vote out", "CALL A VOTE"},
};

enum { MINUTE = 60, HOUR = 60 * MINUTE };

static const char *const kick_labels[] = {"No time", "10 minutes", "1 hour", "1 day"};
static const uint32_t kick_seconds[] = {0, 10 * MINUTE, HOUR, DAY_SECONDS};
static const char *const time_labels[] = {"10 minutes", "1 hour",  "1 day",
                                          "7 days",     "30 days", "For good"};
static const uint32_t time_seconds[] = {10 * MINUTE,      HOUR, DAY_SECONDS, 7 * DAY_SECONDS,
                                        30 * DAY_SECONDS, 0};

const char *moderation_form_offer(const RoomState *room)
{
    if (room->community.policy & POLICY_MODERATOR)
        return "MODERATE";
    return room->community.policy & POLICY_ALLOWS_VOTES ? "VOTE OUT" : NULL;
}

void moderation_form_open(ModerationForm *form, const RoomState *room, uint32_t target)
{
    const Member *member = room_state_member(room, target);
    *form = (ModerationForm){.target = target,
                             .is_moderator = room->community.policy & POLICY_MODERATOR,
                             .reason = text_field_empty(REASON_SIZE, false)};
    form->choice = form->is_moderator ? 0 : MODERATION_CHOICES - 1;
    text_copy(form->name, sizeof form->name, member ? member->name : "");
    for (size_t i = 0; i < MODERATION_CHOICES; i++)
        form->labels[i] = choices[i].label;
}

static bool has_terms(ModerationType type)
{
    return type != MODERATE_UNMUTE && type != MODERATE_VOTE_OUT;
}

static ModerationRequest request_of(const ModerationForm *form)
{
    ModerationType type = choices[form->choice].type;
    ModerationRequest request = {.type = (uint8_t)type, .target = form->target};
    text_copy(request.name, sizeof request.name, form->name);
    if (has_terms(type)) {
        request.seconds =
            type == MODERATE_KICK ? kick_seconds[form->kick_time] : time_seconds[form->time];
        text_copy(request.reason, sizeof request.reason, form->reason.text);
        text_trim(request.reason);
    }
    return request;
}

/* A vote has nothing to fill in, so its screen is itself the confirmation. Any change to the
 * others takes the first press back. */
static bool awaits_confirmation(const ModerationForm *form)
{
    ModerationRequest request = request_of(form);
    return !form->is_moderator || (form->is_armed && request.type == form->armed.type &&
                                   request.seconds == form->armed.seconds &&
                                   strcmp(request.reason, form->armed.reason) == 0);
}

static bool has_left(const ModerationForm *form, const RoomState *room)
{
    const Member *member = room_state_member(room, form->target);
    return !member || strcmp(member->name, form->name) != 0;
}

static MenuItem time_item(ModerationForm *form)
{
    if (choices[form->choice].type == MODERATE_KICK)
        return (MenuItem){"time",
                          "Keep out for",
                          ITEM_CHOICE,
                          .value = &form->kick_time,
                          .choices = kick_labels,
                          .choice_count = COUNT_OF(kick_labels)};
    return (MenuItem){"time",
                      "How long",
                      ITEM_CHOICE,
                      .value = &form->time,
                      .choices = time_labels,
                      .choice_count = COUNT_OF(time_labels)};
}

ListPanel moderation_form_menu(ModerationForm *form, Menu *menu, const RoomState *room,
                               Viewport viewport)
{
    const struct ModerationChoice *chosen = &choices[form->choice];
    bool offers_vote =
        (room->community.policy & POLICY_ALLOWS_VOTES) || chosen->type == MODERATE_VOTE_OUT;
    /* The field is second, where a phone's keyboard does not cover it. */
    MenuItem items[] = {
        {"action", "Action", ITEM_CHOICE, .value = &form->choice, .choices = form->labels,
         .choice_count = MODERATION_CHOICES - !offers_vote},
        {"reason", "Reason, which they are shown", ITEM_FIELD, .action = ACTION_MODERATE,
         .field = &form->reason, .hint = "none"},
        time_item(form),
    };
    items[1].disabled = items[2].disabled = !has_terms(chosen->type);
    bool is_second_press = form->is_moderator && awaits_confirmation(form);
    ListPanelDesc desc = {
        .heading = form->is_moderator ? "MODERATE" : "VOTE OUT",
        .width = 520,
        .row_height = form->is_moderator ? FIELD_ROW_HEIGHT : LIST_ROW_HEIGHT,
        .rows = form->is_moderator ? COUNT_OF(items) : 0,
        .may_use_two_columns = form->is_moderator,
        .extra_note_height = 14,
        .buttons = {{has_left(form, room) ? NULL : "confirm",
                     is_second_press ? "SURE?" : chosen->button, ACTION_MODERATE},
                    {"back", "BACK", ACTION_OPEN_PLAYERS}},
    };
    ListPanel list = list_panel_place(viewport, &desc);
    for (size_t row = list.first; row < list.end; row++) {
        items[row].area = list_panel_row(&list, row);
        menu_add(menu, items[row]);
    }
    list_panel_add_buttons(&list, menu);
    return list;
}

Problem moderation_form_note(const ModerationForm *form, const RoomState *room)
{
    ModerationRequest request = request_of(form);
    CalendarText span = request.seconds ? duration_format(request.seconds) : (CalendarText){"good"};
    const char *name = form->name;
    Problem note;
    if (has_left(form, room))
        problem_set(&note, BIDI_ISOLATED " has left.%s", name,
                    form->is_moderator ? " A command in the chat can still name them." : "");
    else if (request.type == MODERATE_VOTE_OUT)
        problem_set(&note, "Ask the room to remove " BIDI_ISOLATED ". All see who asked.", name);
    else if (request.type == MODERATE_UNMUTE)
        problem_set(&note, "Let " BIDI_ISOLATED " chat again.", name);
    else if (request.type == MODERATE_MUTE)
        problem_set(&note, "Stop " BIDI_ISOLATED " from chatting to anyone, for %s.", name,
                    span.text);
    else if (request.type == MODERATE_BAN)
        problem_set(&note, "Ban " BIDI_ISOLATED " from the server for %s.", name, span.text);
    else if (request.seconds)
        problem_set(&note, "Kick " BIDI_ISOLATED " off the server for %s.", name, span.text);
    else
        problem_set(&note, "Kick " BIDI_ISOLATED ", who can come straight back.", name);
    return note;
}

void moderation_form_draw(const ModerationForm *form, const ListPanel *list,
                          const DrawContext *context, const RoomState *room)
{
    Problem note = moderation_form_note(form, room), warning = {""};
    if (form->is_moderator && awaits_confirmation(form) && !has_left(form, room))
        problem_set(&warning, "%s Press again to confirm.", note.text);
    list_panel_draw(list, context, note.text, warning.text);
    if (form->is_moderator)
        return;
    Area row = list_panel_row(list, 0);
    font_print(context->font, pixel_offset(area_centre(row), 0, 16),
               (TextStyle){19, palette.text, ALIGN_CENTRE, .max_width = (int)row.width}, "%s",
               form->name);
}

bool moderation_form_submit(ModerationForm *form, Client *client)
{
    if (has_left(form, client_room(client)))
        return false;
    bool is_confirmed = awaits_confirmation(form);
    form->is_armed = true;
    form->armed = request_of(form);
    return is_confirmed && client_moderate(client, &form->armed);
}
