#include "server/ctl/show_records.h"

#include "server/ctl/printable.h"

#include <stdio.h>

enum { NAMES_SHOWN = 8 };

static void print_team(const json_t *round)
{
    const json_t *player;
    size_t count = 0;
    ITEMS_EACH (player, round, "players") {
        if (count++ < NAMES_SHOWN)
            printf("%s%s%s", count > 1 ? ", " : "",
                   json_is_string(json_object_get(player, "name")) ? name_of(player, "name").text
                                                                   : "(erased)",
                   is_true(player, "bot") ? " (bot)" : "");
    }
    if (count > NAMES_SHOWN)
        printf(" and %zu more", count - NAMES_SHOWN);
    if (json_is_string(json_object_get(round, "replay")))
        printf("; replay %s", text_of(round, "replay").text);
    putchar('\n');
}

static const char *ranking_of(const json_t *round)
{
    if (!is_true(round, "ranked"))
        return "unranked";
    return is_true(round, "changed_rules") ? "own" : "preset";
}

void show_rounds(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    if (json_array_size(json_object_get(answer, "rounds")) == 0)
        puts("No such round has been recorded.");
    else
        printf("%7s  %-20s  %-12s  %-12s  %-6s  %-8s  %-9s  %4s  %7s  %8s  %s\n", "ROUND", "ENDED",
               "TYPE", "MAP", "LEVEL", "RULES", "OUTCOME", "WAVE", "SCORE", "TIME", "PLAYERS");
    const json_t *round;
    ITEMS_EACH (round, answer, "rounds") {
        printf("%7.0f  %-20s  %-12s  %-12s  %-6s  %-8s  %-9s  %4.0f  %7.0f  %8s  ",
               number_of(round, "id"), text_of(round, "ended").text,
               text_of(round, "room_type").text, text_or(round, "map", "-").text,
               text_of(round, "difficulty").text, ranking_of(round), text_of(round, "outcome").text,
               number_of(round, "wave"), number_of(round, "score"), span_of(round, "seconds").text);
        print_team(round);
    }
}

static void print_board(const json_t *board)
{
    double size = number_of(board, "team_size");
    printf("%s (%s)%s%s, %s, %.0f player%s%s%s%s\n", text_of(board, "title").text,
           text_of(board, "room_type").text, text_of(board, "map").text[0] ? " on " : "",
           text_of(board, "map_title").text, text_of(board, "difficulty").text, size, plural(size),
           text_of(board, "day").text[0] ? ", " : "", text_of(board, "day").text,
           is_true(board, "changed_rules") ? ", with rules of its own" : "");
    printf("%4s  %4s  %-9s  %7s  %8s  %-10s  %7s  %s\n", "RANK", "WAVE", "OUTCOME", "SCORE", "TIME",
           "DATE", "ROUND", "PLAYERS");
    const json_t *round;
    size_t rank = 0;
    ITEMS_EACH (round, board, "rounds") {
        printf("%4zu  %4.0f  %-9s  %7.0f  %8s  %-10.10s  %7.0f  ", ++rank, number_of(round, "wave"),
               text_of(round, "outcome").text, number_of(round, "score"),
               span_of(round, "seconds").text, text_of(round, "ended").text,
               number_of(round, "id"));
        print_team(round);
    }
}

void show_top(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    const json_t *board;
    size_t count = 0;
    ITEMS_EACH (board, answer, "boards") {
        if (count++ > 0)
            putchar('\n');
        print_board(board);
    }
    if (count == 0)
        puts("No such leaderboard has a round yet.");
}

void print_recorded_players(const json_t *answer)
{
    const json_t *player;
    if (json_object_get(answer, "recorded"))
        printf("%-19s  %7s  %s\n", "IDENTITY", "ROUNDS", "NAME");
    ITEMS_EACH (player, answer, "recorded")
        printf("%-19s  %7.0f  %s\n", text_or(player, "identity", "-").text,
               number_of(player, "rounds"), text_of(player, "name").text);
}

void show_erase(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    const json_t *player = json_object_get(answer, "erased");
    double rounds = number_of(player, "rounds");
    printf("Erased %s from %.0f round%s. Backups, logs and the lists are as they were.\n",
           name_of(player, "name").text, rounds, plural(rounds));
}

static void print_warning(const json_t *answer)
{
    if (json_object_get(answer, "warning"))
        printf("Warning: %s\n", text_of(answer, "warning").text);
}

void show_backup(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    double rounds = number_of(answer, "rounds");
    printf("Saved the key, the lists and %.0f round%s in %s. Keep it private.\n", rounds,
           plural(rounds), text_of(answer, "path").text);
    print_warning(answer);
}

void show_restore(const json_t *answer, const CtlSettings *settings)
{
    (void)settings;
    double rounds = number_of(answer, "rounds");
    printf("Restored the key, the lists and %.0f round%s. ", rounds, plural(rounds));
    if (is_true(answer, "had_key"))
        printf("What they replaced is in the data folder's backups/%s.\n",
               text_of(answer, "set_aside").text);
    else
        puts("No server had used that data folder before.");
    if (is_true(answer, "changes_key"))
        puts("The backup has another key, which the server uses from its next start.");
    print_warning(answer);
}
