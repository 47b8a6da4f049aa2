/* Protocol 1 as it was released. A failure here means that released clients would break: mend the
 * code, and never the fixture. A later release may add to the end of a message. */
#include "common/options/text_file.h"
#include "common/rules/rules.h"
#include "protocol/input.h"
#include "protocol/message.h"
#include "protocol/snapshot.h"
#include "tests/support/test.h"
#include "tests/support/witness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIXTURE SOURCE_DIR "/tests/fixtures/protocol-1.txt"

/* Gives the rest of the line that opens with these words. The caller frees it. */
static char *recorded(const char *group, const char *name)
{
    char opening[128], *text = text_file_read(FIXTURE, &(Problem){""});
    assert_non_null(text);
    snprintf(opening, sizeof opening, "\n%s %s ", group, name);
    const char *line = strstr(text, opening);
    char *rest =
        line ? strndup(line + strlen(opening), strcspn(line + strlen(opening), "\n")) : NULL;
    free(text);
    return rest;
}

/* What is written now must open with the recorded bytes, which this gives for reading. */
static Stream check_bytes(const char *group, const char *name, uint8_t *bytes, size_t size)
{
    char hex[2 * MESSAGE_MAX_BYTES + 1] = "", *wanted = recorded(group, name);
    for (size_t i = 0; i < size; i++)
        snprintf(hex + 2 * i, 3, "%02x", bytes[i]);
    if (!wanted || strncmp(hex, wanted, strlen(wanted)) != 0)
        fail_msg("%s %s %s", group, name, hex);
    size = wanted ? strlen(wanted) / 2 : 0;
    free(wanted);
    return stream_reader(bytes, size);
}

/* clang-format off */
static const struct {
    const char *name;
    Message message;
} messages[] = {
    {"hello",   {MESSAGE_HELLO,   .hello = {1, 3, {7, 8, 9}}}},
    {"keys",    {MESSAGE_KEYS,    .keys = {1, {1, 2}, {3, 4}}}},
    {"goodbye", {MESSAGE_GOODBYE, .goodbye = {REASON_KICKED, "Bye."}}},
    {"join",    {MESSAGE_JOIN,    .join = {JOIN_SPECTATE, "Zoë", "den", "sesame", {0}, 0}}},
    {"resume",  {MESSAGE_JOIN,    .join = {JOIN_RESUME, "Ada", "", "", {5, 6}, 300}}},
    {"welcome", {MESSAGE_WELCOME, .welcome = {130, {5, 6}, "den", "Arcfire", 41, 2}}},
    {"rules",   {MESSAGE_RULES,   .rules = {2, {{"player_step", 6}, {"later", -3}}}}},
    {"map",     {MESSAGE_MAP,     .map = {41, 512}}},
    {"cells",   {MESSAGE_CELLS,   .cells = {3, {{CELL_FLOOR, 200}, {CELL_WALL, 1}, {0x32, 2}}}}},
    {"changes", {MESSAGE_CHANGES, .changes = {1, {{{-3, 100}, 0x12}}}}},
    {"members", {MESSAGE_MEMBERS, .members = {4, {{1, PRESENCE_PLAYING, "a"}, {2, PRESENCE_AWAY, "b"},
                                                  {3, PRESENCE_SPECTATING, "c"},
                                                  {4, PRESENCE_GONE, "d"}}}}},
    {"scores",  {MESSAGE_SCORES,  .scores = {150, 1, {{2, 1000, 7, 3, 4, {-5, 6}}}}}},
    {"round",   {MESSAGE_ROUND,   .round = {.number = 2, .wave = 9, .phase = ROUND_OVER,
                                            .next_tick = 0x1234}}},
    {"say",     {MESSAGE_SAY,     .say = {"안녕"}}},
    {"line",    {MESSAGE_LINE,    .line = {42, LINE_DOWNED, 3, "Ada", "chaser"}}},
};

static const struct {
    const char *name;
    EntityState state;
} records[] = {
    {"player", {{{1024, -2048}, {4096, -2048}, 500, 18, 0}, .id = 0x35, .player = 2,
                .kind = ENTITY_PLAYER, .health = 4, .hurts = 5, .life = 2, .safe = true}},
    {"away",   {{{0, 0}, {0, 0}, 400, 0, 0}, .id = 1, .player = 300, .away = true}},
    {"bolt",   {{{16, 32}, {-4000, 48}, 490, 30, 0}, .id = 0x1234, .end_tick = 497, .player = 2,
                .kind = BOLT_KIND, .end = END_HIT, .early = 9, .command = 77}},
    {"lob",    {{{16, 32}, {-4000, 48}, 490, 30, 1024}, .id = 9, .player = 1, .kind = LOB_KIND}},
    {"fire",   {{{0, -8192}, {0, 1024}, 480, 90, 0}, .id = 10, .end_tick = 481, .kind = ENTITY_FIRE,
                .end = END_BLOCKED}},
    {"pickup", {{{1024, 1024}, {1024, 1024}, 100, 0, 0}, .id = 11, .end_tick = 499, .player = 3,
                .kind = ENTITY_PICKUP, .end = END_TAKEN}},
    {"patroller", {{{160, 320}, {480, 640}, 620, 200, 0}, .id = 12, .end_tick = 498, .player = 3,
                   .kind = ENTITY_ENEMY + ENEMY_PATROLLER, .end = END_KILLED, .hurts = 3}},
    {"chaser", {{{0, 0}, {1024, 1024}, 495, 20, 0}, .id = 13, .end_tick = 499,
                .kind = ENTITY_ENEMY + ENEMY_CHASER, .end = END_VANISHED, .health = 3}},
    {"dodger", {{{16, 0}, {2048, 0}, 495, 40, 0}, .id = 14, .kind = ENTITY_ENEMY + ENEMY_DODGER,
                .health = 2}},
};
/* clang-format on */

TEST(control_messages_have_their_released_bytes)
{
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        uint8_t bytes[MESSAGE_MAX_BYTES], again[MESSAGE_MAX_BYTES];
        Stream in = check_bytes("message", messages[i].name, bytes,
                                message_write(&messages[i].message, bytes));
        Message read;
        assert_null(message_read(&read, in.in, in.size));
        message_write(&read, again);
        assert_memory_equal(again, bytes, in.size);
    }
}

TEST(records_have_their_released_bytes)
{
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        uint8_t bytes[MESSAGE_MAX_BYTES];
        EntityState written = records[i].state, read = {0};
        Stream out = stream_writer(bytes, sizeof bytes);
        stream_record(&out, &written, 500);
        Stream in = check_bytes("record", records[i].name, bytes, out.at);
        stream_record(&in, &read, 500);
        assert_true(!in.error && in.at == out.at);
        assert_int_equal(state_fingerprint(&read), state_fingerprint(&written));
    }
}

TEST(inputs_have_their_released_bytes)
{
    InputMessage inputs[] = {
        {.acknowledges = true,
         .acknowledged_tick = 0x1234,
         .snapshots = 7,
         .optimistic = true,
         .first = 254,
         .count = 4,
         .commands = {{.type = COMMAND_STEP, .direction = DIRECTION_SOUTH_EAST},
                      {.type = COMMAND_CHOP, .direction = DIRECTION_NORTH},
                      {{1024, -512}, 0x1230, 3, COMMAND_SHOT, 0, WEAPON_BOLT},
                      {{-16, 16}, 0x1231, 255, COMMAND_SHOT, 0, WEAPON_LOB}}},
        {.pings = true, .ping = 0xabcd, .looks = true, .look = {2048, -1024}},
        {.loading = true},
    };
    static const char *const names[] = {"playing", "watching", "loading"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        uint8_t bytes[MESSAGE_MAX_BYTES];
        Stream out = stream_writer(bytes, sizeof bytes);
        stream_input(&out, &inputs[i]);
        Stream in = check_bytes("input", names[i], bytes, out.at);
        InputMessage read = {0};
        stream_input(&in, &read);
        assert_true(!in.error && read.count == inputs[i].count && read.ping == inputs[i].ping);
    }
}

TEST(snapshot_headers_have_their_released_bytes)
{
    SnapshotHeader headers[] = {
        {.tick = 0x1234,
         .sequence = 9,
         .baseline_ticks = 2,
         .chained = true,
         .playing = true,
         .commands_run = 200,
         .step_waited = 1,
         .tile = {-7, 70},
         .removals = 1,
         .records = 130},
        {.cut = true, .echoes = true, .ping = 0xabcd, .ping_held_ms = 12},
        {.playing = true, .scores = true, .score = 1000},
    };
    static const char *const names[] = {"playing", "watching", "scoring"};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        uint8_t bytes[MESSAGE_MAX_BYTES];
        Stream out = stream_writer(bytes, sizeof bytes);
        stream_snapshot_header(&out, &headers[i]);
        Stream in = check_bytes("snapshot", names[i], bytes, out.at);
        stream_snapshot_header(&in, &(SnapshotHeader){0});
        assert_true(!in.error && in.at == out.at);
    }
}

TEST(reasons_and_rules_keep_their_names_and_numbers)
{
    size_t reasons = 0, rules = 0;
    for (Reason reason = 0; reason < REASON_COUNT; reason++) {
        char *line = recorded("reason", reason_name(reason));
        reasons += line && strtol(line, NULL, 10) == reason;
        free(line);
    }
    assert_int_equal(reasons, 23);
    for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++) {
        char *line = recorded("rule", rule->name), *text;
        if (!line)
            continue;
        long wanted = strtol(line, &text, 10);
        Rules values = {0};
        assert_true(option_parse(rule, &values, text + 1, &(Problem){""}));
        assert_int_equal(option_load(rule, &values), wanted);
        free(line);
        rules++;
    }
    assert_int_equal(rules, 77);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_messages_have_their_released_bytes),
        cmocka_unit_test(records_have_their_released_bytes),
        cmocka_unit_test(inputs_have_their_released_bytes),
        cmocka_unit_test(snapshot_headers_have_their_released_bytes),
        cmocka_unit_test(reasons_and_rules_keep_their_names_and_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
