/* The input message, which a client sends on the unreliable state channel. It acknowledges a
 * snapshot and repeats every command that no snapshot has yet shown as run, so any one input
 * that arrives makes up for all those that were lost. */
#pragma once

#include "common/rules/command.h"
#include "protocol/stream.h"

enum { MISSING_BITS = 32 };

typedef struct InputMessage {
    bool acknowledges;
    uint16_t acknowledged_tick; /* of the newest snapshot decoded */
    uint8_t snapshots;          /* counts the snapshots that arrived, for rate control */
    bool optimistic;            /* the link is clean, so snapshots may be chained */
    /* With CAPABILITY_RESEND: */
    uint8_t sequence; /* of the acknowledged snapshot */
    uint32_t missing; /* bit n is set if the snapshot n + 1 before that one was not applied */

    bool pings;
    uint16_t ping; /* comes back in a snapshot */
    bool looks;
    Vec2 look;    /* the centre of the view of a spectator or a downed player */
    bool loading; /* the map has yet to arrive */
    bool away;    /* this input only keeps the connection alive */
    /* In the campaign: the tick on the screen. Each step and chop then has its seen_tick too. */
    bool timed;
    uint16_t screen_tick;
    uint8_t first; /* the number of commands[0]; the rest follow on */
    uint8_t count;
    Command commands[COMMAND_WINDOW];
} InputMessage;

/* Reads or writes a whole message. For reading, `input` starts zeroed. */
void stream_input(Stream *stream, InputMessage *input);

/* The times that follow an input from a client with CAPABILITY_CAMPAIGN, if it is `timed`. Any
 * other client's flag and trailing bytes mean nothing. */
void stream_input_times(Stream *stream, InputMessage *input);

/* What follows those, from a client with CAPABILITY_RESEND, if the input acknowledges. */
void stream_input_receipt(Stream *stream, InputMessage *input);
