#include "protocol/input.h"
#include "protocol/message.h"
#include "protocol/snapshot_history.h"
#include "tests/support/test.h"
#include "tests/support/witness.h"

#include <string.h>

TEST(numbers_have_the_documented_bytes)
{
    uint8_t bytes[16];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_varint(&stream, &(uint32_t){300}, UINT32_MAX);
    stream_signed(&stream, &(int32_t){-3}, -9, 9);
    stream_u16(&stream, &(uint16_t){0x1234});
    stream_point(&stream, &(Vec2){FIXED_ONE, -FIXED_HALF});
    assert_int_equal(stream.at, 9);
    assert_memory_equal(bytes, "\xac\x02\x05\x34\x12\x40\x00\xe0\xff", 9);
}

TEST(a_failed_read_stays_failed_and_gives_values_in_range)
{
    Stream stream = stream_reader((uint8_t[]){0xff, 0xff, 0xff, 0xff, 0x7f, 5, 5}, 7);
    uint32_t count = 9;
    int32_t side = 9;
    stream_varint(&stream, &count, UINT32_MAX);
    stream_signed(&stream, &side, 1, 512);
    assert_string_equal(stream.error, "a number in it is out of range");
    assert_int_equal(count, 0);
    assert_int_equal(side, 1);
}

static void fill(char *text, size_t size)
{
    memset(text, 'x', size - 1);
}

static Message largest(MessageType type)
{
    Message message;
    memset(&message, 0, sizeof message);
    message.type = (uint8_t)type;
    Tile corner = {-MAP_MAX_SIDE, MAP_MAX_SIDE};
    for (uint32_t *n = &message.rules.count; type == MESSAGE_RULES && *n < RULE_ROWS; ++*n) {
        fill(message.rules.rows[*n].name, RULE_NAME_SIZE);
        message.rules.rows[*n].value = INT32_MIN;
    }
    for (uint32_t *n = &message.members.count; type == MESSAGE_MEMBERS && *n < MEMBER_ROWS; ++*n) {
        fill(message.members.rows[*n].name, NAME_SIZE);
        message.members.rows[*n].number = PLAYER_MAX_NUMBER;
    }
    for (uint32_t *n = &message.cells.count; type == MESSAGE_CELLS && *n < MAP_RUNS; ++*n)
        message.cells.runs[*n].length = MAP_MAX_RUN;
    for (uint32_t *n = &message.changes.count; type == MESSAGE_CHANGES && *n < CHANGE_ROWS; ++*n)
        message.changes.rows[*n].tile = corner;
    for (uint32_t *n = &message.scores.count; type == MESSAGE_SCORES && *n < SCORE_ROWS; ++*n)
        message.scores.rows[*n] =
            (ScoreRow){PLAYER_MAX_NUMBER, UINT32_MAX, UINT32_MAX, UINT32_MAX, 255, corner};
    if (type == MESSAGE_MAP)
        message.map = (MapHeader){.width = MAP_MAX_SIDE, .height = MAP_MAX_SIDE};
    if (type == MESSAGE_JOIN) {
        message.join.flags = JOIN_RESUME;
        fill(message.join.name, sizeof message.join.name);
        fill(message.join.room, sizeof message.join.room);
        fill(message.join.password, sizeof message.join.password);
    }
    return message;
}

TEST(the_largest_of_each_message_fits_a_packet_and_no_shorter_part_of_it_is_read)
{
    for (MessageType type = MESSAGE_HELLO; type <= MESSAGE_LINE; type++) {
        Message message = largest(type), read;
        uint8_t bytes[MESSAGE_MAX_BYTES], again[MESSAGE_MAX_BYTES];
        size_t size = message_write(&message, bytes);
        assert_null(message_read(&read, bytes, size));
        assert_int_equal(message_write(&read, again), size);
        assert_memory_equal(bytes, again, size);
        for (size_t part = 0; part < size; part++)
            assert_non_null(message_read(&read, bytes, part));
    }
}

TEST(the_largest_record_and_header_fit_their_stated_sizes)
{
    Vec2 far = {-300 * FIXED_ONE - MOTION_GRAIN, 300 * FIXED_ONE};
    for (int kind = 0; kind < ENTITY_ENEMY + ENEMY_KIND_COUNT; kind++) {
        EntityState written = {.motion = {far, far, 70000, MOTION_MAX_TICKS, 16 * FIXED_ONE},
                               .id = (ENTITY_MAX_COUNT << ENTITY_GENERATION_BITS) - 1,
                               .end_tick = 90000,
                               .player = PLAYER_MAX_NUMBER,
                               .kind = (uint8_t)kind,
                               .end = END_VANISHED,
                               .early = 15};
        EntityState read = {0};
        uint8_t bytes[RECORD_MAX_BYTES];
        Stream out = stream_writer(bytes, sizeof bytes);
        stream_record(&out, &written, 90000);
        Stream in = stream_reader(bytes, out.at);
        stream_record(&in, &read, 90000);
        assert_true(!out.error && !in.error && read.motion.start == 70000);
        assert_int_equal(state_fingerprint(&read), state_fingerprint(&written));
    }
    SnapshotHeader header = {.echoes = true,
                             .playing = true,
                             .tile = {-256, -256},
                             .scores = true,
                             .score = UINT32_MAX,
                             .removals = 2048,
                             .records = 2048};
    uint8_t bytes[SNAPSHOT_HEADER_MAX_BYTES];
    Stream out = stream_writer(bytes, sizeof bytes);
    stream_snapshot_header(&out, &header);
    assert_null(out.error);
}

TEST(a_record_of_an_unknown_kind_with_an_extension_is_read_past)
{
    const uint8_t bytes[] = {0x21, 99, 0x84, 7, 0, 2, 3, 2, 0xaa, 0xbb, 0x55};
    EntityState read = {0};
    Stream stream = stream_reader(bytes, sizeof bytes);
    stream_record(&stream, &read, 0);
    assert_null(stream.error);
    assert_int_equal(stream_left(&stream), 1);
    assert_true(vec2_equal(read.motion.to, (Vec2){FIXED_ONE, -2 * FIXED_ONE}));
}

TEST(a_history_keeps_the_last_frames_whole_however_it_moves_them)
{
    SnapshotHistory history;
    Rng rng = {1};
    uint32_t items[100];
    snapshot_history_init(&history, sizeof items[0], 8);
    for (Tick tick = 1, oldest = 1; tick < 2000; tick++) {
        for (uint32_t i = 0; i < COUNT_OF(items); i++)
            items[i] = tick + i;
        snapshot_history_push(&history, (StoredSnapshot){.tick = tick, .count = tick * 7 % 100},
                              items);
        if (rng_percent(&rng, 4))
            oldest = (Tick)rng_between(&rng, (int32_t)oldest, (int32_t)tick);
        snapshot_history_drop_before(&history, oldest);
        for (Tick kept = tick; kept > 0 && tick - kept <= SNAPSHOT_RING; kept--) {
            const StoredSnapshot *frame = snapshot_history_find(&history, kept);
            assert_int_equal(frame != NULL, kept >= oldest && tick - kept < SNAPSHOT_RING);
            for (uint32_t i = 0; frame && i < frame->count; i++)
                assert_int_equal(((const uint32_t *)snapshot_history_items(&history, frame))[i],
                                 kept + i);
        }
    }
    snapshot_history_destroy(&history);
}

TEST(a_maps_caption_is_optional_and_other_trailing_bytes_are_no_caption)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Message plain = {.type = MESSAGE_MAP, .map = {.width = 30, .height = 20}}, drawn = plain, read;
    drawn.map.caption = (MapCaption){"Keep", "Ada", LOOK_TEMPLE};
    size_t plain_size = message_write(&plain, bytes), size = message_write(&drawn, bytes);
    assert_int_equal(plain_size, 3);
    assert_null(message_read(&read, bytes, size));
    assert_memory_equal(&read.map.caption, &drawn.map.caption, sizeof(MapCaption));
    while (--size >= plain_size) {
        assert_null(message_read(&read, bytes, size));
        assert_memory_equal(&read.map.caption, &plain.map.caption, sizeof(MapCaption));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maps_caption_is_optional_and_other_trailing_bytes_are_no_caption),
        cmocka_unit_test(numbers_have_the_documented_bytes),
        cmocka_unit_test(a_failed_read_stays_failed_and_gives_values_in_range),
        cmocka_unit_test(
            the_largest_of_each_message_fits_a_packet_and_no_shorter_part_of_it_is_read),
        cmocka_unit_test(the_largest_record_and_header_fit_their_stated_sizes),
        cmocka_unit_test(a_record_of_an_unknown_kind_with_an_extension_is_read_past),
        cmocka_unit_test(a_history_keeps_the_last_frames_whole_however_it_moves_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
