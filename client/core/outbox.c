#include "client/core/outbox.h"

#define RIDE_WAIT (45 * MILLISECOND)
#define STUCK_AFTER (400 * MILLISECOND)
#define KEEP_ALIVE (250 * MILLISECOND)
#define PING_INTERVAL (500 * MILLISECOND)
/* On a link that loses packets, a new command is worth sending again before anything is known. */
#define QUICK_REPEAT (12 * MILLISECOND)
#define LOSS_MEMORY (5 * SECOND)
#define TRUST_AFTER SECOND
#define TRUST_AFTER_LOSS (10 * SECOND)
#define LONGEST_TRUSTED_TRIP (100 * MILLISECOND)
/* Beyond the round trip, a command waits for the step before it and for a snapshot. */
#define OVERDUE_AFTER (120 * MILLISECOND)

enum { QUICK_REPEATS = 2 };

static bool is_overdue(const Outbox *outbox, Micros after, Micros now)
{
    return outbox->count > 0 && now - outbox->due[outbox->first % COMMAND_WINDOW] > after;
}

bool outbox_is_stuck(const Outbox *outbox, Micros round_trip, Micros now)
{
    return is_overdue(outbox, round_trip + STUCK_AFTER, now);
}

uint8_t outbox_add(Outbox *outbox, Command command, Micros due)
{
    ASSERT(!outbox_is_full(outbox));
    uint8_t number = (uint8_t)(outbox->first + outbox->count++);
    outbox->commands[number % COMMAND_WINDOW] = command;
    outbox->due[number % COMMAND_WINDOW] = due;
    outbox->has_news = true;
    return number;
}

bool outbox_confirm(Outbox *outbox, uint8_t commands_run, const Listener *listener, Micros now)
{
    if ((uint8_t)(commands_run - outbox->first) > outbox->count)
        return false;
    for (; outbox->first != commands_run; outbox->first++, outbox->count--) {
        Micros due = outbox->due[outbox->first % COMMAND_WINDOW];
        listener_tell(listener, (Event){.type = EVENT_COMMAND_RUN, .span = now - due});
    }
    return true;
}

void outbox_abandon(Outbox *outbox, const Listener *listener, Micros now)
{
    outbox_confirm(outbox, (uint8_t)(outbox->first + outbox->count), listener, now);
    *outbox = (Outbox){0};
}

void outbox_note_snapshot(Outbox *outbox, uint16_t tick, Micros now)
{
    if (!outbox->acknowledges)
        outbox->wary_until = now + TRUST_AFTER;
    outbox->acknowledges = outbox->owes_acknowledgement = true;
    outbox->newest_tick = tick;
}

void outbox_note_loss(Outbox *outbox, Micros now)
{
    outbox->owes_acknowledgement = outbox->acknowledges;
    outbox->lossy_until = now + LOSS_MEMORY;
    outbox->wary_until = now + TRUST_AFTER_LOSS;
}

static Micros longest_wait(const Outbox *outbox, Micros round_trip, Micros now)
{
    if (outbox->has_news)
        return 0;
    if (outbox->trusting)
        return is_overdue(outbox, round_trip + OVERDUE_AFTER, now) ? RIDE_WAIT : KEEP_ALIVE;
    if (outbox->count > 0 && outbox->quick_repeats > 0)
        return QUICK_REPEAT;
    return outbox->count > 0 || outbox->owes_acknowledgement ? RIDE_WAIT : KEEP_ALIVE;
}

bool outbox_take_input(Outbox *outbox, Input *input, Micros round_trip, Micros now)
{
    if (round_trip > LONGEST_TRUSTED_TRIP)
        outbox->wary_until = MAX(outbox->wary_until, now + TRUST_AFTER);
    /* Beginning with a new acknowledgement lets the server tell which input is the later. */
    bool trusting = now >= outbox->wary_until && (outbox->trusting || outbox->owes_acknowledgement);
    if (trusting == outbox->trusting && now - outbox->sent < longest_wait(outbox, round_trip, now))
        return false;
    outbox->trusting = trusting;
    *input = (Input){
        .trusting = trusting,
        .acknowledges = outbox->acknowledges,
        .acknowledged_tick = outbox->newest_tick,
        .snapshots = outbox->arrivals,
        .pings = now - outbox->pinged >= PING_INTERVAL,
        .ping = (uint16_t)(now / MILLISECOND),
        .first = outbox->first,
        .count = outbox->count,
    };
    for (int i = 0; i < outbox->count; i++)
        input->commands[i] = *outbox_command(outbox, i);

    if (outbox->has_news)
        outbox->quick_repeats = now < outbox->lossy_until ? QUICK_REPEATS : 0;
    else if (outbox->quick_repeats > 0)
        outbox->quick_repeats--;
    outbox->has_news = outbox->owes_acknowledgement = false;
    outbox->sent = now;
    if (input->pings)
        outbox->pinged = now;
    return true;
}

Micros outbox_round_trip(uint16_t ping, uint8_t held_ms, Micros now)
{
    int32_t elapsed_ms = (uint16_t)(now / MILLISECOND - ping);
    return MAX(elapsed_ms - held_ms, 0) * MILLISECOND;
}
