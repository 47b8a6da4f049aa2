#include "client/bots/load/commentary.h"

#include "common/campaign/upgrade_stats.h"
#include "common/rules/enemy_stats.h"
#include <stdarg.h>

enum { SCORES_SHOWN = 5 };

typedef struct Commentary {
    FILE *out;
    const RoomState *room;
    int seconds;
} Commentary;

static void begin_line(const Commentary *commentary)
{
    fprintf(commentary->out, "%2d:%02d  ", commentary->seconds / 60, commentary->seconds % 60);
}

static void end_line(const Commentary *commentary)
{
    fputc('\n', commentary->out);
    /* A pipe would otherwise hold the match back until it was over. */
    fflush(commentary->out);
}

PRINTF_LIKE(2, 3) static void print_line(const Commentary *commentary, const char *format, ...)
{
    begin_line(commentary);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(commentary->out, format, arguments);
    va_end(arguments);
    end_line(commentary);
}

/* Equal scores go in the order of the members' numbers. */
static bool ranks_above(const Member *a, const Member *b)
{
    return a->row.score != b->row.score ? a->row.score > b->row.score : a < b;
}

/* The best scorer below `above`, or of all when that is NULL. */
static const Member *next_scorer(const RoomState *room, const Member *above)
{
    const Member *best = NULL;
    for (uint32_t number = 0; number < room->member_slots; number++) {
        const Member *member = room_state_member(room, number);
        if (member && member->row.score > 0 && (!above || ranks_above(above, member)) &&
            (!best || ranks_above(member, best)))
            best = member;
    }
    return best;
}

static void print_scores(const Commentary *commentary)
{
    const Member *member = next_scorer(commentary->room, NULL);
    if (!member)
        return;
    begin_line(commentary);
    for (int shown = 0; member && shown < SCORES_SHOWN; shown++) {
        fprintf(commentary->out, "%s%s %u", shown ? ", " : "Scores: ", member->name,
                member->row.score);
        member = next_scorer(commentary->room, member);
    }
    end_line(commentary);
}

static void print_room_line(const Commentary *commentary, const Line *line)
{
    if (line->kind == LINE_CHAT)
        print_line(commentary, "%s says: %s", line->name, line->text);
    else if (line->kind == LINE_NOTICE)
        print_line(commentary, "The server says: %s", line->text);
    else if (line->kind == LINE_JOINED && line->member != commentary->room->own_number)
        print_line(commentary, "%s joins", line->name);
    else if (line->kind == LINE_LEFT)
        print_line(commentary, "%s leaves", line->name);
    else if (line->kind == LINE_DOWNED)
        print_line(commentary, "%s is down (%s)", line->name, line->text);
}

static const char *name_of(const Commentary *commentary, uint32_t number)
{
    const Member *member = room_state_member(commentary->room, number);
    return member ? member->name : "Someone";
}

static void print_death(const Commentary *commentary, const Event *event)
{
    /* A downed player is reported by a line from the server, which also gives the cause. */
    if (!entity_is_enemy(event->kind))
        return;
    const char *killer = event->player ? name_of(commentary, event->player) : "Falling fire";
    print_line(commentary, "%s kills %s %s", killer, entity_is_boss(event->kind) ? "the" : "a",
               entity_kind_name(event->kind));
}

static void print_round(const Commentary *commentary)
{
    const Round *round = &commentary->room->round;
    if (round->phase == ROUND_PLAYING) {
        print_line(commentary, "Round %u begins", round->number);
        return;
    }
    if (commentary->room->campaign.status.won && round->wave == CAMPAIGN_WAVES)
        print_line(commentary, "The last boss has fallen: round %u is won", round->number);
    else
        print_line(commentary, "Everyone is down: round %u ends in wave %u", round->number,
                   round->wave);
    print_scores(commentary);
}

void commentary_on_event(FILE *out, const Client *client, const Event *event, Micros elapsed)
{
    Commentary commentary = {out, client_room(client), (int)(elapsed / SECOND)};
    const char *own_name = name_of(&commentary, commentary.room->own_number);
    switch (event->type) {
    case EVENT_JOINED:
        print_line(&commentary, "%s %s the room \"%s\"", own_name,
                   event->count ? "is back in" : "joins", commentary.room->name);
        break;
    case EVENT_LOST:
        print_line(&commentary, "%s Trying to get back in", reason_text(event->reason));
        break;
    case EVENT_LINE:
        print_room_line(&commentary, event->line);
        break;
    case EVENT_WAVE:
        print_scores(&commentary);
        print_line(&commentary, "Wave %u", event->count);
        break;
    case EVENT_ROUND:
        print_round(&commentary);
        break;
    case EVENT_DEATH:
        print_death(&commentary, event);
        break;
    case EVENT_UPGRADE:
        print_line(&commentary, "%s puts %s on bullet %u", name_of(&commentary, event->player),
                   upgrade_name((Upgrade)event->detail), event->count + 1);
        break;
    case EVENT_PICKUP:
        print_line(&commentary, "%s picks up health", name_of(&commentary, event->player));
        break;
    default:
        break;
    }
}
