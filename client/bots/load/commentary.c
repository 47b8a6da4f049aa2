#include "client/bots/load/commentary.h"

#include <stdarg.h>

enum { SCORES_SHOWN = 5 };

typedef struct Booth {
    FILE *out;
    const RoomState *room;
    int seconds;
} Booth;

static void begin_line(const Booth *booth)
{
    fprintf(booth->out, "%2d:%02d  ", booth->seconds / 60, booth->seconds % 60);
}

static void end_line(const Booth *booth)
{
    fputc('\n', booth->out);
    /* A pipe would otherwise hold the match back until it was over. */
    fflush(booth->out);
}

PRINTF_LIKE(2, 3) static void say(const Booth *booth, const char *format, ...)
{
    begin_line(booth);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(booth->out, format, arguments);
    va_end(arguments);
    end_line(booth);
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

static void tell_scores(const Booth *booth)
{
    const Member *member = next_scorer(booth->room, NULL);
    if (!member)
        return;
    begin_line(booth);
    for (int shown = 0; member && shown < SCORES_SHOWN; shown++) {
        fprintf(booth->out, "%s%s %u", shown ? ", " : "Scores: ", member->name, member->row.score);
        member = next_scorer(booth->room, member);
    }
    end_line(booth);
}

static void tell_line(const Booth *booth, const Line *line)
{
    if (line->kind == LINE_CHAT)
        say(booth, "%s says: %s", line->name, line->text);
    else if (line->kind == LINE_NOTICE)
        say(booth, "The server says: %s", line->text);
    else if (line->kind == LINE_JOINED && line->member != booth->room->own_number)
        say(booth, "%s joins", line->name);
    else if (line->kind == LINE_LEFT)
        say(booth, "%s leaves", line->name);
    else if (line->kind == LINE_DOWNED)
        say(booth, "%s is down (%s)", line->name, line->text);
}

static const char *name_of(const Booth *booth, uint32_t number)
{
    const Member *member = room_state_member(booth->room, number);
    return member ? member->name : "Someone";
}

static void tell_death(const Booth *booth, const Event *event)
{
    /* A player's fall comes as a line, which also says what caused it. */
    if (!entity_is_enemy(event->kind))
        return;
    const char *killer = event->player ? name_of(booth, event->player) : "Falling fire";
    say(booth, "%s kills a %s", killer, entity_kind_name(event->kind));
}

static void tell_round(const Booth *booth)
{
    const Round *round = &booth->room->round;
    if (round->phase == ROUND_PLAYING) {
        say(booth, "Round %u begins", round->number);
        return;
    }
    say(booth, "Everyone is down: round %u ends in wave %u", round->number, round->wave);
    tell_scores(booth);
}

void commentary_on_event(FILE *out, const Client *client, const Event *event, Micros elapsed)
{
    Booth booth = {out, client_room(client), (int)(elapsed / SECOND)};
    const char *own_name = name_of(&booth, booth.room->own_number);
    switch (event->type) {
    case EVENT_JOINED:
        say(&booth, "%s %s the room \"%s\"", own_name, event->count ? "is back in" : "joins",
            booth.room->name);
        break;
    case EVENT_LOST:
        say(&booth, "%s Trying to get back in", reason_text(event->reason));
        break;
    case EVENT_LINE:
        tell_line(&booth, event->line);
        break;
    case EVENT_WAVE:
        tell_scores(&booth);
        say(&booth, "Wave %u", event->count);
        break;
    case EVENT_ROUND:
        tell_round(&booth);
        break;
    case EVENT_DEATH:
        tell_death(&booth, event);
        break;
    case EVENT_PICKUP:
        say(&booth, "%s picks up health", name_of(&booth, event->player));
        break;
    default:
        break;
    }
}
