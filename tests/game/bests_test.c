#include "client/game/bests/best_keeper.h"
#include "common/base/text.h"
#include "tests/game/campaign_page.h"
#include "tests/support/ascii_map.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIXTURE_DAY = 20816 };

static char fixture[BESTS_TEXT_SIZE];

static int read_fixture(void **state)
{
    (void)state;
    FILE *file = fopen(BESTS_FIXTURE, "r");
    if (!file)
        return 1;
    size_t length = fread(fixture, 1, sizeof fixture - 1, file);
    return fclose(file) != 0 || length == 0;
}

static Bests bests_in(const char *text)
{
    Bests bests = {0};
    Problem problem;
    assert_true(bests_parse(text, &bests, &problem));
    return bests;
}

#define assert_best(bests, day, difficulty, words) \
    assert_string_equal(best_describe(bests_find(bests, day, difficulty)).text, words)

TEST(version_1_is_read_whole_and_written_the_same)
{
    Bests bests = bests_in(fixture);
    assert_best(&bests, 0, CAMPAIGN_EASY, "27 waves, won in 14:32");
    assert_best(&bests, 0, CAMPAIGN_NORMAL, "12 waves");
    assert_best(&bests, FIXTURE_DAY, CAMPAIGN_NORMAL, "won in 15:05");
    assert_best(&bests, FIXTURE_DAY + 1, CAMPAIGN_NORMAL, "0 waves");
    char text[BESTS_TEXT_SIZE];
    bests_format(&bests, text);
    assert_string_equal(text, fixture);
}

TEST(only_more_waves_or_a_faster_win_is_a_new_best)
{
    Bests bests = bests_in(fixture);
    CampaignStatus run = {.difficulty = CAMPAIGN_NORMAL, .waves_cleared = 12, .seconds = 100};
    assert_false(bests_record(&bests, &run));
    run = (CampaignStatus){
        .difficulty = CAMPAIGN_EASY, .won = true, .waves_cleared = 20, .seconds = 872};
    assert_false(bests_record(&bests, &run));
    run.seconds = 800;
    assert_true(bests_record(&bests, &run));
    run.waves_cleared = 30;
    run.seconds = 1500;
    assert_true(bests_record(&bests, &run));
    assert_best(&bests, 0, CAMPAIGN_EASY, "30 waves, won in 13:20");
}

TEST(a_new_days_run_replaces_the_last_days_and_leaves_the_rest)
{
    Bests bests = bests_in(fixture);
    CampaignStatus run = {.difficulty = CAMPAIGN_HARD, .waves_cleared = 3, .day = FIXTURE_DAY + 1};
    assert_true(bests_record(&bests, &run));
    assert_best(&bests, run.day, CAMPAIGN_HARD, "3 waves");
    assert_best(&bests, run.day, CAMPAIGN_NORMAL, "0 waves");
    assert_best(&bests, 0, CAMPAIGN_HARD, "0 waves");
}

/* It outlasts two waves, and falls. */
static void finish_run(FakePage *page, const char *note)
{
    run_until(page, "stage", "pick");
    down_everyone(page);
    page_run(page, SECOND);
    assert_text(page->screen, "note", note);
}

TEST(a_best_is_saved_at_the_results_and_is_there_after_a_reload)
{
    FakePage *page = page_open(hasty_campaign(1), DESKTOP, "Ada");
    page_load(page);
    run_until(page, "stage", "pick");
    page_load(page);
    /* Another window saves meanwhile. */
    Bests others = {.campaign[CAMPAIGN_HARD].waves = 9};
    bests_format(&others, page->bests);
    finish_run(page, "New best: 2 waves");
    Bests saved = bests_in(page->bests);
    assert_best(&saved, 0, CAMPAIGN_NORMAL, "2 waves");
    assert_best(&saved, 0, CAMPAIGN_HARD, "9 waves");
    page_load(page);
    assert_text(page->screen, "note", "Your best: 2 waves");
    page_close(page);
}

TEST(damaged_and_newer_bests_are_left_alone_and_the_player_is_told)
{
    const char *const cases[][2] = {
        {"{\"version\": 1, \"campaign\": {\"ea", "Not saving bests: yours are damaged."},
        {"{\"version\": 2}", "Not saving bests: yours are from a newer Arcfire."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FakePage *page = page_open(hasty_campaign(1), DESKTOP, "Ada");
        page_load(page);
        text_copy(page->bests, sizeof page->bests, cases[i][0]);
        finish_run(page, cases[i][1]);
        assert_string_equal(page->bests, cases[i][0]);
        page_close(page);
    }
}

TEST(practice_a_late_arrival_and_a_spectator_set_no_best)
{
    FakePage *page = page_open(hasty_campaign(2), DESKTOP, "Ada");
    page_load(page);
    finish_run(page, "A practice run sets no personal best.");
    assert_string_equal(page->bests, "");
    page_close(page);

    for (int spectates = 0; spectates <= 1; spectates++) {
        page = page_open(hasty_campaign(1), DESKTOP, "Ada");
        page->settings.request.spectate = spectates;
        add_team_mate(page, "Bob", false);
        match_run(page->match, spectates ? SECOND / 2 : 5 * SECOND);
        page_load(page);
        finish_run(page, spectates ? "" : "You joined too late for a personal best.");
        assert_string_equal(page->bests, "");
        assert_int_equal(json_object_size(json_at(page->screen, "items")), spectates ? 0 : 2);
        page_close(page);
    }
}

TEST(a_drawn_map_sets_no_best)
{
    ServerDesc server = hasty_campaign(1);
    char *floor = ascii_map_floor(40, 30);
    server.config.maps = (MapLibrary){{ascii_map_create((AsciiMap){"yard", .picture = floor})}, 1};
    server.config.room.rotation = (Rotation){{"yard"}, 1};
    FakePage *page = page_open(server, DESKTOP, "Ada");
    page_load(page);
    finish_run(page, "A drawn map sets no personal best.");
    assert_string_equal(page->bests, "");
    page_close(page);
    map_library_clear(&server.config.maps);
    free(floor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read_whole_and_written_the_same),
        cmocka_unit_test(only_more_waves_or_a_faster_win_is_a_new_best),
        cmocka_unit_test(a_new_days_run_replaces_the_last_days_and_leaves_the_rest),
        cmocka_unit_test(a_best_is_saved_at_the_results_and_is_there_after_a_reload),
        cmocka_unit_test(damaged_and_newer_bests_are_left_alone_and_the_player_is_told),
        cmocka_unit_test(practice_a_late_arrival_and_a_spectator_set_no_best),
        cmocka_unit_test(a_drawn_map_sets_no_best),
    };
    return cmocka_run_group_tests(tests, read_fixture, NULL);
}
