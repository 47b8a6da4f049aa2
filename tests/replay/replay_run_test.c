/* Four bots play a whole campaign, which a spectator watches and the server records. */
#include "client/core/state.h"
#include "common/rules/view.h"
#include "tests/replay/recorded_game.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>

/* What the spectator showed at one tick. */
typedef struct LiveFrame {
    double drawn;
    Point look;
    size_t first, count; /* of its entities' hashes */
    bool is_guess;       /* it was past the newest snapshot, where a replay knows better */
} LiveFrame;

typedef struct LiveView {
    Point look;
    LiveFrame *frames;
    uint64_t *entities;
    size_t frame_count, entity_count;
    uint64_t *rooms; /* the room's hash with each snapshot, by its tick from the first */
    int64_t first_tick, last_tick;
} LiveView;

enum { MOST_FRAMES = 40 * 60 * TICK_HZ, MOST_ENTITIES = 200 * MOST_FRAMES };

static RecordedGame game;
static LiveView live;

static Controls look_at_a_player(void *context, Client *client, Micros now)
{
    (void)context;
    (void)now;
    RenderEntities entities = client_render_entities(client);
    for (size_t i = 0; i < entities.count; i++)
        if (entities.items[i].kind == ENTITY_PLAYER && entities.items[i].player == 1)
            live.look = entities.items[i].at;
    Controls controls = CONTROLS_IDLE;
    controls.look = live.look;
    return controls;
}

static bool is_on_screen(const RenderEntity *entity, Point look)
{
    return fabs(entity->at.x - look.x) <= fixed_to_units(VIEW_HALF_WIDTH) &&
           fabs(entity->at.y - look.y) <= fixed_to_units(VIEW_HALF_HEIGHT);
}

static void keep_frame(void *context, Guest *guest)
{
    (void)context;
    Client *client = guest->client;
    if (client_status(client)->phase != CLIENT_PLAYING)
        return;
    live.first_tick = live.first_tick ? live.first_tick : client->tick;
    if (client->tick != live.last_tick && room_state_has_map(client_room(client)))
        live.rooms[client->tick - live.first_tick] = picture_hash_room(client_room(client));
    live.last_tick = client->tick;

    LiveFrame *frame = &live.frames[live.frame_count++];
    *frame = (LiveFrame){client_stats(client).drawn_tick, live.look, live.entity_count, 0,
                         client->clock.drawn > client->clock.newest};
    RenderEntities entities = client_render_entities(client);
    for (size_t i = 0; i < entities.count; i++)
        if (is_on_screen(&entities.items[i], live.look))
            live.entities[frame->first + frame->count++] = picture_hash_entity(&entities.items[i]);
    live.entity_count += frame->count;
}

static int play(void **state)
{
    (void)state;
    live = (LiveView){.frames = allocate(MOST_FRAMES, sizeof(LiveFrame)),
                      .entities = allocate(MOST_ENTITIES, sizeof(uint64_t)),
                      .rooms = allocate(MOST_FRAMES, sizeof(uint64_t))};
    recorded_game_start(&game, match_defaults(PRESET_CAMPAIGN, 2), 4, (Conditions){0});
    match_add(game.match, (GuestDesc){.client = {.spectate = true, .wish.knows_rooms = true},
                                      .steer = look_at_a_player,
                                      .draw = keep_frame});
    recorded_game_finish_run(&game);
    recorded_game_stop(&game);
    return 0;
}

static int forget(void **state)
{
    (void)state;
    tape_shelf_destroy(&game.shelf);
    free(live.frames);
    free(live.entities);
    free(live.rooms);
    return 0;
}

static Playback *open_run(void)
{
    Problem problem;
    assert_int_equal(game.shelf.count, 1);
    Playback *playback =
        tape_play(game.shelf.tapes, game.shelf.tapes->size, (Listener){0}, &problem);
    assert_non_null(playback);
    return playback;
}

TEST(a_run_takes_at_most_3_mb_for_15_minutes_and_marks_its_waves_bosses_and_downs)
{
    Playback *playback = open_run();
    double minutes = playback_length(playback) / TICK_HZ / 60;
    double megabytes = (double)game.shelf.tapes->size / 1e6;
    print_message("%.1f minutes in %.2f MB, which is %.2f MB for 15\n", minutes, megabytes,
                  megabytes * 15 / minutes);
    assert_true(minutes > 10 && megabytes * 15 / minutes <= 3);
    const ReplayReader *reader = playback_reader(playback);
    uint32_t counts[MARK_KINDS] = {0};
    for (uint32_t i = 0; i < reader->mark_count; i++)
        counts[reader->marks[i].kind]++;
    assert_int_equal(counts[MARK_WAVE], CAMPAIGN_WAVES);
    assert_int_equal(counts[MARK_BOSS], 4);
    assert_true(counts[MARK_DOWN] > 0);
    playback_close(playback);
}

/* Both count ticks with the same low 16 bits. */
static double time_of(Playback *playback, double live_tick)
{
    double start = client_stats(playback_client(playback)).drawn_tick - playback_time(playback);
    return live_tick - start - 65536 * floor(((double)live.first_tick - start) / 65536);
}

TEST(each_frame_shows_what_a_live_spectator_was_shown)
{
    Playback *playback = open_run();
    size_t frames = 0, differing = 0, wrong_guesses = 0;
    for (const LiveFrame *frame = live.frames; frame < live.frames + live.frame_count; frame++) {
        double time = time_of(playback, frame->drawn);
        if (time > playback_length(playback))
            break;
        playback_advance(playback, time - playback_time(playback));
        uint64_t difference = 0;
        for (size_t i = 0; i < frame->count; i++)
            difference += live.entities[frame->first + i];
        RenderEntities entities = client_render_entities(playback_client(playback));
        for (size_t i = 0; i < entities.count; i++)
            if (is_on_screen(&entities.items[i], frame->look))
                difference -= picture_hash_entity(&entities.items[i]);
        frames++;
        (*(frame->is_guess ? &wrong_guesses : &differing)) += difference != 0;
    }
    print_message("in %zu of %zu frames the spectator guessed wrongly\n", wrong_guesses, frames);
    assert_true(wrong_guesses * 1000 < frames);
    assert_true(frames > (size_t)10 * 60 * TICK_HZ);
    assert_int_equal(differing, 0);
    playback_close(playback);
}

TEST(each_snapshot_has_the_map_the_round_and_the_builds_that_a_live_spectator_had)
{
    Playback *playback = open_run();
    const Client *client = playback_client(playback);
    size_t compared = 0;
    for (; playback_time(playback) < playback_length(playback); playback_advance(playback, 1)) {
        double newest =
            (double)client->tick - client_stats(client).drawn_tick + playback_time(playback);
        int64_t index = llround(newest - time_of(playback, (double)live.first_tick));
        if (index < 0 || !live.rooms[index])
            continue;
        assert_int_equal(picture_hash_room(client_room(client)), live.rooms[index]);
        compared++;
    }
    assert_true(compared > (size_t)10 * 60 * TICK_HZ);
    playback_close(playback);
}

TEST(seeking_gives_the_picture_that_playing_gives)
{
    Playback *played = open_run(), *sought = open_run();
    Rng rng = {1};
    size_t differing = 0, seeks = 0;
    while (playback_time(played) < playback_length(played)) {
        playback_advance(played, rng_between(&rng, 1, 160) / 4.0);
        if (rng_percent(&rng, 10))
            playback_seek(sought, rng_between(&rng, 0, (int32_t)playback_length(sought)));
        playback_seek(sought, playback_time(played));
        seeks++;
        differing += picture_hash(playback_client(sought)) != picture_hash(playback_client(played));
    }
    print_message("%zu of %zu seeks differ\n", differing, seeks);
    assert_int_equal(differing, 0);
    assert_null(playback_fault(played));
    playback_close(played);
    playback_close(sought);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_run_takes_at_most_3_mb_for_15_minutes_and_marks_its_waves_bosses_and_downs),
        cmocka_unit_test(each_frame_shows_what_a_live_spectator_was_shown),
        cmocka_unit_test(
            each_snapshot_has_the_map_the_round_and_the_builds_that_a_live_spectator_had),
        cmocka_unit_test(seeking_gives_the_picture_that_playing_gives),
    };
    return cmocka_run_group_tests(tests, play, forget);
}
