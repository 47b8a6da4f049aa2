/* The bytes of CAPABILITY_RESEND, as docs/protocol.md gives them, and how much is repeated. */
#include "protocol/input.h"
#include "protocol/redundancy.h"
#include "protocol/snapshot.h"
#include "tests/support/test.h"

TEST(an_incremental_header_has_only_the_parts_that_its_flags_name)
{
    uint8_t bytes[SNAPSHOT_HEADER_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_snapshot_header(&stream, &(SnapshotHeader){.incremental = true, .tick = 0x1234});
    assert_int_equal(stream.at, 3);
    assert_memory_equal(bytes, "\x80\x34\x12", 3);

    const uint8_t full[] = {0xff, 0x34, 0x12, 1, 2, 3, 9, 2, 6, 3, 70, 1, 0xee, 5};
    SnapshotHeader header = {0};
    stream = stream_reader(full, sizeof full);
    stream_snapshot_header(&stream, &header);
    assert_true(!stream.error && stream_left(&stream) == 0 && header.incremental && header.cut);
    assert_true(header.ping == 0x201 && header.commands_run == 9 && header.step_waited == 2);
    assert_true(header.tile.x == 3 && header.tile.y == -2);
    assert_true(header.score == 70 && header.removals == 5);
}

TEST(an_amendment_and_the_motion_make_the_whole_record)
{
    EntityState bolt = {.id = 300,
                        .kind = 1,
                        .motion = motion_line((Vec2){16, 32}, (Vec2){4096, 0}, 70000, 30),
                        .player = 2,
                        .command = 7,
                        .end = END_HIT,
                        .end_tick = 70012};
    uint8_t whole[RECORD_MAX_BYTES], amendment[RECORD_MAX_BYTES];
    Stream record = stream_writer(whole, sizeof whole);
    Stream stream = stream_writer(amendment, sizeof amendment);
    stream_record(&record, &bolt, 70014);
    write_amendment(&stream, whole, record.at);
    assert_int_equal(stream.at, 8);
    assert_memory_equal(amendment, "\xac\x02\x81\x71\x02\x07\x01\x18", 8);

    EntityState read = {0};
    stream = stream_reader(amendment, stream.at);
    assert_false(read_incremental_record(&stream, &read, 70014));
    amendment_complete(&read, &bolt.motion);
    assert_true(!stream.error && read.id == 300 && read.kind == 1 && read.end_tick == 70012);
}

TEST(a_receipt_is_the_sequence_and_the_missing_bits)
{
    uint8_t bytes[8];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_input_receipt(&stream, &(InputMessage){.sequence = 200, .missing = 0x81});
    assert_int_equal(stream.at, 3);
    assert_memory_equal(bytes, "\xc8\x81\x01", 3);
}

static double mean_repeats(int one_lost_in)
{
    Redundancy redundancy = {0};
    uint32_t total = 0;
    for (int i = 1; i <= 12000; i++) {
        redundancy_note_arrival(&redundancy, i % (one_lost_in - 1) == 0);
        uint32_t repeats = redundancy_take(&redundancy);
        total += i > 2000 ? repeats : 0;
    }
    return total / 10000.0;
}

TEST(repeats_follow_the_loss)
{
    assert_true(mean_repeats(100000) == 0);
    assert_near(mean_repeats(200), 0.7, 0.1);
    assert_near(mean_repeats(20), MOST_REPEATS, 0.1);
    assert_true(mean_repeats(2) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_incremental_header_has_only_the_parts_that_its_flags_name),
        cmocka_unit_test(an_amendment_and_the_motion_make_the_whole_record),
        cmocka_unit_test(a_receipt_is_the_sequence_and_the_missing_bits),
        cmocka_unit_test(repeats_follow_the_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
