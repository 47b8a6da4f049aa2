#include "server/ctl/show_server.h"

#include "common/base/text.h"
#include "server/ctl/printable.h"

#include <stdio.h>
#include <string.h>

enum { MIB = 1 << 20 };

void show_status(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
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

void show_health(const json_t *answer, const CtlSettings *settings)
{
    (void)answer;
    (void)settings;
    puts("healthy");
}

static const char *door_of(const json_t *room)
{
    if (is_true(room, "locked"))
        return "locked";
    if (is_true(room, "has_password"))
        return "password";
    return is_true(room, "public") ? "public" : "private";
}

static const char *opening_of(const json_t *type)
{
    if (is_true(type, "name_taken"))
        return ", not open until the other room of that name closes";
    return is_true(type, "always_open") ? ", always open" : "";
}

void show_rooms(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    const json_t *room, *type;
    if (json_array_size(json_object_get(answer, "rooms")) == 0)
        puts("No room is open.");
    else
        printf("%-14s  %-12s  %-6s  %-7s  %4s  %9s  %4s  %8s  %-8s  %s\n", "TYPE", "MAP", "LEVEL",
               "STATE", "WAVE", "PLAYERS", "BOTS", "WATCHING", "DOOR", "ROOM");
    ITEMS_EACH (room, answer, "rooms")
        printf("%-14s  %-12s  %-6s  %-7s  %4.0f  %4.0f/%-4.0f  %4.0f  %8.0f  %-8s  %s\n",
               text_of(room, "room_type").text, text_or(room, "map", "-").text,
               text_of(room, "difficulty").text, text_of(room, "state").text,
               number_of(room, "wave"), number_of(room, "players"), number_of(room, "max_players"),
               number_of(room, "bots"), number_of(room, "spectators"), door_of(room),
               text_of(room, "name").text);
    puts("\nTypes of room:");
    ITEMS_EACH (type, answer, "room_types")
        printf("  %-14s  %s, %s for %.0f%s%s\n", text_of(type, "name").text,
               name_of(type, "title").text, text_of(type, "preset").text, number_of(type, "size"),
               is_true(type, "has_password") ? ", with a password" : "", opening_of(type));
    if (json_array_size(json_object_get(answer, "maps")) > 0)
        puts("\nMaps:");
    const json_t *map;
    ITEMS_EACH (map, answer, "maps")
        printf("  %-14s  %s, %.0f by %.0f tiles%s%s\n", text_of(map, "name").text,
               name_of(map, "title").text, number_of(map, "width"), number_of(map, "height"),
               text_of(map, "author").text[0] ? ", by " : "", text_of(map, "author").text);
}

void show_say(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    double rooms = number_of(answer, "rooms");
    printf("Shown in %.0f room%s.\n", rooms, plural(rooms));
}

static void print_change(const json_t *change)
{
    if (strcmp(text_of(change, "setting").text, "offered") == 0)
        printf("  the room type %s is %s\n", text_of(change, "room_type").text,
               strcmp(text_of(change, "to").text, "on") == 0 ? "added" : "removed");
    else
        printf("  %s%s%s: %s -> %s\n", text_of(change, "setting").text,
               json_object_get(change, "room_type") ? " of the room type " : "",
               text_of(change, "room_type").text, text_or(change, "from", "(none)").text,
               text_or(change, "to", "(none)").text);
}

void show_reload(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    static const char *const lists[][2] = {
        {"changed", "Changed now:"},
        {"next_round", "Waits for each room's next round:"},
        {"new_rooms", "Waits for the rooms that open from now on:"},
        {"needs_restart", "Needs a restart:"},
    };
    bool has_changes = false;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *change;
        if (json_array_size(json_object_get(answer, lists[i][0])) > 0)
            puts(lists[i][1]);
        ITEMS_EACH (change, answer, lists[i][0]) {
            has_changes = true;
            print_change(change);
        }
    }
    if (!has_changes)
        puts("Nothing has changed.");
    const json_t *warning;
    ITEMS_EACH (warning, answer, "warnings") {
        PrintableText shown;
        text_copy_clean(shown.text, sizeof shown.text,
                        json_is_string(warning) ? json_string_value(warning) : "");
        printf("Warning: %s\n", shown.text);
    }
}

void show_drain(const json_t *answer, const CtlSettings *settings)
{
    if (settings->cancel)
        puts("The drain is cancelled, and the server takes new players again.");
    else
        printf("Draining. The server stops when its rounds end, or within %.0f s.\n",
               number_of(answer, "seconds"));
}
