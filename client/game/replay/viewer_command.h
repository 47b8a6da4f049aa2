/* Lists what someone who watches a replay can do, and the key and the gamepad's button for each.
 * These are fixed, and keys go by their position. */
#pragma once

#include "client/game/input/pad_button.h"
#include "client/game/input/prompt.h"

typedef enum ViewerCommand {
    VIEWER_NOTHING,
    VIEWER_PAUSE,
    VIEWER_REWIND,
    VIEWER_SKIP,
    VIEWER_TO_START,
    VIEWER_TO_END,
    VIEWER_PREVIOUS_MARK,
    VIEWER_NEXT_MARK,
    VIEWER_STEP_BACK,
    VIEWER_STEP_ON,
    VIEWER_SLOWER,
    VIEWER_FASTER,
    VIEWER_PREVIOUS_PLAYER,
    VIEWER_NEXT_PLAYER,
    VIEWER_SCORES,
    VIEWER_HIDE_CONTROLS,
    VIEWER_MENU,
    /* These last for as long as they are held. */
    VIEWER_PAN_UP,
    VIEWER_PAN_LEFT,
    VIEWER_PAN_DOWN,
    VIEWER_PAN_RIGHT,
    VIEWER_COMMAND_COUNT
} ViewerCommand;

enum { VIEWER_SKIP_SECONDS = 5 };

typedef struct CommandChange {
    ViewerCommand command;
    bool down;
} CommandChange;

/* A held key or button gives its command again only if that moves through the replay. */
CommandChange viewer_command_of(const SDL_Event *event);

/* It is empty for a touch screen, and if the device has nothing for the command. */
Prompt viewer_command_prompt(ViewerCommand command, InputDevice device);
