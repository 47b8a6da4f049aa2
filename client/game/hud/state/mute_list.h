/* Holds the names of the players whose chat this player has chosen not to see. */
#pragma once

#include "protocol/message.h"

enum { MUTE_LIST_SIZE = 128 };

/* All zero is empty. */
typedef struct MuteList {
    char names[MUTE_LIST_SIZE][NAME_SIZE]; /* oldest first */
    size_t count;
} MuteList;

bool mute_list_contains(const MuteList *list, const char *name);

/* In a full list, the oldest name makes way. */
void mute_list_set(MuteList *list, const char *name, bool muted);
