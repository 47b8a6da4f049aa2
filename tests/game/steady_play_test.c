#include "tests/game/offscreen_game.h"
#include "tests/support/test.h"

/* Drawing is slow without a graphics card, so only some frames are drawn. */
static void play(OffscreenGame *game, int seconds)
{
    for (int frame = 0; frame < seconds * TICK_HZ; frame++) {
        brawl_advance(game->brawl);
        offscreen_game_update(game);
        if (frame % 6 == 0) {
            offscreen_game_draw(game);
            window_end_frame(&game->window);
        }
    }
}

TEST(a_fight_with_chat_scores_and_statistics_allocates_nothing)
{
    OffscreenGame *game = offscreen_game_create(150);
    Client *client = brawl_client(game->brawl);
    assert_true(game->allocations > 0); /* its buffers grew, so the count works */
    game->allocations = 0;
    uint64_t hits = client_stats(client).shots_hit;

    play(game, 8);
    assert_null(client_say(client, "Zoë 민준 小明"));
    hud_toggle_diagnostics(game->hud);
    play(game, 2);
    game->shows_scoreboard = true;
    play(game, 2);

    assert_true(client_stats(client).shots_hit > hits);
    assert_true(offscreen_game_visible_count(game) > 50);
    assert_int_equal(game->allocations, 0);
    offscreen_game_destroy(game);
}

TEST(the_last_boss_fight_allocates_nothing)
{
    OffscreenGame *game = offscreen_game_create_boss_fight();
    Client *client = brawl_client(game->brawl);
    game->allocations = 0;
    uint64_t hits = client_stats(client).shots_hit, sounds = sound_started(game->sound);

    play(game, 12);

    assert_int_equal(client_room(client)->campaign.status.stage, STAGE_BOSS);
    assert_true(client_stats(client).shots_hit > hits);
    assert_true(sound_started(game->sound) > sounds);
    assert_int_equal(game->allocations, 0);
    offscreen_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_with_chat_scores_and_statistics_allocates_nothing),
        cmocka_unit_test(the_last_boss_fight_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
