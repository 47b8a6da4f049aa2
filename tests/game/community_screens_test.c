/* Goes through room types, the leaderboard, votes and moderation on a page of each size. The test
 * stands in for the server's records. To look at the screens, set ARCFIRE_SCREENSHOTS. */
#include "client/core/community.h"
#include "common/base/text.h"
#include "server/core/admin.h"
#include "tests/game/campaign_page.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/ascii_map.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIDE_NAME "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"
#define REPLAY "20260131-235959-0123456789abcdef0123456789abcdef"
#define assert_screen(name) assert_text(page->screen, "screen", name)
#define assert_holds(line, path, words) assert_non_null(strstr(text_at(line, path), words))

enum { TODAY = 20000, LATEST_ROUND = 3 };

static const DeviceShape desktop = {{1280, 720}, 0};
static const DeviceShape *const tried[] = {&desktop, &shapes[0], &shapes[2], &shapes[3]};

static FakePage *page;
static RoomConfig other_types[2];
static BoardName asked;
static BoardStatus board_status;
static ModeratorOrder last_order;
static int orders;
static bool has_replays;
static char opened_url[512];

/* It takes the place of SDL's, which would start a browser. */
int SDL_OpenURL(const char *url)
{
    text_copy(opened_url, sizeof opened_url, url);
    return 0;
}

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

static void open_page(const DeviceShape *shape, ServerDesc server, const char *name)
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

/* The left end of a choice goes back, so this presses toward the right. */
static void press(const char *item)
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

/* Turns the pages until the item shows. */
static void choose(const char *item)
{
    for (int turns = 0; page_item(page, item).width == 0; turns++) {
        assert_in_range(turns, 0, 20);
        press("more");
    }
    press(item);
}

static void open_the_list(void)
{
    page_load(page);
    page_type(page, "Ada");
    choose("rooms");
    assert_screen("room_list");
}

static void open_the_menu(void)
{
    if (page->settings.starts_with_touch)
        page_tap(page, area_centre(page_control(page, "menu")));
    else
        page_press_key(page, SDLK_ESCAPE);
}

static Guest *add_friend(const char *name)
{
    ClientDesc client = {
        .name = name, .room = text_at(page->frame, "room.name"), .wish.knows_rooms = true};
    Guest *guest =
        match_add(page->match, (GuestDesc){.client = client,
                                           .ip = 0x0a000000 + (uint32_t)page->match->guest_count});
    page_run(page, 500 * MILLISECOND);
    return guest;
}

static void put_page_on(AccessKind kind, AccessEntry entry)
{
    player_key_fingerprint(page->settings.identity.public_key, entry.subject.identity);
    match_set_access(page->match, kind, &entry, 1);
}

static void call_vote(Guest *caller, const Guest *target)
{
    ModerationRequest call = {MODERATE_VOTE_OUT, .target = guest_seat(target)->number};
    text_copy(call.name, NAME_SIZE, guest_seat(target)->name);
    assert_true(client_moderate(caller->client, &call));
    page_run(page, SECOND);
}

static void announce(Recorded recorded)
{
    admin_announce_record(page->match->server, match_room(page->match)->id, &recorded);
    page_run(page, 300 * MILLISECOND);
}

static void assert_clipboard_has_the_identity(void)
{
    char fingerprint[FINGERPRINT_SIZE], *copied = SDL_GetClipboardText();
    player_key_fingerprint(page->settings.identity.public_key, fingerprint);
    assert_string_equal(copied, fingerprint);
    SDL_free(copied);
}

TEST(a_room_is_made_of_the_chosen_type_once_its_password_is_given)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "");
        open_the_list();
        assert_menu_fits(page, *shape, "list-with-open-room");
        choose("new_room");
        choose("game");
        assert_holds(page->screen, "note", "for up to 4");
        choose("game");
        assert_holds(page->screen, "note", "needs the host's password");
        assert_menu_fits(page, *shape, "new-room-type");
        choose("make");
        assert_screen("new_room");
        assert_text(page->screen, "focus", "room_password");
        page_type(page, "sesame");
        choose("make");
        assert_string_equal(match_room(page->match)->type.name, "club");
        assert_menu_fits(page, *shape, "lobby-with-top-10");
        choose("leaderboard");
        assert_string_equal(asked.room_type, "club");
        choose("back");
        assert_screen("playing");
        page_close(page);
    }
}

TEST(an_empty_room_that_is_always_open_is_entered_with_its_password)
{
    open_page(&desktop, page_quiet_server(), "");
    open_the_list();
    choose("room:club");
    page_type(page, "sesame");
    choose("join");
    assert_text(page->frame, "room.name", "club");
    page_close(page);
}

TEST(a_type_that_has_gone_leads_back_to_a_fresh_list)
{
    open_page(&desktop, page_quiet_server(), "");
    open_the_list();
    choose("new_room");
    choose("game");
    page->match->desc.config.other_type_count = 0;
    server_configure(page->match->server, &page->match->desc.config);
    choose("make");
    assert_screen("room_list");
    assert_holds(page->screen, "message", "no such type");
    choose("new_room");
    choose("make");
    assert_screen("playing");
    page_close(page);
}

TEST(the_leaderboard_fits_every_window_and_pages_through_all_its_rows)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "");
        open_the_list();
        choose("leaderboard");
        assert_menu_fits(page, *shape, "leaderboard");
        choose("game");
        assert_text(page->screen, "items.day.value", "2024-10-04");
        size_t rows = json_array_size(json_at(page->screen, "rows"));
        while (rows < BOARD_ROWS) {
            choose("more");
            rows += json_array_size(json_at(page->screen, "rows"));
        }
        assert_int_equal(rows, BOARD_ROWS);
        assert_menu_fits(page, *shape, "leaderboard-daily");
        choose("difficulty");
        assert_holds(page->screen, "message", "No round");
        choose("back");
        assert_screen("room_list");
        page_close(page);
    }
}

static void open_page_with_a_map(const DeviceShape *shape)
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

TEST(the_leaderboard_steps_through_the_maps_both_ways)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page_with_a_map(*shape);
        choose("leaderboard");
        assert_menu_fits(page, *shape, "leaderboard-map");
        choose("game");
        choose("map");
        assert_text(page->screen, "items.map.value", "Map 3 of very many");
        choose("difficulty");
        assert_string_equal(asked.map, "3");
        assert_menu_fits(page, *shape, "leaderboard-daily-map");
        choose("map");
        page_press_key(page, SDLK_LEFT);
        page_run(page, SECOND);
        assert_string_equal(asked.map, "3");
        page_close(page);
    }
}

TEST(a_leader_chooses_a_map_whose_name_author_and_look_are_then_shown)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page_with_a_map(*shape);
        choose("new_room");
        choose("make");
        choose("room");
        choose("set:map");
        assert_menu_fits(page, *shape, "room-map");
        assert_null(json_at(page->frame, "room.map"));
        choose("start");
        page_run(page, 4 * SECOND);
        assert_text(page->frame, "room.map.title", WIDE_NAME);
        assert_text(page->frame, "room.map.author", "%s%n \uFFFD[2J שלום");
        assert_text(page->frame, "room.map.look", "glacier");
        page_look(page, "map-card");
        page_close(page);
    }
}

TEST(a_gamepad_reaches_every_choice_of_the_leaderboard)
{
    open_page(&desktop, page_quiet_server(), "");
    open_the_list();
    choose("leaderboard");
    static const PadButton presses[] = {PAD_RIGHT, PAD_DOWN, PAD_LEFT, PAD_DOWN,
                                        PAD_LEFT,  PAD_LEFT, PAD_DOWN, PAD_LEFT};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        page_press_button(page, presses[i]);
        page_run(page, 400 * MILLISECOND);
    }
    assert_string_equal(asked.room_type, "daily");
    assert_int_equal(asked.difficulty, CAMPAIGN_EASY);
    assert_int_equal(asked.team_size, 20);
    assert_int_equal(asked.day, TODAY - 1);
    page_press_button(page, PAD_EAST);
    assert_screen("room_list");
    page_close(page);
}

TEST(a_board_that_is_not_kept_or_cannot_be_read_says_so)
{
    open_page(&shapes[2], page_quiet_server(), "");
    open_the_list();
    board_status = BOARD_NOT_KEPT;
    choose("leaderboard");
    assert_holds(page->screen, "message", "keeps no rounds");
    board_status = BOARD_FAILED;
    choose("game");
    assert_holds(page->screen, "message", "cannot read");
    assert_int_equal(json_array_size(json_at(page->screen, "rows")), 0);
    page_look(page, "leaderboard-failed");
    page_close(page);
}

TEST(the_results_lead_to_the_rounds_board_and_let_a_ballot_be_answered)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, hasty_campaign(1), "Ada");
        page_load(page);
        Guest *bob = add_friend("Bob"), *wide = add_friend(WIDE_NAME);
        run_until(page, "stage", "wave");
        down_everyone(page);
        announce(
            (Recorded){LATEST_ROUND, true, 3, {"campaign", CAMPAIGN_NORMAL, .team_size = 3}, ""});
        assert_holds(page->frame, "community.record", "rank 3");
        call_vote(bob, wide);
        assert_menu_fits(page, *shape, "results-recorded");
        choose("leaderboard");
        assert_int_equal(asked.team_size, 3);
        page_look(page, "leaderboard-latest");
        choose("back");
        assert_text(page->frame, "campaign.dialog", "results");
        page_press_button(page, PAD_EAST);
        page_run(page, 300 * MILLISECOND);
        assert_text(page->frame, "community.ballot.stage", "failed");
        page_close(page);
    }
}

static void end_recorded_round(const DeviceShape *shape, ServerDesc server, uint16_t web_port)
{
    server.config.room.rules.invulnerable = false;
    open_page(shape, server, "Ada");
    has_replays = true;
    server_set_web_address(page->match->server, &(WebAddress){.port = web_port});
    page_load(page);
    while (!json_is_true(json_at(page->frame, "room.over"))) {
        cheat_hurt(match_room(page->match)->world, page_player(page), 100);
        page_run(page, 200 * MILLISECOND);
    }
    announce(
        (Recorded){LATEST_ROUND, true, 3, {"campaign", CAMPAIGN_NORMAL, .team_size = 3}, REPLAY});
    page_run(page, 500 * MILLISECOND);
}

static void assert_opens_replay(const char *item)
{
    opened_url[0] = '\0';
    press(item);
    assert_string_equal(opened_url, "http://game.test:8080/?replay=" REPLAY);
}

TEST(a_round_and_its_row_link_to_its_replay_only_where_there_is_a_web_port)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        end_recorded_round(*shape, hasty_campaign(1), 8080);
        assert_menu_fits(page, *shape, "results-replay");
        assert_opens_replay("replay");
        open_the_menu();
        choose("leaderboard");
        page_look(page, "leaderboard-replays");
        if (page->settings.starts_with_touch)
            assert_menu_fits(page, *shape, NULL);
        assert_int_equal(page_item(page, "replay:2").width, 0);
        assert_opens_replay("replay:1");
        page_close(page);
    }
    end_recorded_round(&shapes[2], page_quiet_server(), 8080);
    assert_menu_fits(page, &shapes[2], "scoreboard-replay");
    assert_opens_replay("replay");
    page_close(page);

    end_recorded_round(&desktop, hasty_campaign(1), 0);
    assert_int_equal(page_item(page, "replay").width, 0);
    choose("leaderboard");
    assert_int_equal(json_array_size(json_at(page->screen, "rows")), BOARD_ROWS);
    assert_int_equal(page_item(page, "replay:1").width, 0);
    page_close(page);
}

TEST(the_scoreboard_tells_of_an_unranked_round_until_the_next_begins)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        ServerDesc server = page_quiet_server();
        server.config.room.rules.invulnerable = false;
        server.config.room.rules.scoreboard_ticks = 4 * TICK_HZ;
        open_page(*shape, server, "Ada");
        page_load(page);
        while (!json_is_true(json_at(page->frame, "room.over"))) {
            cheat_hurt(match_room(page->match)->world, page_player(page), 100);
            page_run(page, 200 * MILLISECOND);
        }
        announce((Recorded){.round = 1, .board = {"survival", CAMPAIGN_NORMAL, 1, 0}});
        assert_holds(page->frame, "community.record", "not ranked");
        assert_menu_fits(page, *shape, "scoreboard-recorded");
        choose("leaderboard");
        assert_screen("leaderboard");
        page_run(page, 4 * SECOND);
        assert_screen("playing");
        assert_text(page->frame, "community.record", "");
        page_close(page);
    }
}

TEST(a_moderator_bans_only_after_confirming_the_terms)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "");
        put_page_on(ACCESS_MODERATORS, (AccessEntry){0});
        open_the_list();
        choose("new_room");
        choose("make");
        add_friend(WIDE_NAME);
        add_friend("שלום עולם");
        choose("room");
        choose("players");
        assert_menu_fits(page, *shape, "players-moderator");
        choose("moderate:2");
        for (int i = 0; i < 3; i++)
            choose("action");
        choose("reason");
        page_type(page, "spam");
        choose("confirm");
        choose("time");
        choose("confirm");
        assert_int_equal(orders, 0);
        assert_holds(page->screen, "note", "from the server for 1 hour");
        assert_menu_fits(page, *shape, "moderation");
        choose("confirm");
        assert_screen("playing");
        assert_int_equal(last_order.type, MODERATE_BAN);
        assert_int_equal(last_order.seconds, 60 * 60);
        assert_string_equal(last_order.target.name, WIDE_NAME);
        assert_string_equal(last_order.reason, "spam");
        page_close(page);
    }
}

TEST(a_moderators_mute_in_the_chat_goes_to_the_server)
{
    open_page(&desktop, page_quiet_server(), "Ada");
    put_page_on(ACCESS_MODERATORS, (AccessEntry){0});
    page_load(page);
    add_friend("Bob");
    page_press_key(page, SDLK_RETURN);
    page_type(page, "/mute Bob");
    page_press_key(page, SDLK_RETURN);
    assert_int_equal(orders, 1);
    assert_int_equal(last_order.type, MODERATE_MUTE);
    page_close(page);
}

TEST(nobody_is_acted_on_in_place_of_a_player_who_has_left)
{
    open_page(&desktop, page_quiet_server(), "Ada");
    put_page_on(ACCESS_MODERATORS, (AccessEntry){0});
    page_load(page);
    Guest *bob = add_friend("Bob");
    open_the_menu();
    choose("room");
    choose("moderate:2");
    choose("confirm");
    client_leave(bob->client);
    add_friend("Cy");
    assert_holds(page->screen, "note", "has left");
    choose("reason");
    page_press_key(page, SDLK_RETURN);
    assert_int_equal(orders, 0);
    page_close(page);
}

TEST(a_player_calls_a_vote_from_the_list_of_players)
{
    open_page(&shapes[2], page_quiet_server(), "Ada");
    page_load(page);
    add_friend("Bob");
    add_friend("Cy");
    open_the_menu();
    choose("room");
    assert_menu_fits(page, &shapes[2], "players-vote");
    choose("moderate:2");
    assert_menu_fits(page, &shapes[2], "vote-out");
    choose("confirm");
    assert_text(page->frame, "community.ballot.target", "Bob");
    assert_int_equal(page_control(page, "vote_yes").width, 0);
    page_close(page);
}

TEST(a_vote_is_answered_by_key_finger_gamepad_or_menu)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "Ada");
        page_load(page);
        Guest *bob = add_friend("Bob"), *wide = add_friend(WIDE_NAME);
        call_vote(bob, wide);
        assert_true(json_is_true(json_at(page->frame, "community.ballot.may_vote")));
        page_look(page, "ballot");
        if (*shape == &desktop) {
            page_press_key(page, SDLK_y);
        } else if (*shape == &shapes[0]) {
            page_press_button(page, PAD_LEFT_SHOULDER);
        } else if (*shape == &shapes[2]) {
            open_the_menu();
            choose("room");
            assert_menu_fits(page, *shape, "players-ballot");
            assert_text(page->screen, "focus", "back");
            choose("vote_yes");
        } else {
            page_tap(page, area_centre(page_control(page, "vote_yes")));
        }
        assert_int_equal(friend_refusal(wide), REASON_VOTED_OUT);
        assert_text(page->frame, "community.ballot.stage", "passed");
        page_run(page, 4 * SECOND);
        assert_null(json_at(page->frame, "community.ballot"));
        page_close(page);
    }
}

TEST(a_player_who_is_voted_out_is_offered_another_room)
{
    open_page(&desktop, page_quiet_server(), "Ada");
    page_load(page);
    Guest *bob = add_friend("Bob"), *cy = add_friend("Cy");
    client_say(bob->client, "/votekick Ada");
    page_run(page, SECOND);
    client_vote(cy->client, true);
    page_run(page, SECOND);
    assert_holds(page->screen, "message", "voted you out");
    choose("any_room");
    assert_screen("playing");
    page_close(page);
}

TEST(the_longest_greeting_waits_to_be_seen_and_can_be_read_again)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        ServerDesc server = page_quiet_server();
        char *motd = server.config.community.motd;
        static const char sentence[] = "Be kind to newcomers, and share the health. ";
        for (size_t i = 0; i < MOTD_SIZE - 1; i++)
            motd[i] = sentence[i % strlen(sentence)];
        server.config.community.chat_log = true;
        open_page(*shape, server, "Ada");
        page_load(page);
        page_run(page, 25 * SECOND);
        page_look(page, "greeting-card");
        page_run(page, 300 * MILLISECOND);
        int64_t length = whole_at(page->frame, "community.greeting_unread"), read = 0;
        assert_true(length > MOTD_SIZE);

        open_the_menu();
        assert_menu_fits(page, *shape, "pause-community");
        choose("greeting");
        assert_menu_fits(page, *shape, "greeting");
        while ((read += (int64_t)strlen(text_at(page->screen, "note"))) < length)
            choose("more");
        assert_int_equal(read, length);
        assert_holds(page->screen, "note", "Chat on this server is logged.");
        choose("back");
        choose("resume");
        if (page->settings.starts_with_touch)
            page_tap(page, area_centre(page_control(page, "chat")));
        else
            page_press_key(page, SDLK_RETURN);
        page_look(page, "chat-logged");
        page_close(page);
    }
}

TEST(a_greeting_goes_after_a_slow_reader_has_had_time_for_it)
{
    ServerDesc server = page_quiet_server();
    text_copy(server.config.community.motd, MOTD_SIZE, "Be kind.");
    open_page(&shapes[3], server, "Ada");
    page_load(page);
    int frames = 0;
    for (; whole_at(page->frame, "community.greeting_unread") > 0 && frames < 100; frames++) {
        page_look(page, NULL);
        page_run(page, 200 * MILLISECOND);
    }
    assert_in_range(frames, 15, 30);
    page_close(page);
}

TEST(a_private_server_lets_the_player_copy_the_identity_that_it_asks_for)
{
    ServerDesc server = page_quiet_server();
    server.config.allow_list = true;
    open_page(&shapes[2], server, "Ada");
    page_load(page);
    assert_menu_fits(page, &shapes[2], "not-allowed");
    choose("identity");
    assert_clipboard_has_the_identity();
    put_page_on(ACCESS_ALLOWED, (AccessEntry){0});
    choose("join");
    assert_screen("playing");

    SDL_SetClipboardText("");
    open_the_menu();
    choose("settings");
    choose("identity");
    assert_clipboard_has_the_identity();
    page_look(page, "settings-identity");

    put_page_on(ACCESS_BANS, (AccessEntry){.expires = 7200, .reason = WIDE_NAME " spam"});
    page_run(page, SECOND);
    assert_holds(page->screen, "message", "2 hours");
    assert_holds(page->screen, "message", "spam. Ask the host");
    assert_menu_fits(page, &shapes[2], "banned");
    page_close(page);
}

TEST(a_spectator_with_no_place_can_play_instead)
{
    ServerDesc server = page_quiet_server();
    server.config.limits_spectators = true;
    open_page(&shapes[2], server, "Ada");
    page->settings.request.spectate = true;
    page_load(page);
    assert_menu_fits(page, &shapes[2], "no-spectators");
    choose("play");
    assert_non_null(json_at(page->frame, "own"));
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_made_of_the_chosen_type_once_its_password_is_given),
        cmocka_unit_test(an_empty_room_that_is_always_open_is_entered_with_its_password),
        cmocka_unit_test(a_type_that_has_gone_leads_back_to_a_fresh_list),
        cmocka_unit_test(the_leaderboard_fits_every_window_and_pages_through_all_its_rows),
        cmocka_unit_test(the_leaderboard_steps_through_the_maps_both_ways),
        cmocka_unit_test(a_leader_chooses_a_map_whose_name_author_and_look_are_then_shown),
        cmocka_unit_test(a_gamepad_reaches_every_choice_of_the_leaderboard),
        cmocka_unit_test(a_board_that_is_not_kept_or_cannot_be_read_says_so),
        cmocka_unit_test(the_results_lead_to_the_rounds_board_and_let_a_ballot_be_answered),
        cmocka_unit_test(a_round_and_its_row_link_to_its_replay_only_where_there_is_a_web_port),
        cmocka_unit_test(the_scoreboard_tells_of_an_unranked_round_until_the_next_begins),
        cmocka_unit_test(a_moderator_bans_only_after_confirming_the_terms),
        cmocka_unit_test(a_moderators_mute_in_the_chat_goes_to_the_server),
        cmocka_unit_test(nobody_is_acted_on_in_place_of_a_player_who_has_left),
        cmocka_unit_test(a_player_calls_a_vote_from_the_list_of_players),
        cmocka_unit_test(a_vote_is_answered_by_key_finger_gamepad_or_menu),
        cmocka_unit_test(a_player_who_is_voted_out_is_offered_another_room),
        cmocka_unit_test(the_longest_greeting_waits_to_be_seen_and_can_be_read_again),
        cmocka_unit_test(a_greeting_goes_after_a_slow_reader_has_had_time_for_it),
        cmocka_unit_test(a_private_server_lets_the_player_copy_the_identity_that_it_asks_for),
        cmocka_unit_test(a_spectator_with_no_place_can_play_instead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
