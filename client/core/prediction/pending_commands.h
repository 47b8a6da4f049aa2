/* Holds the commands that no snapshot has yet confirmed, and decides when to send an input message.
 * Every input repeats all of them.
 *
 * A datagram costs the server more than anything in it. So a new command is sent at once, while
 * acknowledgements, repeats and pings wait a little in case they can share a datagram with one.
 *
 * With CAPABILITY_RESEND, an input also has a receipt, which says which snapshots were lost. It
 * goes at once after a loss. An input that cannot wait is repeated as protocol/redundancy.h says.
 *
 * A server without that repeats each record until it is acknowledged. When the round trip is short
 * and nothing has been lost for a while, the client asks it for optimistic baselines, so that each
 * snapshot is encoded against the previous one. The first loss then costs a round trip of
 * snapshots, and the client goes back to acknowledged baselines. */
#pragma once

#include "client/core/session/event.h"
#include "protocol/input.h"
#include "protocol/redundancy.h"

typedef struct PendingCommands {
    uint8_t first, count; /* `first` is the number of the oldest */
    Command commands[COMMAND_WINDOW];
    Micros due[COMMAND_WINDOW];

    bool has_unsent_command, ends_gap, owes_acknowledgement, acknowledges;
    bool optimistic; /* the last input asked for optimistic baselines */
    bool timed;      /* the server judges harm by what inputs say of the screen, so they go often */
    uint16_t newest_tick;
    uint8_t arrivals; /* counts the snapshots received, so that the server can measure loss */
    uint8_t quick_repeats;
    bool sends_receipts;
    uint8_t sequence; /* as in an input */
    uint32_t missing;
    Redundancy redundancy;
    Micros sent, pinged, lossy_until, optimistic_from;
} PendingCommands;

static inline bool pending_commands_is_full(const PendingCommands *pending)
{
    return pending->count == COMMAND_WINDOW;
}

/* Whether the oldest command has waited far longer than the link explains. Steps made meanwhile
 * would only queue behind it, and keep the player that far behind for as long as they ran. */
bool pending_commands_is_stuck(const PendingCommands *pending, Micros round_trip, Micros now);

/* The nth oldest. */
static inline const Command *pending_commands_at(const PendingCommands *pending, int n)
{
    return &pending->commands[(pending->first + n) % COMMAND_WINDOW];
}

/* Gives the command's number. */
uint8_t pending_commands_add(PendingCommands *pending, Command command, Micros due);

/* Drops the commands that have been run. Gives false if the server claims more than were sent. */
bool pending_commands_confirm(PendingCommands *pending, uint8_t commands_run,
                              const Listener *listener, Micros now);

/* The connection is gone, and its commands with it. */
void pending_commands_abandon(PendingCommands *pending, const Listener *listener, Micros now);

void pending_commands_note_snapshot(PendingCommands *pending, uint16_t tick, Micros now);
/* For an incremental snapshot, before pending_commands_note_snapshot. */
void pending_commands_note_sequence(PendingCommands *pending, uint8_t sequence, uint16_t tick);
/* For any other. */
void pending_commands_note_loss(PendingCommands *pending, Micros now);

/* Whether an input is due. If so, it is filled in and counts as sent. */
bool pending_commands_take_input(PendingCommands *pending, InputMessage *input, Micros round_trip,
                                 Micros now);

/* The round trip that a snapshot's echo shows. */
Micros pending_commands_round_trip(uint16_t ping, uint8_t held_ms, Micros now);
