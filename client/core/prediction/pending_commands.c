#include "client/core/prediction/pending_commands.h"

#define PIGGYBACK_WAIT (45 * MILLISECOND)
#define STUCK_AFTER (400 * MILLISECOND)
#define KEEP_ALIVE (250 * MILLISECOND)
#define PING_INTERVAL (500 * MILLISECOND)
/* On a link that loses packets, a new command is worth sending again before anything is known. */
#define QUICK_REPEAT (12 * MILLISECOND)
#define LOSS_MEMORY (5 * SECOND)
#define OPTIMISTIC_AFTER SECOND
#define OPTIMISTIC_AFTER_LOSS (10 * SECOND)
#define LONGEST_OPTIMISTIC_ROUND_TRIP (100 * MILLISECOND)
/* Beyond the round trip, a command waits for the step before it and for a snapshot. */
#define OVERDUE_AFTER (120 * MILLISECOND)

enum { QUICK_REPEATS = 2, GAP_TICKS = TICK_HZ / 3 };

static bool is_overdue(const PendingCommands *pending, Micros after, Micros now)
{
    return pending->count > 0 && now - pending->due[pending->first % COMMAND_WINDOW] > after;
}

bool pending_commands_is_stuck(const PendingCommands *pending, Micros round_trip, Micros now)
{
    return is_overdue(pending, round_trip + STUCK_AFTER, now);
}

uint8_t pending_commands_add(PendingCommands *pending, Command command, Micros due)
{
    ASSERT(!pending_commands_is_full(pending));
    uint8_t number = (uint8_t)(pending->first + pending->count++);
    pending->commands[number % COMMAND_WINDOW] = command;
    pending->due[number % COMMAND_WINDOW] = due;
    pending->has_unsent_command = true;
    return number;
}

bool pending_commands_confirm(PendingCommands *pending, uint8_t commands_run,
                              const Listener *listener, Micros now)
{
    if ((uint8_t)(commands_run - pending->first) > pending->count)
        return false;
    for (; pending->first != commands_run; pending->first++, pending->count--) {
        Micros due = pending->due[pending->first % COMMAND_WINDOW];
        listener_emit(listener, (Event){.type = EVENT_COMMAND_RUN, .span = now - due});
    }
    return true;
}

void pending_commands_abandon(PendingCommands *pending, const Listener *listener, Micros now)
{
    pending_commands_confirm(pending, (uint8_t)(pending->first + pending->count), listener, now);
    *pending = (PendingCommands){0};
}

void pending_commands_note_snapshot(PendingCommands *pending, uint16_t tick, Micros now)
{
    bool was_acknowledging = pending->acknowledges;
    if (!was_acknowledging)
        pending->optimistic_from = now + OPTIMISTIC_AFTER;
    pending->acknowledges = pending->owes_acknowledgement = true;
    /* After a gap, the server may be holding snapshots back until it hears that they arrive. */
    pending->ends_gap |= (uint16_t)(tick - pending->newest_tick) >= GAP_TICKS && was_acknowledging;
    pending->newest_tick = tick;
}

void pending_commands_note_sequence(PendingCommands *pending, uint8_t sequence, uint16_t tick)
{
    uint32_t lost = pending->acknowledges ? (uint8_t)(sequence - pending->sequence - 1) : sequence;
    /* After a long gap, the sequence may have come round. */
    if (pending->acknowledges && (uint16_t)(tick - pending->newest_tick) > UINT8_MAX)
        lost = MISSING_BITS;
    uint64_t before = (uint64_t)pending->missing << 1;
    pending->missing = lost >= MISSING_BITS ? UINT32_MAX : (uint32_t)(((before + 1) << lost) - 1);
    pending->sequence = sequence;
    pending->ends_gap |= lost > 0;
    redundancy_note_arrival(&pending->redundancy, pending->acknowledges ? lost : 0);
}

void pending_commands_note_loss(PendingCommands *pending, Micros now)
{
    pending->owes_acknowledgement = pending->acknowledges;
    pending->lossy_until = now + LOSS_MEMORY;
    pending->optimistic_from = now + OPTIMISTIC_AFTER_LOSS;
}

static Micros longest_wait(const PendingCommands *pending, Micros round_trip, Micros now)
{
    if (pending->has_unsent_command || pending->ends_gap)
        return 0;
    if (pending->sends_receipts && pending->quick_repeats > 0)
        return QUICK_REPEAT;
    if ((pending->optimistic || pending->sends_receipts) && !pending->timed)
        return is_overdue(pending, round_trip + OVERDUE_AFTER, now) ? PIGGYBACK_WAIT : KEEP_ALIVE;
    if (pending->count > 0 && pending->quick_repeats > 0)
        return QUICK_REPEAT;
    return pending->count > 0 || pending->owes_acknowledgement || pending->timed ? PIGGYBACK_WAIT
                                                                                 : KEEP_ALIVE;
}

bool pending_commands_take_input(PendingCommands *pending, InputMessage *input, Micros round_trip,
                                 Micros now)
{
    if (round_trip > LONGEST_OPTIMISTIC_ROUND_TRIP)
        pending->optimistic_from = MAX(pending->optimistic_from, now + OPTIMISTIC_AFTER);
    /* Beginning with a new acknowledgement lets the server see which of two inputs is later. */
    bool optimistic = !pending->sends_receipts && now >= pending->optimistic_from &&
                      (pending->optimistic || pending->owes_acknowledgement);
    if (optimistic == pending->optimistic &&
        now - pending->sent < longest_wait(pending, round_trip, now))
        return false;
    pending->optimistic = optimistic;
    *input = (InputMessage){
        .optimistic = optimistic,
        .timed = pending->timed,
        .acknowledges = pending->acknowledges,
        .acknowledged_tick = pending->newest_tick,
        .snapshots = pending->arrivals,
        .sequence = pending->sequence,
        .missing = pending->missing,
        .pings = now - pending->pinged >= PING_INTERVAL,
        .ping = (uint16_t)(now / MILLISECOND),
        .first = pending->first,
        .count = pending->count,
    };
    for (int i = 0; i < pending->count; i++)
        input->commands[i] = *pending_commands_at(pending, i);

    if (pending->sends_receipts && (pending->has_unsent_command || pending->ends_gap)) {
        uint32_t repeats = redundancy_take(&pending->redundancy);
        pending->quick_repeats = (uint8_t)MIN(repeats, QUICK_REPEATS);
    } else if (pending->has_unsent_command) {
        pending->quick_repeats = now < pending->lossy_until ? QUICK_REPEATS : 0;
    } else if (pending->quick_repeats > 0) {
        pending->quick_repeats--;
    }
    pending->has_unsent_command = pending->ends_gap = pending->owes_acknowledgement = false;
    pending->sent = now;
    if (input->pings)
        pending->pinged = now;
    return true;
}

Micros pending_commands_round_trip(uint16_t ping, uint8_t held_ms, Micros now)
{
    int32_t elapsed_ms = (uint16_t)(now / MILLISECOND - ping);
    return MAX(elapsed_ms - held_ms, 0) * MILLISECOND;
}
