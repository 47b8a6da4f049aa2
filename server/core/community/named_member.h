/* Finds whom a command in the chat names. Names have spaces, and more words can follow, so every
 * way to read the text is tried. A name can also be put in double quotes, or given as the #ID that
 * a refusal lists. A name that is the first words of another's needs one of those two forms. */
#pragma once

#include "server/core/room/directory.h"

/* Looks among the room's members and those who have just left it, and moves `text` past the name.
 * Gives false, with the words for whoever typed it, unless it can mean only one person. */
bool named_member_find(const RoomDirectory *directory, const Room *room, const char **text,
                       MemberInfo *member, Problem *refusal, Micros now);
