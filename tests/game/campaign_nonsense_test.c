/* A server can put any value that the protocol carries in the campaign's messages and records. The
 * game must draw them and take input without crashing. */
#include "tests/game/campaign_page.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/test.h"

enum { ROUNDS = 120 };

static uint32_t odd_number(Rng *rng)
{
    static const uint32_t limits[] = {0, 1, 20, INT32_MAX, (uint32_t)INT32_MAX + 1, UINT32_MAX};
    return limits[rng_between(rng, 0, COUNT_OF(limits) - 1)];
}

static uint8_t up_to(Rng *rng, int32_t most)
{
    return (uint8_t)rng_between(rng, 0, most);
}

static CampaignStatus odd_status(Rng *rng)
{
    CampaignStatus status = {.stage = up_to(rng, STAGE_COUNT)};
    status.theme = up_to(rng, 2 * WAVE_THEME_END);
    status.won = up_to(rng, 1);
    status.may_go_on = up_to(rng, 1);
    status.burning = up_to(rng, 1);
    uint32_t *numbers[] = {&status.act,           &status.lives,     &status.enemies_left,
                           &status.waves_cleared, &status.bonus,     &status.seconds,
                           &status.day,           &status.first_wave};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        *numbers[i] = odd_number(rng);
    return status;
}

static Build odd_build(Rng *rng, uint32_t number)
{
    Build build = {.number = number, .picks = odd_number(rng), .has_offer = true};
    for (int i = 0; i < OFFER_CARDS; i++)
        build.offer[i] = up_to(rng, UPGRADE_COUNT - 1);
    build.vote = up_to(rng, VOTE_COUNT);
    uint32_t tally = odd_number(rng);
    build.tallies = (Tallies){tally, odd_number(rng), tally, tally, tally, tally};
    uint32_t count = odd_number(rng);
    build.count = MIN(count, RULES_MAX_BULLETS);
    for (uint32_t i = 0; i < build.count; i++)
        build.bullets[i] = (Upgrades)odd_number(rng);
    return build;
}

static void add_odd_entity(World *world, Rng *rng, Pool *pool)
{
    EntityState state = {.kind = (uint8_t)(ENTITY_PLAYER + 1 + up_to(rng, 48))};
    state.health = up_to(rng, UINT8_MAX);
    state.player = up_to(rng, 2);
    state.detail = (uint32_t)rng_next(rng) & ENTITY_MAX_DETAIL;
    Vec2 to = tile_centre((Tile){up_to(rng, 1) * 400, 0});
    state.motion = motion_line((Vec2){0, 0}, to, world_now(world), up_to(rng, 60));
    cheat_add_record(world, pool, state, (EntityEnd)(END_HIT + up_to(rng, 3)));
}

TEST(any_status_build_and_detail_can_be_drawn)
{
    static const SDL_Keycode keys[] = {SDLK_1, SDLK_3, SDLK_7, SDLK_SPACE, SDLK_d, SDLK_BACKSPACE};
    ServerDesc server = hasty_campaign(1);
    server.config.room.rules.first_wave_ticks = 120 * TICK_HZ;
    server.config.room.rules.invulnerable = true;
    FakePage *page = page_open(server, (PixelSize){640, 360}, "Ada");
    page_load(page);
    Room *room = match_room(page->match);
    Pool records;
    pool_init(&records, (PoolDesc){.item_size = sizeof(Entity *), .capacity = 8});
    Rng rng = {1};
    for (int round = 0; round < ROUNDS; round++) {
        MEMBERS_EACH (seat, &room->members) {
            Message build = {.type = MESSAGE_BUILD, .build = odd_build(&rng, seat->number)};
            Message status = {.type = MESSAGE_CAMPAIGN, .campaign = odd_status(&rng)};
            connection_send(seat->connection, &build);
            if (round % 3 == 0)
                connection_send(seat->connection, &status);
        }
        add_odd_entity(room->world, &rng, &records);
        page_run(page, 100 * MILLISECOND);
        page_press_key(page, keys[up_to(&rng, COUNT_OF(keys) - 1)]);
        page_look(page, NULL);
    }
    assert_text(page->frame, "phase", "playing");
    assert_int_equal(room->members.players, 1);
    pool_destroy(&records);
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_status_build_and_detail_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
