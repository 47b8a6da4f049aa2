/* Names what a player can choose in a menu. */
#pragma once

typedef enum MenuAction {
    ACTION_NONE,
    ACTION_ADJUST, /* the menu has moved the focus, or changed an item's value */
    ACTION_TYPE,   /* a finger or a gamepad has chosen a field, so it wants a keyboard */
    ACTION_OPEN_TITLE,
    ACTION_OPEN_SETTINGS,
    ACTION_EDIT_SETTINGS, /* the settings screen has a button of its own to act on */
    ACTION_OPEN_FORM,
    ACTION_PICK_SERVER,
    ACTION_TURN_PAGE,
    ACTION_JOIN,
    ACTION_JOIN_ANY_ROOM,
    ACTION_JOIN_AS_PLAYER,
    ACTION_COPY_IDENTITY,
    ACTION_RESUME,
    ACTION_LEAVE,
    ACTION_QUIT,

    ACTION_OPEN_SOLO,
    ACTION_OPEN_HOST,
    ACTION_START_OWN_GAME,
    ACTION_SET_UP_OWN_GAME, /* starts it in the lobby, where the rules can be chosen */

    ACTION_BROWSE,
    ACTION_NEXT_PAGE,
    ACTION_QUICK_PLAY,
    ACTION_PICK_ROOM,
    ACTION_OPEN_NEW_ROOM,
    ACTION_MAKE_ROOM,
    ACTION_OPEN_ROOM_ENTRY,
    ACTION_ENTER_ROOM,
    ACTION_BACK_TO_ROOMS,

    ACTION_TOGGLE_READY,
    ACTION_OPEN_ROOM,
    ACTION_CHANGE_ROOM,
    ACTION_START_ROUND,
    ACTION_END_ROUND,
    ACTION_OPEN_PLAYERS,
    ACTION_MUTE,
    ACTION_REMOVE,
    ACTION_INVITE,
    ACTION_COPY_LINK,

    ACTION_OPEN_LEADERBOARD,
    ACTION_CHANGE_BOARD,
    ACTION_OPEN_GREETING,
    ACTION_GO_BACK, /* from the settings, the leaderboard or the greeting, to what opened it */
    ACTION_OPEN_MODERATION,
    ACTION_MODERATE,
    ACTION_VOTE_YES,
    ACTION_VOTE_NO,

    ACTION_TOGGLE_RECORDING,
    ACTION_OPEN_REPLAY_LINK, /* the item's context is the replay's name */
    ACTION_OPEN_REPLAYS,
    ACTION_SHOW_REPLAY_FOLDER,
    ACTION_PICK_REPLAY,
    ACTION_RETRY_REPLAY,
    ACTION_LEAVE_FOR_REPLAY,
    ACTION_CONTROL_REPLAY, /* the viewer acts on this itself */
    ACTION_OPEN_REPLAY_MENU,
    ACTION_RESUME_REPLAY,
    ACTION_CLOSE_REPLAY,

    /* The campaign's dialogs act on these themselves. */
    ACTION_PICK_CARD,
    ACTION_PICK_BULLET,
    ACTION_TAKE_BACK,
    ACTION_VOTE,
} MenuAction;
