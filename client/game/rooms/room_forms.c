#include "client/game/rooms/room_forms.h"

#include "client/game/unicode/bidi.h"
#include "common/base/text.h"
#include "common/rules/preset.h"

#include <string.h>

static const Preset solo_games[] = {PRESET_CAMPAIGN, PRESET_DAILY, PRESET_SURVIVAL};

void room_forms_reset(RoomForms *forms, const char *room)
{
    forms->room = text_field_empty(NAME_SIZE, false);
    forms->password = text_field_empty(PASSWORD_SIZE, true);
    text_field_set(&forms->room, room);
    forms->asks_password = room[0];
}

static const RoomTypeRow *chosen_type(const RoomForms *forms)
{
    return forms->types.count > 0 ? &forms->types.rows[forms->type] : NULL;
}

static bool type_has_password(const RoomForms *forms)
{
    return chosen_type(forms) && (chosen_type(forms)->flags & TYPE_HAS_PASSWORD);
}

void room_forms_set_types(RoomForms *forms, const RoomTypeList *types)
{
    int32_t kept = 0;
    for (uint32_t i = 0; i < types->count; i++) {
        if (chosen_type(forms) && strcmp(types->rows[i].name, chosen_type(forms)->name) == 0)
            kept = (int32_t)i;
        forms->type_titles[i] = forms->types.rows[i].title;
    }
    forms->types = *types;
    forms->type = kept;
}

/* Enter in any of the fields presses the first button. */
static ListPanel add_form(Menu *menu, Viewport viewport, ListPanelDesc desc, const MenuItem *items)
{
    desc.width = 520;
    desc.row_height = FIELD_ROW_HEIGHT;
    desc.may_use_two_columns = true;
    ListPanel list = list_panel_place(viewport, &desc);
    for (size_t row = list.first; row < list.end; row++) {
        MenuItem item = items[row];
        item.area = list_panel_row(&list, row);
        item.action = item.field ? desc.buttons[0].action : ACTION_NONE;
        menu_add(menu, item);
    }
    list_panel_add_buttons(&list, menu);
    return list;
}

static MenuItem password_item(RoomForms *forms, const char *hint)
{
    return (MenuItem){"room_password", "Room password", ITEM_FIELD, .field = &forms->password,
                      .hint = hint};
}

ListPanel new_room_menu(Menu *menu, RoomForms *forms, Viewport viewport)
{
    static const char *const listings[] = {"Public", "Private"};
    MenuItem items[] = {
        {"room", "Room name", ITEM_FIELD, .field = &forms->room, .hint = "made up if left empty"},
        password_item(forms, "none"),
        {"listed", "Listed", ITEM_CHOICE, .value = &forms->is_private, .choices = listings,
         .choice_count = COUNT_OF(listings)},
        /* It has no label, so that a long title has the whole row. */
        {"game", "", ITEM_CHOICE, .value = &forms->type, .choices = forms->type_titles,
         .choice_count = (int32_t)forms->types.count},
    };
    if (type_has_password(forms)) {
        items[1].label = "This game's password";
        items[1].hint = "ask the host";
    }
    ListPanelDesc desc = {.heading = "NEW ROOM",
                          .rows = COUNT_OF(items) - !chosen_type(forms),
                          .extra_note_height = chosen_type(forms) ? 14 : 0,
                          .buttons = {{"make", "MAKE ROOM", ACTION_MAKE_ROOM},
                                      {"back", "BACK", ACTION_BACK_TO_ROOMS}}};
    return add_form(menu, viewport, desc, items);
}

static const char *listing_note(const RoomForms *forms)
{
    if (forms->is_private)
        return "A private room is not listed. Friends need its link or its name.";
    return forms->password.text[0] || type_has_password(forms)
               ? "It is listed, but only those with the password get in."
               : "It is listed, and anyone on this server can come in.";
}

Problem new_room_note(const RoomForms *forms, const Menu *menu)
{
    const RoomTypeRow *type = chosen_type(forms);
    Problem note;
    if (!type || menu_focused(menu) == menu_find(menu, "listed"))
        problem_set(&note, "%s", listing_note(forms));
    else
        problem_set(&note, BIDI_ISOLATED ", for up to %u. " BIDI_ISOLATED "%s", type->title,
                    type->size, type->description,
                    type_has_password(forms) ? " It needs the host's password." : "");
    return note;
}

ListPanel room_entry_menu(Menu *menu, RoomForms *forms, Viewport viewport)
{
    MenuItem items[] = {{"room", "Room name", ITEM_FIELD, .field = &forms->room},
                        password_item(forms, forms->asks_password ? NULL : "only if it has one")};
    ListPanelDesc desc = {
        .heading = "ENTER A ROOM",
        .rows = COUNT_OF(items),
        .buttons = {{"join", "JOIN", ACTION_ENTER_ROOM}, {"back", "BACK", ACTION_BACK_TO_ROOMS}}};
    return add_form(menu, viewport, desc, items);
}

const char *room_entry_note(const RoomForms *forms)
{
    return forms->asks_password ? "This room has a password. Ask one of its players."
                                : "Friends who type the same name play together.";
}

ListPanel setup_menu(Menu *menu, RoomForms *forms, TextField *name, Viewport viewport)
{
    static const char *const counts[] = {"None", "1 bot", "2 bots", "3 bots"};
    _Static_assert(COUNT_OF(counts) == LOCAL_SERVER_MAX_BOTS + 1, "each count has a label");
    static const char *const games[] = {"Campaign", "Daily run", "Survival"};
    _Static_assert(COUNT_OF(games) == COUNT_OF(solo_games), "each game has a label");
    MenuItem items[] = {
        {"name", "Your name", ITEM_FIELD, .field = name},
        {"game", "Game", ITEM_CHOICE, .value = &forms->game, .choices = games,
         .choice_count = COUNT_OF(games)},
        {"difficulty", "Difficulty", ITEM_CHOICE, .value = &forms->difficulty,
         .choices = difficulty_titles, .choice_count = CAMPAIGN_DIFFICULTIES},
        {"bots", "Team-mates", ITEM_CHOICE, .value = &forms->bots, .choices = counts,
         .choice_count = COUNT_OF(counts)},
    };
    if (forms->hosts) {
        items[1] = (MenuItem){"password", "Password", ITEM_FIELD, .field = &forms->password,
                              .hint = "none"};
        items[2] = items[3];
    }
    ListPanelDesc desc = {
        .heading = forms->hosts ? "HOST A GAME" : "PLAY SOLO",
        .rows = COUNT_OF(items) - forms->hosts,
        .buttons = {{"start", "START", ACTION_START_OWN_GAME},
                    {forms->hosts ? NULL : "rules", "CHOOSE RULES", ACTION_SET_UP_OWN_GAME},
                    {"back", "BACK", ACTION_OPEN_TITLE}},
    };
    return add_form(menu, viewport, desc, items);
}

Problem setup_note(const RoomForms *forms, const BestKeeper *bests)
{
    Preset preset = solo_games[forms->game];
    bool daily = preset == PRESET_DAILY;
    if (forms->hosts)
        return (Problem){"This computer runs the game until you leave it. Anyone who can reach "
                         "it can join, unless you set a password."};
    if (preset_mode(preset) != MODE_CAMPAIGN)
        return (Problem){"Hold out for as long as you can. The menu pauses the game."};
    Problem note;
    problem_set(&note, "%s\n%s",
                daily ? "The same twenty waves for everyone today."
                      : "Twenty waves and four bosses.",
                best_keeper_reminder(bests, daily, (CampaignDifficulty)forms->difficulty).text);
    return note;
}

LocalServerDesc setup_server(const RoomForms *forms)
{
    if (forms->hosts)
        return (LocalServerDesc){LOCAL_SERVER_HOST, .preset = preset_names[PRESET_CAMPAIGN]};
    return (LocalServerDesc){LOCAL_SERVER_SOLO, .preset = preset_names[solo_games[forms->game]],
                             .difficulty = difficulty_names[forms->difficulty]};
}

void room_forms_read(const RoomForms *forms, JoinIntent intent, JoinRequest *request)
{
    text_copy(request->room, sizeof request->room, forms->room.text);
    text_trim(request->room);
    bool listed = intent == INTENT_CREATE && !forms->is_private;
    request->wish = (RoomWish){.intent = intent, .create_flags = listed ? CREATE_PUBLIC : 0};
    text_copy(request->wish.password, sizeof request->wish.password, forms->password.text);
    if (intent == INTENT_CREATE && chosen_type(forms))
        text_copy(request->wish.room_type, LABEL_SIZE, chosen_type(forms)->name);
}
