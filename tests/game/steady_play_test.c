#include "tests/game/studio.h"
#include "tests/support/test.h"

/* Drawing is slow without a graphics card, so only some frames are drawn. */
static void play(Studio *studio, int seconds)
{
    for (int frame = 0; frame < seconds * TICK_HZ; frame++) {
        brawl_advance(studio->brawl);
        studio_update(studio);
        if (frame % 6 == 0) {
            studio_draw(studio);
            window_end_frame(&studio->window);
        }
    }
}

TEST(a_fight_with_chat_scores_and_statistics_allocates_nothing)
{
    Studio *studio = studio_create(150);
    Client *client = brawl_client(studio->brawl);
    assert_true(studio->allocations > 0); /* its buffers grew, so the count works */
    studio->allocations = 0;
    uint64_t hits = client_stats(client).shots_hit;

    play(studio, 8);
    assert_null(client_say(client, "Zoë 민준 小明"));
    SDL_Event f3 = {.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_F3}};
    hud_handle(studio->hud, client, &f3, brawl_now(studio->brawl));
    play(studio, 2);
    studio->shows_scoreboard = true;
    play(studio, 2);

    assert_true(client_stats(client).shots_hit > hits);
    assert_true(studio_visible(studio) > 50);
    assert_int_equal(studio->allocations, 0);
    studio_destroy(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_with_chat_scores_and_statistics_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
