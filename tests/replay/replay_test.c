/* What a replay holds, a player's own recording, and files that are cut short or damaged. */
#include "common/base/text.h"
#include "protocol/replay_name.h"
#include "tests/replay/recorded_game.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIXTURE SOURCE_DIR "/tests/fixtures/formats/version-1.arcreplay"

static Tape record(Micros span)
{
    RecordedGame game;
    recorded_game_start(&game, match_defaults(PRESET_CAMPAIGN, 1), 2, (Conditions){0});
    match_run(game.match, span);
    recorded_game_stop(&game);
    assert_int_equal(game.shelf.count, 1);
    return game.shelf.tapes[0];
}

static Playback *play(const Tape *tape, Listener listener)
{
    Problem problem;
    Playback *playback = tape_play(tape, tape->size, listener, &problem);
    if (!playback)
        fail_msg("the replay %s", problem.text);
    return playback;
}

static void play_to_end(Playback *playback)
{
    while (playback_time(playback) < playback_length(playback))
        playback_advance(playback, 1);
}

static void assert_refused(const Tape *tape, size_t size, const char *cause)
{
    Problem problem;
    assert_null(tape_play(tape, size, (Listener){0}, &problem));
    if (!strstr(problem.text, cause))
        fail_msg("\"%s\" does not say \"%s\"", problem.text, cause);
}

static bool tape_contains(const Tape *tape, const void *bytes, size_t size)
{
    Playback *playback = play(tape, (Listener){0});
    const ReplayReader *reader = playback_reader(playback);
    bool is_there = memmem(tape->bytes, tape->size, bytes, size);
    for (const StoredBlock *block = reader->blocks; block < reader->blocks + reader->block_count;
         block++) {
        uint8_t *entries = allocate(block->size, 1);
        assert_true(stored_block_unpack(block, entries));
        is_there |= memmem(entries, block->size, bytes, size) != NULL;
        free(entries);
    }
    playback_close(playback);
    return is_there;
}

TEST(a_replay_holds_names_but_no_password_token_room_name_or_chat)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    text_copy(desc.config.password, sizeof desc.config.password, "plum-pudding");
    RecordedGame game;
    recorded_game_start(&game, desc, 1, (Conditions){0});
    Guest *ada = match_add(game.match, (GuestDesc){.client = {.name = "Ada Lovelace",
                                                              .room = "the-back-room",
                                                              .password = "plum-pudding"}});
    assert_true(match_settle(game.match));
    Tape own = {0};
    client_start_recording(ada->client, tape_output(&own), 0);
    match_run(game.match, SECOND);
    assert_null(client_say(ada->client, "my-secret-words"));
    ResumeTicket ticket;
    assert_true(client_resume_ticket(ada->client, &ticket));
    match_run(game.match, 6 * SECOND);
    recorded_game_stop(&game);

    const Tape *tapes[] = {&own, &game.shelf.tapes[1]};
    for (size_t i = 0; i < COUNT_OF(tapes); i++) {
        assert_true(tape_contains(tapes[i], "Ada Lovelace", 12));
        const char *secrets[] = {"plum-pudding", "the-back-room", "my-secret-words"};
        for (size_t j = 0; j < COUNT_OF(secrets); j++)
            assert_false(tape_contains(tapes[i], secrets[j], strlen(secrets[j])));
        assert_false(tape_contains(tapes[i], ticket.token, TOKEN_BYTES));
    }
    free(own.bytes);
    tape_shelf_destroy(&game.shelf);
}

TEST(each_round_has_a_replay_of_its_own_with_a_name_that_cannot_be_guessed)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    Rules *rules = &desc.config.room.rules;
    rules->player_health = rules->spawn_clearance = 1;
    rules->first_wave_size = 60;
    RecordedGame game;
    recorded_game_start(&game, desc, 1, (Conditions){0});
    while (world_round(match_room(game.match)->world)->number < 3)
        match_run(game.match, 100 * MILLISECOND);
    recorded_game_stop(&game);

    assert_int_equal(game.shelf.count, 2);
    assert_string_not_equal(game.shelf.tapes[0].name, game.shelf.tapes[1].name);
    for (uint32_t i = 0; i < 2; i++) {
        const Tape *tape = &game.shelf.tapes[i];
        assert_true(tape->is_closed && replay_name_is_valid(tape->name, ""));
        Playback *playback = play(tape, (Listener){0});
        const Round *round = &client_room(playback_client(playback))->round;
        assert_true(round->number == i + 1 && round->phase == ROUND_PLAYING);
        play_to_end(playback);
        assert_true(round->number == i + 1 && round->phase == ROUND_OVER);
        playback_close(playback);
    }
    tape_shelf_destroy(&game.shelf);
    assert_false(replay_name_is_valid("20260131-235959-../../../../../../../../etc/passwd", ""));
}

TEST(no_more_than_five_seconds_are_ever_unwritten)
{
    RecordedGame game;
    recorded_game_start(&game, match_defaults(PRESET_BENCH, 1), 1, (Conditions){0});
    Micros began = game.match->now;
    match_run(game.match, 5 * SECOND);
    for (int i = 0; i < 60; i++, match_run(game.match, 300 * MILLISECOND)) {
        Playback *playback = play(game.shelf.tapes, (Listener){0});
        assert_true(micros_to_ticks(game.match->now - began) - playback_length(playback) <
                    5 * TICK_HZ);
        assert_null(playback_fault(playback));
        playback_close(playback);
    }
    recorded_game_stop(&game);
    tape_shelf_destroy(&game.shelf);
}

typedef struct EventCounts {
    uint32_t of[EVENT_OWN_HIT + 1];
} EventCounts;

static void count_event(void *counts, const Event *event)
{
    ((EventCounts *)counts)->of[event->type]++;
}

TEST(events_come_once_at_any_speed_and_never_from_a_seek_or_a_keyframe)
{
    Tape tape = record(40 * SECOND);
    EventCounts slow = {0}, fast = {0}, none = {0};
    Playback *playback = play(&tape, (Listener){&slow, count_event});
    play_to_end(playback);
    uint32_t waves = client_room(playback_client(playback))->round.wave;
    playback_close(playback);
    assert_true(waves > 1 && slow.of[EVENT_DEATH] > 0);
    assert_int_equal(slow.of[EVENT_WAVE], waves);
    assert_in_range(slow.of[EVENT_STAGE], waves, 3 * waves);

    playback = play(&tape, (Listener){&fast, count_event});
    playback_seek(playback, playback_length(playback));
    playback_seek(playback, 0);
    assert_memory_equal(&fast, &none, sizeof none);
    while (playback_time(playback) < playback_length(playback))
        playback_advance(playback, 33.3);
    assert_memory_equal(&fast, &slow, sizeof slow);
    playback_close(playback);
    free(tape.bytes);
}

TEST(a_players_own_view_is_recorded_from_mid_round_over_loss_and_an_outage)
{
    RecordedGame game;
    recorded_game_start(&game, match_defaults(PRESET_CAMPAIGN, 3), 2, BAD_LINK);
    match_run(game.match, 20 * SECOND);
    Guest *guest = game.match->guests[0];
    Tape tape = {0};
    client_start_recording(guest->client, tape_output(&tape), 1234);
    match_run(game.match, 15 * SECOND);
    guest_set_link(guest, (Conditions){.down = true});
    match_run(game.match, 6 * SECOND);
    guest_set_link(guest, (Conditions){0});
    match_run(game.match, 19 * SECOND);
    assert_true(client_is_recording(guest->client));
    client_stop_recording(guest->client);

    EventCounts counts = {0};
    Playback *playback = play(&tape, (Listener){&counts, count_event});
    assert_int_equal(playback_reader(playback)->info.viewer,
                     client_room(guest->client)->own_number);
    assert_int_equal(playback_reader(playback)->info.started, 1234);
    assert_near(playback_length(playback), 40 * TICK_HZ, TICK_HZ / 2.0);
    Playback *sought = play(&tape, (Listener){0});
    while (playback_time(playback) < playback_length(playback)) {
        playback_advance(playback, 47);
        playback_seek(sought, playback_time(playback));
        assert_int_equal(picture_hash(playback_client(sought)),
                         picture_hash(playback_client(playback)));
    }
    assert_null(playback_fault(playback));
    assert_true(counts.of[EVENT_SHOT] > 20);
    assert_int_equal(picture_hash_room(client_room(playback_client(playback))),
                     picture_hash_room(client_room(guest->client)));
    playback_close(sought);
    playback_close(playback);
    free(tape.bytes);
    recorded_game_stop(&game);
    tape_shelf_destroy(&game.shelf);
}

TEST(a_recording_ends_when_the_player_loses_their_place)
{
    RecordedGame game;
    recorded_game_start(&game, match_defaults(PRESET_SURVIVAL, 1), 1, (Conditions){0});
    Tape tape = {0};
    client_start_recording(game.match->guests[0]->client, tape_output(&tape), 0);
    match_run(game.match, 2 * SECOND);
    match_restart_server(game.match, true);
    match_run(game.match, 5 * SECOND);
    assert_false(client_is_recording(game.match->guests[0]->client));
    Playback *playback = play(&tape, (Listener){0});
    assert_near(playback_length(playback), 2 * TICK_HZ, 4);
    playback_close(playback);
    free(tape.bytes);
    recorded_game_stop(&game);
    tape_shelf_destroy(&game.shelf);
}

TEST(a_room_with_more_entities_than_a_snapshot_holds_keeps_its_players_and_its_large_map)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    Rules *rules = &desc.config.room.rules;
    rules->arena_width = rules->arena_height = MAP_MAX_SIDE;
    rules->arena_wall_percent = 9;
    rules->population = rules->enemy_pool.max_size = 3000;
    RecordedGame game;
    recorded_game_start(&game, desc, 1, (Conditions){0});
    match_run(game.match, 2 * SECOND);
    match_add(game.match, (GuestDesc){0});
    match_run(game.match, 3 * SECOND);
    recorded_game_stop(&game);
    Playback *playback = play(game.shelf.tapes, (Listener){0});
    playback_seek(playback, playback_length(playback));
    RenderEntities entities = client_render_entities(playback_client(playback));
    size_t players = 0;
    for (size_t i = 0; i < entities.count; i++)
        players += entities.items[i].kind == ENTITY_PLAYER;
    assert_true(players == 2 && entities.count > 2000 && !playback_fault(playback));
    playback_close(playback);
    tape_shelf_destroy(&game.shelf);
}

TEST(a_file_cut_anywhere_plays_up_to_its_last_whole_block)
{
    Tape tape = record(14 * SECOND);
    double longest = 0;
    for (size_t size = 0; size <= tape.size; size += size < 200 ? 1 : 37) {
        Problem problem;
        Playback *playback = tape_play(&tape, size, (Listener){0}, &problem);
        if (!playback) {
            assert_true(longest == 0 && strstr(problem.text, size ? "ends too soon" : "is empty"));
            continue;
        }
        assert_true(playback_length(playback) >= longest);
        longest = playback_length(playback);
        playback_seek(playback, longest);
        assert_true(playback_time(playback) == longest);
        playback_close(playback);
    }
    assert_near(longest, 12 * TICK_HZ, 6);
    free(tape.bytes);
}

TEST(a_changed_byte_ends_the_replay_before_its_block_and_is_reported)
{
    Tape tape = record(14 * SECOND);
    tape.bytes[tape.size - 20] ^= 1;
    Playback *playback = play(&tape, (Listener){0});
    assert_string_equal(playback_fault(playback), "a checksum is wrong");
    assert_near(playback_length(playback), 12 * TICK_HZ, 6);
    playback_close(playback);

    tape.bytes[200] ^= 1;
    assert_refused(&tape, tape.size, "is damaged: a checksum is wrong");
    tape.bytes[REPLAY_SIGNATURE_BYTES] = REPLAY_VERSION + 1;
    assert_refused(&tape, tape.size, "needs a newer Arcfire");
    tape.bytes[0] = '<';
    assert_refused(&tape, tape.size, "is not an Arcfire replay");
    free(tape.bytes);
}

static void add_block(Tape *tape, ReplayBlockHeader header, uint8_t filler)
{
    ReplayBlock *block = allocate(1, sizeof *block + header.size);
    block->header = header;
    memset(block->entries, filler, header.size);
    tape_add_part(tape, replay_pack_block(block));
    free(block);
}

TEST(a_well_framed_block_of_nonsense_ends_the_replay_whether_played_or_sought)
{
    Tape tape = record(6 * SECOND);
    Playback *playback = play(&tape, (Listener){0});
    uint32_t end = (uint32_t)playback_length(playback);
    playback_close(playback);
    for (uint32_t i = 1; i <= 20; i++)
        add_block(&tape,
                  (ReplayBlockHeader){true, end + 100 * i, end + 100 * i, 5000, .mark_count = 0},
                  1);
    for (int seeks = 0; seeks < 2; seeks++) {
        playback = play(&tape, (Listener){0});
        if (seeks)
            playback_seek(playback, playback_length(playback));
        play_to_end(playback);
        assert_non_null(playback_fault(playback));
        assert_between(playback_length(playback), 4 * TICK_HZ, end);
        playback_close(playback);
    }
    free(tape.bytes);
}

/* The tape's first block alone, with that many copies of a message as its keyframe opens. */
static Tape flood_keyframe(const Tape *tape, const Message *message, size_t copies)
{
    uint8_t entry[1 + MESSAGE_MAX_BYTES];
    entry[0] = (uint8_t)message_write(message, entry + 1);
    size_t entry_size = 1u + entry[0], added = copies * entry_size;
    Playback *playback = play(tape, (Listener){0});
    const ReplayReader *reader = playback_reader(playback);
    ReplayBlock *block = allocate(1, sizeof *block + added + reader->blocks->size);
    block->header = (ReplayBlockHeader){true, 0, reader->blocks->end,
                                        (uint32_t)added + reader->blocks->size, .mark_count = 0};
    assert_true(stored_block_unpack(reader->blocks, block->entries + added));
    for (size_t i = 0; i < copies; i++)
        memcpy(block->entries + 1 + i * entry_size, entry, entry_size);
    Tape flooded = {0};
    tape_add_part(&flooded, replay_pack_header(&reader->info));
    tape_add_part(&flooded, replay_pack_block(block));
    free(block);
    playback_close(playback);
    return flooded;
}

TEST(a_block_that_is_flooded_with_maps_or_rules_is_refused)
{
    static const Message costly[] = {{MESSAGE_MAP, .map = {.width = 512, .height = 512}},
                                     {.type = MESSAGE_RULES}};
    Tape tape = record(5 * SECOND);
    for (size_t i = 0; i < COUNT_OF(costly); i++) {
        Tape busy = flood_keyframe(&tape, &costly[i], 4000);
        playback_close(play(&busy, (Listener){0}));
        Tape hostile = flood_keyframe(&tape, &costly[i], 4097);
        assert_refused(&hostile, hostile.size, "too many rules and maps");
        free(busy.bytes);
        free(hostile.bytes);
    }
    free(tape.bytes);
}

TEST(the_fixture_of_version_1_plays)
{
    Tape tape = {0};
    FILE *file = fopen(FIXTURE, "rbe");
    assert_non_null(file);
    uint8_t bytes[4096];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file)) > 0;)
        tape_append(&tape, bytes, size);
    fclose(file);
    EventCounts counts = {0};
    Playback *playback = play(&tape, (Listener){&counts, count_event});
    play_to_end(playback);
    const RoomState *room = client_room(playback_client(playback));
    assert_string_equal(playback_reader(playback)->info.title, "Campaign");
    assert_true(playback_length(playback) == 3340);
    assert_int_equal(playback_reader(playback)->mark_count, 3);
    assert_int_equal(room->round.wave, 5);
    assert_int_equal(counts.of[EVENT_DEATH], 22);
    assert_int_equal(counts.of[EVENT_SHOT], 725);
    assert_null(playback_fault(playback));
    playback_close(playback);
    free(tape.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_holds_names_but_no_password_token_room_name_or_chat),
        cmocka_unit_test(each_round_has_a_replay_of_its_own_with_a_name_that_cannot_be_guessed),
        cmocka_unit_test(no_more_than_five_seconds_are_ever_unwritten),
        cmocka_unit_test(events_come_once_at_any_speed_and_never_from_a_seek_or_a_keyframe),
        cmocka_unit_test(a_players_own_view_is_recorded_from_mid_round_over_loss_and_an_outage),
        cmocka_unit_test(a_recording_ends_when_the_player_loses_their_place),
        cmocka_unit_test(
            a_room_with_more_entities_than_a_snapshot_holds_keeps_its_players_and_its_large_map),
        cmocka_unit_test(a_file_cut_anywhere_plays_up_to_its_last_whole_block),
        cmocka_unit_test(a_changed_byte_ends_the_replay_before_its_block_and_is_reported),
        cmocka_unit_test(a_well_framed_block_of_nonsense_ends_the_replay_whether_played_or_sought),
        cmocka_unit_test(a_block_that_is_flooded_with_maps_or_rules_is_refused),
        cmocka_unit_test(the_fixture_of_version_1_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
