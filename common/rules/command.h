/* What a player asks for. A command is an intent and never a result: the server runs each one once,
 * in order, when the rules allow it. */
#pragma once

#include "common/rules/step.h"
#include "common/rules/weapons.h"

/* The most commands that can be sent and not yet run. */
enum { COMMAND_WINDOW = 32 };

typedef enum CommandType {
    COMMAND_STEP,
    /* A step that the client saw a crate stop. It never moves the player, so the prediction holds
     * even if the crate has broken meanwhile. */
    COMMAND_CHOP,
    COMMAND_SHOT,
} CommandType;

typedef struct Command {
    Vec2 target;        /* shots */
    uint16_t seen_tick; /* the low bits of the tick on the screen; a step has it in the campaign */
    uint8_t into_step;  /* shots: ticks since the last step or chop began */
    uint8_t type;       /* CommandType */
    uint8_t direction;  /* steps and chops */
    uint8_t weapon;     /* shots: Weapon */
} Command;
