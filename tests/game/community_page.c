#include "tests/game/community_page.h"

#include "client/core/community.h"
#include "common/base/text.h"
#include "tests/support/ascii_map.h"

#include <stdio.h>
#include <stdlib.h>

const DeviceShape desktop = {{1280, 720}, 0};
const DeviceShape *const tried[SHAPES_TRIED] = {&desktop, &shapes[0], &shapes[2], &shapes[3]};

FakePage *page;
BoardName asked;
ModeratorOrder last_order;
int orders;
BoardStatus board_status;
bool has_replays;

static RoomConfig other_types[2];

static BoardRow row_of(uint32_t rank)
{
    static const struct BoardPlayer players[] = {{"'); DROP TABLE rounds;--", 0},
                                                 {"Bot 1", BOARD_NAME_BOT},
                                                 {"Ada", BOARD_NAME_OWN},
                                                 {"<script>alert(1)</script>", 0},
                                                 {"שלום עולם 12", 0},
                                                 {"", BOARD_NAME_ERASED},
                                                 {WIDE_NAME, 0},
                                                 {"﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽", BOARD_NAME_BOT}};
    BoardRow row = {rank,      rank,          TODAY - rank, rank < 3 ? OUTCOME_WON : OUTCOME_LOST,
                    21 - rank, 123456 / rank, 4000 / rank,  .count = MIN(rank, BOARD_NAMES)};
    for (uint32_t i = 0; i < row.count; i++) {
        row.names[i] = players[(i + (rank > 3 ? rank : 0)) % COUNT_OF(players)];
        row.bots += row.names[i].flags & BOARD_NAME_BOT;
    }
    row.players = rank;
    if (has_replays && rank != 2)
        text_copy(row.replay, sizeof row.replay, REPLAY);
    if (rank == BOARD_ROWS)
        row.day = row.wave = row.score = row.seconds = row.players = row.bots = UINT32_MAX;
    return row;
}

/* The maps are called 1, 2, 3 and so on. */
static void name_maps(BoardHeader *header)
{
    long shown = asked.map[0] ? strtol(asked.map, NULL, 10) : 2;
    snprintf(header->name.map, LABEL_SIZE, "%d", (int)shown);
    snprintf(header->map_title, LABEL_SIZE, "Map %d of very many", (uint8_t)shown);
    snprintf(header->previous_map, LABEL_SIZE, "%d", (int)shown - 1);
    snprintf(header->next_map, LABEL_SIZE, "%d", (int)shown + 1);
}

/* Only the boards on Normal have rounds. */
static bool find_board(void *context, const BoardOrder *order)
{
    (void)context;
    asked = order->name;
    BoardHeader header = {(uint8_t)board_status, asked, .team_sizes = 1 << 1 | 1 << 19};
    if (asked.difficulty == ANY_DIFFICULTY)
        header.name.difficulty = CAMPAIGN_NORMAL;
    header.name.team_size = asked.team_size ? asked.team_size : 2;
    if (strcmp(asked.room_type, "daily") == 0) {
        header.flags = TYPE_DAILY | TYPE_CHANGED_RULES;
        header.name.day = asked.day ? asked.day : TODAY;
    }
    if (page->match->server->directory.catalog.maps.count > 0)
        name_maps(&header);
    header.count = header.name.difficulty == CAMPAIGN_NORMAL ? BOARD_ROWS : 0;
    BoardRow rows[BOARD_ROWS];
    for (uint32_t i = 0; i < BOARD_ROWS; i++)
        rows[i] = row_of(i + 1);
    admin_send_board(page->match->server, order->session, &header, rows);
    return true;
}

static void keep_round(void *context, RoundRecord *record)
{
    (void)context;
    free(record);
}

static bool moderate(void *context, const ModeratorOrder *order)
{
    (void)context;
    last_order = *order;
    orders++;
    return true;
}

void open_page(const DeviceShape *shape, ServerDesc server, const char *name)
{
    server.config.community.vote_kick = true;
    other_types[0] = match_defaults(PRESET_DAILY, 1).config.room;
    other_types[0].size = 4;
    other_types[1] = page_quiet_server().config.room;
    RoomConfig *club = &other_types[1];
    text_copy(club->name, LABEL_SIZE, "club");
    text_copy(club->title, LABEL_SIZE, "The Thursday Evening Club");
    text_copy(club->password, PASSWORD_SIZE, "sesame");
    text_copy(club->description, DESCRIPTION_SIZE,
              "A big arena, a big team and waves that grow fast. Drop in at any time, bring a "
              "friend, and mind the crates, since the last of them is all that you have left.");
    club->always_open = true;
    server.config.other_types = other_types;
    server.config.other_type_count = COUNT_OF(other_types);
    page = open_on(shape, server, name);
    page->settings.has_identity = true;
    page->settings.identity = player_key_new();
    server_set_hooks(
        page->match->server,
        &(ServerHooks){.moderate = moderate, .keep_round = keep_round, .find_board = find_board});
    board_status = BOARD_READY;
    orders = 0;
    has_replays = false;
}

void open_page_with_a_map(const DeviceShape *shape)
{
    char *floor = ascii_map_floor(30, 20);
    ServerDesc server = page_quiet_server();
    server.config.maps =
        (MapLibrary){{ascii_map_create((AsciiMap){
                         "wide", floor,
                         .properties = "\"name\": \"" WIDE_NAME "\", \"author\": "
                                       "\"%s%n \\u001b[2J שלום\", \"look\": \"glacier\""})},
                     1};
    open_page(shape, server, "");
    map_library_clear(&server.config.maps);
    free(floor);
    open_the_list();
}

/* The left end of a choice goes back, so this presses toward the right. */
void press(const char *item)
{
    Area area = page_item(page, item);
    Pixel at = pixel_offset(area_centre(area), area.width / 4, 0);
    if (page->settings.starts_with_touch) {
        page_tap(page, at);
    } else {
        page_mouse(page, SDL_MOUSEBUTTONDOWN, at);
        page_mouse(page, SDL_MOUSEBUTTONUP, at);
    }
    page_run(page, 700 * MILLISECOND);
}

void choose(const char *item)
{
    for (int turns = 0; page_item(page, item).width == 0; turns++) {
        assert_in_range(turns, 0, 20);
        press("more");
    }
    press(item);
}

void open_the_list(void)
{
    page_load(page);
    page_type(page, "Ada");
    choose("rooms");
    assert_screen("room_list");
}

void open_the_menu(void)
{
    if (page->settings.starts_with_touch)
        page_tap(page, area_centre(page_control(page, "menu")));
    else
        page_press_key(page, SDLK_ESCAPE);
}

Guest *add_friend(const char *name)
{
    ClientDesc client = {
        .name = name, .room = text_at(page->frame, "room.name"), .wish.knows_rooms = true};
    Guest *guest =
        match_add(page->match, (GuestDesc){.client = client,
                                           .ip = 0x0a000000 + (uint32_t)page->match->guest_count});
    page_run(page, 500 * MILLISECOND);
    return guest;
}

void put_page_on(AccessKind kind, AccessEntry entry)
{
    player_key_fingerprint(page->settings.identity.public_key, entry.subject.identity);
    match_set_access(page->match, kind, &entry, 1);
}

void call_vote(Guest *caller, const Guest *target)
{
    ModerationRequest call = {MODERATE_VOTE_OUT, .target = guest_seat(target)->number};
    text_copy(call.name, NAME_SIZE, guest_seat(target)->name);
    assert_true(client_moderate(caller->client, &call));
    page_run(page, SECOND);
}
