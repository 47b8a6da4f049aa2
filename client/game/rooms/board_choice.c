#include "client/game/rooms/board_choice.h"

#include "client/game/bests/bests.h"
#include "common/base/text.h"

#include <string.h>

/* A larger team is offered only if it has a round. */
enum { USUAL_TEAM_SIZES = 4 };

_Static_assert((int)BOARD_DIFFICULTIES == CAMPAIGN_DIFFICULTIES, "each board has a title");

void board_choice_open(BoardChoice *choice, Client *client, const BoardName *name)
{
    *choice = (BoardChoice){.name = *name};
    client_ask_room_types(client);
    client_ask_board(client, name);
}

static void follow_answer(BoardChoice *choice, const Leaderboard *board)
{
    if (board->stage != ANSWER_RECEIVED)
        return;
    choice->name = board->header.name;
    choice->team_sizes = board->header.team_sizes;
    choice->newest_day = MAX(choice->newest_day, choice->name.day);
    const BoardHeader *header = &board->header;
    if (header->status != BOARD_READY)
        return;
    text_copy(choice->map_title, LABEL_SIZE, header->map_title);
    text_copy(choice->maps[MAP_BEFORE], LABEL_SIZE, header->previous_map);
    text_copy(choice->maps[MAP_SHOWN], LABEL_SIZE, header->name.map);
    text_copy(choice->maps[MAP_AFTER], LABEL_SIZE, header->next_map);
}

static MenuItem choice_item(const char *name, int32_t *value, const char *const *labels,
                            size_t count)
{
    return (MenuItem){name,
                      "",
                      ITEM_CHOICE,
                      .action = ACTION_CHANGE_BOARD,
                      .value = value,
                      .choices = labels,
                      .choice_count = (int32_t)count};
}

static MenuItem game_item(BoardChoice *choice, const RoomTypeList *types)
{
    choice->game = 0;
    choice->game_labels[0] = "Game";
    for (uint32_t i = 0; i < types->count; i++) {
        choice->game_labels[i] = types->rows[i].title;
        if (strcmp(types->rows[i].name, choice->name.room_type) == 0)
            choice->game = (int32_t)i;
    }
    return choice_item("game", &choice->game, choice->game_labels, MAX(types->count, 1));
}

static MenuItem map_item(BoardChoice *choice)
{
    choice->map = MAP_SHOWN;
    for (MapStep step = 0; step < MAP_STEPS; step++)
        choice->map_labels[step] = choice->map_title;
    return choice_item("map", &choice->map, choice->map_labels, MAP_STEPS);
}

static MenuItem team_item(BoardChoice *choice, Menu *menu, uint32_t room_size)
{
    size_t count = 0;
    choice->team = 0;
    for (uint32_t size = 1; size <= BOARD_LARGEST_TEAM; size++) {
        if (size == choice->name.team_size)
            choice->team = (int32_t)count;
        else if (size > CLAMP(room_size, 1, USUAL_TEAM_SIZES) &&
                 !(choice->team_sizes >> (size - 1) & 1))
            continue;
        choice->teams[count] = size;
        choice->team_labels[count++] =
            menu_text(menu, "%u%s player%s", size, size == BOARD_LARGEST_TEAM ? "+" : "",
                      size > 1 ? "s" : "");
    }
    return choice_item("team", &choice->team, choice->team_labels, count);
}

static uint32_t oldest_day(const BoardChoice *choice)
{
    return MAX(choice->newest_day, BOARD_DAYS) - BOARD_DAYS + 1;
}

static MenuItem day_item(BoardChoice *choice, Menu *menu)
{
    uint32_t oldest = oldest_day(choice);
    for (uint32_t i = 0; i < BOARD_DAYS; i++)
        choice->day_labels[i] = menu_text(menu, "%s", day_format(oldest + i).text);
    choice->day = (int32_t)MIN(choice->name.day - oldest, BOARD_DAYS - 1);
    return choice_item("day", &choice->day, choice->day_labels, BOARD_DAYS);
}

void board_choice_items(BoardChoice *choice, Menu *menu, const Client *client,
                        MenuItem items[BOARD_PARTS])
{
    const RoomTypeList *types = client_room_types(client);
    follow_answer(choice, client_board(client));
    uint8_t difficulty = choice->name.difficulty;
    choice->difficulty = difficulty < BOARD_DIFFICULTIES ? difficulty : CAMPAIGN_NORMAL;
    items[BOARD_GAME] = game_item(choice, types);
    items[BOARD_MAP] = choice->map_title[0] ? map_item(choice) : (MenuItem){0};
    items[BOARD_DIFFICULTY] =
        choice_item("difficulty", &choice->difficulty, difficulty_titles, BOARD_DIFFICULTIES);
    items[BOARD_TEAM] = team_item(choice, menu, types->rows[choice->game].size);
    items[BOARD_DAY] = choice->name.day > 0 ? day_item(choice, menu) : (MenuItem){0};
}

void board_choice_send(BoardChoice *choice, const MenuItem *item, Client *client)
{
    BoardName *name = &choice->name;
    if (item->value == &choice->game) {
        *name = (BoardName){.difficulty = ANY_DIFFICULTY};
        text_copy(name->room_type, LABEL_SIZE, client_room_types(client)->rows[choice->game].name);
    } else if (item->value == &choice->map) {
        text_copy(name->map, LABEL_SIZE, choice->maps[choice->map]);
    } else if (item->value == &choice->difficulty) {
        name->difficulty = (uint8_t)choice->difficulty;
    } else if (item->value == &choice->team) {
        name->team_size = choice->teams[choice->team];
    } else {
        name->day = oldest_day(choice) + (uint32_t)choice->day;
    }
    client_ask_board(client, name);
}
