/* Commands that no snapshot has yet shown as run, and the choice of when to send an input.
 *
 * A datagram costs the server more than anything in it. So a new command goes at once, while
 * acknowledgements, repeats and pings wait a little for a command to ride with.
 *
 * On a short link that has lost nothing for a while, the client is trusting: it has the server
 * chain each snapshot to the one before. No record is then sent twice, and acknowledgements can
 * wait much longer. The first loss costs a round trip of snapshots, and ends the trust. */
#pragma once

#include "client/core/event.h"
#include "protocol/input.h"

typedef struct Outbox {
    uint8_t first, count; /* `first` is the number of the oldest */
    Command commands[COMMAND_WINDOW];
    Micros due[COMMAND_WINDOW];

    bool has_news, owes_acknowledgement, acknowledges;
    bool trusting; /* as the last input said */
    uint16_t newest_tick;
    uint8_t arrivals;
    uint8_t quick_repeats;
    Micros sent, pinged, lossy_until, wary_until;
} Outbox;

static inline bool outbox_is_full(const Outbox *outbox)
{
    return outbox->count == COMMAND_WINDOW;
}

/* Whether the oldest command has waited far longer than the link explains. Steps made meanwhile
 * would only queue behind it, and keep the player that far behind for as long as they ran. */
bool outbox_is_stuck(const Outbox *outbox, Micros round_trip, Micros now);

/* The nth oldest. */
static inline const Command *outbox_command(const Outbox *outbox, int n)
{
    return &outbox->commands[(outbox->first + n) % COMMAND_WINDOW];
}

/* Gives the command's number. */
uint8_t outbox_add(Outbox *outbox, Command command, Micros due);

/* Drops the commands that have been run. Gives false if the server claims more than were sent. */
bool outbox_confirm(Outbox *outbox, uint8_t commands_run, const Listener *listener, Micros now);

/* The connection is gone, and its commands with it. */
void outbox_abandon(Outbox *outbox, const Listener *listener, Micros now);

void outbox_note_snapshot(Outbox *outbox, uint16_t tick, Micros now);
void outbox_note_loss(Outbox *outbox, Micros now);

/* Whether an input is due. If so, it is filled in and counts as sent. */
bool outbox_take_input(Outbox *outbox, Input *input, Micros round_trip, Micros now);

/* The round trip that a snapshot's echo shows. */
Micros outbox_round_trip(uint16_t ping, uint8_t held_ms, Micros now);
