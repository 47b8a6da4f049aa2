/* What a player asks for. A command is an intent and never a result: the server runs each once,
 * in order, when the rules allow it. */
#pragma once

#include "common/rules/step.h"

/* The most commands that can be sent and not yet run. */
enum { COMMAND_WINDOW = 32 };

typedef enum CommandType {
    COMMAND_STEP,
    /* A step that the client saw a crate stop. It never moves the player, so the prediction holds
     * even if the crate has broken meanwhile. */
    COMMAND_CHOP,
    COMMAND_BOLT,
    COMMAND_LOB,
} CommandType;

typedef struct Command {
    Vec2 target;        /* shots */
    uint16_t seen_tick; /* shots: the low bits of the tick that was on the shooter's screen */
    uint8_t into_step;  /* shots: ticks since the last step or chop began */
    uint8_t type;       /* CommandType */
    uint8_t direction;  /* steps and chops */
} Command;

static inline bool command_is_shot(const Command *command)
{
    return command->type == COMMAND_BOLT || command->type == COMMAND_LOB;
}
