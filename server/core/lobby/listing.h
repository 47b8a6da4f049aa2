/* Lists a server's public rooms for a client that is choosing one. */
#pragma once

#include "server/core/room/directory.h"

/* Gives the page that starts at `first`, or the last page if there are not that many rooms. The
 * rooms that are always open come first, then those that players made, then the server's own with
 * space, and then its full ones. Each group is oldest first, so that rows seldom move. */
void listing_write(const RoomDirectory *directory, uint32_t first, RoomList *list);

RoomRow listing_describe(const Room *room);

/* The row for a type's room that is always open, while nobody is in it. */
RoomRow listing_describe_empty(const RoomConfig *type);
