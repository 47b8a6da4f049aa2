/* What the campaign looks like on a bad link, and what it costs on a good one. Bots play it. This
 * prints the campaign's figures in docs/netcode.md. */
#include "client/bots/ai/brain.h"
#include "common/rules/enemy_stats.h"
#include "tests/game/allocations.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PLAYERS = 8, SCREEN_TICKS = 256 };

typedef struct LinkFigures {
    double steps, corrections, screen_hits, agreed_hits, harms, unseen_harms;
} LinkFigures;

typedef struct Viewer {
    Brain *brain;
    LinkFigures *figures;
    bool hit_on_screen[256], hit_on_server[256]; /* by command */
    bool touched[SCREEN_TICKS];                  /* by the tick on the screen */
    Tick last_harm;
} Viewer;

static Controls steer(void *context, Client *client, Micros now)
{
    return brain_think(((Viewer *)context)->brain, client, now);
}

static void on_event(void *context, const Event *event)
{
    Viewer *viewer = context;
    if (!(event->id & RENDER_ID_OWN_SHOT))
        return;
    bool *on_screen = &viewer->hit_on_screen[event->count],
         *on_server = &viewer->hit_on_server[event->count];
    if (event->type == EVENT_SHOT) {
        viewer->figures->screen_hits += *on_screen;
        viewer->figures->agreed_hits += *on_screen && *on_server;
        *on_screen = *on_server = false;
    }
    *on_server |= event->type == EVENT_OWN_HIT;
    *on_screen |=
        event->type == EVENT_PIERCE || (event->type == EVENT_IMPACT && event->end == END_HIT);
}

/* By the sizes that are drawn, with no margin. */
static bool touches(const Rules *rules, const RenderEntity *entity, Point own)
{
    double x = fabs(entity->at.x - own.x), y = fabs(entity->at.y - own.y);
    double half = fixed_to_units(rules->player_size) / 2;
    if (entity_is_enemy(entity->kind) && enemy_movement(entity->kind) == ENEMY_FLIES)
        return fmax(x, y) <= half + fixed_to_units(enemy_size(rules, entity->kind)) / 2;
    return entity_is_hazard(entity->kind) && entity->windup >= 1 &&
           hypot(x, y) <= entity->radius + (entity->kind == ENTITY_ZONE ? 0 : half);
}

/* A harm was seen if something touched the player within two frames of its tick. */
static void draw(void *context, Guest *guest)
{
    Viewer *viewer = context;
    OwnPlayer own = client_own_player(guest->client);
    if (client_status(guest->client)->phase != CLIENT_PLAYING || !own.exists)
        return;
    Tick drawn = (Tick)(int64_t)client_stats(guest->client).drawn_tick;
    RenderEntities entities = client_render_entities(guest->client);
    viewer->touched[(drawn + SCREEN_TICKS / 2) % SCREEN_TICKS] =
        viewer->touched[(drawn + SCREEN_TICKS / 2 + 1) % SCREEN_TICKS] = false;
    for (size_t i = 0; i < entities.count; i++)
        viewer->touched[drawn % SCREEN_TICKS] |=
            touches(&client_room(guest->client)->rules, &entities.items[i], own.at);

    const Seat *seat = guest_seat(guest);
    Tick harm = cheat_last_harm(seat->room->world, seat->player);
    if (harm != viewer->last_harm && harm != 0 && (int16_t)(uint16_t)(drawn - harm) > 2) {
        bool seen = false;
        for (Tick tick = harm - 2; tick != harm + 3; tick++)
            seen |= viewer->touched[tick % SCREEN_TICKS];
        viewer->last_harm = harm;
        viewer->figures->harms++;
        viewer->figures->unseen_harms += !seen;
    }
}

static Match *start(ServerDesc desc, Viewer *viewers, size_t count, Conditions link,
                    LinkFigures *figures)
{
    Match *match = match_create(desc);
    for (size_t i = 0; i < count; i++) {
        viewers[i] =
            (Viewer){.brain = brain_create(BEHAVIOR_PLAY, desc.config.seed * MOST_PLAYERS + i),
                     .figures = figures};
        match_add(match, (GuestDesc){.client = {.listener = {&viewers[i], on_event},
                                                .wish.knows_rooms = true},
                                     .link = link,
                                     .ip = 0x0a000001 + (uint32_t)i,
                                     .context = &viewers[i],
                                     .steer = steer,
                                     .draw = draw});
    }
    assert_true(match_settle(match));
    return match;
}

static void finish(Match *match, Viewer *viewers)
{
    for (size_t i = 0; i < match->guest_count; i++) {
        ClientStats stats = client_stats(match->guests[i]->client);
        viewers[i].figures->steps += (double)stats.steps;
        viewers[i].figures->corrections += (double)stats.corrections;
        brain_destroy(viewers[i].brain);
    }
    match_destroy(match);
}

static LinkFigures play_whole_runs(uint64_t seeds, bool compensated)
{
    LinkFigures figures = {0};
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        ServerDesc desc = match_defaults(PRESET_CAMPAIGN, seed);
        if (!compensated)
            desc.config.room.rules.campaign.harm_rewind_ticks = 0;
        Viewer viewers[4];
        Match *match = start(desc, viewers, COUNT_OF(viewers), BAD_LINK, &figures);
        while (world_campaign(match_room(match)->world).stage != STAGE_RESULTS)
            match_run(match, SECOND);
        finish(match, viewers);
    }
    return figures;
}

TEST(at_150_ms_with_jitter_and_loss_what_is_seen_is_what_happens)
{
    LinkFigures on = play_whole_runs(3, true), off = play_whole_runs(1, false);
    print_message("%.0f of %.0f steps corrected; %.2f%% of %.0f hits counted; %.0f of %.0f harms "
                  "unseen, and %.0f of %.0f uncompensated\n",
                  on.corrections, on.steps, 100 * on.agreed_hits / on.screen_hits, on.screen_hits,
                  on.unseen_harms, on.harms, off.unseen_harms, off.harms);
    assert_true(on.steps > 10000 && on.screen_hits > 10000 && on.harms > 300);
    assert_between(on.corrections / on.steps, 0, 0.001);
    assert_between(on.agreed_hits / on.screen_hits, 0.98, 1);
    assert_between(on.unseen_harms / on.harms, 0, 0.02);
    assert_between(off.unseen_harms / off.harms, 0.2, 1);
}

/* The simulated links allocate once for each packet, and that is not the server's doing. */
typedef struct AllocationCount {
    int64_t before, by_server;
} AllocationCount;

static int64_t allocations_beyond_links(const Match *match)
{
    int64_t count = (int64_t)allocations_so_far();
    for (size_t i = 0; i < match->guest_count; i++)
        count -= (int64_t)match->guests[i]->down.datagrams;
    return count;
}

static void before_advance(void *context, Match *match)
{
    ((AllocationCount *)context)->before = allocations_beyond_links(match);
}

static void after_advance(void *context, Match *match)
{
    AllocationCount *count = context;
    count->by_server += allocations_beyond_links(match) - count->before;
}

/* On hard, and nobody falls, so that all eight fire until the floor would begin to burn. */
TEST(in_each_boss_fight_eight_players_get_under_8_kb_a_second_and_a_tick_allocates_nothing)
{
    for (int32_t wave = WAVES_PER_ACT; wave <= CAMPAIGN_WAVES; wave += WAVES_PER_ACT) {
        ServerDesc desc = match_defaults(PRESET_CAMPAIGN, 1);
        Rules *rules = &desc.config.room.rules;
        rules->campaign.start_wave = wave;
        rules->campaign.difficulty = CAMPAIGN_HARD;
        rules->invulnerable = true;
        Viewer viewers[MOST_PLAYERS];
        LinkFigures figures = {0};
        Match *match =
            start(desc, viewers, MOST_PLAYERS, (Conditions){.delay = 10 * MILLISECOND}, &figures);
        const World *world = match_room(match)->world;
        while (world_campaign(world).stage != STAGE_BOSS)
            match_run(match, 100 * MILLISECOND);
        AllocationCount count = {0};
        match->context = &count;
        match->prepare = before_advance;
        match->watch = after_advance;

        double totals[MOST_PLAYERS] = {0}, most = 0, worst_second = 0;
        int seconds = 0;
        for (; world_campaign(world).stage == STAGE_BOSS &&
               seconds * TICK_HZ < rules->campaign.boss_ticks;
             seconds++) {
            for (size_t i = 0; i < MOST_PLAYERS; i++)
                match->guests[i]->down.bytes = 0;
            match_run(match, SECOND);
            for (size_t i = 0; i < MOST_PLAYERS; i++) {
                totals[i] += (double)match->guests[i]->down.bytes;
                most = fmax(most, totals[i]);
                worst_second = fmax(worst_second, (double)match->guests[i]->down.bytes);
            }
        }
        print_message("wave %d, %d s: at most %.0f bytes a second for a player, and %.0f in "
                      "anyone's worst second\n",
                      wave, seconds, most / seconds, worst_second);
        assert_between(most / seconds, 2000, 8000);
        assert_int_equal(count.by_server, 0);
        finish(match, viewers);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_150_ms_with_jitter_and_loss_what_is_seen_is_what_happens),
        cmocka_unit_test(
            in_each_boss_fight_eight_players_get_under_8_kb_a_second_and_a_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
