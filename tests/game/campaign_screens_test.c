/* Goes through the campaign's HUD and dialogs on pages of several sizes. To look at them, set
 * ARCFIRE_SCREENSHOTS to a folder. */
#include "client/game/dialogs/standings.h"
#include "tests/game/campaign_page.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/test.h"

#include <stdio.h>

typedef struct Screenful {
    DeviceShape shape;
    bool needs_help; /* with larger text, colour-blind colours and fewer flashes */
} Screenful;

/* The last two are the smallest that a page is ever laid out at. */
static const Screenful screenfuls[] = {
    {{{1280, 720}, 0}, false}, {{{844, 390}, 210}, false}, {{{390, 844}, 336}, false},
    {{{640, 320}, 190}, true}, {{{360, 560}, 280}, true},
};

static FakePage *open_screenful(const Screenful *screenful, ServerDesc server)
{
    FakePage *page = open_on(&screenful->shape, server, "Ada");
    Preferences *preferences = &page->settings.preferences;
    preferences->large_text = preferences->colour_blind = preferences->fewer_flashes =
        screenful->needs_help;
    preferences->lessons_done = (1 << LESSON_COUNT) - 1;
    page_load(page);
    return page;
}

/* Each item is in the window, large enough to touch, and clear of the others and of the buttons. */
static void assert_dialog_fits(FakePage *page, const char *name)
{
    PixelSize size = page->window.overlay.letterbox.window;
    page_look(page, name);
    json_t *items = json_at(page->screen, "items"), *item, *other;
    assert_true(json_object_size(items) > 0);
    const char *key, *other_key;
    json_object_foreach (items, key, item) {
        Area area = page_item(page, key);
        assert_between(area.x, 0, size.width - area.width);
        assert_between(area.y, 0, size.height - area.height);
        assert_true(MIN(area.width, area.height) >= TOUCH_TARGET);
        assert_false(area_overlaps(area, page_control(page, "chat")));
        assert_false(area_overlaps(area, page_control(page, "menu")));
        json_object_foreach (items, other_key, other)
            assert_true(other == item || !area_overlaps(area, page_item(page, other_key)));
    }
}

static void choose(FakePage *page, const char *item)
{
    if (json_at(page->frame, "touch"))
        page_tap(page, area_centre(page_item(page, item)));
    else
        page_click(page, item);
}

static void add_team(FakePage *page, size_t count, bool fights)
{
    static const char *const names[] = {
        "Bartholomew the Unready", "Cy", "Zoë", "Grace", "Pip", "Juno", "Moss"};
    for (size_t i = 0; i < count; i++)
        add_team_mate(page, i < COUNT_OF(names) ? names[i] : NULL, fights);
}

TEST(a_run_is_won_and_goes_on_in_every_window)
{
    for (size_t i = 0; i < COUNT_OF(screenfuls); i++) {
        ServerDesc server = hasty_campaign(CAMPAIGN_WAVES);
        server.config.room.rules.invulnerable = true;
        server.config.room.rules.enemy_health = 2;
        server.config.room.rules.campaign.boss_ticks = 17 * TICK_HZ;
        FakePage *page = open_screenful(&screenfuls[i], server);
        add_team(page, 7, true);
        run_until(page, "boss.kind", "overlord");
        page_run(page, SECOND);
        page_look(page, "boss-entrance");
        page_run(page, 3 * SECOND);
        page_look(page, "boss");
        run_until(page, "stage", "cleared");
        page_run(page, 7 * SECOND / 2);
        page_look(page, "boss-down");
        run_until(page, "dialog", "results");
        page_run(page, SECOND);
        for (size_t guest = 2; guest < page->match->guest_count; guest++)
            client_choose(
                page->match->guests[guest]->client,
                (Choice){.type = CHOICE_VOTE, .value = guest % 3 ? VOTE_GO_ON : VOTE_REMATCH});
        page_run(page, SECOND / 2);
        assert_dialog_fits(page, "victory");
        choose(page, "go_on");
        page_look(page, "voted");
        client_choose(page->match->guests[1]->client,
                      (Choice){.type = CHOICE_VOTE, .value = VOTE_ABSTAIN});

        run_until(page, "dialog", "pick");
        client_say(page->match->guests[2]->client, "take frost, I have blast");
        page_run(page, SECOND);
        assert_dialog_fits(page, "cards");
        choose(page, "card:2");
        assert_dialog_fits(page, "bullets");
        choose(page, "bullet:3");
        page_run(page, SECOND / 2);
        assert_text(page->frame, "campaign.dialog", "none");
        page_look(page, "waiting");
        page_close(page);
    }
}

TEST(a_fight_with_friends_down_and_far_allocates_nothing)
{
    for (size_t i = 0; i < COUNT_OF(screenfuls); i++) {
        ServerDesc server = hasty_campaign(11);
        server.config.room.rules.wave_ticks = 60 * TICK_HZ;
        server.config.room.rules.first_wave_ticks = 5 * TICK_HZ;
        server.config.room.rules.campaign.lives = 3;
        FakePage *page = open_screenful(&screenfuls[i], server);
        page_look(page, "act");
        Guest *far = add_team_mate(page, "Bob", false), *near = add_team_mate(page, "Cy", false);
        Guest *fallen = add_team_mate(page, "Zoë", false);
        page_run(page, SECOND);
        World *world = match_room(page->match)->world;
        cheat_respawn(world, page_player(page), (Tile){8, 5});
        cheat_respawn(world, guest_seat(far)->player, (Tile){-18, 0});
        cheat_respawn(world, guest_seat(near)->player, (Tile){4, 6});
        cheat_respawn(world, guest_seat(fallen)->player, (Tile){12, -13});
        run_until(page, "stage", "wave");
        cheat_hurt(world, guest_seat(near)->player, 100);
        cheat_hurt(world, guest_seat(fallen)->player, 100);
        client_choose(far->client,
                      (Choice){.type = CHOICE_MARK, .at = tile_centre((Tile){-15, -12})});
        page_run(page, 2 * SECOND);
        page_look(page, NULL);

        for (int shot = 0; shot < 3; shot++) {
            if (json_at(page->frame, "touch")) {
                page_finger(page, SDL_FINGERDOWN, 1, (Pixel){20, 200});
                page_finger(page, SDL_FINGERUP, 1, (Pixel){20, 200});
            } else {
                page_mouse(page, SDL_MOUSEBUTTONDOWN, (Pixel){20, 200});
                page_mouse(page, SDL_MOUSEBUTTONUP, (Pixel){20, 200});
            }
            page_run(page, 120 * MILLISECOND);
        }
        assert_int_equal(whole_at(page->frame, "campaign.build.next"), 3);
        /* The trace allocates, and is written only in updates. */
        page->allocations = 0;
        page_look(page, "fight");
        assert_int_equal(page->allocations, 0);
        /* A player who has just been hit is safe for a moment. */
        for (int tries = 0; tries < 10 && whole_at(page->frame, "own.health") > 0; tries++) {
            cheat_hurt(world, page_player(page), 100);
            page_run(page, SECOND / 2);
        }
        page_look(page, "down");
        if (json_at(page->frame, "touch"))
            page_tap(page, area_centre(page_control(page, "scores")));
        else
            page_send(page, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_TAB}});
        page_run(page, SECOND / 4);
        page_look(page, "scores");
        page_close(page);
    }
}

TEST(the_results_of_one_player_and_of_thirty_two_fit)
{
    for (size_t i = 0; i < COUNT_OF(screenfuls); i += 3) {
        for (size_t others = 0; others < CAMPAIGN_MAX_PLAYERS; others += CAMPAIGN_MAX_PLAYERS - 1) {
            FakePage *page = open_screenful(&screenfuls[i], hasty_campaign(1));
            add_team(page, others, false);
            run_until(page, "dialog", "pick");
            down_everyone(page);
            page_run(page, SECOND);
            assert_dialog_fits(page, others ? "crowd" : "alone");
            assert_int_equal(page_item(page, "more").width > 0, others > 0);
            if (others)
                choose(page, "more");
            page->allocations = 0;
            page_look(page, others ? "crowd-more" : NULL);
            assert_int_equal(page->allocations, 0);
            page_close(page);
        }
    }
}

TEST(awards_go_to_those_who_earned_them)
{
    Member members[4] = {[1].presence = PRESENCE_PLAYING,
                         [2].presence = PRESENCE_PLAYING,
                         [3].presence = PRESENCE_PLAYING};
    /* The third came at the very end, and so has never missed or been hit. */
    Build builds[4] = {
        [1].tallies = {.damage = 500, .shots = 100, .hits = 70, .revives = 1, .harm_taken = 9},
        [2].tallies = {.damage = 900, .shots = 300, .hits = 90, .harm_taken = 4},
        [3].tallies = {.damage = 10, .shots = 1, .hits = 1}};
    RoomState room = {.members = members, .member_slots = 4, .campaign = {true, .builds = builds}};
    Standings standings = standings_of(&room);
    assert_memory_equal(standings.numbers, ((uint32_t[]){2, 1, 3}), 3 * sizeof(uint32_t));
    const char *expected[] = {"Heavy hitter 2 900 damage", "Lifesaver 1 1 revive",
                              "Sharpshooter 1 70% hit", "Nimble 2 4 hits taken"};
    assert_int_equal(standings.award_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const Award *award = &standings.awards[i];
        char text[80];
        snprintf(text, sizeof text, "%s %u %s", award->title, award->number, award->reason);
        assert_string_equal(text, expected[i]);
    }
}

/* The mean of red less blue, over the lower half of the window. */
static double warmth_of(FakePage *page, const char *name)
{
    static uint8_t pixels[360][1280][3];
    page_look(page, name);
    SDL_RenderReadPixels(page->window.canvas.renderer, &(SDL_Rect){0, 360, 1280, 360},
                         SDL_PIXELFORMAT_RGB24, pixels, sizeof pixels[0]);
    double sum = 0;
    for (size_t y = 0; y < COUNT_OF(pixels); y++)
        for (size_t x = 0; x < COUNT_OF(pixels[0]); x++)
            sum += pixels[y][x][0] - pixels[y][x][2];
    return sum / (360 * 1280);
}

TEST(the_floor_heats_up_before_it_burns)
{
    ServerDesc server = hasty_campaign(5);
    server.config.room.rules.invulnerable = true;
    server.config.room.rules.campaign.boss_ticks = 17 * TICK_HZ;
    FakePage *page = open_screenful(&screenfuls[0], server);
    run_until(page, "boss.kind", "smasher");
    double cool = warmth_of(page, NULL);
    page_run(page, 11 * SECOND);
    assert_true(warmth_of(page, "floor-cracks") > cool);
    assert_false(json_is_true(json_at(page->frame, "campaign.burning")));
    page_run(page, 6 * SECOND);
    assert_true(warmth_of(page, "floor-burns") > cool + 20);
    assert_true(json_is_true(json_at(page->frame, "campaign.burning")));
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_won_and_goes_on_in_every_window),
        cmocka_unit_test(a_fight_with_friends_down_and_far_allocates_nothing),
        cmocka_unit_test(the_results_of_one_player_and_of_thirty_two_fit),
        cmocka_unit_test(the_floor_heats_up_before_it_burns),
        cmocka_unit_test(awards_go_to_those_who_earned_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
