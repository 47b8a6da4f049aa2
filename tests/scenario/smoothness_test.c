/* What play looks like on a bad link, measured on the screen against what the server had. This
 * prints the table in docs/netcode.md. */
#include "tests/support/rover.h"
#include "tests/support/test.h"
#include "tests/support/witness.h"

#include <math.h>
#include <stdlib.h>

enum { GUESTS = 4, SEEDS = 3, SECONDS = 120 };

typedef struct Figures {
    double frames, true_frames, entities, true_entities;
    double strides, even_strides, delay_ms;
    double screen_hits, agreed_hits;
    double steps, corrections;
} Figures;

typedef struct Setup {
    int round_trip_ms;
    int frames_per_second;
    bool uncompensated;
} Setup;

typedef struct Eye {
    Rover rover;
    const Witness *witness;
    Figures *figures; /* NULL while warming up */
    double drawn;
    RenderEntity followed; /* a patroller in the middle of a leg */
    Event impacts[8];
    size_t impact_count;
    bool hit_on_screen[256], hit_on_server[256]; /* by command */
} Eye;

static double distance(Point a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static void settle_shot(Eye *eye, uint32_t command)
{
    if (eye->figures && eye->hit_on_screen[command]) {
        eye->figures->screen_hits++;
        eye->figures->agreed_hits += eye->hit_on_server[command];
    }
    eye->hit_on_screen[command] = eye->hit_on_server[command] = false;
}

static void on_event(void *context, const Event *event)
{
    Eye *eye = context;
    if (!(event->id & RENDER_ID_OWN_SHOT))
        return;
    if (event->type == EVENT_SHOT)
        settle_shot(eye, event->count);
    else if (event->type == EVENT_OWN_HIT)
        eye->hit_on_server[event->count] = true;
    else if (event->type == EVENT_IMPACT && event->end == END_HIT)
        eye->impacts[eye->impact_count++] = *event;
}

static void note_hits_on_moving_enemies(Eye *eye, RenderEntities entities)
{
    for (; eye->impact_count > 0; eye->impact_count--) {
        const Event *impact = &eye->impacts[eye->impact_count - 1];
        const RenderEntity *target = NULL;
        for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
             entity++)
            if (entity_is_enemy(entity->kind) &&
                (!target || distance(entity->at, impact->at) < distance(target->at, impact->at)))
                target = entity;
        eye->hit_on_screen[impact->count] = target && distance(target->velocity, (Point){0}) > 0;
    }
}

static bool is_true(const Eye *eye, const RenderEntity *entity, double drawn)
{
    Tick tick = (Tick)(int64_t)drawn;
    const EntityState *real = witness_state(eye->witness, tick, entity->id);
    if (!real)
        return false;
    tick = witness_moment(eye->witness, tick)->tick;
    Point from = point_of(motion_at(&real->motion, tick));
    Point to = point_of(motion_at(&real->motion, tick + 1));
    double part = drawn - floor(drawn);
    Point at = {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
    return distance(entity->at, at) <= 0.1;
}

static void judge_stride(Eye *eye, RenderEntities entities, int frames_per_second)
{
    RenderEntity next = {0};
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++)
        if (entity->kind == ENTITY_ENEMY + ENEMY_PATROLLER && entity->progress > 0.1 &&
            entity->progress < 0.9 && (!next.kind || entity->id == eye->followed.id))
            next = *entity;
    if (next.kind && eye->followed.kind && next.id == eye->followed.id) {
        double speed = distance(next.at, eye->followed.at) * frames_per_second;
        eye->figures->strides++;
        eye->figures->even_strides += fabs(speed / 5 - 1) <= 0.05;
    }
    eye->followed = next;
}

static void draw(void *context, Guest *guest)
{
    Eye *eye = context;
    ClientStats stats = client_stats(guest->client);
    assert_true(stats.drawn_tick >= eye->drawn);
    eye->drawn = stats.drawn_tick;
    RenderEntities entities = client_render_entities(guest->client);
    note_hits_on_moving_enemies(eye, entities);
    Figures *figures = eye->figures;
    if (!figures)
        return;
    bool all_true = true;
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++) {
        bool right = entity->own || is_true(eye, entity, stats.drawn_tick);
        figures->entities += !entity->own;
        figures->true_entities += !entity->own && right;
        all_true = all_true && right;
    }
    figures->frames++;
    figures->true_frames += all_true;
    figures->delay_ms += (double)stats.draw_delay / MILLISECOND;
    judge_stride(eye, entities, guest->desc.frames_per_second);
}

static ServerDesc open_floor(Setup setup, uint64_t seed)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, seed);
    Rules *rules = &desc.config.room.rules;
    rules->population = 24;
    rules->kinds[ENEMY_PATROLLER] = (KindRules){6, 1, 1};
    rules->kinds[ENEMY_CHASER] = rules->kinds[ENEMY_DODGER] = (KindRules){1, 1, 1};
    if (setup.uncompensated)
        rules->max_rewind_ticks = 0;
    return desc;
}

static void play(Setup setup, uint64_t seed, Figures *figures)
{
    Match *match = match_create(open_floor(setup, seed));
    Witness *witness = allocate(1, sizeof *witness);
    witness_start(witness, match);
    Conditions link = {0};
    if (setup.round_trip_ms > 0)
        link = (Conditions){setup.round_trip_ms * MILLISECOND / 2, 20 * MILLISECOND, .loss = 0.05};
    Eye eyes[GUESTS];
    for (uint64_t i = 0; i < GUESTS; i++) {
        Rover rover = {{seed * 100 + i}, 700 * MILLISECOND, 300 * MILLISECOND, .aims = true};
        eyes[i] = (Eye){.rover = rover, .witness = witness};
        match_add(match, (GuestDesc){.client.listener = {&eyes[i], on_event},
                                     .link = link,
                                     .frames_per_second = setup.frames_per_second,
                                     .context = &eyes[i],
                                     .steer = rover_steer,
                                     .draw = draw});
    }
    assert_true(match_settle(match));
    match_run(match, 5 * SECOND);
    for (int i = 0; i < GUESTS; i++)
        eyes[i].figures = figures;
    match_run(match, SECONDS * SECOND);
    for (int i = 0; i < GUESTS; i++) {
        ClientStats stats = client_stats(match->guests[i]->client);
        figures->steps += (double)stats.steps;
        figures->corrections += (double)stats.corrections;
    }
    match_destroy(match);
    witness_destroy(witness);
    free(witness);
}

static Figures measure(Setup setup)
{
    Figures figures = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        play(setup, seed, &figures);
    assert_true(figures.screen_hits > 500 && figures.steps > 5000 && figures.strides > 10000);
    return figures;
}

static double agreement(Figures figures)
{
    return 100 * figures.agreed_hits / figures.screen_hits;
}

TEST(play_is_smooth_and_fair_up_to_150_ms)
{
    static const int round_trips[] = {0, 50, 150, 300};
    for (size_t i = 0; i < COUNT_OF(round_trips); i++) {
        int round_trip = round_trips[i];
        Figures on = measure((Setup){.round_trip_ms = round_trip});
        Figures off = measure((Setup){.round_trip_ms = round_trip, .uncompensated = true});
        print_message("%3d ms: %.0f of %.0f steps corrected; true things %.3f%%, true frames "
                      "%.2f%%; delay %.0f ms; hits agreed %.1f%% of %.0f, uncompensated %.1f%%\n",
                      round_trip, on.corrections, on.steps, 100 * on.true_entities / on.entities,
                      100 * on.true_frames / on.frames, on.delay_ms / on.frames, agreement(on),
                      on.screen_hits, agreement(off));
        assert_true(on.corrections * 1000 < on.steps);
        assert_between(on.true_frames / on.frames, 0.99, 1);
        if (round_trip <= 150)
            assert_between(agreement(on), 98, 100);
        assert_true(agreement(on) > agreement(off));
    }
}

TEST(steady_motion_advances_evenly_at_any_frame_rate)
{
    static const int rates[] = {60, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Figures figures = {0};
        play((Setup){.round_trip_ms = 150, .frames_per_second = rates[i]}, 1, &figures);
        double even = figures.even_strides / figures.strides;
        print_message("%d frames a second: %.2f%% of %.0f strides within 5%% of the true one\n",
                      rates[i], 100 * even, figures.strides);
        assert_between(even, 0.999, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_is_smooth_and_fair_up_to_150_ms),
        cmocka_unit_test(steady_motion_advances_evenly_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
