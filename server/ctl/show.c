#include "server/ctl/show.h"

#include "common/base/text.h"

#include <stdio.h>

enum { PRINTABLE_TEXT_SIZE = 256, MINUTE = 60, HOUR = 3600, MIB = 1 << 20 };

typedef struct PrintableText {
    char text[PRINTABLE_TEXT_SIZE];
} PrintableText;

static PrintableText text_of(const json_t *object, const char *key)
{
    PrintableText shown;
    const char *text = json_string_value(json_object_get(object, key));
    text_copy_clean(shown.text, sizeof shown.text, text ? text : "");
    return shown;
}

static double number_of(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static PrintableText span_of(const json_t *object, const char *key)
{
    PrintableText shown;
    unsigned seconds = (unsigned)CLAMP(number_of(object, key), 0, UINT32_MAX);
    snprintf(shown.text, sizeof shown.text, "%u:%02u:%02u", seconds / HOUR, seconds % HOUR / MINUTE,
             seconds % MINUTE);
    return shown;
}

void show_status(const json_t *answer)
{
    const json_t *tick = json_object_get(answer, "tick_ms");
    printf("name      %s\n", text_of(answer, "name").text);
    printf("state     %s, up %s\n", text_of(answer, "state").text,
           span_of(answer, "uptime_seconds").text);
    printf("release   %s, preset %s\n", text_of(answer, "release").text,
           text_of(answer, "preset").text);
    double playing = number_of(answer, "players"), spectators = number_of(answer, "spectators"),
           away = number_of(answer, "away");
    printf("players   %.0f of %.0f; playing %.0f; spectators %.0f; away %.0f; rooms %.0f\n",
           playing + spectators + away, number_of(answer, "max_players"), playing, spectators, away,
           number_of(answer, "rooms"));
    printf("tick      mean %.2f ms, max %.2f ms, of 16.67; %.0f late since the start\n",
           number_of(tick, "mean"), number_of(tick, "max"), number_of(answer, "late_ticks"));
    printf("memory    %.1f MiB\n", number_of(answer, "resident_bytes") / MIB);
    printf("key       %s\n", text_of(answer, "public_key").text);
}

void show_health(const json_t *answer)
{
    (void)answer;
    puts("healthy");
}

/* Names come last: their widths on a terminal are anyone's guess. */
void show_players(const json_t *answer)
{
    const json_t *players = json_object_get(answer, "players");
    if (json_array_size(players) == 0) {
        puts("Nobody is here.");
        return;
    }
    printf("%6s  %-15s  %-10s  %7s  %8s  %-19s  %-12s  %s\n", "ID", "ADDRESS", "STATE", "SCORE",
           "TIME", "IDENTITY", "ROOM", "NAME");
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        printf("%6.0f  %-15s  %-10s  %7.0f  %8s  %-19s  %-12s  %s\n", number_of(player, "id"),
               text_of(player, "address").text, text_of(player, "state").text,
               number_of(player, "score"), span_of(player, "seconds").text,
               json_is_string(json_object_get(player, "identity"))
                   ? text_of(player, "identity").text
                   : "-",
               text_of(player, "room").text, text_of(player, "name").text);
    }
}

void show_bans(const json_t *answer)
{
    const json_t *bans = json_object_get(answer, "bans");
    if (json_array_size(bans) == 0) {
        puts("Nobody is banned.");
        return;
    }
    printf("%-15s  %-20s  %-16s  %s\n", "ADDRESS", "SINCE", "NAME", "REASON");
    for (size_t i = 0; i < json_array_size(bans); i++) {
        const json_t *ban = json_array_get(bans, i);
        printf("%-15s  %-20s  %-16s  %s\n", text_of(ban, "address").text,
               text_of(ban, "since").text, text_of(ban, "name").text, text_of(ban, "reason").text);
    }
}

void show_kick(const json_t *answer)
{
    printf("Kicked %s.\n", text_of(json_object_get(answer, "kicked"), "name").text);
}

void show_ban(const json_t *answer)
{
    size_t removed = json_array_size(json_object_get(answer, "players"));
    printf("Banned %s, which removed %zu player%s.\n", text_of(answer, "banned").text, removed,
           removed == 1 ? "" : "s");
    if (!json_is_true(json_object_get(answer, "saved")))
        puts("The server has no data folder, so the ban ends when it stops.");
}

void show_unban(const json_t *answer)
{
    printf("Lifted the ban on %s.\n", text_of(answer, "unbanned").text);
}

void show_say(const json_t *answer)
{
    double rooms = number_of(answer, "rooms");
    printf("Shown in %.0f room%s.\n", rooms, rooms == 1 ? "" : "s");
}

void show_drain(const json_t *answer)
{
    printf("Draining. The server stops when its rounds end, or within %.0f s.\n",
           number_of(answer, "seconds"));
}
