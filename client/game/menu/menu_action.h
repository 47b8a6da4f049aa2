/* Names what a player can choose in a menu. */
#pragma once

typedef enum MenuAction {
    ACTION_NONE,
    ACTION_ADJUST, /* the menu has moved the focus, or changed an item's value */
    ACTION_TYPE,   /* a finger or a gamepad has chosen a field, so it wants a keyboard */
    ACTION_OPEN_TITLE,
    ACTION_OPEN_SETTINGS,
    ACTION_CLOSE_SETTINGS,
    ACTION_EDIT_SETTINGS, /* the settings screen has a button of its own to act on */
    ACTION_OPEN_FORM,
    ACTION_PICK_SERVER,
    ACTION_TURN_PAGE,
    ACTION_JOIN,
    ACTION_JOIN_ANY_ROOM,
    ACTION_RESUME,
    ACTION_LEAVE,
    ACTION_QUIT,
} MenuAction;
